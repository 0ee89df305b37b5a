// Decides what each column of a table is for, from its header and from what it holds.
import { nameKey } from '../../core/text.js';
import { quoted } from './findings.js';
import { cellOf, type Row } from './grid.js';
import { MARK_ROLES, namesForm, roleOf, type MarkRole, type Role } from './headers.js';
import { withForm } from './identity.js';
import { isNumber, isSpecies, mostly, sampleOf, valuesOf, type Layout } from './layout.js';
import { isDate, isStatus, readAnswer } from './mark-words.js';
import { numberIn, type Names } from './names.js';

/** Where a table keeps each thing, by position. */
export interface Columns {
  /** What to call each column: its header, or else its letter. */
  labels: string[];
  name?: number;
  number?: number;
  form?: number;
  gender?: number;
  note?: number;
  marks: Partial<Record<MarkRole, number>>;
  /** Columns that each mark one form of the row's species, which their header names. */
  formMarks: number[];
  /** Columns that look like marks, and that are not used. */
  suspects: number[];
  /** Whether the trainer's choice of a column for catches was found here. */
  chosen: boolean;
}

interface Column {
  at: number;
  role: Role | undefined;
  /** A sample of its filled cells. */
  values: string[];
}

/** Marks are written in few ways. A column with more values than this holds something else. */
const MAX_MARK_SPELLINGS = 3;
const MAX_MARK_LENGTH = 5;
/** `Regional` may head numbers or forms, and a second `Name` may give the first one's form. */
const MAY_HOLD_FORMS = [undefined, 'number', 'name'];

/** The columns of a table, or nothing if none of them identifies a Pokémon. */
export function columnsOf(
  { headers, body }: Layout,
  names: Names,
  caughtColumn: string | undefined,
): Columns | undefined {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const labels = Array.from({ length: width }, (_, at) => quoted(headers[at] || letterOf(at)));
  const chosen = caughtColumn === undefined ? -1 : positionOf(caughtColumn, labels);
  const sample = sampleOf(body);
  const all = labels.map((_, at): Column => {
    const values = valuesOf(sample, at);
    const role = at === chosen ? 'caught' : roleOf(headers[at] ?? '');
    return { at, values, role: role ?? (isStatusColumn(values) ? 'caught' : undefined) };
  });

  const name = nameColumn(all, names);
  const number = numberColumn(all, name, sample, names, headers.length > 0);
  if (name === undefined && number === undefined) return undefined;

  const first = (role: Role): number | undefined => all.find((column) => column.role === role)?.at;
  const marks: Columns['marks'] = {};
  for (const role of MARK_ROLES) marks[role] = first(role);
  if (chosen >= 0) marks.caught = chosen;
  if (marks.caught !== undefined) marks.count = undefined;
  const form = first('form') ?? formColumn(all, name, sample, names);
  const formMarks = all
    .filter(({ at, role }) => !role && at !== form && namesForm(headers[at] ?? ''))
    .filter(({ values }) => values.length === 0 || mostly(values, readAnswer))
    .map(({ at }) => at);
  const used = [name, number, form, ...formMarks, ...Object.values(marks)];
  const suspects = all
    .filter(({ at }) => !used.includes(at))
    .filter(({ at, role, values }) => {
      // Where only some rows name a game or a box, those may be the catches.
      if (role === 'origin') return values.length > 0 && values.length <= 0.75 * sample.length;
      return role ? role in marks : looksLikeMarks(body, at, Boolean(headers[at]));
    })
    .map(({ at }) => at);
  // A checklist has a row for the female. A scan of a game only says what each Pokémon happens to be.
  const gender = (marks.caught ?? marks.ordinary) === undefined ? undefined : first('gender');
  return {
    labels,
    name,
    number,
    form,
    gender,
    note: first('note'),
    marks,
    formMarks,
    suspects,
    chosen: chosen >= 0,
  };
}

/** A, B, … Z, AA, as a spreadsheet names its columns. */
function letterOf(at: number): string {
  return (at >= 26 ? letterOf(Math.floor(at / 26) - 1) : '') + String.fromCharCode(65 + (at % 26));
}

function positionOf(wanted: string, labels: string[]): number {
  const key = (text: string): string => nameKey(text).replace(/[?¿]/g, '') || text;
  const tests = [
    (label: string) => label === wanted,
    (label: string) => key(label) === key(wanted),
    (_: string, at: number) => letterOf(at) === wanted.toUpperCase(),
  ];
  return tests.map((test) => labels.findIndex(test)).find((at) => at >= 0) ?? -1;
}

