// Reading bytecode takes time too, and an everyday command runs under half of what it loads. So the
// everyday chunks get only the bytecode that a rehearsal used. V8 compiles the rest when it is called.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** What a trainer does once, and so is not recorded. */
const SETTING_UP = [
  ['pet', 'new', 'Buguinho'],
  ['agenda', 'new', 'Forms', '--forms', '--use'],
];

const EVERYDAY_COMMANDS = [
  ['pet', 'prompt'],
  ['catch', '1', '--shiny'],
  ['catch', 'pikachu', '--note', 'Traded'],
  ['catch', '1-151'],
  ['show', 'charizard'],
  ['list'],
  ['list', '--missing'],
  ['sync', 'carrier/'],
  ['catch', 'mew', '--shiny'],
  ['sync'],
];

/** Runs the everyday commands through the recorder, on a save of their own. */
export function rehearse(command: string, recorder: string): void {
  const home = mkdtempSync(join(tmpdir(), 'pokeagenda-build-'));
  const env = { ...process.env, POKEAGENDA_HOME: home, FORCE_COLOR: '3' };
  // A command that fails here, as for want of an SQLite driver, only leaves less bytecode.
  const run = (launcher: string, args: string[]): void => {
    spawnSync(process.execPath, [resolve(launcher), ...args], { cwd: home, env });
  };
  for (const args of SETTING_UP) run(command, args);
  for (const args of EVERYDAY_COMMANDS) run(recorder, args);
  rmSync(home, { recursive: true });
}
