import { channels } from './colors.js';

/** A small image of few colours, which each face draws in its own way. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Colours as `#rrggbb`, after a first entry that is always `transparent`. */
  readonly palette: readonly string[];
  /** An index into the palette for each pixel, row by row. */
  readonly pixels: Uint8Array;
}

/** The first entry of every palette. */
export const TRANSPARENT = 'transparent';

// A mid-tone, since black would vanish on a dark background.
const SHADOW = '#7878a8';

/** The same shape in one colour. */
export function silhouette(picture: Picture): Picture {
  const pixels = picture.pixels.map((index) => Math.min(index, 1));
  return { ...picture, palette: [TRANSPARENT, SHADOW], pixels };
}

/** The picture without its transparent margins. It must have a visible pixel. */
export function crop({ width, palette, pixels }: Picture): Picture {
  const top = Math.floor(pixels.findIndex(Boolean) / width);
  const bottom = Math.floor(pixels.findLastIndex(Boolean) / width);
  const rows = Array.from({ length: bottom - top + 1 }, (_, y) =>
    pixels.subarray((top + y) * width, (top + y + 1) * width),
  );
  const left = Math.min(...rows.map((row) => row.findIndex(Boolean)).filter((x) => x >= 0));
  const cropped = Math.max(...rows.map((row) => row.findLastIndex(Boolean))) - left + 1;
  const kept = new Uint8Array(cropped * rows.length);
  rows.forEach((row, y) => kept.set(row.subarray(left, left + cropped), y * cropped));
  return { width: cropped, height: rows.length, palette, pixels: kept };
}

/** Four bytes for each pixel, as a canvas's `ImageData` takes them. */
export function rgba({ palette, pixels }: Picture): Uint8ClampedArray<ArrayBuffer> {
  const colors = palette.flatMap((color, index) =>
    index ? [...channels(color), 255] : [0, 0, 0, 0],
  );
  // A whole pixel at a time, since a list draws dozens of pictures at each keystroke.
  const words = new Uint32Array(Uint8Array.from(colors).buffer);
  return new Uint8ClampedArray(new Uint32Array(pixels).map((index) => words[index] ?? 0).buffer);
}
