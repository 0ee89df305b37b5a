// Writes the sprite file. Its layout is described beside its reader, in src/view/art/sprites.ts.
import { crop, type Picture } from '../../src/view/art/picture.js';
import { REPEAT, spriteKey } from '../../src/view/art/sprites.js';

// The newer sprites are smoothed, with up to 286 colours. Colours this close in every channel
// (of 255) become one, which makes the file and the terminal's escape codes smaller.
const TOLERANCE = 8;

/** A decoded PNG: four bytes for each pixel. */
export interface Image {
  width: number;
  height: number;
  data: Uint8Array;
}

/** One form's two images, which have the same size. */
export interface SourceSprite {
  id: string;
  normal: Image;
  shiny: Image;
}

/** Packs the sprites of each species, from number 1 on, each with its usual form first. */
export function encodeSprites(species: readonly (readonly SourceSprite[])[]): Buffer {
  const blocks = species.map((sprites) => Buffer.concat(sprites.map(encodeSprite)));
  const header = Buffer.alloc(2 + 4 * (blocks.length + 1));
  header.writeUint16BE(blocks.length);
  let offset = header.length;
  [...blocks, []].forEach((block, index) => {
    header.writeUint32BE(offset, 2 + 4 * index);
    offset += block.length;
  });
  return Buffer.concat([header, ...blocks]);
}

function encodeSprite(sprite: SourceSprite): Buffer {
  const { picture, pairs } = indexed(sprite, TOLERANCE);
  const { width, height, pixels } = crop(picture);
  const body = [width, height, pairs.length, ...pairs.flat(), ...runs(pixels)];
  const key = Buffer.from(spriteKey(sprite.id));
  return Buffer.from([key.length, ...key, body.length >> 8, body.length & 255, ...body]);
}

/** A shiny is the same drawing in other colours, so a palette of pairs lets both share pixels. */
function indexed(sprite: SourceSprite, tolerance: number): { picture: Picture; pairs: number[][] } {
  const { normal, shiny } = sprite;
  const pairs: number[][] = [];
  const pixels = new Uint8Array(normal.width * normal.height).map((_, pixel) => {
    const at = 4 * pixel;
    if (!normal.data[at + 3]) return 0;
    const other = shiny.data[at + 3] ? shiny : normal;
    const pair = [...normal.data.subarray(at, at + 3), ...other.data.subarray(at, at + 3)];
    const alike = (known: number[]): boolean =>
      known.every((value, i) => Math.abs(value - (pair[i] ?? 0)) <= tolerance);
    return pairs.findIndex(alike) + 1 || pairs.push(pair);
  });
  const picture = { width: normal.width, height: normal.height, palette: [], pixels };
  return pairs.length < REPEAT ? { picture, pairs } : indexed(sprite, tolerance + 4);
}

function runs(pixels: Uint8Array): number[] {
  const bytes: number[] = [];
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    while (pixels[end] === pixels[start] && end - start < REPEAT) end++;
    bytes.push(pixels[start] ?? 0);
    if (end - start > 1) bytes.push(REPEAT + end - start - 1);
  }
  return bytes;
}
