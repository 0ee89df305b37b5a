// Reading bytecode takes time too, and an everyday command runs under half of what it loads. So the
// everyday chunks get only the bytecode that a rehearsal used. V8 compiles the rest when it is called.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { bytecodePath, listBytecodePath } from './chunk-script.js';

/** What a trainer does once, and so is not recorded. */
const SETTING_UP = [
  ['pet', 'new', 'Buguinho'],
  ['agenda', 'new', 'Forms', '--forms', '--use'],
  ['catch', '200-600'],
];

/** These come first: they have the least time to spare, and so get bytecode of their own. */
const LISTS = [['list'], ['list', '--missing']];

const OTHER_COMMANDS = [
  ['pet', 'prompt'],
  ['catch', '1', '--shiny'],
  ['catch', 'pikachu', '--note', 'Traded'],
  ['catch', '1-151'],
  ['show', 'charizard'],
  ['sync', 'carrier/'],
  ['catch', 'mew', '--shiny'],
  ['sync'],
];

/** The built files: the two launchers, and the chunk that nearly every command loads. */
type Files = Record<'command' | 'recorder' | 'common', string>;

/** Runs the everyday commands through the recorder, on a save of their own. */
export function rehearse({ command, recorder, common }: Files): void {
  const home = mkdtempSync(join(tmpdir(), 'pokeagenda-build-'));
  const env = { ...process.env, POKEAGENDA_HOME: home, FORCE_COLOR: '3' };
  // A command that fails here, as for want of an SQLite driver, only leaves less bytecode.
  const run = (launcher: string, args: string[]): void => {
    spawnSync(process.execPath, [resolve(launcher), ...args], { cwd: home, env });
  };
  for (const args of SETTING_UP) run(command, args);
  for (const args of LISTS) run(recorder, args);
  const recorded = bytecodePath(common);
  if (existsSync(recorded)) copyFileSync(recorded, listBytecodePath(common));
  for (const args of OTHER_COMMANDS) run(recorder, args);
  rmSync(home, { recursive: true });
}
