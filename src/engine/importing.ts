import * as v from 'valibot';
import { MAX_LEVEL } from '../core/pokemon-fields.js';
import { printable } from '../core/text.js';
import type { Dex } from '../dex/types.js';
import { detailsSchema } from '../save/details-schema.js';
import * as saved from '../save/field-schemas.js';
import { catchMark } from '../save/marks.js';
import { parseSave, type SaveProblem } from '../save/parse.js';
import { withoutSync } from '../save/sync.js';
import { BATTLE_MOVES, MARKS, type Save } from '../save/types.js';
import { createAgenda, type Goal } from './agenda-commands.js';
import { agendaNamed, requireAgenda } from './agendas.js';
import type { Change, Context } from './context.js';
import type { Definitions } from './definition.js';
import { enlist } from './enlisting.js';
import type { GameEvent } from './events.js';
import * as field from './fields.js';
import { addEntries, type Entry } from './ledger.js';
import type { LeftOut } from './left-out.js';
import { requireForm } from './lookup.js';
import { isBlank, merge, type Added } from './merge.js';
import { refuse } from './refusal.js';
import { sortSets, type ImportedPokemon } from './sets.js';

/** The commands that bring data in. `source` names the file, for `undo` to say. */
export type ImportCommand =
  /** Only adds, and changes nothing when repeated. */
  | {
      type: 'import';
      entries: Entry[];
      pokemon: ImportedPokemon[];
      agenda?: string;
      /** A new agenda, which takes them in place of `agenda`. */
      create?: Goal & { name: string };
      /** More entries, each list for the agenda of that name. One that is missing is created. */
      split?: { name: string; entries: Entry[] }[];
      /** Each agenda that takes entries starts to count forms. */
      forms?: boolean;
      source?: string;
    }
  /** `save` is the parsed JSON of an export. Where both saves have something, ours is kept. */
  | { type: 'merge'; save: unknown; source?: string }
  | { type: 'replace'; save: unknown; source?: string };

/** What an {@link ImportCommand} did. */
export type ImportEvent =
  | ({ type: 'imported' } & Added)
  | { type: 'notes-kept'; ids: string[]; names: string[] }
  | { type: 'details-kept'; ids: string[]; names: string[] }
  /** What a merge did not take, because this save has its own. */
  | { type: 'left-out'; items: LeftOut[] }
  /** The trainer's Pokémon that a team file holds as they were before growing. */
  | { type: 'already-owned'; ids: string[]; names: string[] }
  | { type: 'replaced' };

/** Why it was refused. */
export type ImportRefusal = SaveProblem;

const entrySchema = v.object({
  form: saved.id,
  mark: v.optional(v.picklist(MARKS)),
  note: v.optional(saved.note),
  details: v.optional(detailsSchema),
});

const pokemonSchema = v.object({
  id: v.optional(field.query),
  form: saved.id,
  nickname: v.nullable(saved.name),
  level: saved.integer(1, MAX_LEVEL),
  shiny: v.boolean(),
  ability: v.nullable(saved.name),
  moves: v.pipe(v.array(saved.name), v.maxLength(BATTLE_MOVES)),
});

/** Checks and carries out each {@link ImportCommand}. */
export const importCommands: Definitions<ImportCommand> = {
  import: {
    fields: {
      entries: v.array(entrySchema),
      pokemon: v.array(pokemonSchema),
      agenda: field.optional(field.query),
      create: field.optional(v.object({ name: field.text, ...field.goal })),
      split: field.optional(v.array(v.object({ name: field.text, entries: v.array(entrySchema) }))),
      forms: field.flag,
      source: field.optional(field.text),
    },
    needs: 'details',
    run: addToAgendas,
  },

  merge: {
    fields: { save: field.anything, source: field.optional(field.text) },
    needs: 'details',
    run(save, command, { dex, now }) {
      const theirs = requireSave(command.save);
      const merged = merge(save, theirs, dex, now);
      const events: GameEvent[] = [{ type: 'imported', ...merged.added }];
      events.push(...kept('details-kept', dex, merged.keptDetails));
      const isFirst = !save.sync && isBlank(save);
      if (!isFirst && merged.leftOut.length > 0) {
        events.push(...kept('notes-kept', dex, merged.keptNotes));
        events.push({ type: 'left-out', items: merged.leftOut });
      }
      return {
        save: isFirst ? takeOver(save, theirs) : merged.save,
        events,
        edit: { kind: 'import', subject: printable(command.source ?? '') },
      };
    },
  },

  replace: {
    fields: { save: field.anything, source: field.optional(field.text) },
    needs: 'details',
    run: (save, command) => ({
      save: takeOver(save, requireSave(command.save)),
      events: [{ type: 'replaced' }],
      edit: { kind: 'replace', subject: printable(command.source ?? '') },
    }),
  },
};

