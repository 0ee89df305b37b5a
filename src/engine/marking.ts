import { isPlainText, MAX_NOTE_LENGTH } from '../core/text.js';
import { isGameBound } from '../dex/game-bound.js';
import type { Dex, Form } from '../dex/types.js';
import { abridge } from '../messages/lang.js';
import type { Details } from '../save/details.js';
import { flagsOf, withoutCatch } from '../save/marks.js';
import { copyOf, without } from '../save/keys.js';
import type { Agenda, Ledger, Mark, Save } from '../save/types.js';
import { listedIn, requireAgenda } from './agendas.js';
import type { Change } from './context.js';
import type { Definitions } from './definition.js';
import { requireDetails, withDetails, type DetailRefusal, type TypedDetails } from './details.js';
import * as field from './fields.js';
import type { GameEvent } from './events.js';
import { standInFor } from './folding.js';
import { addEntries, detailsOf, ledgerOf, withLedger } from './ledger.js';
import { requireForms } from './lookup.js';
import { refuse } from './refusal.js';

/** Which entries a command is about. */
export interface Selection {
  /** Names, numbers, ranges or form ids, as a trainer types them. */
  species: string[];
  /** A name or an id. The active agenda when left out. */
  agenda?: string;
}

/** The commands that keep the record. Each applies to its whole selection or not at all. */
export type MarkCommand =
  | ({ type: 'see'; note?: string } & Selection)
  | ({ type: 'catch'; shiny?: boolean; note?: string } & Selection & TypedDetails)
  /** Changes the details of what is already caught, and no mark. */
  | ({ type: 'details' } & Selection & TypedDetails)
  /** `only` takes away one kind of catch and leaves the rest; `forms` reaches every form. */
  | ({ type: 'unmark'; only?: 'ordinary' | 'shiny'; forms?: boolean } & Selection)
  /** An empty note erases the old one. */
  | ({ type: 'note'; note: string } & Selection);

/** What a {@link MarkCommand} did. */
export type MarkEvent =
  | { type: 'marked'; mark: Mark; agenda: string; ids: string[]; names: string[] }
  | { type: 'already-marked'; ids: string[]; names: string[] }
  | { type: 'outside-dex'; ids: string[]; names: string[] }
  /** The goal has no entries for these forms, which count for those in `standIns`. */
  | { type: 'outside-goal'; ids: string[]; names: string[]; standIns: string[] }
  /** The goal takes only shinies, so these catches do not count for it. */
  | { type: 'not-shiny'; ids: string[]; names: string[] }
  /** A `gameBound` form lasts outside battle, but only in its own game. */
  | { type: 'battle-only'; name: string; kept: string; gameBound?: true }
  | {
      type: 'unmarked';
      only: 'ordinary' | 'shiny' | null;
      agenda: string;
      ids: string[];
      names: string[];
    }
  | { type: 'forms-remain'; ids: string[]; names: string[] }
  /** `details` holds those that were given. A cleared one is empty text, or 0. */
  | { type: 'detailed'; details: Details; ids: string[]; names: string[] }
  /** These are no longer caught. Their details stay stored, and show again with the catch. */
  | { type: 'details-hidden'; ids: string[]; names: string[] }
  | { type: 'noted'; note: string; ids: string[]; names: string[] };

/** Why it was refused. */
export type MarkRefusal =
  { code: 'bad-note'; max: number } | { code: 'not-caught'; names: string[] } | DetailRefusal;

const selection = { species: field.queries, agenda: field.optional(field.query) };

