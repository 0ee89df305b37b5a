import { createInterface } from 'node:readline';
import { isQuitWord } from '../../core/typed-input.js';
import type { Cli } from './context.js';
import { EXIT } from './failure.js';
import { print } from './output.js';
import { writeOut } from './stdout.js';

/** A conversation that goes the same from a keyboard and from a pipe. */
export interface Dialogue {
  /** Undefined when the player leaves: by a quit word, the end of input or Ctrl-C. */
  ask: (question: string) => Promise<string | undefined>;
  /** Prints nothing under `--json`. */
  say: (...lines: string[]) => void;
}

/** Holds a conversation, and lets go of the input however it ends. */
export async function converse<Result>(
  { flags, terminal }: Cli,
  talk: (dialogue: Dialogue) => Promise<Result>,
): Promise<Result> {
  const { stdin } = process;
  const typing = stdin.isTTY && terminal.interactive && !flags.json;
  const reader = createInterface({
    input: stdin,
    output: typing ? process.stdout : undefined,
    terminal: typing,
  });
  // The iterator queues lines that arrive all at once, where `question` would drop them.
  const lines = reader[Symbol.asyncIterator]();
  const state = { closed: false, interrupted: false };
  const interrupt = (): void => {
    state.interrupted = true;
    process.exitCode = EXIT.interrupted;
    reader.close();
  };
  reader.on('SIGINT', interrupt).on('close', () => (state.closed = true));
  process.on('SIGINT', interrupt);

  async function ask(question: string): Promise<string | undefined> {
    // `--json` never asks, but still takes the answers that are piped in.
    if (state.interrupted || (flags.json && stdin.isTTY)) return undefined;
    reader.setPrompt(`${question} `);
    if (typing && !state.closed) reader.prompt();
    else if (!flags.json) writeOut(`${question} `);

    const next = await lines.next();
    const line = next.done ? undefined : next.value;
    // Only a keyboard echoes the end of the line.
    if (!flags.json && (line === undefined || !stdin.isTTY)) writeOut('\n');
    return line === undefined || isQuitWord(line) ? undefined : line;
  }

  try {
    return await talk({ ask, say: (...said) => print(flags.json ? [] : said) });
  } finally {
    process.off('SIGINT', interrupt);
    reader.close();
    stdin.destroy();
  }
}

/** Whether the player's answer is a yes, in either language. */
export function isYes(answer: string | undefined): boolean {
  return /^(s|sim|y|yes)$/i.test(answer?.trim() ?? '');
}
