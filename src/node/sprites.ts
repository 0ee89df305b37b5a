import { readFileSync } from 'node:fs';
import { createSprites, type Sprites } from '../view/art/sprites.js';

/** Reads the sprites that the build packed. Each one is decoded only when it is asked for. */
export function loadSprites(): Sprites {
  return createSprites(readFileSync(new URL('../../dist/data/sprites.bin', import.meta.url)));
}
