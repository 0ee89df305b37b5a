// Reads the rows of a table whose columns are known.
import { fail } from '../problems.js';
import type { Columns } from './columns.js';
import type { Findings } from './findings.js';
import { cellOf, isFilled, type Row } from './grid.js';
import { identify, isHeading, numbersAreTrue, type Identity } from './identity.js';
import { isSpecies, type Layout } from './layout.js';
import { statusOfTitle, type Status } from './mark-words.js';
import { visitAll } from './progress.js';
import { createMarkReader } from './row-marks.js';

/** A table, ready to read. */
export type Table = Layout & { columns: Columns };

/** Whether a table has a column of marks that it is clear how to read. */
export function hasMarks({ columns }: Table): boolean {
  return Object.values<number | undefined>(columns.marks).some((at) => at !== undefined);
}

/** Adds a table's rows to the findings. `named` is what the name of its sheet says of them. */
export async function readTable(
  table: Table,
  named: Status | undefined,
  findings: Findings,
): Promise<void> {
  const { titles, headers, body, columns } = table;
  const { names, options } = findings;
  const readMark = createMarkReader(body, columns.marks, listedStatus(table, named, findings));
  const identityOf = (row: Row): Identity => ({
    name: cellOf(row, columns.name),
    number: cellOf(row, columns.number),
    form: cellOf(row, columns.form),
  });
  const trusted = columns.number === undefined || numbersAreTrue(body, identityOf, names);
  if (!trusted) findings.warn({ code: 'names-decide', column: labelOf(columns, columns.number) });

  for (const row of titles) {
    const mentionsOne = row.cells.some((cell) => isSpecies(cell.trim(), names));
    if (mentionsOne) findings.skip(row.line, textOf(row), { code: 'heading' });
  }
  const ownHeader = headers[columns.name ?? 0];
  await visitAll(body, options.onProgress, (row) => {
    const identity = identityOf(row);
    const match = identify(identity, trusted, findings);
    if ('code' in match) {
      const text = textOf(row);
      const heads = identity.name ? identity.name === ownHeader : isHeading(text);
      return findings.skip(row.line, text, heads ? { code: 'heading' } : match);
    }
    const mark = readMark(
      row,
      match.shiny || (named === 'shiny' && columns.marks.shiny === undefined),
    );
    if (typeof mark === 'object') return findings.skip(row.line, textOf(row), mark);

    findings.understand();
    const note = cellOf(row, columns.note);
    if (!mark && !note) return;
    const text = match.exact ? '' : `${identity.name || identity.number} ${identity.form}`.trim();
    findings.add(findings.keep(match, text), mark, note, row.line);
  });
}

/** What just being in the table says of a Pokémon: nothing, if a column says what is caught. */
function listedStatus(
  table: Table,
  named: Status | undefined,
  findings: Findings,
): Status | undefined {
  const { columns, titles } = table;
  const { caught, count, ordinary, seen } = columns.marks;
  if ((caught ?? count ?? ordinary) !== undefined) {
    for (const at of columns.suspects) {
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
