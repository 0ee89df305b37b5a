import writeXlsxFile from 'write-excel-file/universal';
import type { Checklist } from './checklist.js';

const COLUMN_WIDTHS = [7, 34, 11, 11, 11, 50];

/** A workbook of one sheet, whose header stays in view. Text cells are never run as formulas. */
export async function makeWorkbook([headers = [], ...rows]: Checklist): Promise<
  Uint8Array<ArrayBuffer>
> {
  const head = headers.map((value) => ({ value, fontWeight: 'bold' as const }));
  const body = rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? literal(cell) : cell)),
  );
  const blob = await writeXlsxFile([head, ...body], {
    // Not the agenda's name: on import, a sheet called `Shiny` or `Missing` changes what rows mean.
    sheet: 'Pokeagenda',
    stickyRowsCount: 1,
    columns: COLUMN_WIDTHS.map((width) => ({ width })),
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** In a workbook `_x0041_` stands for `A`, and the library leaves it to us to escape that. */
function literal(text: string): string | null {
  return text === '' ? null : text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}
