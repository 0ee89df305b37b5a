import type { Form } from '../../dex/types.js';
import { terms } from '../../messages/terms.js';
import { pad, truncate } from '../../terminal/layout.js';
import { markSigns } from '../../terminal/signs.js';
import { width } from '../../terminal/width.js';
import { BOX, type Row } from '../../view/rows.js';
import { wordNumber } from '../../view/words.js';
import type { Cli } from '../context.js';

/** The columns that a row takes apart from its name: marks, number and place. */
const FIXED_COLUMNS = 17;

/** One line for each entry, with its place in the boxes and whatever else is known of it. */
export function rowLines(
  cli: Cli,
  rows: readonly Row[],
  source: (row: Row) => Form | undefined,
  games: (row: Row) => readonly string[],
): string[] {
  const { style, lang, terminal } = cli;
  const longest = Math.max(...rows.map(({ form }) => width(form.label)));
  // Commands take national numbers, so a dex with numbers of its own shows both.
  const own = rows.some(({ entry, form }) => entry !== form.number) ? 5 : 0;
  const fixed = FIXED_COLUMNS + own;
  const names = Math.min(longest, terminal.width - fixed);
  return rows.flatMap((row) => {
    const from = source(row);
    const name = pad(longest > names ? truncate(row.form.label, names) : row.form.label, names);
    const line = `${markSigns(cli.style, row)} ${own ? `${row.entry} `.padStart(own) : ''}${style.dim(wordNumber(row.form.number))} ${name}  ${style.dim(`${row.box}·${row.row}·${row.column}`.padStart(6))}`;
    const extras = [
      from && style.accent(terms[lang].agenda.evolveFrom(from.label)),
      row.note,
      style.dim(games(row).join(', ')),
    ]
      .filter(Boolean)
      .join(' · ');
    if (!extras) return line;
    return names + fixed + 2 + width(extras) <= terminal.width
      ? `${line}  ${extras}`
      : [line, `     ${extras}`];
  });
}

/** The entries in their boxes. A slot whose entry was filtered out stays blank. */
export function boxLines(cli: Cli, rows: readonly Row[]): string[] {
  const { style, lang, terminal } = cli;
  const room = Math.min(20, Math.floor(terminal.width / BOX.columns));
  const cell = (row: Row | undefined): string => {
    if (!row) return ' '.repeat(room);
    const label = room < 10 ? `${row.entry}` : ` ${truncate(row.form.label, room - 4)}`;
    return pad(markSigns(cli.style, row) + label, room);
  };
  const boxes = [...new Set(rows.map(({ box }) => box))].sort((a, b) => a - b);
  return boxes.flatMap((box, index) => {
    const inside = rows.filter((row) => row.box === box);
    const grid = Array.from({ length: Math.max(...inside.map(({ row }) => row)) }, (_, y) =>
      Array.from({ length: BOX.columns }, (_, x) =>
        cell(inside.find(({ row, column }) => row === y + 1 && column === x + 1)),
      )
        .join('')
        .trimEnd(),
    );
    return [...(index > 0 ? [''] : []), style.bold(terms[lang].agenda.box(box)), ...grid];
  });
}
