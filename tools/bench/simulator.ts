// Finds out which runs of the built command read the simulator's code.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from '../command.js';

/** A class of the simulator's, whose name the bundle keeps. */
const SIGN = 'BattleQueue';

/** In an order that works on a new save. */
const PEACEFUL = [
  { line: 'pet new Buguinho' },
  { line: 'pet prompt' },
  { line: 'show pikachu' },
  { line: 'catch 1-151' },
  { line: 'list' },
  { line: 'adopt eevee' },
  { line: 'train eevee 50' },
  { line: 'team' },
  { line: 'guess --min 1 --max 2', input: '1\n2\n' },
  { line: 'export --format showdown' },
  { line: 'undo' },
];

const BATTLE = { line: 'explore --seed 1', input: '1\n' };

/**
 * The commands without a battle that load the simulator, run on a new save in `folder`.
 * @throws Error if a battle is not seen to load it, as the answer would then mean nothing.
 */
export function needlessLoads(folder: string): string[] {
  const [probe, log] = [join(folder, 'reads.cjs'), join(folder, 'reads.txt')];
  writeFileSync(
    probe,
    `const fs = require('node:fs'), { readFileSync } = fs, paths = [];
    fs.readFileSync = (path, options) => (paths.push(path), readFileSync(path, options));
    process.on('exit', () => fs.writeFileSync(${JSON.stringify(log)}, paths.join('\\n')));`,
  );
  const loads = ({ line, input = '' }: { line: string; input?: string }): boolean => {
    const env = { ...process.env, POKEAGENDA_HOME: join(folder, 'new') };
    execFileSync(process.execPath, ['-r', probe, COMMAND, ...line.split(' ')], { env, input });
    return readFileSync(log, 'utf8')
      .split('\n')
      .some((path) => path.endsWith('.cjs') && readFileSync(path, 'utf8').includes(SIGN));
  };
  const needless = PEACEFUL.filter(loads).map(({ line }) => line);
  if (!loads(BATTLE)) throw new Error('A battle was not seen to load the simulator.');
  return needless;
}
