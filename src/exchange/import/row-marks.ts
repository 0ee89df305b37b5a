// Reads the mark cells of a row.
import { unite } from '../../save/marks.js';
import type { Mark } from '../../save/types.js';
import type { SkipReason } from '../problems.js';
import type { Columns } from './columns.js';
import { quoted } from './findings.js';
import { cellOf, type Row } from './grid.js';
import { MARK_ROLES, roleOf, saysLacking, type MarkRole } from './headers.js';
import { sampleOf, type Layout } from './layout.js';
import { isDate, isStatus, readAnswer, type Answer, type Status } from './mark-words.js';

/** A row's mark, nothing if it has none, or why it cannot be told. */
export type MarkReader = (row: Row, calledShiny: boolean) => Mark | undefined | SkipReason;

/** The mark that each status stands for. */
export const STATUS_MARKS: Record<Status, Mark | undefined> = {
  missing: undefined,
  seen: 'seen',
  caught: 'ordinary',
  shiny: 'shiny',
};

const CROSS = /^[x☒]$/i;
const TICK = /^[✓✔☑✅√o]\ufe0f?$/iu;

/** The mark when its catch is known to be of a shiny. */
export function asShiny(mark: Mark | undefined): Mark | undefined {
  return mark === 'ordinary' ? 'shiny' : mark;
}

/** Makes the reader for a table. `listed` is what just being in the table says of a Pokémon. */
export function createMarkReader(
  { headers, body }: Layout,
  marks: Columns['marks'],
  listed: Status | undefined,
): MarkReader {
  const columns = MARK_ROLES.flatMap((role) => {
    const at = marks[role];
    return at === undefined
      ? []
      : { role, at, answerOf: createAnswers(body, at, role, headers[at] ?? '') };
  });
  // Beside a column for ordinary catches, or with none for catches, `caught` means of either kind.
  const eitherKind = marks.ordinary !== undefined || listed !== undefined;

  return (row, calledShiny) => {
    let caught = listed && STATUS_MARKS[listed];
    let rest: Mark | undefined;
    for (const { role, at, answerOf } of columns) {
      const answer = answerOf(cellOf(row, at));
      if (!answer) return { code: 'unknown-mark', text: quoted(cellOf(row, at)) };
      const mark = markFor(role, answer);
      if (!mark) continue;
      if (role === 'caught' || role === 'count') caught = mark;
      else rest = rest ? unite(rest, mark) : mark;
    }
    if (eitherKind && caught === 'ordinary' && rest === 'shiny') caught = undefined;
    const mark = caught && rest ? unite(caught, rest) : (caught ?? rest);
    return calledShiny ? asShiny(mark) : mark;
  };
}

function markFor(role: MarkRole, answer: Answer): Mark | undefined {
  if (answer === 'no') return undefined;
  if (answer === 'yes' && role === 'seen') return 'seen';
  const mark = answer === 'yes' ? 'ordinary' : STATUS_MARKS[answer];
  return role === 'shiny' ? asShiny(mark) : mark;
}

/** Reads one column's cells, remembering the few spellings that it has. */
function createAnswers(
  body: Row[],
  at: number,
  role: MarkRole,
  header: string,
): (cell: string) => Answer | undefined {
  const known = new Map<string, Answer | undefined>();
  // Alone or beside blanks, a cross is a tick. As the only alternative to a tick, it may be a no.
  const spellings = [...new Set(sampleOf(body).map((row) => cellOf(row, at)))];
  const saysNo = spellings.some((cell) => readAnswer(cell) === 'no');
  const onlySigns = spellings.every((cell) => !readAnswer(cell) || /^\P{N}\ufe0f?$/u.test(cell));
  const doubtful = !saysNo && onlySigns && spellings.some((cell) => TICK.test(cell));

  // The trainer may choose a column that names each catch's game, or that ticks what is missing.
  const [filledIsYes, inverted] = [roleOf(header) === 'origin', saysLacking(header)];

  function read(cell: string): Answer | undefined {
    const answer = readPlain(cell) ?? (filledIsYes ? 'yes' : undefined);
    if (!inverted || isStatus(answer)) return answer;
    return answer && (answer === 'yes' ? 'no' : 'yes');
  }
  function readPlain(cell: string): Answer | undefined {
    if (doubtful && CROSS.test(cell)) return undefined;
    if (isDate(cell) || (role === 'count' && /^[1-9]\d*([.,]0+)?$/.test(cell))) return 'yes';
    return readAnswer(cell) ?? (role === 'shiny' && roleOf(cell) === 'ordinary' ? 'no' : undefined);
  }
  return (cell) => {
    let answer = known.get(cell);
    if (!answer && (answer = read(cell))) known.set(cell, answer);
    return answer;
  };
}
