// What surrounds every screen: the tabs above it, and the notice and the footer below.
import { pad, width, wrap } from '../terminal/index.js';
import { fit, spread } from './draw/blocks.js';
import type { Binding } from './keys.js';
import { TABS, type Session } from './session.js';

const GAP = '  ';
/** Below this many columns, the footer takes a second line. */
const ONE_LINE_FOOTER = 60;
const CAPTIONS: Partial<Record<string, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  'shift+tab': 'Shift-Tab',
  pageUp: 'PgUp',
  pageDown: 'PgDn',
  home: 'Home',
  end: 'End',
  delete: 'Del',
  f1: 'F1',
  f2: 'F2',
  'ctrl+g': 'Ctrl-G',
};

/** The top line. Where the names do not fit, only the current tab keeps its own. */
export function drawTabs({ style, words, tab: current }: Session, columns: number): string {
  const row = (named: boolean): string =>
    TABS.map((tab, at) => {
      if (tab === current) {
        return style.accent(style.inverse(style.bold(` ${at + 1} ${words.tabs[tab]} `)));
      }
      return ` ${style.dim(String(at + 1))} ${named ? `${words.tabs[tab]} ` : ''}`;
    }).join('');
  const tabs = row(width(row(true)) <= columns);
  const brand = `${style.bad('◓')} ${style.bold('Pokeagenda')} `;
  return spread(tabs, width(tabs + brand) < columns ? brand : '', columns);
}

/** The notice, wrapped: always at least one line. A sign says whether it went well. */
export function drawNotice({ notice, style }: Session, columns: number): string[] {
  if (!notice?.text) return [pad('', columns)];
  const { tone, text } = notice;
  const sign = { done: style.good('✓'), failed: style.bad('✗'), busy: style.warn('…') };
  return wrap(tone === 'failed' ? style.bad(text) : text, columns - 4).map((line, at) =>
    fit(` ${at === 0 ? sign[tone] : ' '} ${line}`, columns),
  );
}

/** As many of the view's keys as fit, and at the right end the way to help and out. */
export function drawFooter(
  session: Session,
  own: Binding[],
  global: Binding[],
  columns: number,
): string[] {
  const { style } = session;
  const hints = (table: Binding[]): string[] =>
    table
      .filter((row) => !row.quiet)
      .map((row) => `${style.accent(style.bold(captionsOf(session, row)[0] ?? ''))} ${row.label}`);
  const waiting = hints(own);
  const pinned = `${hints(global).join(GAP)} `;
  return (columns < ONE_LINE_FOOTER ? ['', pinned] : [pinned]).map((right) => {
    let left = '';
    for (let [hint] = waiting; hint !== undefined; [hint] = waiting) {
      const longer = `${left}${left ? GAP : ' '}${hint}`;
      if (width(longer + (right && GAP + right)) > columns) break;
      left = longer;
      waiting.shift();
    }
    return spread(left, right, columns);
  });
}

/** How a row's keys are written on a keyboard. */
export function captionsOf({ words }: Session, { keys, caption }: Binding): string[] {
  if (caption) return [caption];
  return keys.map((key) =>
    key === 'space' || key === 'any' ? words.keyNames[key] : (CAPTIONS[key] ?? key),
  );
}
