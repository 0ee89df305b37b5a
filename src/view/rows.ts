import { sortForms } from '../dex/search.js';
import type { Dex, Filter, Form, SortKey } from '../dex/types.js';
import { listedIn, requireAgenda, type NamedAgenda } from '../engine/agendas.js';
import { dexOf } from '../engine/context.js';
import { ledgerOf } from '../engine/ledger.js';
import { requireList } from '../engine/lookup.js';
import { flagsOf, unite, type MarkFlags } from '../save/marks.js';
import type { Agenda, Ledger, Mark, Save } from '../save/types.js';

/** The games' storage boxes: 30 slots, in rows of 6. */
export const BOX = { slots: 30, columns: 6 } as const;

/** What a list can be narrowed to. `missing` follows the agenda's goal; caught implies seen. */
export const STATUSES = ['missing', 'seen', 'caught', 'shiny'] as const;

/** One of {@link STATUSES}. */
export type Status = (typeof STATUSES)[number];

/** One entry of an agenda. */
export interface Row extends MarkFlags {
  form: Form;
  /** The forms whose marks count for it: all of a species' forms, or just this one. */
  covers: readonly Form[];
  /** Its number in the dex being listed. */
  entry: number;
  /** Its place in a living dex, each counted from 1. */
  box: number;
  row: number;
  column: number;
  /** Whether it meets the agenda's goal. */
  done: boolean;
  note: string | null;
}

/** Which entries to count. Whatever is left out comes from the agenda. */
export interface Scope {
  /** A name or an id. The active agenda when left out. */
  agenda?: string;
  /** The name of another dex to lay the agenda's marks over. */
  dex?: string;
  /** One row for each form instead of each species. */
  forms?: boolean;
  /** Only a shiny catch counts as done. */
  shiny?: boolean;
}

/** Which of the entries to show, and in what order. */
export interface Narrowing {
  status?: Status;
  filter?: Filter;
  sort?: SortKey;
  descending?: boolean;
}

/** The agenda with the scope's choices laid over its own. */
export function scopedAgenda(save: Save, dex: Dex, scope: Scope): NamedAgenda {
  const agenda = requireAgenda(save, scope.agenda);
  return {
    ...agenda,
    dex: scope.dex === undefined ? agenda.dex : requireList(dexOf(save, dex), scope.dex).id,
    forms: scope.forms ?? agenda.forms,
    shiny: scope.shiny ?? agenda.shiny,
  };
}

/**
 * An agenda's entries, in the dex's order unless sorted.
 * @throws Refused for an unknown agenda or dex.
 */
export function listView(save: Save, base: Dex, query: Scope & Narrowing = {}): Row[] {
  const dex = dexOf(save, base);
  const agenda = scopedAgenda(save, dex, query);
  return narrowRows(dex, rowsOf(dex, agenda, ledgerOf(save, agenda.id)), query);
}

/** The entries of any marks under any goal, such as a friend's shared agenda. */
export function rowsOf(
  dex: Dex,
  goal: Pick<Agenda, 'dex' | 'forms' | 'shiny'>,
  { marks, notes }: Ledger,
): Row[] {
  const named = typeof goal.dex === 'string' ? dex.list(goal.dex) : undefined;
  const listed = listedIn(dex, goal);
  // A form that a trainer's own list names has a row to itself, so no other row counts it.
  const apart = new Set(listed.filter(({ form }) => form !== null));

  const counts = (form: Form): boolean => !form.battleOnly && !apart.has(form);

  const rows: Row[] = [];
  const add = (form: Form, covers: readonly Form[], entry: number): void => {
    let mark: Mark | undefined;
    let note: string | undefined;
    for (const { id } of covers) {
      const own = marks[id];
      if (own) mark = unite(mark, own);
      note ??= notes[id];
    }
    const { seen, caught, ordinary, shiny } = flagsOf(mark);
    const slot = rows.length % BOX.slots;
    const box = Math.floor(rows.length / BOX.slots) + 1;
    const row = Math.floor(slot / BOX.columns) + 1;
    const column = (slot % BOX.columns) + 1;
    const done = goal.shiny ? shiny : caught;
    rows.push({
      form,
      covers,
      entry,
      box,
      row,
      column,
      seen,
      caught,
      ordinary,
      shiny,
      done,
      note: note ?? null,
    });
  };

  listed.forEach((form, index) => {
    const entry =
      index + (named?.kind === 'generation' ? form.number - index : (named?.first ?? 1));
    const all = apart.has(form) ? [form] : dex.formsOf(form.number);
    // Most species have one form, and a thousand needless copies cost a command a collection.
    const covers = all.length === 1 ? all : all.filter(counts);
    if (goal.forms) for (const each of covers) add(each, [each], entry);
    else add(form, covers, entry);
  });
  return rows;
}

/** Filters and sorts rows. A screen keeps the full rows and calls this on each keystroke. */
export function narrowRows(
  dex: Dex,
  rows: Row[],
  { status, filter, sort, descending }: Narrowing,
): Row[] {
  let kept = status ? rows.filter((row) => (status === 'missing' ? !row.done : row[status])) : rows;
  if (filter) {
    const { text, ...traits } = filter;
    // Typing a form's name finds its species' row, but traits are those of the form shown.
    const named = new Set(
      dex.filter(
        kept.flatMap(({ covers }) => covers),
        { text },
      ),
    );
    const fitting = new Set(
      dex.filter(
        kept.map(({ form }) => form),
        traits,
      ),
    );
    kept = kept.filter(
      ({ form, covers }) => fitting.has(form) && covers.some((each) => named.has(each)),
    );
  }
  if (!sort) return kept;
  const byForm = new Map(kept.map((row) => [row.form, row]));
  return sortForms([...byForm.keys()], sort, descending).flatMap((form) => byForm.get(form) ?? []);
}
