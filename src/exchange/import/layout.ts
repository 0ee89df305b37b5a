// Tells a table from a list, and finds a table's header.
import { HEAD_ROWS } from '../limits.js';
import { cellOf, isFilled, type Row } from './grid.js';
import { roleOf } from './headers.js';
import { readAnswer } from './mark-words.js';
import { numberIn, type Names } from './names.js';

/** A sheet, cut at its header. */
export interface Layout {
  titles: Row[];
  /** Empty when the table has none. */
  headers: string[];
  body: Row[];
}

const SAMPLE_SIZE = 300;

/** Rows from all over a table: enough to tell what each column holds. */
export function sampleOf(rows: Row[]): Row[] {
  const count = Math.min(rows.length, SAMPLE_SIZE);
  return Array.from(
    { length: count },
    (_, at) => rows[Math.floor((at * rows.length) / count)] ?? [],
  ).flat();
}

/** The cells of a column that hold something. */
export function valuesOf(rows: Row[], column: number): string[] {
  return rows.map((row) => cellOf(row, column)).filter((cell) => cell !== '');
}

/** Whether more than half of the values pass a test. */
export function mostly(values: string[], test: (value: string) => unknown): boolean {
  return values.filter(test).length > values.length / 2;
}

/** Whether a cell is a number. */
export function isNumber(cell: string): boolean {
  return numberIn(cell) !== undefined;
}

/** Whether a cell names a Pokémon in words. */
export function isSpecies(cell: string, names: Names): boolean {
  return !isNumber(cell) && names.byName(cell) !== undefined;
}

/** The parts of a table, or nothing if the rows are a plain list. */
export function layoutOf(rows: Row[], names: Names): Layout | undefined {
  const head = rows.slice(0, HEAD_ROWS);
  const known = knownHeader(head, names);
  if (known < 0 && !hasColumns(sampleOf(rows), names)) return undefined;
  const at = known < 0 ? unknownHeader(head, names) : known;
  return {
    titles: rows.slice(0, Math.max(at, 0)),
    headers: rows[at]?.cells.map((cell) => cell.trim()) ?? [],
    body: rows.slice(at + 1),
  };
}

/** The first of the rows with the most known headers, or -1. */
function knownHeader(head: Row[], names: Names): number {
  const firstData = head.findIndex((row) => isData(row, names));
  const scores = head.map(({ cells }, at) => {
    const roles = cells.slice(0, SAMPLE_SIZE).map(roleOf);
    const count = roles.filter(Boolean).length;
    // `Pokémon` alone heads a list, but an empty corner may stand over the names.
    if (count === 0 || cells.length < 2) return 0;
    // `No` and `Caught` are also what rows of data say, so they count only above the first of those.
    const below = firstData >= 0 && at >= firstData;
    if (below ? !roles.includes('name') || at === firstData : isMisspeltData(cells, names))
      return 0;
    return count + cells.filter(isFilled).length / (cells.length + SAMPLE_SIZE);
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** The row of words just above the data, or -1. */
function unknownHeader(head: Row[], names: Names): number {
  const at = head.findIndex((row) => isData(row, names)) - 1;
  const cells = head[at]?.cells ?? [];
  return cells.length > 1 && !isMisspeltData(cells, names) ? at : -1;
}

/** A row of several cells, one of them a Pokémon or a number, that is not plainly a header. */
function isData({ cells }: Row, names: Names): boolean {
  const filled = cells.slice(0, SAMPLE_SIZE).filter(isFilled);
  const namesOne = (cell: string): boolean => names.byName(cell.trim())?.exact === true;
  if (filled.length < 2 || filled.some((cell) => roleOf(cell) === 'name')) return false;
  return filled.some((cell) => isNumber(cell.trim()) || namesOne(cell));
}

/** `Bulbasuar, No`: a near miss of a name, in a row that has no header for names. */
function isMisspeltData(cells: string[], { dex }: Names): boolean {
  const [first = '', ...others] = cells.filter(isFilled);
  const answers = others.some((cell) => readAnswer(cell.trim()) !== undefined);
  const named = cells.some((cell) => roleOf(cell) === 'name');
  return answers && !named && !roleOf(first) && first.length > 4 && dex.suggest(first).length > 0;
}

/** Whether rows with no header have columns of different kinds, unlike `pikachu, 133, 7-9`. */
function hasColumns(sample: Row[], names: Names): boolean {
  const width = Math.min(HEAD_ROWS, Math.max(...sample.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, at) => valuesOf(sample, at)).filter(
    ({ length }) => length > 0,
  );
  if (columns.length < 2) return false;
  const full = (values: string[]): boolean => values.length > Math.max(1, sample.length / 2);
  const isItem = (cell: string): boolean => /^#?\d/.test(cell) || isSpecies(cell, names);
  const isNames = (values: string[]): boolean => mostly(values, (cell) => isSpecies(cell, names));
  return (
    // A lone 1 is Bulbasaur.
    columns.some((values) => mostly(values, readAnswer) && values.join() !== '1') ||
    columns.some((values) => values.length > 1 && !values.some(isItem)) ||
    (columns.some((values) => full(values) && mostly(values, isNumber)) && columns.some(isNames))
  );
}