function addToAgendas(
  before: Save,
  command: Extract<ImportCommand, { type: 'import' }>,
  { dex, now }: Context,
): Change {
  let save = before;
  const events: GameEvent[] = [];
  const added: Added = { marks: 0, pokemon: 0, agendas: 0, pets: 0, packs: 0 };
  const keptNotes = new Set<string>();
  const keptDetails = new Set<string>();

  const create = (wanted: Goal & { name: string }): string => {
    const { id, name, ...created } = createAgenda(save, wanted, dex, now);
    save = created.save;
    events.push({ type: 'agenda-created', id, name });
    return id;
  };
  const keepable = <Item extends { form: string }>(item: Item): Item => {
    const form = dex.get(item.form) ?? requireForm(dex, item.form);
    return { ...item, form: dex.keepable(form).id };
  };
  const mark = (agenda: string, entries: Entry[]): void => {
    const marked = addEntries(save, agenda, entries.map(keepable));
    save = command.forms && entries.length > 0 ? countingForms(marked.save, agenda) : marked.save;
    added.marks += marked.changed.length;
    for (const form of marked.keptNotes) keptNotes.add(form);
    for (const form of marked.keptDetails) keptDetails.add(form);
  };

  const home = command.create ? create(command.create) : requireAgenda(save, command.agenda).id;
  const catches = command.pokemon.map(({ form, shiny }) => ({ form, mark: catchMark(shiny) }));
  mark(home, [...command.entries, ...catches]);
  for (const { name, entries } of command.split ?? []) {
    mark(agendaNamed(save, name)?.id ?? create({ name }), entries);
  }

  const { newcomers, grown } = sortSets(save, dex, command.pokemon.map(keepable));
  added.pokemon = Object.keys(newcomers).length;
  events.push({ type: 'imported', ...added }, ...kept('notes-kept', dex, [...keptNotes]));
  events.push(...kept('details-kept', dex, [...keptDetails]));
  if (grown.length > 0) {
    const ids = grown.map(({ id }) => id);
    events.push({ type: 'already-owned', ids, names: grown.map(({ name }) => name) });
  }
  return {
    save: enlist(save, newcomers, home, now),
    events,
    edit: { kind: 'import', subject: printable(command.source ?? '') },
  };
}

function countingForms(save: Save, ref: string): Save {
  const { id, ...agenda } = requireAgenda(save, ref);
  return { ...save, agendas: { ...save.agendas, [id]: { ...agenda, forms: true } } };
}

/** An import only adds, so it leaves out a note or a detail that differs from the trainer's, and says so. */
function kept(type: 'notes-kept' | 'details-kept', dex: Dex, ids: string[]): GameEvent[] {
  const names = ids.map((id) => dex.get(id)?.label ?? id);
  return ids.length > 0 ? [{ type, ids, names }] : [];
}

function requireSave(input: unknown): Save {
  const parsed = parseSave(input);
  return parsed.ok ? parsed.save : refuse(parsed.error);
}

/**
 * Their save, under our undo history. If both have synced, the change travels like any other.
 * Otherwise this device leaves the others, so that all that it now lacks is not deleted there too.
 */
function takeOver(ours: Save, theirs: Save): Save {
  const settings = { ...theirs.settings, lang: theirs.settings.lang ?? ours.settings.lang };
  const taken = { ...withoutSync(theirs), settings, history: ours.history };
  const { stamps, sync, replica } = ours;
  return sync && theirs.sync ? { ...taken, stamps, sync, replica } : taken;
}
