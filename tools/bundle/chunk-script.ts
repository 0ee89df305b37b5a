// What the build and the launcher must agree on, for V8 to accept the one's bytecode in the other.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** Where a chunk's bytecode is, if this very Node made any. */
export function bytecodePath(chunk: string): string {
  return `${chunk}.${process.version}-${process.platform}-${process.arch}.bin`;
}

/** Where `list` finds a chunk's bytecode without the functions that only other commands run. */
export function listBytecodePath(chunk: string): string {
  return bytecodePath(`${chunk}.list`);
}

/** Makes a chunk a function of CommonJS's variables. Doing so at each start would copy its text. */
export const CHUNK_WRAPPER = {
  postBanner: '(function (exports, require, module, __filename, __dirname) {',
  postFooter: '})',
};

/** A chunk, ready to run. V8 ignores bytecode that does not fit. */
export function compileChunk(path: string, bytecode?: Buffer): Script {
  return new Script(readFileSync(path, 'utf8'), { filename: path, cachedData: bytecode });
}
