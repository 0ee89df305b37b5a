import { distance } from 'fastest-levenshtein';

/** More than this many suggestions stop being a help. */
export const MAX_SUGGESTIONS = 5;

/** Shorter text is part of too many names to mean any of them. */
const MIN_PART_LENGTH = 3;

/** Gives the items whose key starts with, holds or is a few typos from a key, best first. */
export type Closeness<Item> = (key: string) => Item[];

/** Prepares items for suggesting. */
export function createCloseness<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Closeness<Item> {
  const candidates = items.map((item) => {
    const key = keyOf(item);
    return { item, key, letters: lettersOf(key) };
  });

  return (typed) => {
    if (typed === '') return [];
    const allowed = typed.length <= 3 ? 1 : typed.length <= 8 ? 2 : 3;
    const letters = lettersOf(typed);
    const close: { item: Item; typos: number }[] = [];
    for (const candidate of candidates) {
      // Each letter that only one side has costs a typo. Counting them rules out nearly every
      // name for far less than the distance costs, which matters to an import full of typos.
      const extra = letters & ~candidate.letters;
      if (!hasAtMost(allowed, extra)) continue;
      const { item, key } = candidate;
      if (extra === 0 && typed.length >= MIN_PART_LENGTH && key.includes(typed)) {
        close.push({ item, typos: key.startsWith(typed) ? 0 : 1 });
      } else if (
        Math.abs(key.length - typed.length) <= allowed &&
        hasAtMost(allowed, candidate.letters & ~letters)
      ) {
        const edits = distance(typed, key);
        // Swapping two letters takes two edits, but is one slip of the fingers.
        const swapped = edits === 2 && letters === candidate.letters && key.length === typed.length;
        const typos = swapped ? 1 : edits;
        if (typos <= allowed && typos < key.length) close.push({ item, typos });
      }
    }
    close.sort((a, b) => a.typos - b.typos);
    const best = close[0]?.typos ?? 0;
    const nearBest = close.filter(({ typos }) => typos <= Math.max(best, 1));
    return nearBest.slice(0, MAX_SUGGESTIONS).map(({ item }) => item);
  };
}

/** One bit for each letter in the key. */
function lettersOf(key: string): number {
  let letters = 0;
  for (let at = 0; at < key.length; at++) letters |= 1 << (key.charCodeAt(at) % 32);
  return letters;
}

function hasAtMost(count: number, bits: number): boolean {
  let rest = bits;
  for (let cleared = 0; cleared < count; cleared++) rest &= rest - 1;
  return rest === 0;
}
