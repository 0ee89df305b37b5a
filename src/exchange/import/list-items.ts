// Cuts a typed list into items, and takes each apart into a mark, a number and a name.
import { checkRowCount, type Row } from './grid.js';
import { roleOf } from './headers.js';
import { isHeading, type Identity } from './identity.js';
import { readAnswer, type Answer } from './mark-words.js';
import type { Names } from './names.js';

/** One thing in a list: a Pokémon, a range or a heading. */
export interface Item extends Identity {
  line: number;
  text: string;
  /** The mark written beside it. */
  answer?: Answer;
}

/** `1-151`, `#1 – #151`, `1 a 151`. */
export const RANGE = /^#?(\d+) ?(?:[-–—]|\.\.|a|to) ?#?(\d+)$/i;

/** Most items are a bare word, which needs no taking apart. */
export const ONE_WORD = /^[a-z]+$/i;

/** Longer text is prose, even if it mentions a Pokémon. */
export const MAX_ITEM_LENGTH = 200;

const PIECE = /[^,;|\t\n]+/g;
const HEADING_THEN_ITEM = /^([^:]{1,40}:)\s*(\S.*)$/;
const BULLET = /^(?:[-*·>]\s+|•\s*)/;
const MARK_BEFORE = /^([[(]\D?\ufe0f?[\])]|\p{S}\ufe0f?|x(?=\s))\s*(.+)$/iu;
const NUMBERED = /^\[?(#?\d+|n[º°o]\.? ?\d+)[\s.):\]–-]+(\p{L}.*)$/iu;
/** A last word, the last two, something in brackets, or a sign. */
const MARKS_AFTER = [/\s\S+$/, /\s\S+ \S+$/, /[[(][^[(]*[\])]$/, /\p{S}\ufe0f?$/u];

/** The items of a list, in order. */
export function itemsOf(rows: Row[], names: Names): Item[] {
  const items: Item[] = [];
  const add = (line: number, text: string): void => {
    if (text) checkRowCount(items.push(itemOf(line, text, names)));
  };
  for (const { line, cells } of rows) {
    const [first = ''] = cells;
    if (cells.length === 1 && ONE_WORD.test(first)) add(line, first);
    // `Total, 151` is not Mew.
    else if (/^\s*total/i.test(first)) add(line, cells.join(' ').trim());
    else {
      for (const [piece] of cells.join(',').matchAll(PIECE)) {
        for (const text of withHeadingApart(piece.trim(), names)) add(line, text);
      }
    }
  }
  // A column's header is not an item.
  const role = roleOf(items[0]?.text ?? '');
  return role === 'name' || role === 'number' || role === 'dex' ? items.slice(1) : items;
}

/** `Missing: Mew` is two items, but `Type: Null` and `Mew: yes` are one each. */
function withHeadingApart(text: string, names: Names): string[] {
  const [, heading, item] = HEADING_THEN_ITEM.exec(text) ?? [];
  if (!heading || !item || /^type:/i.test(text)) return [text];
  return /^#?\d+:/.test(heading) || names.byName(heading) ? [text] : [heading, item];
}

function itemOf(line: number, text: string, names: Names): Item {
  const item: Item = { line, text, name: text, number: '', form: '' };
  if (ONE_WORD.test(text) || text.length > MAX_ITEM_LENGTH || isHeading(text)) return item;

  item.name = text.replace(BULLET, '');
  const [, before, rest] = MARK_BEFORE.exec(item.name) ?? [];
  item.answer = before === undefined ? undefined : readAnswer(before);
  if (item.answer && rest) item.name = rest;
  if (RANGE.test(item.name)) return item;

  takeMarkAfter(item, names);
  const [, number, name] = NUMBERED.exec(item.name) ?? [];
  return number && name ? Object.assign(item, { number, name }) : item;
}

/** A whole name comes first, since `Unown X` is not ticked off and `25 1` is two Pokémon. */
function takeMarkAfter(item: Item, names: Names): void {
  const named = (text: string): boolean =>
    names.byName(NUMBERED.exec(text)?.[2] ?? text)?.exact === true;
  // Brackets are no part of a name, so an empty box would go unnoticed.
  if (/^[\d#\s]+$/.test(item.name) || (named(item.name) && !/\[ ?\]$/.test(item.name))) return;
  for (const pattern of MARKS_AFTER) {
    const at = item.name.search(pattern);
    const answer = at > 0 ? readAnswer(item.name.slice(at).trim()) : undefined;
    const name = item.name.slice(0, at).replace(/[\s:=–-]+$/, '');
    if (answer && named(name)) return void Object.assign(item, { answer, name });
  }
}
