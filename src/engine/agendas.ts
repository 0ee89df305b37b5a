// Finds a save's agendas, and reads their goals. agenda-commands.ts changes them.
import { ownNameKey, printable } from '../core/text.js';
import type { Dex, Form } from '../dex/types.js';
import type { Agenda, Save } from '../save/types.js';
import { unusedName } from './lookup.js';
import { refuse } from './refusal.js';

/** The finer choices of a goal: the forms that have no entry of their own, and the boxes' layout. */
export type GoalChoices = Pick<Agenda, 'home' | 'noGender' | 'noCosmetic' | 'layout'>;

/** All of an agenda that decides its entries and their places. */
export type AgendaGoal = Pick<Agenda, 'dex' | 'forms' | 'shiny'> & GoalChoices;

/** An agenda with its id. */
export type NamedAgenda = Agenda & { id: string };

/** Every agenda, oldest first. */
export function agendasOf(save: Save): NamedAgenda[] {
  return Object.entries(save.agendas)
    .map(([id, agenda]) => ({ id, ...agenda }))
    .sort((a, b) => a.createdAt - b.createdAt);
}

/** The forms that an agenda's dex lists, in order. */
export function listedIn(dex: Dex, { dex: list }: Pick<Agenda, 'dex'>): readonly Form[] {
  return typeof list === 'string'
    ? (dex.list(list)?.species ?? [])
    : list.flatMap((id) => dex.get(id) ?? []);
}

/** Only the choices that are not the usual ones, so that equal goals are always equal values. */
export function choicesOf({
  home,
  noGender,
  noCosmetic,
  layout = 'order',
}: GoalChoices): GoalChoices {
  return {
    ...(home && { home }),
    ...(noGender && { noGender }),
    ...(noCosmetic && { noCosmetic }),
    ...(layout !== 'order' && { layout }),
  };
}

/** The agenda with this name, ignoring case and accents. */
export function agendaNamed(save: Save, name: string): NamedAgenda | undefined {
  return agendasOf(save).find((agenda) => ownNameKey(agenda.name) === ownNameKey(name));
}

/** A name for a new agenda: the one wanted, with a number after it if it is taken. */
export function unusedAgendaName(save: Save, wanted: string): string {
  return unusedName(wanted, (name) => agendaNamed(save, name) !== undefined);
}

/** The agenda with this id or name, or the active one when none is given. */
export function requireAgenda(save: Save, ref?: string): NamedAgenda {
  const all = agendasOf(save);
  const withId = (wanted: string): NamedAgenda | undefined => all.find(({ id }) => id === wanted);
  // The active agenda may have been deleted. The oldest then stands in for it.
  const active = withId(save.settings.agenda) ?? all[0];
  const found = ref === undefined ? active : (withId(ref) ?? agendaNamed(save, ref));
  if (found) return found;

  const choices = all.map(({ name }) => name);
  return refuse({ code: 'unknown-agenda', text: printable(ref ?? ''), choices });
}
