import { STAGES } from '../../core/pokemon-fields.js';
import type { Form } from '../../dex/types.js';
import { channels, hex, mix, typeColor } from './colors.js';
import { crop, paint, pixelAt, type Picture } from './picture.js';
import { BACKS, CROWNS, EYES, FEET, MARKS, MOUTHS, TAILS } from './placeholder-parts.js';
import { drawLayers, mirrored, type Grid, type Layer } from './pixel-grid.js';

const SIZE = 48;
const MIDDLE = SIZE / 2;

/**
 * An original creature for a form that has no sprite. The id picks its parts, the types its
 * colours and the stage its size, so it is always the same and unlike its neighbours.
 */
export function placeholder(form: Pick<Form, 'id' | 'types' | 'stage'>, shiny: boolean): Picture {
  const roll = dice(form.id);
  const pick = (parts: readonly Grid[]): Grid => parts[roll(parts.length)] ?? [];
  const growth = STAGES.indexOf(form.stage);
  const [halfWidth, height] = [7 + growth + roll(3), 12 + 2 * growth + roll(4)];
  const [left, top] = [MIDDLE - halfWidth, MIDDLE - Math.floor(height / 2)];
  const eyeLine = top + Math.floor(height * 0.3);

  /** A part on the left of the body, and its reflection on the right. */
  const pair = (grid: Grid, x: number, y: number): Layer[] => [
    { grid, x, y },
    { grid: mirrored(grid), x: SIZE - x - (grid[0]?.length ?? 0), y },
  ];
  const layers = [
    { grid: pick(TAILS), x: MIDDLE + halfWidth - 3, y: top + height - 9 },
    ...pair(pick(BACKS), left - 5, eyeLine - 2),
    ...pair(pick(CROWNS), MIDDLE - 9, top - 6),
    ...pair(pick(FEET), MIDDLE - 7, top + height - 2),
    { grid: body(halfWidth, height, roll(3) * 0.12), x: left, y: top },
    ...pair(pick(MARKS), MIDDLE - 4, top + 1),
    ...pair(pick(EYES), MIDDLE - 6, eyeLine),
    ...pair(pick(MOUTHS), MIDDLE - 6, eyeLine + 3),
  ];
  const inks = inksFor(form.types, shiny, roll(5) / 20);
  return crop(outlined(drawLayers({ width: SIZE, height: SIZE, inks }, layers), inks.k));
}

/** Gives a roll of a die with any number of sides; the same text gives the same rolls. */
function dice(text: string): (sides: number) => number {
  let state = 0;
  const stir = (value: number): number => {
    state = Math.imul(state ^ (state >>> 15) ^ value, 0x2c1b3c6d) + 1;
    return state >>> 16;
  };
  for (let i = 0; i < text.length; i++) stir(text.charCodeAt(i));
  return (sides) => stir(sides) % sides;
}

/** An egg with a highlight, a belly and a shaded side. `pear` narrows its top. */
function body(halfWidth: number, height: number, pear: number): Grid {
  const inside = (x: number, y: number): boolean => Math.abs(x) ** 2.4 + Math.abs(y) ** 2.4 <= 1;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: 2 * halfWidth }, (_, column) => {
      const y = (2 * row + 1) / height - 1;
      const x = ((column + 0.5) / halfWidth - 1) * (1 + pear * Math.max(0, -y));
      if (!inside(x, y)) return '.';
      if (inside(x / 0.5, (y - 0.85) / 0.42)) return 'c';
      if (!inside(x + 0.14, y + 0.18)) return 'B';
      return !inside(x - 0.12, y - 0.16) && y < -0.2 && x < 0 ? 'l' : 'b';
    }).join(''),
  );
}

function inksFor(types: readonly string[], shiny: boolean, paleness: number): Inks {
  const [main = '', second] = types.map((type) => {
    const [red, green, blue] = channels(typeColor(type));
    return hex(shiny ? [blue, red, green] : [red, green, blue]);
  });
  const skin = mix(main, '#ffffff', paleness);
  const accent = second ?? mix(main, '#fff3c4', 0.6);
  return {
    b: skin,
    B: mix(skin, '#2a2040', 0.25),
    l: mix(skin, '#ffffff', 0.4),
    c: mix(accent, '#fffaf0', 0.55),
    a: accent,
    A: mix(accent, '#2a2040', 0.25),
    k: mix(main, '#14101f', 0.8),
    w: '#ffffff',
    p: '#ff8c9e',
  };
}

type Inks = Record<'b' | 'B' | 'l' | 'c' | 'a' | 'A' | 'k' | 'w' | 'p', string>;

function outlined(picture: Picture, color: string): Picture {
  const outline = picture.palette.indexOf(color);
  const at = (x: number, y: number): number => pixelAt(picture, x, y);
  return paint(picture, (x, y) => {
    const touches = at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1) > 0;
    return at(x, y) || (touches ? outline : 0);
  });
}
