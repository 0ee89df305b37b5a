import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Someone else's project, which has the built package as a dependency. */
export function consumer() {
  const cwd = mkdtempSync(join(tmpdir(), 'pokeagenda-'));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/pokeagenda'), 'junction');
  const env = { ...process.env, POKEAGENDA_HOME: join(cwd, 'home'), FORCE_COLOR: '0' };

  function node(...args: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd,
      env,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(stdout + stderr);
    return stdout;
  }
  const tsc = resolve('node_modules/typescript/bin/tsc');
  return {
    cwd,
    compile: (files: string[]) => node(tsc, '--strict', '--module', 'nodenext', ...files),
    /** Runs a program, or what it was compiled to, and gives what it printed. */
    run: (file: string) => node(file.replace(/ts$/, 'js')),
    remove: () => rmSync(cwd, { recursive: true, force: true }),
  };
}
