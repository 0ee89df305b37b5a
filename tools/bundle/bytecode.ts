import { statSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { bytecodePath, compileChunk } from './chunk-script.js';

/** Larger chunks, such as the simulator, serve commands that are slow anyway. In bytes. */
const LARGEST_CHUNK = 500_000;

/** Compiles a chunk ahead of time, for the launcher. */
export function writeBytecode(chunk: string): void {
  if (statSync(chunk).size > LARGEST_CHUNK) return;
  // V8 would leave out every function that has not yet run. The flag goes back before the
  // bytecode is taken, because V8 accepts it only under the flags that it was taken with.
  setFlagsFromString('--no-lazy');
  const script = compileChunk(chunk);
  setFlagsFromString('--lazy');
  writeFileSync(bytecodePath(chunk), script.createCachedData());
}
