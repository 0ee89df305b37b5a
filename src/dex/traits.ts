// The forms' types, abilities and stats, with a character for each number. Every command parses
// the index, and one text costs it far less than twelve thousand numbers.

/** Moves the least number, -1, past the characters that JSON escapes. */
const SHIFT = 36;

/** Writes the numbers of many `Traits`, one after another. */
export function writeTraits(numbers: readonly number[]): string {
  return numbers.map((number) => String.fromCharCode(number + SHIFT)).join('');
}

/** Reads one of the numbers that {@link writeTraits} wrote. */
export function traitAt(traits: string, position: number): number {
  return traits.charCodeAt(position) - SHIFT;
}
