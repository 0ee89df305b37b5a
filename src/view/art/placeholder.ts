import { STAGES } from '../../core/pokemon-fields.js';
import type { Form } from '../../dex/types.js';
import { channels, hex, mix, typeColor } from './colors.js';
import { crop, type Picture } from './picture.js';
import { BACKS, CROWNS, EYES, FEET, MARKS, MOUTHS, TAILS } from './placeholder-parts.js';
import { drawLayers, mirrored, type Grid, type Layer } from './pixel-grid.js';

// Room for the largest body with any parts, and a margin for the outline.
const WIDTH = 40;
const HEIGHT = 31;
const MIDDLE = WIDTH / 2;
const TOP = 7;

/**
 * An original creature for a form that has no sprite. The id picks its parts, the types its
 * colours and the stage its size, so it is always the same and unlike its neighbours.
 */
export function placeholder(form: Pick<Form, 'id' | 'types' | 'stage'>, shiny: boolean): Picture {
  const roll = dice(form.id);
  const pick = (parts: readonly Grid[]): Grid => parts[roll(parts.length)] ?? [];
  const growth = STAGES.indexOf(form.stage);
  const [halfWidth, height] = [7 + growth + roll(3), 12 + 2 * growth + roll(4)];
  const left = MIDDLE - halfWidth;
  const eyeLine = TOP + Math.floor(height * 0.3);

  /** A part on the left of the body, and its reflection on the right. */
  const pair = (grid: Grid, x: number, y: number): Layer[] => [
    { grid, x, y },
    { grid: mirrored(grid), x: WIDTH - x - (grid[0]?.length ?? 0), y },
  ];
  const layers = [
    { grid: pick(TAILS), x: MIDDLE + halfWidth - 3, y: TOP + height - 9 },
    ...pair(pick(BACKS), left - 5, eyeLine - 2),
    ...pair(pick(CROWNS), MIDDLE - 9, TOP - 6),
    ...pair(pick(FEET), MIDDLE - 7, TOP + height - 2),
    { grid: body(halfWidth, height, roll(3) * 0.12), x: left, y: TOP },
    ...pair(pick(MARKS), MIDDLE - 4, TOP + 1),
    ...pair(pick(EYES), MIDDLE - 6, eyeLine),
    ...pair(pick(MOUTHS), MIDDLE - 6, eyeLine + 3),
  ];
  const inks = inksFor(form.types, shiny, roll(5) / 20);
  return crop(outlined(drawLayers({ width: WIDTH, height: HEIGHT, inks }, layers), inks.k));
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
  // Half the width of a rounded shape of radius 1, at a height from -1 to 1.
  const reach = (y: number): number => Math.max(0, 1 - Math.abs(y) ** 2.4) ** (1 / 2.4);
  return Array.from({ length: height }, (_, line) => {
    const y = (2 * line + 1) / height - 1;
    const scale = halfWidth / (1 + pear * Math.max(0, -y));
    const column = (x: number): number => Math.round(halfWidth + x * scale);
    const [edge, belly] = [reach(y), reach((y - 0.85) / 0.42) / 2];
    const row = Array<string>(2 * halfWidth).fill('.');
    const fill = (ink: string, from: number, to: number): void => {
      row.fill(ink, column(Math.max(from, -edge)), column(Math.min(to, edge)));
    };
    fill('B', -1, 1);
    fill('b', -1, reach(y + 0.18) > 0 ? reach(y + 0.18) - 0.14 : -edge);
    if (y < -0.2) fill('l', -1, Math.min(0, 0.12 - reach(y - 0.16)));
    if (belly > 0) fill('c', -belly, belly);
    return row.join('');
  });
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
  const { width, pixels: inner } = picture;
  const outline = picture.palette.indexOf(color);
  const pixels = inner.map(
    (index, i) =>
      index || (inner[i - 1] || inner[i + 1] || inner[i - width] || inner[i + width] ? outline : 0),
  );
  return { ...picture, pixels };
}
