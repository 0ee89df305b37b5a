import { readFileSync } from 'node:fs';
import type { DexData, IndexData } from '../dex/data.js';
import { createDex } from '../dex/dex.js';
import { lazyForm } from '../dex/read-form.js';
import type { Dex } from '../dex/types.js';
import { packageFile } from './package-file.js';

/** The dex of the installed package. It reads the index now, and each other file when needed. */
export function loadDex(): Dex {
  return createDex(installedData());
}

/** The same with {@link lazyForm}s, for `list`. docs/performance.md gives the gain. */
export function loadLazyDex(): Dex {
  return createDex(installedData(), lazyForm);
}

function installedData(): DexData {
  return { index: read('index') as IndexData, part: read as DexData['part'] };
}

function read(name: string): unknown {
  const file = packageFile(`dist/data/${name}.json`);
  return JSON.parse(readFileSync(file, 'utf8'));
}
