// Marks as bytes. A form is in one of five states, so three forms fit in the values 0 to 124 of a
// byte, within 15% of the least that random marks can take. The values above repeat the byte before,
// which makes a sparse or a finished agenda short and never makes one longer.
import type { Mark } from '../../save/types.js';

/** The order is part of the format. */
const STATES = [undefined, 'seen', 'ordinary', 'shiny', 'both'] as const;
const WEIGHTS = [1, 5, 25];
const LAST_TRIPLE = 124;
const LAST_BYTE = 255;

/** Packs marks in order. Unmarked places at the end take no room. */
export function packMarks(marks: readonly (Mark | undefined)[]): number[] {
  const bytes: number[] = [];
  const end = marks.findLastIndex((mark) => mark !== undefined);
  let previous: number | undefined;
  for (let at = 0; at <= end; at += WEIGHTS.length) {
    const triple = WEIGHTS.reduce(
      (sum, weight, offset) => sum + weight * STATES.indexOf(marks[at + offset]),
      0,
    );
    const last = bytes.at(-1) ?? 0;
    if (triple !== previous) bytes.push(triple);
    else if (last > LAST_TRIPLE && last < LAST_BYTE) bytes[bytes.length - 1] = last + 1;
    else bytes.push(LAST_TRIPLE + 1);
    previous = triple;
  }
  return bytes;
}

/** The opposite of {@link packMarks}. */
export function unpackMarks(bytes: Iterable<number>): (Mark | undefined)[] {
  const marks: (Mark | undefined)[] = [];
  let triple = 0;
  for (const byte of bytes) {
    if (byte <= LAST_TRIPLE) triple = byte;
    const states = WEIGHTS.map((weight) => STATES[Math.floor(triple / weight) % STATES.length]);
    for (let times = Math.max(1, byte - LAST_TRIPLE); times > 0; times--) marks.push(...states);
  }
  return marks;
}
