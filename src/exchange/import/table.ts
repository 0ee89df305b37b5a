// Reads the rows of a table whose columns are known.
import { meaningOf, wordsOf } from '../../dex/spelling.js';
import { fail, type SkipReason } from '../problems.js';
import type { Columns } from './columns.js';
import type { Findings } from './findings.js';
import { cellOf, isFilled, type Row } from './grid.js';
import { saysLacking } from './headers.js';
import {
  identify,
  isHeading,
  isTotal,
  numbersAreTrue,
  withForm,
  type Identity,
} from './identity.js';
import { isSpecies, mostly, sampleOf, valuesOf, type Layout } from './layout.js';
import { readAnswer, statusOfTitle, type Status } from './mark-words.js';
import type { Names } from './names.js';
import { visitAll } from './progress.js';
import { createMarkReader } from './row-marks.js';

/** A table, ready to read. */
export type Table = Layout & { columns: Columns };

const HEADING: SkipReason = { code: 'heading' };

/** Whether a table has a column of marks that it is clear how to read. */
export function hasMarks({ columns }: Table): boolean {
  return [...Object.values<number | undefined>(columns.marks), ...columns.formMarks].some(
    (at) => at !== undefined,
  );
}

/** Adds a table's rows to the findings. `named` is what the name of its sheet says of them. */
export async function readTable(
  table: Table,
  named: Status | undefined,
  findings: Findings,
): Promise<void> {
  const { titles, headers, body, columns } = table;
  const { names, options } = findings;
  const listed = listedStatus(table, named, findings);
  let readMark = createMarkReader(table, columns.marks, listed);
  const formReaders = columns.formMarks.map((at) => ({
    form: labelOf(columns, at),
    read: createMarkReader(table, { caught: at }, undefined),
  }));
  const allShiny =
    columns.marks.shiny === undefined && (named === 'shiny' || titles.some(saysShiny));
  if (allShiny) findings.warn({ code: 'all-shiny' });
  const identityOf = (row: Row): Identity => identityIn(row, columns);
  const trusted = columns.number === undefined || numbersAreTrue(body, identityOf, names);
  if (!trusted) findings.warn({ code: 'names-decide', column: labelOf(columns, columns.number) });

  for (const row of titles) {
    const mentionsOne = row.cells.some((cell) => isSpecies(cell.trim(), names));
    if (mentionsOne) findings.skip(row.line, textOf(row), HEADING);
  }
  const ownHeader = headers[columns.name ?? 0];
  let above = '';
  await visitAll(body, options.onProgress, (row) => {
    const identity = identityOf(row);
    // Beside the numbers of a table, its total is not a Pokémon's.
    if (!identity.name && row.cells.some((cell, at) => at !== columns.note && isTotal(cell))) {
      findings.skip(row.line, textOf(row), HEADING);
      return;
    }
    // A name that is merged over its forms stands only in the first of their rows.
    if (identity.name || identity.number) above = identity.name || identity.number;
    else if (isFormOf(above, identity.form, names)) identity.name = above;

    const match = identify(identity, trusted, findings);
    if ('code' in match) {
      const text = textOf(row);
      const status = statusOfTitle(identity.name || identity.number);
      // With no column of marks, a row such as `Missing` says what the rows under it are.
      if (status && listed && !options.everyRowCaught && !hasMarks(table)) {
        readMark = createMarkReader(table, columns.marks, status);
      }
      const heads = status ?? (identity.name ? identity.name === ownHeader : isHeading(text));
      findings.skip(row.line, text, heads ? HEADING : match);
      return;
    }
    const shiny = match.shiny || allShiny;
    const mark = readMark(row, shiny);
    const formMarks = formReaders.map(({ read }) => read(row, shiny));
    const unclear =
      typeof mark === 'object' ? mark : formMarks.find((one) => typeof one === 'object');
    if (unclear) findings.skip(row.line, textOf(row), unclear);
    if (unclear || typeof mark === 'object') return;

    findings.understand();
    formReaders.forEach(({ form }, at) => {
      const own = formMarks[at];
      if (typeof own !== 'string') return;
      const kept = findings.keep(withForm(match, form, names), `${match.form.name} ${form}`);
      findings.add(kept, own, '', row.line);
    });
    const note = cellOf(row, columns.note);
    if (!mark && !note) return;
    const text = match.exact ? '' : `${identity.name || identity.number} ${identity.form}`.trim();
    findings.add(findings.keep(match, text), mark, note, row.line);
  });
}

function identityIn(row: Row, { name, number, form, gender }: Columns): Identity {
  const sign = gender === undefined ? '' : meaningOf(wordsOf(cellOf(row, gender))).join();
  return {
    name: cellOf(row, name),
    number: cellOf(row, number),
    form: sign === '♀' || sign === '♂' ? `${cellOf(row, form)} ${sign}` : cellOf(row, form),
  };
}

function isFormOf(name: string, form: string, names: Names): boolean {
  const match = form === '' ? undefined : names.byName(name);
  return match !== undefined && withForm(match, form, names).exact;
}

/** `Shiny Living Dex` does, but not a count of shinies, nor `Normal and shiny`. */
function saysShiny(title: Row): boolean {
  const text = textOf(title);
  const mixed = /[,:+&/]|\b(?:and|e|y|normal)\b|^\W*shin\w*\W*\d/i.test(text);
  return !mixed && statusOfTitle(text) === 'shiny';
}

/** What just being in the table says of a Pokémon: nothing, if a column says what is caught. */
function listedStatus(
  table: Table,
  named: Status | undefined,
  findings: Findings,
): Status | undefined {
  const { columns, titles } = table;
  const { caught, count, ordinary, seen } = columns.marks;
  if ((caught ?? count ?? ordinary ?? columns.formMarks[0]) !== undefined) {
    const column = labelOf(columns, caught);
    if (caught !== undefined && saysLacking(column))
      findings.warn({ code: 'lacking-column', column });
    for (const at of columns.suspects) {
      if (!mostly(valuesOf(sampleOf(table.body), at), readAnswer)) continue;
      findings.warn({ code: 'ignored-column', column: labelOf(columns, at) });
    }
    return undefined;
  }
  if (findings.options.everyRowCaught) return 'caught';

  const [suspect] = columns.suspects;
  if (suspect !== undefined) {
    const column = labelOf(columns, suspect);
    fail({ code: 'unknown-mark-column', column, headers: columns.labels });
  }
  if (hasMarks(table)) {
    if (seen === undefined) findings.warn({ code: 'only-shiny-column' });
    return undefined;
  }
  const status = statusOfTitle(titles.map(textOf).join(' ')) ?? named ?? 'caught';
  if (status === 'caught') findings.warn({ code: 'all-caught' });
  return status;
}

function labelOf({ labels }: Columns, at: number | undefined): string {
  return labels[at ?? 0] ?? '';
}

function textOf({ cells }: Row): string {
  return cells.filter(isFilled).join(', ');
}