/** Checks and carries out each {@link MarkCommand}. */
export const markCommands: Definitions<MarkCommand> = {
  see: {
    fields: { ...selection, note: field.optional(field.text) },
    needs: 'index',
    run: (save, command, { dex }) => mark(save, command, 'seen', dex),
  },

  catch: {
    fields: { ...selection, shiny: field.flag, note: field.optional(field.text), ...field.details },
    needs: 'index',
    run(save, command, { dex, now }) {
      const details = requireDetails(command, now);
      const caught = mark(save, command, command.shiny ? 'shiny' : 'ordinary', dex);
      if (Object.keys(details).length === 0) return caught;

      const detailed = addDetails(caught.save, command, details, dex);
      return {
        save: detailed.save,
        events: [...caught.events, ...detailed.events],
        edit: { kind: 'catch', subject: detailed.edit?.subject ?? '' },
      };
    },
  },

  details: {
    fields: { ...selection, ...field.details },
    needs: 'index',
    run: (save, command, { dex, now }) =>
      addDetails(save, command, requireDetails(command, now), dex),
  },

  unmark: {
    fields: {
      ...selection,
      only: field.optional(field.oneOf(['ordinary', 'shiny'])),
      forms: field.flag,
    },
    needs: 'index',
    run(save, command, { dex }) {
      const agenda = requireAgenda(save, command.agenda);
      const old = ledgerOf(save, agenda.id).marks;
      const chosen = select(dex, command).forms;
      const family = [...new Set(chosen.flatMap((form) => dex.formsOf(form.number)))];
      const changed = (command.forms ? family : chosen).filter(
        ({ id }) => flagsOf(old[id])[command.only ?? 'seen'],
      );

      const ids = changed.map(({ id }) => id);
      const marks = command.only ? withoutCatches(old, ids, command.only) : without(old, ids);

      const events: GameEvent[] = [
        { type: 'unmarked', only: command.only ?? null, agenda: agenda.name, ...listOf(changed) },
      ];
      const others = family.filter((form) => marks[form.id] && !chosen.includes(form));
      if (!command.only && others.length > 0)
        events.push({ type: 'forms-remain', ...listOf(others) });
      const ledger = ledgerOf(save, agenda.id);
      const hidden = changed.filter(
        ({ id }) => detailsOf(ledger, id) && !flagsOf(marks[id]).caught,
      );
      if (hidden.length > 0) events.push({ type: 'details-hidden', ...listOf(hidden) });
      return {
        save: withLedger(save, agenda.id, { marks }),
        events,
        edit: { kind: 'unmark', subject: abridge(listOf(changed).names) },
      };
    },
  },

  note: {
    fields: { ...selection, note: field.text },
    needs: 'index',
    run(save, command, { dex }) {
      const { forms } = select(dex, command);
      const change = annotate(save, requireAgenda(save, command.agenda).id, forms, command.note);
      return { ...change, edit: { kind: 'note', subject: abridge(listOf(forms).names) } };
    },
  },
};

function mark(save: Save, command: Selection & { note?: string }, mark: Mark, dex: Dex): Change {
  const agenda = requireAgenda(save, command.agenda);
  const { forms, events } = select(dex, command);
  const entries = forms.map(({ id }) => ({ form: id, mark }));
  const added = addEntries(save, agenda.id, entries);
  const changed = new Set(added.changed);
  const fresh = listOf(forms.filter(({ id }) => changed.has(id)));
  const known = listOf(forms.filter(({ id }) => !changed.has(id)));
  if (fresh.ids.length > 0) events.push({ type: 'marked', mark, agenda: agenda.name, ...fresh });
  if (known.ids.length > 0) events.push({ type: 'already-marked', ...known });
  const strays = outside(agenda, forms, dex);
  if (strays.length > 0) events.push({ type: 'outside-dex', ...listOf(strays) });
  if (mark !== 'seen') {
    const counted = forms.filter((form) => !strays.includes(form));
    events.push(...againstGoal(agenda, ledgerOf(added.save, agenda.id), counted, dex));
  }

  const noted =
    command.note === undefined ? undefined : annotate(added.save, agenda.id, forms, command.note);
  return {
    save: noted?.save ?? added.save,
    events: [...events, ...(noted?.events ?? [])],
    edit: {
      kind: mark === 'seen' ? 'see' : 'catch',
      subject: abridge((noted ? listOf(forms) : fresh).names),
    },
  };
}

