import './dex.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ledgerOf } from '../../../../engine/ledger.js';
import { terms } from '../../../../messages/terms.js';
import { webDexMessages } from '../../../../messages/web-dex.js';
import { webMessages } from '../../../../messages/web.js';
import { followRows } from '../../../../view/follow-rows.js';
import { tally } from '../../../../view/progress.js';
import { narrowRows, scopedAgenda, type Row } from '../../../../view/rows.js';
import { href } from '../../app/address.js';
import { useApp, useWords } from '../../app/context.js';
import { AgendaSelect } from '../../ui/agenda-select.js';
import { Icon } from '../../ui/icon.js';
import { useLagging, useLater } from '../../ui/later.js';
import { useMarking } from '../../ui/marking.js';
import { memo } from '../../ui/memo.js';
import { Bar } from '../../ui/meter.js';
import { Page } from '../../ui/page.js';
import { UndoButtons } from '../../ui/undo-buttons.js';
import { Boxes, TapChoice } from './boxes.js';
import { Filters, StatusChoice } from './filters.js';
import { useLoadedQuery } from './game-filter.js';
import { List } from './list.js';
import { NothingFound } from './nothing-found.js';
import { narrowingOf, showsForms, useQuery } from './query.js';
import { Search } from './search.js';

/** The active agenda, one entry to a line. */
export function ListScreen(): JSX.Element {
  return <DexScreen boxes={false} />;
}

/** The active agenda, laid out as the games' boxes. */
export function BoxesScreen(): JSX.Element {
  return <DexScreen boxes />;
}

function DexScreen({ boxes }: { boxes: boolean }): JSX.Element {
  const { save, dex } = useApp();
  const [words, common] = [useWords(webDexMessages), useWords(webMessages)];
  const [query, change] = useQuery();
  const loaded = useLoadedQuery(query, change);

  const agenda = scopedAgenda(save, dex, {});
  const forms = showsForms(query, agenda);
  const rowsFor = useMemo(
    () => followRows(dex, { ...agenda, forms }),
    [dex, save.agendas[agenda.id], forms],
  );
  const rows = rowsFor(ledgerOf(save, agenda.id));
  const shown = useMemo(() => narrowRows(dex, rows, narrowingOf(loaded)), [dex, rows, loaded]);
  // The first search builds tables and compiles code, which the first key should not wait for.
  useLater(dex, () => narrowRows(dex, rows, { filter: { text: 'a b' }, byEntry: true }));
  const marking = useMarking(agenda.id);
  const tap = query.tap ?? (agenda.shiny ? 'shiny' : 'ordinary');

  return (
    <Page title={common.sections.dex} tools={<Tools boxes={boxes} />}>
      <Summary rows={rows} />
      <div class="dex-tools">
        <div class="line">
          <Search text={query.text} isFound={shown.length > 0} change={change} />
          <Filters query={query} change={change} results={shown.length} />
        </div>
        {boxes ? (
          <TapChoice tap={tap} marking={marking} change={change} />
        ) : (
          <StatusChoice status={query.status} change={change} />
        )}
      </div>
      <p class="unseen" role="status">
        {words.results(shown.length)}
      </p>
      {boxes && forms !== agenda.forms && <p class="hint">{words.otherBoxes(agenda.name)}</p>}
      {shown.length === 0 ? (
        <NothingFound goal={agenda} rows={rows} query={loaded} change={change} />
      ) : boxes ? (
        <Boxes rows={rows} shown={shown} tap={tap} marking={marking} />
      ) : (
        <List rows={shown} marking={marking} />
      )}
    </Page>
  );
}

const Tools = memo(({ boxes }: { boxes: boolean }): JSX.Element => {
  const words = useWords(webDexMessages);
  return (
    <>
      <UndoButtons />
      <a class="button" href={href(boxes ? 'dex' : 'boxes')}>
        <Icon name={boxes ? 'list' : 'boxes'} />
        {boxes ? words.list : words.boxes}
      </a>
    </>
  );
});

const Summary = memo(({ rows }: { rows: Row[] }): JSX.Element => (
  <div class="dex-summary">
    <AgendaSelect />
    <Count rows={useLagging(rows)} />
  </div>
));

const Count = memo(({ rows }: { rows: Row[] }): JSX.Element => {
  const { progress } = useWords(terms);
  const { done, seen, total } = tally(rows);
  return (
    <a href={href('progress')}>
      <b>{progress.of(done, total)}</b>
      <Bar fraction={done / (total || 1)} behind={seen / (total || 1)} color="var(--red)" />
    </a>
  );
});
