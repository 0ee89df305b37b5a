import { channels, colorDistance } from './colors.js';
import { paint, pixelAt, type Picture } from './picture.js';

// What a pixel of the shape's edge is worth, on the scale of colour distances' square roots.
const EDGE = 500;

/**
 * Scales a picture down to fit, keeping its proportions and palette. One that fits is unchanged.
 *
 * Averaging would blur pixel art, and taking every nth pixel loses eyes and outlines. So this
 * removes whole rows and columns, evenly spread, choosing the ones most like their neighbours.
 */
export function shrink(picture: Picture, maxWidth: number, maxHeight: number): Picture {
  const scale = Math.min(maxWidth / picture.width, maxHeight / picture.height);
  if (scale >= 1) return picture;
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale + 1e-9));
  const shorter = keepRows(picture, scaled(picture.height));
  return transpose(keepRows(transpose(shorter), scaled(picture.width)));
}

function transpose(picture: Picture): Picture {
  const { width: height, height: width, palette } = picture;
  return paint({ width, height, palette }, (x, y) => pixelAt(picture, y, x));
}

function keepRows(picture: Picture, height: number): Picture {
  if (picture.height <= height) return picture;
  // One row goes from each band. A band needs two rows, so a large cut takes several rounds.
  const bands = Math.min(picture.height - height, Math.floor(picture.height / 2));
  const loss = lossOfEachRow(picture);
  const dropped = new Set<number>();
  for (let band = 0; band < bands; band++) {
    const start = Math.floor((band * picture.height) / bands);
    const losses = loss.slice(start, Math.floor(((band + 1) * picture.height) / bands));
    // Two neighbours may each be cheap only because the other one is there.
    if (dropped.has(start - 1)) losses[0] = Infinity;
    dropped.add(start + losses.indexOf(Math.min(...losses)));
  }
  const kept = [...loss.keys()].filter((y) => !dropped.has(y));
  const size = { ...picture, height: kept.length };
  return keepRows(
    paint(size, (x, y) => pixelAt(picture, x, kept[y] ?? 0)),
    height,
  );
}

/** For each row, how much it shows that the rows above and below it do not. */
function lossOfEachRow(picture: Picture): number[] {
  const colors = picture.palette.map((color, index) => (index === 0 ? null : channels(color)));
  const difference = (x: number, y: number, otherY: number): number => {
    const [a, b] = [colors[pixelAt(picture, x, y)], colors[pixelAt(picture, x, otherY)]];
    if (a === b) return 0;
    return a && b ? Math.sqrt(colorDistance(a, b)) : EDGE;
  };
  return Array.from({ length: picture.height }, (_, y) => {
    let loss = 0;
    for (let x = 0; x < picture.width; x++) {
      loss += Math.min(difference(x, y, y - 1), difference(x, y, y + 1));
    }
    return loss;
  });
}
