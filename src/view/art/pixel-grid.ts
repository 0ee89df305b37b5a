import { TRANSPARENT, type Picture } from './picture.js';

/** Pixel art as text: a string for each row, a letter for each colour and `.` for none. */
export type Grid = readonly string[];

/** A grid, and where its top left corner goes. */
export interface Layer {
  grid: Grid;
  x: number;
  y: number;
}

/** Turns a block of text into a grid, ignoring its indentation. */
export function grid(text: string): Grid {
  return text.trim().split(/\s+/);
}

/** A grid flipped left to right. */
export function mirrored(rows: Grid): Grid {
  return rows.map((row) => row.split('').reverse().join(''));
}

/** Draws layers from back to front. `inks` gives the colour of each letter. */
export function drawLayers(
  { width, height, inks }: { width: number; height: number; inks: Record<string, string> },
  layers: readonly Layer[],
): Picture {
  const letters = Object.keys(inks).join('');
  const pixels = new Uint8Array(width * height);
  for (const { grid: rows, x, y } of layers) {
    rows.forEach((row, down) => {
      for (let across = 0; across < row.length; across++) {
        const index = letters.indexOf(row.charAt(across)) + 1;
        if (index > 0) pixels[(y + down) * width + x + across] = index;
      }
    });
  }
  return { width, height, palette: [TRANSPARENT, ...Object.values(inks)], pixels };
}
