// Standard output. Setting up Node's stream for it takes a tenth of a short command's own time, and
// a pipe or a file can do without. docs/performance.md gives the gain.
import { fstatSync, writeSync } from 'node:fs';
import type { OutputStream } from '../terminal/detect.js';
import { EXIT } from './failure.js';

const STDOUT = 1;

/** Once it is in use everything goes through it, so that nothing overtakes what it holds. */
let stream: NodeJS.WriteStream | undefined;

// Windows has consoles and pipes of its own, which only Node's stream tells apart.
const isPipeOrFile = process.platform !== 'win32' && !fstatSync(STDOUT).isCharacterDevice();

/** What standard output can show. A pipe or a file has no size and no colours. */
export function stdoutTraits(): OutputStream {
  return isPipeOrFile ? {} : openStream();
}

/** Writes to standard output. */
export function writeOut(data: string | Uint8Array): void {
  let rest = typeof data === 'string' ? Buffer.from(data) : data;
  if (!stream && isPipeOrFile) rest = rest.subarray(writeAtOnce(rest));
  if (rest.length > 0) openStream().write(rest);
}

/** How many bytes were taken. The stream knows how to wait for a slow reader, and what a fault means. */
function writeAtOnce(bytes: Uint8Array): number {
  try {
    return writeSync(STDOUT, bytes);
  } catch {
    return 0;
  }
}

function openStream(): NodeJS.WriteStream {
  return (stream ??= process.stdout.on('error', stopOnError));
}

/** A reader that has had enough, as `head` does, is no fault. Output lost any other way is. */
function stopOnError(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') process.stderr.write(`${error.message}\n`);
  process.exit(error.code === 'EPIPE' ? process.exitCode : EXIT.refused);
}
