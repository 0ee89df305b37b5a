// Makes inputs. Noise dies at a parser's first check, so most are valid ones with a few changes.
import type { Dice } from '../../../src/engine/random.js';

// prettier-ignore
const PIECES = [
  ' ', '\n', '\r\n', '\t', ',', ';', '|', '"', "'", '(', ')', '[', ']', '{', '}', '<', '>', '&', '\\',
  '-', '–', '#', ':', '@', '=', '.', '?', '!', '%', '/', '♀', '♂', '✓', '✨', 'é', 'İ', 'e\u0301', '🐛',
  '\0', '\x1b[2J', '\u202e', '\ufeff', '\ud800', '\u00a0', '0', '1', '25', '1025', '1026', '1e309',
  '99999999999999999999', 'null', 'true', 'sim', 'shiny', 'mega', 'alola', 'Total', 'Missing',
  '__proto__', 'constructor', 'toString',
];
const VALUES = [null, true, false, 0, -1, 1, 0.5, 7, 100, 101, 2 ** 31, 2 ** 53, 1e308, '', [], {}];

/** One of the items. */
export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[dice.integer(0, items.length - 1)] as Item;
}

/** True about once in so many times. */
export function oneIn(dice: Dice, times: number): boolean {
  return dice.integer(1, times) === 1;
}

/** From `min` to `max` results of a function. */
export function several<Item>(dice: Dice, min: number, max: number, make: () => Item): Item[] {
  return Array.from({ length: dice.integer(min, max) }, make);
}

/** The text with up to three changes or, once in ten times, noise. */
export function mutateText(dice: Dice, original: string): string {
  const piece = (): string =>
    oneIn(dice, 4)
      ? String.fromCharCode(dice.integer(0, pick(dice, [127, 0xffff])))
      : pick(dice, PIECES);
  if (oneIn(dice, 10)) return several(dice, 0, 40, piece).join('');

  let text = original;
  for (let changes = dice.integer(1, 3); changes > 0; changes--) {
    const at = dice.integer(0, text.length);
    const end = at + dice.integer(0, pick(dice, [1, 3, 40]));
    const [before, part, after] = [text.slice(0, at), text.slice(at, end), text.slice(end)];
    text = pick(dice, [
      () => before + after,
      () => before + piece() + after,
      () => before + piece() + part + after,
      () => before + part.toUpperCase() + after,
      () => before + after + part,
      // Long runs are what make a careless pattern take for ever.
      () => before + (part || piece()).repeat(oneIn(dice, 20) ? 3000 : 2) + after,
      () => before,
    ])();
  }
  return text;
}

/** The bytes with a few of them changed, and perhaps cut short. */
export function mutateBytes(dice: Dice, original: Uint8Array): Uint8Array {
  const bytes = Uint8Array.from(original);
  several(dice, 1, 4, () => (bytes[dice.integer(0, bytes.length - 1)] = dice.integer(0, 255)));
  return oneIn(dice, 4) ? bytes.subarray(0, dice.integer(0, bytes.length)) : bytes;
}

/** A value as JSON, nearly always well formed, with a field or two changed at any depth. */
export function mutateJson(dice: Dice, value: unknown): string {
  if (oneIn(dice, 10)) return mutateText(dice, JSON.stringify(value));
  const once = mutateValue(dice, value);
  return JSON.stringify(oneIn(dice, 3) ? mutateValue(dice, once) : once);
}

function mutateValue(dice: Dice, value: unknown): unknown {
  if (oneIn(dice, 12)) return pick(dice, [...VALUES, [value], pick(dice, PIECES)]);
  if (typeof value === 'string')
    return oneIn(dice, 4) ? pick(dice, PIECES) : mutateText(dice, value);
  if (typeof value === 'number')
    return pick(dice, [value + 1, value - 1, value * 100, -value, 0.5]);
  if (typeof value !== 'object' || value === null) return !value;

  const entries: [string, unknown][] = Object.entries(value);
  const at = dice.integer(0, Math.max(0, entries.length - 1));
  const [key, inner] = entries[at] ?? ['0', null];
  const odd: [string, unknown] = [pick(dice, PIECES), inner];
  const changed = oneIn(dice, 6)
    ? entries.toSpliced(at, dice.integer(0, 1), ...(oneIn(dice, 2) ? [odd] : []))
    : entries.toSpliced(at, 1, [key, mutateValue(dice, inner)]);
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
}
