// What the build and the launcher must agree on, for V8 to accept the one's bytecode in the other.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** Where a chunk's bytecode is, if this very Node made any. */
export function bytecodePath(chunk: string): string {
  return `${chunk}.${process.version}-${process.platform}-${process.arch}.bin`;
}

/** A chunk as a function of CommonJS's variables. V8 ignores bytecode that does not fit. */
export function compileChunk(path: string, bytecode?: Buffer): Script {
  const source = readFileSync(path, 'utf8');
  return new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename: path,
    cachedData: bytecode,
  });
}
