import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 30_000;

/** A shell in a tmux server of its own, whose socket is in `folder`. Its prompt is `$ `. */
export class Tmux {
  readonly #folder: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(folder: string, env: NodeJS.ProcessEnv, [width, height] = [80, 24]) {
    this.#folder = folder;
    this.#env = { HOME: folder, HISTFILE: '', LANG: 'C.UTF-8', COLORTERM: 'truecolor', ...env };
    const shell = ['env', 'PS1=$ ', 'bash', '--norc', '--noprofile'];
    this.run('new-session', '-d', '-x', `${width}`, '-y', `${height}`, ...shell);
  }

  /** Runs one of tmux's commands. */
  run(...args: string[]): string {
    const server = ['-u', '-f', '/dev/null', '-S', join(this.#folder, 'tmux')];
    const options = { cwd: this.#folder, env: this.#env, encoding: 'utf8' } as const;
    return execFileSync('tmux', [...server, ...args], options);
  }

  /** The screen as plain text. */
  get text(): string {
    return this.run('capture-pane', '-p');
  }

  /** Presses keys, as tmux names them. Any other word is typed. */
  press(...keys: string[]): void {
    this.run('send-keys', '--', ...keys);
  }

  /** Waits until the screen shows something, and gives the screen. */
  async until(wanted: string | RegExp): Promise<string> {
    for (const start = Date.now(); ; await sleep(25)) {
      const { text } = this;
      if (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)) return text;
      if (Date.now() - start > PATIENCE) throw new Error(`${wanted} never showed in:\n${text}`);
    }
  }

  /** Ends the server and all that runs in it. */
  close(): void {
    this.run('kill-server');
  }
}
