import type { JSX } from 'preact';
import { formLabel } from '../../../../dex/words.js';
import type { AgendaGoal } from '../../../../engine/agendas.js';
import { labels } from '../../../../messages/labels.js';
import { webDexMessages } from '../../../../messages/web-dex.js';
import type { Row } from '../../../../view/rows.js';
import { hintsFor } from '../../../../view/search-hints.js';
import { useApp, useLang, useWords } from '../../app/context.js';
import { Empty } from '../../ui/page.js';
import { narrowingOf, UNFILTERED, type ChangeQuery, type Query } from './query.js';

interface NothingFoundProps {
  goal: AgendaGoal;
  rows: Row[];
  query: Query;
  change: ChangeQuery;
}

/** Stands in for an empty list, with the names that the search may have meant. */
export function NothingFound({ goal, rows, query, change }: NothingFoundProps): JSX.Element {
  const { dex } = useApp();
  const [words, common] = [useWords(webDexMessages), useWords(labels)];
  const lang = useLang();
  const hints = hintsFor(dex, goal, rows, narrowingOf(query));
  const close = hints.close.map((form) => formLabel(form, lang));

  if (close.length > 0) {
    return (
      <Empty text={common.didYouMean(close)}>
        {close.map((text) => (
          <button key={text} class="button primary" onClick={() => change({ text })}>
            {text}
          </button>
        ))}
      </Empty>
    );
  }
  const { absent } = hints;
  const complete = query.status === 'missing' && rows.every(({ done }) => done);
  const nothing = absent ? common[absent.reason](absent.form.name) : words.nothing;
  return (
    <Empty mood={complete ? 'happy' : 'sad'} text={complete ? words.complete : nothing}>
      <button class="button" onClick={() => change(UNFILTERED)}>
        {words.clear}
      </button>
    </Empty>
  );
}