/** `caught`, `seen` and `missing` explain themselves, under any header. */
function isStatusColumn(values: string[]): boolean {
  const answers = values.map(readAnswer);
  const statuses = answers.filter(isStatus);
  const tells = statuses.includes('caught') || statuses.includes('seen');
  return tells && statuses.length > values.length / 2 && !answers.includes('yes');
}

/** The column that names the most Pokémon. `Name` may hold nicknames, and `Pokemon` numbers. */
function nameColumn(all: Column[], names: Names): number | undefined {
  const score = ({ role, values }: Column): number => {
    const hits = values.filter((cell) => isSpecies(cell, names)).length;
    if (role === 'name') return mostly(values, isNumber) ? 0 : 2 * hits + 1;
    return (!role || role === 'number') && hits >= values.length / 2 ? 2 * hits : 0;
  };
  const headed = all.filter((column) => column.role === 'name' && score(column) > 1);
  return best(headed, score) ?? best(all, score);
}

/** The column of numbers that agrees most with the names, or else the likeliest by its header. */
function numberColumn(
  all: Column[],
  name: number | undefined,
  sample: Row[],
  names: Names,
  hasHeaders: boolean,
): number | undefined {
  const numeric = all.filter(({ at, values }) => at !== name && mostly(values, isNumber));
  const vouched = ({ role }: Column): boolean => role === 'dex' || role === 'name';
  const candidates = numeric.filter((column) =>
    hasHeaders ? vouched(column) || column.role === 'number' : !column.values.every(readAnswer),
  );
  if (name === undefined) {
    const words = all.some(({ role, values }) => !role && values.some(isWord));
    const marked = all.some(({ role }) => MARK_ROLES.some((markRole) => markRole === role));
    // With no marks, numbers that count the rows or stand beside other names may be anything's.
    const plain = ({ values }: Column): number => {
      const counts = values.every((cell, at) => +cell === at + 1);
      if (!marked && (words || counts)) return 0;
      return counts ? 1 : 2;
    };
    return best(candidates, (column) => (vouched(column) ? 3 : plain(column)));
  }
  const agrees = (row: Row, at: number): boolean =>
    (names.byName(cellOf(row, name))?.form.number ?? NaN) ===
    names.byNumber(numberIn(cellOf(row, at)) ?? -1)?.number;
  return best(candidates, ({ at }) => 1 + sample.filter((row) => agrees(row, at)).length);
}

/** Under any header, a column of forms is one whose words pick a form of the Pokémon beside them. */
function formColumn(
  all: Column[],
  name: number | undefined,
  sample: Row[],
  names: Names,
): number | undefined {
  const unknown = all.filter(({ at, role }) => at !== name && MAY_HOLD_FORMS.includes(role));
  return best(unknown, ({ at, values }) => {
    const picks = sample.flatMap((row) => {
      const [named, cell] = [names.byName(cellOf(row, name)), cellOf(row, at)];
      const match = named && cell && withForm(named, cell, names);
      // A lone letter or sign is likelier a mark or a gender, though it would pick an Unown.
      return match && match.exact ? [cell.length > 1 && !named.form.form && match.form.form] : [];
    });
    return picks.length > values.length / 2 ? picks.filter(Boolean).length : 0;
  });
}

function isWord(cell: string): boolean {
  return /\p{L}/u.test(cell) && !readAnswer(cell);
}

function best(columns: Column[], score: (column: Column) => number): number | undefined {
  const scores = columns.map(score);
  const top = Math.max(0, ...scores);
  return top > 0 ? columns[scores.indexOf(top)]?.at : undefined;
}

/**
 * Errs towards yes, which costs a question, where a wrong no marks everything caught. So it reads
 * every row, and also suspects a checklist with nothing ticked yet, and marks in unknown words.
 */
function looksLikeMarks(body: Row[], at: number, hasHeader: boolean): boolean {
  const values = valuesOf(body, at);
  if (values.length === 0) return hasHeader;
  const sample = values.slice(0, 1000);
  if (mostly(sample, readAnswer)) return true;
  const spellings = new Set(sample).size;
  if (values.length < body.length) return spellings <= MAX_MARK_SPELLINGS || mostly(sample, isDate);
  if (mostly(sample, isNumber)) return sample.includes('0');
  return spellings === 2 && sample.every(({ length }) => length <= MAX_MARK_LENGTH);
}
