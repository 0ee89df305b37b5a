// It needs Linux: util-linux's `script` makes the terminal.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const PATIENCE = 30_000;

/** A shell on a pseudo-terminal. */
export class Shell {
  /** What has come since the last input. */
  output = '';
  readonly #script;
  #typedAt = 0;

  constructor(folder: string) {
    // Nothing else is inherited: NODE_EXTRA_CA_CERTS, for one, slows every start and flatters a ratio.
    const env = {
      PATH: process.env.PATH,
      NODE: process.execPath,
      POKEAGENDA_HOME: folder,
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
    };
    this.#script = spawn('script', ['-qfc', 'sh', '/dev/null'], { env });
    this.#script.stdout.setEncoding('utf8').on('data', (text: string) => (this.output += text));
  }

  /** Runs a command, and gives the milliseconds that it took. */
  run(command: string): Promise<number> {
    return this.send(`${command}; echo done$?\n`, 'done0');
  }

  /** Types, and gives the milliseconds until these texts have come, in this order. */
  send(input: string, ...texts: string[]): Promise<number> {
    this.#typedAt = performance.now();
    this.output = '';
    this.#script.stdin.write(input);
    return this.until(...texts);
  }

  /** The milliseconds from the last input until these texts have come. */
  async until(...texts: string[]): Promise<number> {
    const signal = AbortSignal.timeout(PATIENCE);
    let from = 0;
    for (const text of texts) {
      while (!this.output.includes(text, from)) await once(this.#script.stdout, 'data', { signal });
      from = this.output.indexOf(text, from);
    }
    return performance.now() - this.#typedAt;
  }

  async close(): Promise<void> {
    if (this.#script.kill()) await once(this.#script, 'close');
  }
}
