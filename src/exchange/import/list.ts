// Reads a typed list: names, numbers and ranges, perhaps ticked off or under headings.
import { parseSelection } from '../../dex/selection.js';
import type { Findings } from './findings.js';
import { quoted } from './findings.js';
import { checkRowCount, type Row } from './grid.js';
import { roleOf } from './headers.js';
import { identify, isHeading, numbersAreTrue, type Identity } from './identity.js';
import { isStatus, readAnswer, statusOfTitle, type Answer, type Status } from './mark-words.js';
import { numberIn, type Match, type Names } from './names.js';
import { visitAll } from './progress.js';
import { asShiny, STATUS_MARKS } from './row-marks.js';

interface Item extends Identity {
  line: number;
  text: string;
  /** The mark written beside it. */
  answer?: Answer;
}

/** Longer text is prose, even if it mentions a Pokémon. */
const MAX_ITEM_LENGTH = 200;
const ONE_WORD = /^[a-z]+$/i;
const BULLET = /^(?:[-*•·>]\s+|•)/;
const MARK_BEFORE = /^([[(][^\d\])]?\ufe0f?[\])]|[^\p{L}\p{N}\s#]\ufe0f?|x(?=\s))\s*(.+)$/iu;
const MARK_AFTER =
  /^(.+?)(?:\s*[:=]\s*|\s+[-–]\s+|\s+|(?=[^\p{L}\p{N}\s]\ufe0f?$))(\S+(?: \S+)?)$/u;
const NUMBERED = /^\[?(#?\d+|n[º°o]\.? ?\d+)[\s.):\]–-]+(\p{L}.*)$/iu;
const RANGE = /^#?(\d+) ?(?:[-–—]|\.\.|a|to) ?#?(\d+)$/i;

/** Adds a list's items to the findings. `named` is what the name of its sheet says of them. */
export async function readList(
  rows: Row[],
  named: Status | undefined,
  findings: Findings,
): Promise<void> {
  const { names, options } = findings;
  const items = itemsOf(rows, names);
  const trusted = numbersAreTrue(items, (item) => item, names);
  // Where some are ticked off, the others are still to catch.
  const ticked = items.some(({ answer }) => answer === 'yes' || answer === 'caught');
  let section = named ?? 'caught';

  await visitAll(items, options.onProgress, (item) => {
    const { line, text, answer } = item;
    const match = identify(item, trusted, findings);
    const several = 'code' in match || !match.exact ? severalIn(item.name, names) : undefined;
    const matches = several ?? ('code' in match ? [] : [match]);
    const title = several || (!('code' in match) && match.exact) ? undefined : titleIn(item);
    if (title && matches.length === 0) {
      section = title;
      return findings.skip(line, text, { code: 'heading' });
    }
    if (title) return findings.skip(line, text, { code: 'unknown-mark', text: quoted(text) });
    if ('code' in match && matches.length === 0) {
      const range = RANGE.test(item.name);
      return findings.skip(
        line,
        text,
        range ? { code: 'unknown-range', text: quoted(text) } : match,
      );
    }

    findings.understand();
    const unticked = answer === 'no' || (ticked && !answer);
    const yes = answer === 'yes' && section === 'missing' ? 'caught' : section;
    const mark = STATUS_MARKS[isStatus(answer) ? answer : unticked ? 'missing' : yes];
    for (const found of mark ? matches : []) {
      findings.add(findings.keep(found, item.name), found.shiny ? asShiny(mark) : mark, '', line);
    }
  });
}

function itemsOf(rows: Row[], names: Names): Item[] {
  const items: Item[] = [];
  for (const { line, cells } of rows) {
    const whole = cells.length === 1 ? (cells[0] ?? '') : cells.join(',');
    // `Total, 151` is not Mew, and `Missing: Mew, Celebi` starts with a heading.
    const pieces =
      ONE_WORD.test(whole) || /^\s*total/i.test(whole)
        ? [whole]
        : whole.split(/[,;|\t\n]|(?<=^\D{1,40}:)(?<!type:) /i, 1_000_000);
    for (const [at, piece] of pieces.entries()) {
      const text = piece.trim();
      const next = pieces[at + 1]?.trim() ?? '';
      // `Pikachu: yes` was split at its colon too.
      if (text.endsWith(':') && names.byName(text)) pieces[at + 1] = `${text} ${next}`;
      else if (text) checkRowCount(items.push(itemOf(line, text, names)));
    }
  }
  // A column's header is not an item.
  const role = roleOf(items[0]?.text ?? '');
  return role === 'name' || role === 'number' ? items.slice(1) : items;
}

/** Takes apart `[x] 025 Pikachu`. A whole name comes first, since `Unown X` is not ticked off. */
function itemOf(line: number, text: string, names: Names): Item {
  const item: Item = { line, text, name: text, number: '', form: '' };
  if (ONE_WORD.test(text) || text.length > MAX_ITEM_LENGTH || isHeading(text)) return item;

  let rest = text.replace(BULLET, '');
  const [, before = '', afterMark = ''] = MARK_BEFORE.exec(rest) ?? [];
  // Punctuation reads as an empty cell, but only an empty box means no.
  const boxed = /[[(\P{P}]/u.test(before) ? readAnswer(before) : undefined;
  if (boxed) [item.answer, rest] = [boxed, afterMark];

  const [, number = '', name = rest] = NUMBERED.exec(rest) ?? [];
  if (!RANGE.test(rest)) [item.number, item.name] = [number, name];
  else item.name = rest;
  if (names.byName(item.name)?.exact && !/\[ ?\]$|\bx$/i.test(item.name)) return item;
  if (names.byName(item.name)?.form.form) return item;

  const [, beforeMark = '', after = ''] = MARK_AFTER.exec(item.name) ?? [];
  const answer = after && !severalIn(item.name, names) ? readAnswer(after) : undefined;
  if (answer && names.byName(beforeMark)?.exact) [item.answer, item.name] = [answer, beforeMark];
  return item;
}

/** The Pokémon of a range, or of names and numbers with only spaces between them. */
function severalIn(text: string, names: Names): Match[] | undefined {
  if (!/[\s\d]/.test(text)) return undefined;
  const ends = RANGE.exec(text)?.slice(1).map(Number);
  const words = text.split(/\s+/);
  const numbers = ends ? rangeOf(ends, names) : words.map(numberIn);
  if (numbers.every((number) => number !== undefined)) {
    const forms = numbers.flatMap((number) => names.byNumber(number) ?? []);
    const whole = forms.length > 0 && forms.length === numbers.length;
    return whole ? forms.map((form) => ({ form, exact: true, shiny: false })) : undefined;
  }
  // A number after a name may be a level or a mark.
  const [first = ''] = words;
  if (words.some((word) => /^\d+$/.test(word)) || !(RANGE.test(first) || names.byName(first))) {
    return undefined;
  }
  const selection = parseSelection(names.dex, [text]);
  return selection.ok
    ? selection.forms.map((form) => ({ form, exact: true, shiny: false }))
    : undefined;
}

function rangeOf([from = 0, to = 0]: number[], names: Names): number[] {
  const real = names.byNumber(from) && names.byNumber(to) && to - from < names.dex.forms.length;
  return real ? Array.from({ length: to - from + 1 }, (_, offset) => from + offset) : [];
}

/** What an item that is no Pokémon says about those around it. */
function titleIn({ text }: Item): Status | undefined {
  if (text.length > MAX_ITEM_LENGTH) return undefined;
  if (!ONE_WORD.test(text)) return statusOfTitle(text);
  const answer = readAnswer(text);
  return isStatus(answer) ? answer : undefined;
}
