import { formLabel } from '../../../dex/words.js';
import { labels } from '../../../messages/labels.js';
import { tuiDexMessages } from '../../../messages/tui-dex.js';
import type { Row } from '../../../view/rows.js';
import { shownFormName, shownLabel } from '../../../view/species-rows.js';
import { markSigns, pad, wrap } from '../../terminal/index.js';
import { flow, panel, spread, type Trim } from '../draw/blocks.js';
import { emptyState, inputLine } from '../draw/parts.js';
import type { Session } from '../session.js';
import type { Size } from '../view.js';
import type { Browser } from './browser.js';
import { filterNames } from './filters.js';

/** The list's panel: the search and the filters in force, then the entries. */
export function drawList(session: Session, browser: Browser, size: Size): string[] {
  const { style } = session;
  const words = tuiDexMessages[session.lang];
  const { rows, cursor, search } = browser;

  const line = (row: Row, columns: number, index: number): string => {
    const form = shownFormName(row, session.lang);
    const sameSpecies = form !== null && rows[index - 1]?.form.number === row.form.number;
    const name = (sameSpecies ? form : shownLabel(row, session.lang)) + (row.note ? ' ¶' : '');
    const entry = pad(sameSpecies ? '└' : String(row.entry), 4, 'right');
    const signs = ` ${markSigns(style, row)}`;
    if (!browser.inRange(index)) return spread(`${style.dim(entry)} ${name}`, signs, columns);
    return style.inverse(spread(`${entry} ${name}`, '', columns - 3)) + signs;
  };

  return panel(style, size, listTrim(session, browser), ({ width, height }) => {
    const typed = browser.searching
      ? [inputLine(style, search, width - 2, '/')]
      : wrap(`${style.accent('/')} ${search.text}`, width - 2).slice(0, search.text ? 1 : 0);
    const chips = filterNames(session, browser.filters).map((name) => style.inverse(` ${name} `));
    const head = [...typed, ...flow(chips, width - 2)].map((text) => ` ${text}`);
    const room = { width, height: height - head.length };
    if (rows.length > 0) return [...head, ...cursor.draw(session, rows, room, line)];
    const hint = searchHint(session, browser);
    return [...head, ...emptyState(words.nothing, hint ? wrap(hint, width) : [], room)];
  });
}

/** Why a search found nothing, where that can be told. */
function searchHint({ lang }: Session, { hints }: Browser): string | undefined {
  if (hints.absent) return labels[lang][hints.absent.reason](hints.absent.form.name);
  const close = hints.close.map((form) => formLabel(form, lang));
  return close.length > 0 ? labels[lang].didYouMean(close) : undefined;
}

/** The border of the list and of the boxes: the agenda, its progress, and where the cursor is. */
export function listTrim(session: Session, browser: Browser): Trim {
  const { all, rows, anchor } = browser;
  const done = all.filter((row) => row.done).length;
  const place = browser.row ? session.terms.progress.of(browser.cursor.index + 1, rows.length) : '';
  return {
    title: session.agenda.name,
    corner: `${session.style.good('●')} ${done}/${all.length}`,
    foot:
      anchor === undefined
        ? session.style.dim(place)
        : session.style.bold(tuiDexMessages[session.lang].selected(browser.selection.length)),
    active: true,
    flush: true,
  };
}
