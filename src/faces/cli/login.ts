import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { wordSyncError, type SyncError } from '../../app/sync/report.js';
import { syncScreenMessages } from '../../messages/sync-screens.js';
import type { Cli } from './context.js';
import { EXIT } from './failure.js';
import { print } from './output.js';
import { writeOut } from './stdout.js';

/** Asks at the keyboard for a user, unless it is known, and a password. Undefined means Ctrl-D. */
export async function askLogin(
  { lang }: Cli,
  place: { address: string; user?: string },
  why: SyncError,
): Promise<{ user: string; password: string } | undefined> {
  const words = syncScreenMessages[lang];
  if (why.code === 'wrong-password') print([wordSyncError(why, lang)]);
  print([words.passwordHint]);

  // Readline echoes through its output, so a gate in that keeps the password off the screen.
  let echo = true;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      if (echo) writeOut(chunk);
      done();
    },
  });
  const reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  reader.on('SIGINT', () => process.exit(EXIT.interrupted));

  async function ask(question: string, hidden: boolean): Promise<string | undefined> {
    reader.setPrompt(`${question}: `);
    reader.prompt();
    echo = !hidden;
    const next = await lines.next();
    return next.done ? undefined : next.value;
  }

  try {
    const known = place.user ?? decodeURIComponent(new URL(place.address).username);
    const user = known || (await ask(words.user, false));
    const password = user === undefined ? undefined : await ask(words.password, true);
    writeOut('\n');
    return user === undefined || password === undefined ? undefined : { user, password };
  } finally {
    reader.close();
  }
}
