import { luminance } from './colors.js';
import type { Picture } from './picture.js';

/**
 * Scales a picture down to fit, keeping its proportions and palette. One that fits is unchanged.
 *
 * Averaging would blur pixel art, and taking every nth pixel loses eyes and outlines. So this
 * removes whole rows and columns, evenly spread, choosing the ones most like their neighbours.
 */
export function shrink(picture: Picture, maxWidth: number, maxHeight: number): Picture {
  const { width, height, palette } = picture;
  const scale = Math.min(maxWidth / width, maxHeight / height);
  if (scale >= 1) return picture;
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale + 1e-9));

  // Lightness from 100 to 255, so that transparent, at 0, is unlike any colour.
  const toneOf = palette.map((color, i) => (i ? 100 + 155 * Math.sqrt(luminance(color)) : 0));
  const tones = picture.pixels.map((index) => toneOf[index] ?? 0);
  // Rows and columns are held as offsets, so that `row + column` is a pixel.
  const allRows = Array.from({ length: height }, (_, y) => y * width);
  const allColumns = Array.from({ length: width }, (_, x) => x);
  const rows = thin(allRows, scaled(height), allColumns, tones);
  const columns = thin(allColumns, scaled(width), rows, tones);

  const pixels = new Uint8Array(rows.length * columns.length);
  let filled = 0;
  for (const row of rows) {
    for (const column of columns) pixels[filled++] = picture.pixels[row + column] ?? 0;
  }
  return { width: columns.length, height: rows.length, palette, pixels };
}

/** Keeps `count` of the rows, given the columns `across` them, or the other way round. */
function thin(lines: number[], count: number, across: number[], tones: Uint8Array): number[] {
  if (lines.length <= count) return lines;
  // One line goes from each band. A band needs two lines, so a large cut takes several rounds.
  const bands = Math.min(lines.length - count, Math.floor(lines.length / 2));
  const edge = (band: number): number => Math.floor((band * lines.length) / bands);
  const kept: number[] = [];
  for (let band = 0; band < bands; band++) {
    const candidates = lines.slice(edge(band), edge(band + 1));
    const losses = candidates.map((line, i) => {
      const before = candidates[i - 1] ?? kept.at(-1);
      return loss(line, before, lines[edge(band) + i + 1], across, tones);
    });
    candidates.splice(losses.indexOf(Math.min(...losses)), 1);
    kept.push(...candidates);
  }
  return thin(kept, count, across, tones);
}

/** How much a line shows that neither neighbour does. Past the picture's edge is transparent. */
function loss(
  line: number,
  before: number | undefined,
  after: number | undefined,
  across: number[],
  tones: Uint8Array,
): number {
  let sum = 0;
  for (const offset of across) {
    const tone = tones[line + offset] ?? 0;
    const previous = before === undefined ? 0 : (tones[before + offset] ?? 0);
    const next = after === undefined ? 0 : (tones[after + offset] ?? 0);
    if (tone !== previous && tone !== next) {
      sum += Math.min(Math.abs(tone - previous), Math.abs(tone - next));
    }
  }
  return sum;
}
