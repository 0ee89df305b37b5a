import { gameEvolutions } from '../dex/evolving.js';
import { parentOf } from '../dex/lineage.js';
import { oncePer } from '../dex/once.js';
import type { Dex, Form } from '../dex/types.js';
import type { AgendaGoal } from '../engine/agendas.js';
import { dexOf } from '../engine/context.js';
import { ledgerOf } from '../engine/ledger.js';
import { flagsOf } from '../save/marks.js';
import type { Agenda, Ledger, Save } from '../save/types.js';
import { rowsOf, scopedAgenda, type Row, type Scope } from './rows.js';

/** Gives, for a missing row, a form already caught that evolves into it, in one step or more. */
export function evolvableFrom(
  save: Save,
  base: Dex,
  scope: Scope = {},
): (row: Row) => Form | undefined {
  const sourceOf = evolutionSources(save, base, scope);
  return (row) => (row.done ? undefined : row.covers.map(sourceOf).find(Boolean));
}

/** Gives, for any form, the nearest caught form that evolves into it. */
export function evolutionSources(
  save: Save,
  base: Dex,
  scope: Scope,
): (form: Form) => Form | undefined {
  const dex = dexOf(save, base);
  const agenda = scopedAgenda(save, dex, scope);
  const { marks } = ledgerOf(save, agenda.id);
  const isCaught = ({ id }: Form): boolean => flagsOf(marks[id])[agenda.shiny ? 'shiny' : 'caught'];
  const nextOf = oncePer((form: Form) => gameEvolutions(dex, form).map(({ into }) => into));

  function sourceOf(form: Form): Form | undefined {
    const parents = stageBefore(dex, form);
    if (parents.length === 0) return undefined;
    const leadsHere = (parent: Form): boolean => nextOf(parent).includes(form);
    const caught = parents.findLast((parent) => isCaught(parent) && leadsHere(parent));
    if (caught) return caught;
    for (const parent of parents.toReversed()) {
      const source = sourceOf(parent);
      if (source && leadsHere(parent)) return source;
    }
    return undefined;
  }
  return sourceOf;
}

/**
 * What each of two collections has caught that the other lacks, entry by entry of the goal.
 * Given a dex's id or an own list as `within`, it counts only the entries of that.
 */
export function compareView(
  dex: Dex,
  mine: Ledger,
  theirs: Ledger,
  goal: Omit<AgendaGoal, 'dex'>,
  within?: Agenda['dex'],
): { onlyMine: Form[]; onlyTheirs: Form[]; both: number } {
  const list = within ?? dex.forms.filter(({ form }) => form === null).map(({ id }) => id);
  const have = (ledger: Ledger): Form[] => {
    const rows = rowsOf(dex, { ...goal, dex: list }, ledger);
    return rows.filter(({ done }) => done).map(({ form }) => form);
  };
  const [ours, others] = [new Set(have(mine)), new Set(have(theirs))];
  const onlyMine = [...ours].filter((form) => !others.has(form));
  const onlyTheirs = [...others].filter((form) => !ours.has(form));
  return { onlyMine, onlyTheirs, both: ours.size - onlyMine.length };
}

/** Every form of the species that a form evolves from, since more than one may lead to it. */
function stageBefore(dex: Dex, form: Form): readonly Form[] {
  const parent = parentOf(dex, form);
  return parent ? dex.formsOf(parent.number) : [];
}
