// Runs each parser's generated inputs in a process of its own, which can be stopped if it hangs.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Scenario } from './scenario.js';

/** The modules of inputs/ that each try one parser. */
const PARSERS = ['names', 'ranges', 'imports', 'packs', 'share-links', 'http'];

/** A parser that spends this long on one input has hung. In milliseconds. */
const HUNG = 30_000;

/** Inputs that nearly all pass, or nearly all fail, leave most of a parser untried. */
const LEAST_SHARE = 0.05;

/** One scenario for each parser. After a failure, the file `input` holds what caused it. */
export const parsers = Object.fromEntries(PARSERS.map((name) => [name, scenarioFor(name)]));

function scenarioFor(name: string): Scenario {
  return async ({ folder, quick, dice }) => {
    const count = quick ? 1000 : 100_000;
    const args = [name, folder, count, dice.integer(0, 1e9)].map(String);
    const child = fork(new URL('inputs/run.ts', import.meta.url), args);
    let accepted = NaN;
    child.on('message', (figure) => (accepted = Number(figure)));
    const watch = setInterval(() => {
      const input = statSync(join(folder, 'input'), { throwIfNoEntry: false });
      if (input && Date.now() - input.mtimeMs > HUNG) child.kill('SIGKILL');
    }, 1000);
    await once(child, 'close');
    clearInterval(watch);

    assert.equal(child.exitCode, 0, child.killed ? 'It hung.' : 'It failed, as shown above.');
    const fewest = Math.min(accepted, count - accepted);
    assert.ok(fewest >= LEAST_SHARE * count, `${accepted} of ${count} inputs were accepted.`);
    return `${count} inputs, ${accepted} accepted and ${count - accepted} refused`;
  };
}
