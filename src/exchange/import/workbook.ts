import { strFromU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { IMPORT_LIMITS } from '../limits.js';
import { fail, failPast } from '../problems.js';
import { addRow, cellText, checkRowCount, type Row, type Sheet } from './grid.js';

/** Deflate shrinks at most about 1,000 times, so one piece never gives more than 8 MB. */
const PIECE = 8_192;
const IS_XML = /\.(xml|rels)$/;
const ROW_OR_CELL = /<(?:\w{1,9}:)?(row|c)(?=[\s>])[^<>]*/g;
const ADDRESS = /\sr=["']([A-Z]{0,3})(\d{1,7})["']/;
const ANY_ADDRESS = /\Wr\s*=/;
const [OPEN, SLASH, CLOSE, FIRST_LETTER] = [0x3c, 0x2f, 0x3e, 0x41];
const LAST_EXCEL_ROW = 1_048_576;

/** The sheets of an xlsx workbook. */
export async function parseWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  checkContents(bytes);
  const files = unzipXml(bytes);
  Object.values(files).forEach(checkDepth);
  checkExtent(Object.values(files));
  // The library takes only a zip. Packed again without compression, it holds just what was checked.
  const checked = zipSync(files, { level: 0 });
  const sheets = await readXlsxFile(checked.buffer).catch(damaged);
  return sheets.map(({ sheet, data }) => {
    const rows: Row[] = [];
    data.forEach((values, at) => addRow(rows, at + 1, values.map(cellText)));
    return { name: sheet, rows };
  });
}

function damaged(): never {
  return fail({ code: 'damaged-workbook' });
}

/** Reads only the index at the end of the zip, which a cut-off file lacks. */
function checkContents(bytes: Uint8Array): void {
  const names = new Set<string>();
  let size = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        names.add(name);
        if (IS_XML.test(name)) size += originalSize;
        return false;
      },
    });
  } catch {
    damaged();
  }
  if (size > IMPORT_LIMITS.unzippedBytes) failPast('unzippedBytes');
  if (names.has('xl/workbook.xml')) return;
  fail({ code: 'wrong-kind', kind: names.has('content.xml') ? 'ods' : 'archive' });
}

/** Unzips a piece at a time and counts what really comes out, since the index may lie. */
function unzipXml(bytes: Uint8Array): Record<string, Uint8Array> {
  const pieces = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!IS_XML.test(file.name)) return;
    pieces.set(file.name, []);
    file.ondata = (error, data) => {
      if (error) throw error;
      size += data.length;
      pieces.get(file.name)?.push(data);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    try {
      unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    } catch {
      damaged();
    }
    if (size > IMPORT_LIMITS.unzippedBytes) failPast('unzippedBytes');
  }
  return Object.fromEntries([...pieces].map(([name, parts]) => [name, joined(parts)]));
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts.splice(0)) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The library's parser keeps every element that is still open. */
function checkDepth(xml: Uint8Array): void {
  let depth = 0;
  for (let at = 0; at < xml.length; at++) {
    const next = xml[at + 1] ?? 0;
    if (xml[at] === OPEN && next >= FIRST_LETTER) depth += 1;
    else if (xml[at] === SLASH && (xml[at - 1] === OPEN || next === CLOSE)) depth -= 1;
    if (depth > IMPORT_LIMITS.depth) failPast('depth');
  }
}

/** The library fills in every cell up to the last row and column, so one far cell costs millions. */
function checkExtent(files: Uint8Array[]): void {
  let [rows, cells] = [0, 0];
  for (const file of files) {
    let [lastRow, lastFilledRow, lastColumn] = [0, 0, 1];
    for (const [tag, kind] of strFromU8(file).matchAll(ROW_OR_CELL)) {
      const [, letters = '', digits] = ADDRESS.exec(tag) ?? [];
      // The library takes any character of an address for a letter, and so for a very far column.
      if (kind === 'c' ? letters === '' : !digits && ANY_ADDRESS.test(tag)) damaged();
      const row = Number(digits ?? 0);
      lastRow = Math.max(lastRow, row);
      if (letters === '' || tag.endsWith('/')) continue;
      if (row !== lastFilledRow) checkRowCount((rows += 1));
      lastFilledRow = row;
      lastColumn = Math.max(lastColumn, columnNumber(letters));
    }
    if (lastRow > LAST_EXCEL_ROW) damaged();
    cells += lastRow + lastFilledRow * (lastColumn - 1);
    if (cells > IMPORT_LIMITS.cells) failPast('cells');
  }
}

function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = number * 26 + parseInt(letter, 36) - 9;
  return number;
}
