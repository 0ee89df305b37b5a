import { closeSync, openSync, readSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readSprites, type Sprites } from '../view/art/sprites.js';

/** The sprites that the build packed. Only the part of the file that a picture needs is read. */
export function loadSprites(): Sprites {
  const path = fileURLToPath(new URL('../../dist/data/sprites.bin', import.meta.url));
  return readSprites((start, end) => {
    const bytes = new Uint8Array(end - start);
    const file = openSync(path, 'r');
    try {
      readSync(file, bytes, 0, bytes.length, start);
    } finally {
      closeSync(file);
    }
    return bytes;
  });
}
