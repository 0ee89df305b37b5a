// Reduces the words that people put around a species' name to what they mean.
import { nameKey } from '../core/text.js';
import { FILLER, SYNONYMS } from './form-words.js';
import { once } from './once.js';

/** No name is longer, even a creature's with its pack's, so longer text is not even read. */
export const MAX_TYPED_LENGTH = 200;

const meanings = once(() => {
  const table = new Map(FILLER.split(' ').map((word) => [word, '']));
  for (const [word, others] of Object.entries(SYNONYMS)) {
    for (const other of others.split(' ')) table.set(other, word);
  }
  return table;
});

/** The words of a name, as keys: `Mr. Mime-Galar` gives `mr`, `mime`, `galar`. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[\s.,:;()[\]_/\u2010-\u2015-]+|(?=[♀♂?!])|(?<=[♀♂?!])/)
    .map(nameKey)
    .filter((word) => word !== '');
}

/** The words that may tell two forms apart. */
export function withoutFiller(words: readonly string[]): string[] {
  const kept = words.filter((word) => meanings().get(word) !== '');
  // Alone, `corte` is Rotom's Mow form. Beside another word, it is one of Furfrou's trims.
  return kept.length > 1 ? kept.filter((word) => word !== 'corte') : kept;
}

/** What words say about a form: each in its one spelling, without filler or repeats, sorted. */
export function meaningOf(words: readonly string[]): string[] {
  const meant = withoutFiller(words).map((word) => meanings().get(word) ?? word);
  return [...new Set(meant)].sort();
}

/** The number in `25`, `025` or `#0025`. */
export function typedNumber(text: string): number | undefined {
  const digits = /^(?:#|n[º°o]?\.?)?\s*(\d+)$/i.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}
