// Times commands that print to a terminal, which costs them colours, wrapping and Node's stream.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from '../command.js';
import { CASES } from './commands.js';
import { percentile, type Measure } from './measure.js';
import { makeSave, UNFINISHED } from './saves.js';
import { Shell } from './shell.js';

const ROUNDS = 41;

const EVERYDAY = CASES.filter(({ name }) => ['show', 'list --missing', 'catch'].includes(name));

/** Measures the everyday commands at 120×40 in true colour, against a baseline in the same shell. */
export async function measureTerminal(): Promise<Measure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pokeagenda-bench-'));
  await makeSave(folder, UNFINISHED);
  const shell = new Shell(folder);
  try {
    await shell.run('stty cols 120 rows 40 -echo');
    return await times(shell);
  } finally {
    await shell.close();
    rmSync(folder, { recursive: true });
  }
}

/** The cases take turns with the baseline, so that a busy machine slows them alike. */
async function times(shell: Shell): Promise<Measure[]> {
  const bare: number[] = [];
  const cases = EVERYDAY.map((each) => ({ ...each, taken: new Array<number>() }));
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(await shell.run('"$NODE" -e 0'));
    for (const { args, taken } of cases) {
      taken.push(await shell.run(`"$NODE" "${COMMAND}" ${args(round).join(' ')}`));
    }
  }
  return cases.map(({ name, taken, ratio }) => ({
    name: `${name}, in a terminal`,
    value: percentile(taken, 0.5) / percentile(bare, 0.5),
    unit: '×',
    target: ratio,
  }));
}
