import { readFileSync } from 'node:fs';
import type { DexData, IndexData } from '../dex/data.js';
import { createDex } from '../dex/dex.js';
import type { Dex } from '../dex/types.js';

/** The dex of the installed package. It reads the index now, and each other file when needed. */
export function loadDex(): Dex {
  return createDex({ index: read('index') as IndexData, part: read as DexData['part'] });
}

// The same path leads to the data from src/node/ and from the bundles in dist/cli/ and dist/lib/.
function read(name: string): unknown {
  const file = new URL(`../../dist/data/${name}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}
