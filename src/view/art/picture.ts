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

/** The palette index at a position: 0 where it is transparent or outside the picture. */
export function pixelAt(picture: Picture, x: number, y: number): number {
  return x < 0 || x >= picture.width ? 0 : (picture.pixels[y * picture.width + x] ?? 0);
}

/** Builds a picture by asking for the palette index at each position. */
export function paint(
  { width, height, palette }: Omit<Picture, 'pixels'>,
  indexAt: (x: number, y: number) => number,
): Picture {
  const pixels = new Uint8Array(width * height).map((_, i) =>
    indexAt(i % width, Math.floor(i / width)),
  );
  return { width, height, palette, pixels };
}

/** The same shape in one colour. */
export function silhouette(picture: Picture): Picture {
  const pixels = picture.pixels.map((index) => Math.min(index, 1));
  return { ...picture, palette: [TRANSPARENT, SHADOW], pixels };
}

/** The picture without its transparent margins. It must have a visible pixel. */
export function crop(picture: Picture): Picture {
  const visible = Array.from(picture.pixels.keys()).filter((i) => picture.pixels[i]);
  const xs = visible.map((i) => i % picture.width);
  const ys = visible.map((i) => Math.floor(i / picture.width));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const size = { width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
  return paint({ ...picture, ...size }, (x, y) => pixelAt(picture, left + x, top + y));
}

/** Four bytes for each pixel, as a canvas's `ImageData` takes them. */
export function rgba({ palette, pixels }: Picture): Uint8ClampedArray<ArrayBuffer> {
  const colors = palette.map((color, index) => (index === 0 ? [] : [...channels(color), 255]));
  const bytes = new Uint8ClampedArray(pixels.length * 4);
  pixels.forEach((index, i) => bytes.set(colors[index] ?? [], i * 4));
  return bytes;
}
