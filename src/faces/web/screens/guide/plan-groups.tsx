import '../dex/list.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formLabel } from '../../../../dex/words.js';
import { ledgerOf } from '../../../../engine/ledger.js';
import { guideMessages } from '../../../../messages/guide.js';
import { flagsOf } from '../../../../save/marks.js';
import { planGroups, type PlanGroup } from '../../../../view/guide/groups.js';
import type { PlanEntry, PlanView } from '../../../../view/guide/plan.js';
import { wordEntry, wordGroup } from '../../../../view/guide/words.js';
import { href } from '../../app/address.js';
import { useApp, useLang, useWords } from '../../app/context.js';
import { Icon } from '../../ui/icon.js';
import { LongList } from '../../ui/long-list.js';
import { MarkButton } from '../../ui/mark-button.js';
import { useMarking, type Marking } from '../../ui/marking.js';
import { LateSprite } from '../../ui/sprite.js';
import { stickerClass } from '../../ui/sticker.js';
import { useTabMemory } from '../../ui/tab-memory.js';
import { tint } from '../../ui/types.js';

/** A game has a hundred places, which would bury the groups after them. */
const MOST_PLACES = 8;

/** Whether an entry has been caught since the plan was drawn up. */
export function useIsDone({ agenda }: PlanView): (entry: PlanEntry) => boolean {
  const { marks } = ledgerOf(useApp().save, agenda.id);
  const goal = agenda.shiny ? 'shiny' : 'caught';
  return ({ row }) => row.covers.some(({ id }) => flagsOf(marks[id])[goal]);
}

/** The plan's groups, of which one is open at a time. */
export function Groups({ plan }: { plan: PlanView }): JSX.Element {
  const { dex } = useApp();
  const [lang, words] = [useLang(), useWords(guideMessages)];
  const groups = useMemo(() => planGroups(dex, plan), [plan]);
  const [shown, show] = useTabMemory(`plan ${plan.games.join()}`, { open: '', allPlaces: false });
  const marking = useMarking(plan.agenda.id);
  const isDone = useIsDone(plan);
  const hidden = shown.allPlaces
    ? []
    : groups.filter(({ kind }) => kind === 'place').slice(MOST_PLACES);

  function drawGroup(group: PlanGroup): JSX.Element {
    const isOpen = group.id === shown.open;
    const title = wordGroup(group, lang);
    const toggle = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
      show({ open: isOpen ? '' : group.id });
      // Closing a long group above this one would otherwise carry it off the screen.
      requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
    };
    return (
      <section key={group.id} class="plan-group">
        <h2>
          <button class="line" aria-expanded={isOpen} onClick={toggle}>
            <Icon name={isOpen ? 'down' : 'next'} />
            <span class="grow">{title}</span>
            <span class="tag">{group.entries.filter((entry) => !isDone(entry)).length}</span>
          </button>
        </h2>
        {isOpen && (
          <LongList label={title} items={group.entries} height={5.25} width={21}>
            {(entry) => <Entry plan={plan} group={group} entry={entry} marking={marking} />}
          </LongList>
        )}
      </section>
    );
  }

  const more = (
    <button key="more" class="button" onClick={() => show({ allPlaces: true })}>
      {words.morePlaces(hidden.length)}
    </button>
  );
  return (
    <div class="plan-groups">
      {groups.map((group) =>
        hidden.includes(group) ? group === hidden[0] && more : drawGroup(group),
      )}
    </div>
  );
}

interface EntryProps {
  plan: PlanView;
  group: PlanGroup;
  entry: PlanEntry;
  marking: Marking;
}

function Entry({ plan, group, entry, marking }: EntryProps): JSX.Element {
  const { save, dex } = useApp();
  const lang = useLang();
  const { form } = entry;
  const { id, shiny } = plan.agenda;
  const kind = shiny ? 'shiny' : 'ordinary';
  const marked = {
    form,
    covers: [form],
    note: null,
    ...flagsOf(ledgerOf(save, id).marks[form.id]),
  };
  const name = formLabel(form, lang);
  return (
    <div class="entry">
      <a href={href('where', form.id)}>
        <span
          class={stickerClass({ ...marked, seen: true }, marked[kind])}
          style={tint(form.types)}
        >
          <LateSprite form={form} shiny={shiny} />
        </span>
        <span class="entry-text">
          <b>{name}</b> <small class="plan-way">{wordEntry(dex, group, entry, lang)}</small>
        </span>
      </a>
      <MarkButton entry={marked} name={name} kind={kind} marking={marking} />
    </div>
  );
}
