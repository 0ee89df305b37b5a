// Finds rows by what a trainer types: a name, a form, a number or some words of a note.
import { nameKey } from '../core/text.js';
import { MAX_TYPED_LENGTH, typedNumber, wordsOf } from '../dex/spelling.js';
import type { Dex, Form } from '../dex/types.js';
import type { Row } from './row.js';
import { joinRows } from './species-rows.js';

/**
 * The rows that fit the text. Where only some of a species' forms do, its row becomes theirs, so
 * that searching for Alolan Raichu never shows or marks Kanto's.
 */
export function searchRows(dex: Dex, rows: readonly Row[], text: string): Row[] {
  // This runs over every row at each key, and `flatMap` is several times slower.
  const forms: Form[] = [];
  for (const { covers } of rows) forms.push(...covers);
  const named = new Set(dex.filter(forms, { text }));
  const mentions = noteTest(text);
  const fits = (row: Row): boolean => named.has(row.form) || mentions(row.note);
  const exact = formSpelledOut(dex, text);

  function fittingPart(row: Row): Row | undefined {
    if (!row.parts) return fits(row) ? row : undefined;
    // `unown o` is one letter, though the name of every Unown has an o in it.
    const spelledOut = row.parts.find(({ form }) => form === exact);
    if (spelledOut) return spelledOut;
    const isSpeciesName = row.covers.some((form) => form.form === null && named.has(form));
    if (isSpeciesName) return row;
    const [first, ...others] = row.parts.filter(fits);
    return first && joinRows(first, others);
  }

  return rows.map(fittingPart).filter((row) => row !== undefined);
}

/** The rows that have the typed number in their own dex. With `#` it is a national one, so none do. */
export function rowsNumbered(rows: readonly Row[], text: string): Row[] {
  const number = text.includes('#') ? undefined : typedNumber(text);
  return number === undefined ? [] : rows.filter(({ entry }) => entry === number);
}

/** The form that text names, unless it names only a species. */
function formSpelledOut(dex: Dex, text: string): Form | undefined {
  const found = dex.find(text);
  if (!found || found.form !== null) return found;
  // A usual form is meant where more is typed than its species' name: `Vivillon Icy Snow`.
  const [typed, species] = [nameKey(text), nameKey(found.name)];
  return typed !== species && typed.includes(species) ? found : undefined;
}

/** Each typed word must start a word of the note, so that `mew` does not find "somewhere". */
function noteTest(text: string): (note: string | null) => boolean {
  const isWords = text.length <= MAX_TYPED_LENGTH && typedNumber(text) === undefined;
  const typed = isWords ? wordsOf(text) : [];
  return (note) => {
    if (note === null || typed.length === 0) return false;
    const written = wordsOf(note);
    return typed.every((start) => written.some((word) => word.startsWith(start)));
  };
}
