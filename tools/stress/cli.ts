// Runs the built command as a user's shell would.
import assert from 'node:assert/strict';
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { COMMAND } from '../command.js';

/** A command that takes this long is stuck. In milliseconds. */
export const STUCK = 120_000;

/** How a command ended. `status` is null when it was killed. */
export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** The surroundings of a command that works on a data folder. */
export function environment(home: string): NodeJS.ProcessEnv {
  const plain = { POKEAGENDA_LANG: 'en', NO_COLOR: '1', FORCE_COLOR: undefined };
  return { ...process.env, ...plain, POKEAGENDA_HOME: home };
}

/** Starts a command. `through` is a program that runs it. One that is `lasting` is never stuck. */
export function start(
  home: string,
  args: string[],
  { through = [], lasting = false }: { through?: string[]; lasting?: boolean } = {},
): { child: ChildProcessByStdio<null, Readable, Readable>; ending: Promise<Ending> } {
  const [program = '', ...rest] = [...through, process.execPath, COMMAND, ...args];
  const child = spawn(program, rest, {
    env: environment(home),
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: lasting ? undefined : STUCK,
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
  }
  const ending = once(child, 'close').then(() => ({ status: child.exitCode, ...printed }));
  return { child, ending };
}

/** Runs a command to its end, whatever that is. */
export function run(home: string, ...args: string[]): Promise<Ending> {
  return start(home, args).ending;
}

/** Runs a command that must succeed, and gives what it printed. */
export async function must(home: string, ...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await run(home, ...args);
  assert.equal(status, 0, `\`${args.join(' ')}\` ended with ${String(status)}: ${stderr}`);
  return stdout;
}

/** The numbers of the caught species, in order. */
export async function caught(home: string): Promise<number[]> {
  const rows = JSON.parse(await must(home, 'list', '--caught', '--json')) as { number: number }[];
  return rows.map(({ number }) => number);
}

/** Checks that a command gave up on the save: status 3, the cause, the place and no stack trace. */
export function assertFault({ status, stderr }: Ending, home: string, cause: RegExp): void {
  assert.equal(status, 3, `It ended with ${String(status)}: ${stderr}`);
  assert.match(stderr.replace(/\s+/g, ' '), cause);
  assert.ok(stderr.includes(home), `The message lacks the path: ${stderr}`);
  assert.doesNotMatch(stderr, /^\s+at |panicked/m);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
