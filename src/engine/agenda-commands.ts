// Makes, edits, chooses and deletes agendas.
import type { Dex } from '../dex/types.js';
import { createLedger } from '../save/create.js';
import { without } from '../save/keys.js';
import type { Agenda, Save } from '../save/types.js';
import { agendaNamed, choicesOf, requireAgenda, type GoalChoices } from './agendas.js';
import type { Definitions } from './definition.js';
import { ADVENTURE_AGENDA, keepEarnings } from './earned.js';
import * as field from './fields.js';
import { newId } from './ids.js';
import { requireForms, requireList, requireName } from './lookup.js';
import { refuse } from './refusal.js';

/** The id of "Aventura" on every device, so that two which each start an adventure have one. */
export const ADVENTURE_ID = 'adventure';

/** What an agenda collects. `species`, a list as typed, wins over `dex`, the name of a dex. */
export interface Goal extends GoalChoices {
  dex?: string;
  species?: string[];
  forms?: boolean;
  shiny?: boolean;
}

/** The commands that manage agendas. `agenda` is a name or an id. */
export type AgendaCommand =
  | ({ type: 'agenda-new'; name: string; use?: boolean } & Goal)
  | ({ type: 'agenda-edit'; agenda: string; name?: string } & Goal)
  | { type: 'agenda-use'; agenda: string }
  | { type: 'agenda-delete'; agenda: string };

/** Adds an agenda with no marks. */
export function addAgenda(save: Save, agenda: Agenda, now: number): { save: Save; id: string } {
  const isAdventure = agenda.name === ADVENTURE_AGENDA && !usesId(save, ADVENTURE_ID);
  const id = isAdventure ? ADVENTURE_ID : newId(save, now, save.agendas);
  const agendas = { ...save.agendas, [id]: agenda };
  const ledgers = { ...save.ledgers, [id]: createLedger() };
  return { id, save: { ...save, agendas, ledgers } };
}

/** Whether an agenda has this id, or `undo` may bring back one that had. */
function usesId({ agendas, history }: Save, id: string): boolean {
  const paths = Object.values(history).flatMap((edit) => edit.differences.map(({ path }) => path));
  return id in agendas || paths.some(([part, key]) => part === 'agendas' && key === id);
}

/** Adds an agenda with this goal. A name in use is refused. */
export function createAgenda(
  save: Save,
  wanted: Goal & { name: string },
  dex: Dex,
  now: number,
): { save: Save; id: string; name: string } {
  const name = freeName(save, wanted.name);
  return { ...addAgenda(save, withGoal(blank(name, now), wanted, dex), now), name };
}

/** The id of the "Aventura" agenda, which is created when it is first needed. */
export function adventureAgenda(save: Save, now: number): { save: Save; id: string } {
  const existing = agendaNamed(save, ADVENTURE_AGENDA);
  return existing ? { save, id: existing.id } : addAgenda(save, blank(ADVENTURE_AGENDA, now), now);
}

/** What an {@link AgendaCommand} did. */
export type AgendaEvent =
  | { type: 'agenda-created'; id: string; name: string }
  | { type: 'agenda-edited'; id: string; name: string }
  | { type: 'agenda-chosen'; id: string; name: string }
  | { type: 'agenda-deleted'; id: string; name: string };

/** Why it was refused. */
export type AgendaRefusal =
  | { code: 'unknown-agenda'; text: string; choices: string[] }
  | { code: 'agenda-exists'; name: string }
  | { code: 'last-agenda' };

/** Checks and carries out each {@link AgendaCommand}. */
export const agendaCommands: Definitions<AgendaCommand> = {
  'agenda-new': {
    fields: { name: field.text, use: field.flag, ...field.goal },
    needs: 'index',
    run(save, command, { dex, now }) {
      const added = createAgenda(save, command, dex, now);
      const { name } = added;
      return {
        save: command.use ? activate(added.save, added.id) : added.save,
        events: [{ type: 'agenda-created', id: added.id, name }],
        edit: { kind: 'agenda-new', subject: name },
      };
    },
  },

  'agenda-edit': {
    fields: { agenda: field.query, name: field.optional(field.text), ...field.goal },
    needs: 'index',
    run(save, command, { dex }) {
      const { id, ...old } = requireAgenda(save, command.agenda);
      const name = command.name === undefined ? old.name : freeName(save, command.name, id);
      const agendas = { ...save.agendas, [id]: withGoal({ ...old, name }, command, dex) };
      return {
        save: keepEarnings(save, { ...save, agendas }),
        events: [{ type: 'agenda-edited', id, name }],
        edit: { kind: 'agenda-edit', subject: name },
      };
    },
  },

  'agenda-use': {
    fields: { agenda: field.query },
    needs: 'index',
    run(save, command) {
      const { id, name } = requireAgenda(save, command.agenda);
      return { save: activate(save, id), events: [{ type: 'agenda-chosen', id, name }] };
    },
  },

  'agenda-delete': {
    fields: { agenda: field.query },
    needs: 'index',
    run(save, command) {
      const { id, name } = requireAgenda(save, command.agenda);
      if (Object.keys(save.agendas).length === 1) refuse({ code: 'last-agenda' });
      const agendas = without(save.agendas, [id]);
      return {
        save: keepEarnings(save, { ...save, agendas, ledgers: without(save.ledgers, [id]) }),
        events: [{ type: 'agenda-deleted', id, name }],
        edit: { kind: 'agenda-delete', subject: name },
      };
    },
  },
};

function blank(name: string, now: number): Agenda {
  return { name, dex: 'national', forms: false, shiny: false, createdAt: now };
}

function withGoal(agenda: Agenda, goal: Goal, dex: Dex): Agenda {
  const listed =
    goal.species && requireForms(dex, goal.species).map((form) => dex.keepable(form).id);
  const named = goal.dex === undefined ? agenda.dex : requireList(dex, goal.dex).id;
  return {
    name: agenda.name,
    dex: listed ? [...new Set(listed)] : named,
    forms: goal.forms ?? agenda.forms,
    shiny: goal.shiny ?? agenda.shiny,
    ...choicesOf({
      home: goal.home ?? agenda.home,
      noGender: goal.noGender ?? agenda.noGender,
      noCosmetic: goal.noCosmetic ?? agenda.noCosmetic,
      layout: goal.layout ?? agenda.layout,
    }),
    createdAt: agenda.createdAt,
  };
}

function freeName(save: Save, text: string, ownId?: string): string {
  const name = requireName(text);
  const holder = agendaNamed(save, name);
  return holder && holder.id !== ownId
    ? refuse({ code: 'agenda-exists', name: holder.name })
    : name;
}

function activate(save: Save, agenda: string): Save {
  return { ...save, settings: { ...save.settings, agenda } };
}
