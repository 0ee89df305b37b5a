// The command line, the terminal app and the web server write to one save at once.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { loadDex } from '../../src/node/data.js';
import { COMMAND } from '../command.js';
import { caught, environment, must, range, start, STUCK } from './cli.js';
import type { Scenario } from './scenario.js';

/** Every catch that a face confirmed must be in the save, and each face must end well. */
export const faces: Scenario = async ({ folder, quick, dice }) => {
  if (process.platform === 'win32') return 'skipped, since Windows has no tmux';
  const [home, socket] = [join(folder, 'home'), join(folder, 'tmux')];
  const rounds = quick ? 15 : 340;
  // With a pet, the app opens with no questions.
  await must(home, 'pet', 'new', 'Bo');
  const server = start(home, ['web', '--no-open', '--port', '0'], { lasting: true });
  try {
    const [link] = (await Promise.race([
      once(createInterface(server.child.stdout), 'line'),
      server.ending.then(({ stderr }) => assert.fail(`The server ended: ${stderr}`)),
    ])) as [string];
    const app = await openApp(home, socket);
    let [duration, notes] = [0, 0];

    for (const round of range(0, rounds - 1)) {
      const [began, number] = [performance.now(), 3 * round + 1];
      const typed = must(home, 'catch', String(number)).finally(() => {
        duration = performance.now() - began;
      });
      // A command writes at the very end of its time, so the other two aim there.
      const delay = dice.fraction() * duration;
      const catches = Promise.all([
        typed,
        sleep(delay).then(() => app.catch(number + 1)),
        sleep(delay).then(() => post(link, { type: 'catch', species: [String(number + 2)] })),
      ]);
      // Meanwhile the server keeps rewriting the very row that holds those catches.
      const settled = catches.then(() => true);
      do await post(link, { type: 'note', species: ['1'], note: String((notes += 1)) });
      while (!(await Promise.race([settled, sleep(10, false)])));
    }

    await app.quit();
    server.child.kill('SIGINT');
    const { status, stderr } = await server.ending;
    assert.equal(status, 130, stderr);
    assert.deepEqual(await caught(home), range(1, 3 * rounds));
    assert.match(await must(home, 'export'), new RegExp(`"bulbasaur": ?"${notes}"`));
    return `${3 * rounds} of ${3 * rounds} catches landed, a third by each face, among ${notes} other writes`;
  } finally {
    server.child.kill('SIGKILL');
    spawnSync('tmux', ['-S', socket, 'kill-server']);
  }
};

/** Sends a command as the page at `link` does. */
async function post(link: string, command: object): Promise<void> {
  const { origin, hash } = new URL(link);
  const response = await fetch(`${origin}/api/commands`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${hash.replace('#token=', '')}` },
    body: JSON.stringify(command),
    signal: AbortSignal.timeout(STUCK),
  });
  assert.equal(response.status, 200, await response.text());
}

/** Opens the terminal app's Pokédex, in a tmux server of its own. */
async function openApp(
  home: string,
  socket: string,
): Promise<{ catch: (number: number) => Promise<void>; quit: () => Promise<void> }> {
  const { species } = loadDex();
  const tmux = (...args: string[]): Promise<{ stdout: string }> =>
    promisify(execFile)('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], {
      env: environment(home),
    });
  async function shows(text: string): Promise<void> {
    for (const deadline = Date.now() + STUCK; ;) {
      await sleep(20);
      const { stdout: screen } = await tmux('capture-pane', '-p');
      if (screen.includes(text)) return;
      const alive = Date.now() < deadline && !screen.includes('Ended with');
      assert.ok(alive, `The app never showed "${text}":\n${screen}`);
    }
  }

  const script = ['sh', '-c', '"$@"; echo "Ended with $?."; read -r line', 'sh'];
  await tmux('new-session', '-d', '-x', '100', '-y', '30', ...script, process.execPath, COMMAND);
  await shows('quit');
  await tmux('send-keys', '2');
  return {
    async catch(number) {
      await tmux('send-keys', 'i', 'Enter', String(number), 'Enter');
      await shows(`Caught in Pokédex: ${species[number - 1]?.label ?? ''}.`);
    },
    async quit() {
      await tmux('send-keys', 'q');
      await shows('Ended with 0.');
    },
  };
}
