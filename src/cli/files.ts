import {
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { printable } from '../core/text.js';
import { cliMessages } from '../messages/cli.js';
import type { Lang } from '../messages/lang.js';
import type { Cli } from './context.js';
import { converse, isYes } from './dialogue.js';
import { Failure } from './failure.js';

const LONGEST_PATH = 4096;

/** A file's bytes, or standard input's for `-`. It stops just past `limit`, for the reader to refuse. */
export async function readBytes(path: string, limit: number, lang: Lang): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw fileFailure('cannot-read', path, error, lang);
  }
  return Buffer.concat(chunks);
}

/** Writes a file whole or not at all, and over another only when the trainer agrees. */
export async function writeBytes(cli: Cli, path: string, bytes: Uint8Array): Promise<void> {
  const { lang, flags, store } = cli;
  const words = cliMessages[lang].files;
  const shown = printable(path, LONGEST_PATH);
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  if (existsSync(store.path) && target === realpathSync(store.path))
    throw new Failure('is-the-save', words.isTheSave(shown));

  const replacing = exists && statSync(target).isFile();
  if (replacing && !flags.yes) {
    const agreed =
      process.stdin.isTTY && isYes(await converse(cli, ({ ask }) => ask(words.overwrite(shown))));
    if (!agreed) throw new Failure('file-exists', words.exists(shown));
  }

  // A device or a pipe is written to, never replaced.
  const draft = exists && !replacing ? undefined : `${target}.${process.pid}.part`;
  try {
    writeFileSync(draft ?? target, bytes, { flush: draft !== undefined });
    if (draft) renameSync(draft, target);
  } catch (error) {
    if (draft && existsSync(draft)) rmSync(draft);
    throw fileFailure('cannot-write', path, error, lang);
  }
}

function fileFailure(
  code: 'cannot-read' | 'cannot-write',
  path: string,
  error: unknown,
  lang: Lang,
): Failure {
  const words = cliMessages[lang].files;
  const cause = (error as NodeJS.ErrnoException).code ?? '';
  const causes: Partial<Record<string, string>> = words.causes;
  return new Failure(code, words[code](printable(path, LONGEST_PATH), causes[cause] ?? cause));
}