function addDetails(save: Save, selected: Selection, details: Details, dex: Dex): Change {
  const agenda = requireAgenda(save, selected.agenda).id;
  const { marks } = ledgerOf(save, agenda);
  const { forms } = select(dex, selected);
  const lacking = forms.filter(({ id }) => !flagsOf(marks[id]).caught);
  if (lacking.length > 0) refuse({ code: 'not-caught', names: listOf(lacking).names });

  const { ids, names } = listOf(forms);
  return {
    save: withDetails(save, agenda, ids, details),
    events: [{ type: 'detailed', details, ids, names }],
    edit: { kind: 'details', subject: abridge(names) },
  };
}

/** Takes one kind of catch away from some forms, which stay seen. */
function withoutCatches(
  old: Ledger['marks'],
  ids: string[],
  kind: 'ordinary' | 'shiny',
): Ledger['marks'] {
  const marks = copyOf(old);
  for (const id of ids) marks[id] = withoutCatch(old[id], kind);
  return marks;
}

/** The forms that the agenda's dex does not count. Their marks are kept all the same. */
function outside(agenda: Agenda, forms: Form[], dex: Dex): Form[] {
  // Building the national list would slow the commonest command of all.
  if (agenda.dex === 'national') return forms.filter(({ pack }) => pack !== null);
  const numbers = new Set(listedIn(dex, agenda).map(({ number }) => number));
  return forms.filter(({ number }) => !numbers.has(number));
}

/** Says which of these catches fill no entry of their own in the agenda's goal. */
function againstGoal(agenda: Agenda, { marks }: Ledger, forms: Form[], dex: Dex): MarkEvent[] {
  const lacking = agenda.shiny ? forms.filter(({ id }) => !flagsOf(marks[id]).shiny) : [];
  if (lacking.length > 0) return [{ type: 'not-shiny', ...listOf(lacking) }];

  // A trainer's own list gives a form that it names an entry, whatever the goal.
  if (!agenda.forms || typeof agenda.dex !== 'string') return [];
  const folded = forms.filter((form) => standInFor(dex, agenda, form) !== form);
  if (folded.length === 0) return [];
  const standIns = new Set(folded.map((form) => standInFor(dex, agenda, form).label));
  return [{ type: 'outside-goal', ...listOf(folded), standIns: [...standIns] }];
}

function annotate(save: Save, agenda: string, forms: Form[], text: string): Change {
  const note = text.trim();
  if (!isPlainText(note, MAX_NOTE_LENGTH)) refuse({ code: 'bad-note', max: MAX_NOTE_LENGTH });
  const { notes: old, otherNotes } = ledgerOf(save, agenda);
  const { ids, names } = listOf(forms);
  const notes = note
    ? { ...old, ...Object.fromEntries(ids.map((id) => [id, note])) }
    : without(old, ids);
  // Writing a note, even as it was, settles what two devices made of it.
  const settled = otherNotes && { otherNotes: without(otherNotes, ids) };
  return {
    save: withLedger(save, agenda, { notes, ...settled }),
    events: [{ type: 'noted', note, ids, names }],
  };
}

/** A battle-only form stands for the form that it returns to, and an event says so. */
function select(dex: Dex, { species }: Selection): { forms: Form[]; events: GameEvent[] } {
  const typed = requireForms(dex, species);
  return {
    forms: [...new Set(typed.map((form) => dex.keepable(form)))],
    events: typed
      .filter((form) => form.battleOnly)
      .map((form) => ({
        type: 'battle-only',
        name: form.label,
        kept: dex.keepable(form).label,
        ...(isGameBound(form) && { gameBound: true }),
      })),
  };
}

function listOf(forms: readonly Form[]): { ids: string[]; names: string[] } {
  return { ids: forms.map(({ id }) => id), names: forms.map(({ label }) => label) };
}
