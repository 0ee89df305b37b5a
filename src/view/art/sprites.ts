import type { Form } from '../../dex/types.js';
import { hex } from './colors.js';
import { TRANSPARENT, type Picture } from './picture.js';
import { placeholder } from './placeholder.js';

/*
 * The sprite file, which tools/sprites writes. Nothing in it is read until it is asked for, and
 * it needs no decompressor, because one command shows one sprite and has a few milliseconds.
 *
 *   file    = u16 species count, u32 offset for each species and for the end, then their sprites
 *   sprite  = u8 key length, key, u16 body length, body        (a species' usual form is first)
 *   body    = u8 width, u8 height, u8 colour count, colours, pixels
 *   colour  = normal red, green, blue, then shiny red, green, blue
 *   pixels  = a byte below REPEAT is a palette index; REPEAT + n repeats the last one n more times
 */

/** In a sprite's pixels, where the bytes that stand for a run start. */
export const REPEAT = 128;

/** What picks a picture: any `Form` will do. */
export type Subject = Pick<Form, 'id' | 'number' | 'types' | 'stage'>;

/** The pictures of every form. */
export interface Sprites {
  /**
   * The form's sprite, cropped: at most 68×56. A form without one gets its species', and a
   * species without one, or a pack's creature, gets a little creature drawn from its id.
   */
  picture(form: Subject, options?: { shiny?: boolean }): Picture;
}

/** What a sprite is filed under. Sources disagree on hyphens: `mrmime`, `mr-mime`. */
export function spriteKey(id: string): string {
  return id.replaceAll('-', '');
}

/** Reads sprites from the bytes of `sprites.bin`. */
export function createSprites(bytes: Uint8Array): Sprites {
  return readSprites((start, end) => bytes.subarray(start, end));
}

/** Reads sprites through a function that gives any stretch of `sprites.bin`. */
export function readSprites(read: (start: number, end: number) => Uint8Array): Sprites {
  const species = bigEndian(read(0, 2));

  function bodiesOf(number: number): Map<string, Uint8Array> {
    const bodies = new Map<string, Uint8Array>();
    if (number < 1 || number > species) return bodies;
    const offsets = read(2 + 4 * (number - 1), 2 + 4 * (number + 1));
    const block = read(bigEndian(offsets.subarray(0, 4)), bigEndian(offsets.subarray(4)));
    let at = 0;
    while (at < block.length) {
      const keyEnd = at + 1 + (block[at] ?? 0);
      const key = String.fromCharCode(...block.subarray(at + 1, keyEnd));
      at = keyEnd + 2 + bigEndian(block.subarray(keyEnd, keyEnd + 2));
      bodies.set(key, block.subarray(keyEnd + 2, at));
    }
    return bodies;
  }

  return {
    picture(form, { shiny = false } = {}) {
      const body = closest(bodiesOf(form.number), form.id);
      return body ? decode(body, shiny) : placeholder(form, shiny);
    },
  };
}

function bigEndian(bytes: Uint8Array): number {
  return bytes.reduce((value, byte) => value * 256 + byte, 0);
}

/** Tries `zygarde-10-power`, then `zygarde-10`, and so on down to the species' usual form. */
function closest(bodies: Map<string, Uint8Array>, id: string): Uint8Array | undefined {
  for (const words = id.split('-'); words.length > 0; words.pop()) {
    const body = bodies.get(spriteKey(words.join('-')));
    if (body) return body;
  }
  return bodies.values().next().value;
}

function decode(body: Uint8Array, shiny: boolean): Picture {
  const [width = 0, height = 0, colors = 0] = body;
  const palette = [TRANSPARENT];
  for (let color = 0; color < colors; color++) {
    const at = 3 + 6 * color + (shiny ? 3 : 0);
    palette.push(hex(body.subarray(at, at + 3)));
  }
  const pixels = new Uint8Array(width * height);
  let filled = 0;
  for (const byte of body.subarray(3 + 6 * colors)) {
    if (byte < REPEAT) pixels[filled++] = byte;
    else pixels.fill(pixels[filled - 1] ?? 0, filled, (filled += byte - REPEAT));
  }
  return { width, height, palette, pixels };
}
