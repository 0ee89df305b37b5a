import type { GameId } from '../dex/games/names.js';
import { obtainableIn } from '../dex/games/offers.js';
import { sortForms } from '../dex/search.js';
import type { Dex, DexList, Filter, Form, SortKey } from '../dex/types.js';
import { listedIn, requireAgenda, type AgendaGoal, type NamedAgenda } from '../engine/agendas.js';
import { dexOf } from '../engine/context.js';
import { detailsOf, hasDetails, ledgerOf } from '../engine/ledger.js';
import { requireList } from '../engine/lookup.js';
import { flagsOf } from '../save/marks.js';
import type { Ledger, Save } from '../save/types.js';
import { BOX, laidOut, placeOf } from './boxes.js';
import { rowsWithDetails, type DetailFilter } from './detail-filter.js';
import { foldForms } from '../engine/folding.js';
import { rowsNumbered, searchRows } from './row-search.js';
import type { Row } from './row.js';
import { joinRows } from './species-rows.js';

export { BOX, type Row };

/** What a list can be narrowed to. `missing` follows the agenda's goal; caught implies seen. */
export const STATUSES = ['missing', 'seen', 'caught', 'shiny'] as const;

/** One of {@link STATUSES}. */
export type Status = (typeof STATUSES)[number];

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
  /** Its text also finds the words of a note. */
  filter?: Filter;
  /** Reads a typed number as the row's `entry`, unless it comes after `#` or no row has it. */
  byEntry?: boolean;
  /** Only what one of these games gives, with no event and no other player's game. */
  games?: readonly GameId[];
  /** Only catches with these details. */
  details?: DetailFilter;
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
export function rowsOf(dex: Dex, goal: AgendaGoal, ledger: Ledger): Row[] {
  const { marks } = ledger;
  // Few forms have a note, and a map is quicker than an object to say that it has none.
  const notes = new Map(Object.entries(ledger.notes));
  const detailed = hasDetails(ledger);
  const list = typeof goal.dex === 'string' ? dex.list(goal.dex) : undefined;
  const listed = listedIn(dex, goal);
  // A form that a trainer's own list names has a row to itself, so no other row counts it.
  const apart = new Set(list ? [] : listed.filter(({ form }) => form !== null));

  function otherForms(species: Form): Form[] {
    if (apart.has(species)) return [];
    const all = dex.formsOf(species.number);
    return all.filter((form) => form !== species && !form.battleOnly && !apart.has(form));
  }

  function formRow(form: Form, entry: number, slot: number): Row {
    const { box, row, column } = placeOf(slot);
    const { seen, caught, ordinary, shiny } = flagsOf(marks[form.id]);
    const done = goal.shiny ? shiny : caught;
    const note = notes.get(form.id) ?? null;
    const details = detailed && caught ? (detailsOf(ledger, form.id) ?? null) : null;
    const covers = [form];
    return {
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
      note,
      details,
    };
  }

  function partRows(forms: Form[], entry: number, slot: number): Row[] {
    return forms.map((form) => formRow(form, entry, slot));
  }

  const rows: Row[] = [];
  function addEntry(shown: Form, folded: Form[], entry: number): void {
    const slot = rows.length;
    const first = formRow(shown, entry, slot);
    rows.push(folded.length === 0 ? first : joinRows(first, partRows(folded, entry, slot)));
  }

  listed.forEach((species, index) => {
    const entry = entryNumber(list, species, index);
    // Most species have one form, and a thousand needless lists cost `list` a garbage collection.
    if (dex.formsOf(species.number).length === 1) {
      rows.push(formRow(species, entry, rows.length));
      return;
    }
    const others = otherForms(species);
    if (!goal.forms || others.length === 0) {
      addEntry(species, others, entry);
      return;
    }
    const inGame = others.filter((form) => !list?.lacks?.has(form));
    for (const fold of foldForms(dex, goal, species, inGame))
      addEntry(fold[0], fold.slice(1), entry);
  });

  // What has no shiny leaves a gap, so that nothing moves on the day that it gets one.
  const placed = laidOut(rows, goal.layout);
  return goal.shiny ? placed.filter((row) => canBeShiny(dex, row)) : placed;
}

/** A generation keeps the national numbers. Any other list counts its own entries. */
function entryNumber(list: DexList | undefined, species: Form, index: number): number {
  if (list?.kind === 'generation') return species.number;
  return (list?.first ?? 1) + index;
}

/** A trainer's shiny mark outranks the data, since a shiny may have been released after it. */
function canBeShiny(dex: Dex, { shiny, covers }: Row): boolean {
  return shiny || covers.some((form) => dex.collectable(form).shiny);
}

/** Filters and sorts rows. A screen keeps the full rows and calls this on each keystroke. */
export function narrowRows(dex: Dex, rows: Row[], narrowing: Narrowing): Row[] {
  const { status, filter, games, byEntry, sort, descending } = narrowing;
  const { text = '', ...traits } = filter ?? {};

  let kept = withStatus(rows, status);
  const numbered = byEntry ? rowsNumbered(rows, text) : [];
  if (numbered.length > 0) {
    kept = withStatus(numbered, status);
  } else if (text.trim()) {
    // A species may have the status while the form that the search picks from it does not.
    kept = withStatus(searchRows(dex, kept, text), status);
  }
  if (filter) kept = withTraits(dex, kept, traits);
  if (games) kept = kept.filter(({ covers }) => covers.some(obtainableIn(dex, games)));
  if (narrowing.details) kept = rowsWithDetails(kept, narrowing.details);
  if (!sort) return kept;
  const byForm = new Map(kept.map((row) => [row.form, row]));
  return sortForms(formsIn(kept), sort, descending).flatMap((form) => byForm.get(form) ?? []);
}

function withStatus(rows: Row[], status: Status | undefined): Row[] {
  if (!status) return rows;
  return rows.filter((row) => (status === 'missing' ? !row.done : row[status]));
}

function withTraits(dex: Dex, rows: Row[], traits: Filter): Row[] {
  const found = dex.filter(formsIn(rows), traits);
  if (found.length === rows.length) return rows;
  const fitting = new Set(found);
  return rows.filter(({ form }) => fitting.has(form));
}

function formsIn(rows: readonly Row[]): Form[] {
  return rows.map(({ form }) => form);
}
