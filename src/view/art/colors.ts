import type { TypeId } from '../../dex/types.js';

/** Red, green and blue, each from 0 to 255. */
export type Channels = readonly [number, number, number];

const NEUTRAL = '#7fa39a';

const TYPE_COLORS: Record<TypeId, string> = {
  normal: '#b5ad94',
  fire: '#f5863d',
  water: '#5aa2f0',
  electric: '#f5d33f',
  grass: '#6cc35a',
  ice: '#8fdde3',
  fighting: '#c23b33',
  poison: '#9c46ad',
  ground: '#ddb35f',
  flying: '#9fb4f5',
  psychic: '#f7729c',
  bug: '#a9bd32',
  rock: '#b89f58',
  ghost: '#6f5aa3',
  dragon: '#5d54d9',
  dark: '#6b564d',
  steel: '#a7b4c4',
  fairy: '#f2a2d4',
};

/** The colour of a type, by its English name in any case. A pack's own types get a neutral one. */
export function typeColor(name: string): string {
  const id = name.toLowerCase();
  return Object.hasOwn(TYPE_COLORS, id) ? TYPE_COLORS[id as TypeId] : NEUTRAL;
}

/** Black or white, whichever reads better on a `#rrggbb` background. */
export function textColorOn(background: string): string {
  // Where the WCAG contrasts with black and with white are equal.
  return luminance(background) > 0.179 ? '#000000' : '#ffffff';
}

/** How bright a colour looks, from 0 to 1, as WCAG defines it. */
export function luminance(color: string): number {
  const linear = (value: number): number =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  const [red, green, blue] = channels(color);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** Splits `#rrggbb`. */
export function channels(color: string): Channels {
  const value = parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Joins red, green and blue into `#rrggbb`. */
export function hex(rgb: Iterable<number>): string {
  let value = 0;
  for (const channel of rgb) value = (value << 8) | Math.round(channel);
  return `#${value.toString(16).padStart(6, '0')}`;
}

/** The colour that is `amount` (0 to 1) of the way from one to another. */
export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  return hex(channels(from).map((value, i) => value + ((target[i] ?? 0) - value) * amount));
}

/** How different two colours are: the square of their distance, with green counting most. */
export function colorDistance(a: Channels, b: Channels): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}
