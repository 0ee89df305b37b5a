import { luminance } from '../view/art/colors.js';
import { pixelAt, type Picture } from '../view/art/picture.js';
import { colorCode } from './color-codes.js';
import type { Colors } from './detect.js';
import type { Style } from './style.js';

const NO_BACKGROUND = '49';
// Braille dots for the upper and the lower pixel of a cell, from faintest to darkest.
const UPPER_DOTS = [0, 0x01, 0x11, 0x13, 0x1b];
const LOWER_DOTS = [0, 0x04, 0x84, 0xc4, 0xe4];

/**
 * Draws a picture with two pixels in each cell: lines of `width` columns, half as many as its
 * height. Without colours it is drawn in braille dots, at the same size.
 */
export function drawPicture(picture: Picture, { colors }: Pick<Style, 'colors'>): string[] {
  const drawLine = colors === 'none' ? inDots(picture) : inHalfBlocks(picture, colors);
  return Array.from({ length: Math.ceil(picture.height / 2) }, (_, line) => drawLine(2 * line));
}

function inHalfBlocks(picture: Picture, colors: Exclude<Colors, 'none'>): (y: number) => string {
  const codes = (layer: 'text' | 'background'): (string | undefined)[] =>
    picture.palette.map((color, index) => (index ? colorCode(color, colors, layer) : undefined));
  const [inks, papers] = [codes('text'), codes('background')];

  return (y) => {
    let line = '';
    let ink: string | undefined;
    let paper = NO_BACKGROUND;
    for (let x = 0; x < picture.width; x++) {
      const upper = pixelAt(picture, x, y);
      const lower = pixelAt(picture, x, y + 1);
      // A cell can be drawn either way up: take the way that keeps a colour already set.
      const flip = !upper || (lower > 0 && (inks[lower] === ink || papers[upper] === paper));
      const solid = inks[upper] === inks[lower];
      const nextInk = solid ? ink : inks[flip ? lower : upper];
      const nextPaper = papers[flip ? upper : lower] ?? NO_BACKGROUND;
      if (nextInk !== ink && nextPaper !== paper) line += `\x1b[${nextInk ?? ''};${nextPaper}m`;
      else if (nextInk !== ink) line += `\x1b[${nextInk ?? ''}m`;
      else if (nextPaper !== paper) line += `\x1b[${nextPaper}m`;
      line += solid ? ' ' : flip ? '▄' : '▀';
      ink = nextInk;
      paper = nextPaper;
    }
    return line.includes('\x1b') ? `${line}\x1b[39;49m` : line;
  };
}

/** Like a pen drawing: the darker the pixel, the more dots. The darkest colour is always solid. */
function inDots(picture: Picture): (y: number) => string {
  const lightness = picture.palette.slice(1).map((color) => Math.sqrt(luminance(color)));
  const darkest = Math.min(...lightness);
  const shade = (value: number): number =>
    value - darkest < 0.15 ? 4 : value < 0.5 ? 2 : value < 0.75 ? 1 : 0;
  const shades = [0, ...lightness.map(shade)];

  return (y) => {
    let line = '';
    for (let x = 0; x < picture.width; x++) {
      const upper = UPPER_DOTS[shades[pixelAt(picture, x, y)] ?? 0] ?? 0;
      const lower = LOWER_DOTS[shades[pixelAt(picture, x, y + 1)] ?? 0] ?? 0;
      line += upper + lower === 0 ? ' ' : String.fromCharCode(0x2800 + upper + lower);
    }
    return line;
  };
}
