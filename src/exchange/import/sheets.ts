// Chooses which sheets to read, and reads each as a table or as a list.
import { IMPORT_LIMITS } from '../limits.js';
import { fail, failPast } from '../problems.js';
import { columnsOf } from './columns.js';
import { Findings, quoted } from './findings.js';
import { addRow, checkRowCount, type Row, type Sheet } from './grid.js';
import { roleOf } from './headers.js';
import { layoutOf, sampleOf, type Layout } from './layout.js';
import { readList } from './list.js';
import { statusOfTitle } from './mark-words.js';
import type { ImportFormat, ImportOptions, Reading } from './reading.js';
import { hasMarks, readTable, type Table } from './table.js';

/** A sheet with the tables found in it. A plain list has `null`. */
type Surveyed = Sheet & { tables: Table[] | null };

/** What the sheets of one file hold. */
export async function readSheets(
  format: ImportFormat,
  sheets: Sheet[],
  options: ImportOptions,
): Promise<Reading> {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) fail({ code: 'empty-file' });
  checkRowCount(filled.reduce((sum, { rows }) => sum + rows.length, 0));
  const findings = new Findings(options);
  const surveyed = filled.map((sheet) => survey(sheet, findings));
  checkChosenColumn(surveyed, options.caughtColumn);

  const wanted = worthReading(surveyed, findings);
  for (const sheet of surveyed) {
    if (!wanted.has(sheet)) {
      findings.warn({ code: 'ignored-sheet', sheet: quoted(sheet.name) });
      continue;
    }
    const named = statusOfTitle(sheet.name);
    findings.sheet = surveyed.length > 1 ? quoted(sheet.name) : undefined;
    if (!sheet.tables) await readList(sheet.rows, named, findings);
    for (const table of sheet.tables ?? []) await readTable(table, named, findings);
  }
  const typed = (format === 'csv' || format === 'tsv') && !surveyed[0]?.tables;
  return findings.reading(typed ? 'list' : format);
}

function survey(sheet: Sheet, { names, options }: Findings): Surveyed {
  const layout = layoutOf(sheet.rows, names);
  if (!layout) return { ...sheet, tables: null };
  if (sheet.rows.some(({ cells }) => cells.length > IMPORT_LIMITS.columns)) failPast('columns');
  const tables = sideBySide(layout).flatMap((block) => {
    const columns = columnsOf(block, names, options.caughtColumn);
    return columns ? { ...block, columns } : [];
  });
  return { ...sheet, tables };
}

/** A sheet may hold one table for each generation, next to each other under the same headers. */
function sideBySide(layout: Layout): Layout[] {
  const { headers, body } = layout;
  const name = headers.find((header) => roleOf(header) === 'name');
  const lead = headers.findIndex((header) => header === name) - headers.findIndex(Boolean);
  const starts = headers.flatMap((header, at) => (header === name ? at - lead : []));
  if (starts.length < 2) return [layout];
  return starts.map((start, index) => {
    const end = starts[index + 1];
    const rows: Row[] = [];
    for (const { line, cells } of body) addRow(rows, line, cells.slice(start, end));
    return { ...layout, headers: headers.slice(start, end), body: rows };
  });
}

function checkChosenColumn(surveyed: Surveyed[], column: string | undefined): void {
  const tables = surveyed.flatMap((sheet) => sheet.tables ?? []);
  if (column === undefined || tables.some(({ columns }) => columns.chosen)) return;
  const headers = [...new Set(tables.flatMap(({ columns }) => columns.labels))];
  fail({ code: 'no-such-column', column: quoted(column), headers });
}

/**
 * Beside a checklist, a sheet without marks is more likely a table of every species than a list of
 * catches, unless its name says what it lists. A sheet of figures names no Pokémon at all.
 */
function worthReading(surveyed: Surveyed[], { names }: Findings): Set<Surveyed> {
  if (surveyed.length === 1) return new Set(surveyed);
  const aboutPokemon = surveyed.filter(({ rows, tables }) =>
    tables
      ? tables.length > 0
      : sampleOf(rows).some(({ cells }) => names.byName(cells[0]?.trim() ?? '')),
  );
  const having = (test: (table: Table) => boolean): Surveyed[] =>
    aboutPokemon.filter(({ tables }) => tables?.some(test));
  const checklists = having(hasMarks);
  const chosen = [checklists, having(({ columns }) => columns.suspects.length > 0)].find(
    ({ length }) => length > 0,
  );
  const labelled = aboutPokemon.filter(({ name }) => statusOfTitle(name));
  return new Set([...(chosen ?? aboutPokemon), ...labelled]);
}
