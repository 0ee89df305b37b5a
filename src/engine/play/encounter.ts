// Reads, keeps and ends the open encounter.
import type { Dex, Form } from '../../dex/types.js';
import { flagsOf } from '../../save/marks.js';
import type { Condition, Encounter, Entrant } from '../../save/play.js';
import type { Save } from '../../save/types.js';
import { adventureAgenda } from '../agenda-commands.js';
import type { Change } from '../context.js';
import type { GameEvent } from '../events.js';
import { ledgerOf } from '../ledger.js';
import { refuse } from '../refusal.js';
import { leadersOf, type Leader } from './leaders.js';
import { requireRegion } from './regions.js';
import { rarityOf, type Rarity } from './wild.js';

/** What events say of a wild Pokémon. `form` is an id. */
export interface Wild {
  form: string;
  name: string;
  level: number;
  shiny: boolean;
  rarity: Rarity;
}

/** One of the two Pokémon that are out, as a screen draws it. `form` is an id. */
export interface Combatant extends Condition {
  form: string;
  name: string;
  level: number;
  shiny: boolean;
}

/** The encounter in progress. One with a form that this release does not know is no encounter. */
export function openEncounter(save: Save, dex: Dex): Encounter | undefined {
  const { encounter } = save.adventure;
  if (!encounter) return undefined;
  const known = [...foesOf(encounter), ...encounter.team].every(
    ({ form }) => dex.get(form)?.pack === null,
  );
  return known ? encounter : undefined;
}

/** The encounter in progress, for a command that needs one. */
export function requireEncounter(save: Save, dex: Dex): Encounter {
  return openEncounter(save, dex) ?? refuse({ code: 'no-encounter' });
}

/** The save with another encounter, or with none. */
export function withEncounter(save: Save, encounter: Encounter | null): Save {
  return { ...save, adventure: { ...save.adventure, encounter } };
}

/** Closes the encounter. Nothing of a battle outlasts it, so the team is whole again. */
export function leave(save: Save, ...events: GameEvent[]): Change {
  return { save: withEncounter(save, null), events };
}

/** The form of an entrant of an open encounter. */
export function formOf(dex: Dex, entrant: Entrant): Form {
  const form = dex.get(entrant.form);
  if (!form) throw new RangeError(`The dex has no form ${entrant.form}.`);
  return form;
}

/** What events say of the wild Pokémon. */
export function describeWild(dex: Dex, { wild }: Pick<Encounter, 'wild'>): Wild {
  const form = formOf(dex, wild);
  const { level, shiny } = wild;
  return { form: form.id, name: form.label, level, shiny, rarity: rarityOf(dex, form) };
}

/** The member of the battle's team at an index that its position gave. */
export function entrantAt({ team }: Pick<Encounter, 'team'>, index: number): Encounter['team'][0] {
  const entrant = team[index];
  if (!entrant) throw new RangeError(`The team has no member ${index}.`);
  return entrant;
}

/** The wild Pokémon, or one of the leader's, at an index that the position gave. */
export function foeAt(encounter: Opposition, index = 0): Entrant {
  const entrant = foesOf(encounter)[index];
  if (!entrant) throw new RangeError(`The opponent has no member ${index}.`);
  return entrant;
}

/** The leader who is being challenged, if this is no wild encounter. */
export function leaderIn(dex: Dex, { challenge }: Opposition): Leader | undefined {
  return challenge && leadersOf(dex, requireRegion(challenge.region))[challenge.rank - 1];
}

type Opposition = Pick<Encounter, 'wild' | 'challenge'>;

function foesOf({ wild, challenge }: Opposition): Entrant[] {
  return [wild, ...(challenge?.reserves ?? [])];
}

/** An entrant's nickname, or else its species. */
export function nameOf(dex: Dex, entrant: Entrant & { nickname?: string | null }): string {
  return entrant.nickname ?? formOf(dex, entrant).name;
}

/** An entrant as a screen draws it. */
export function combatant(dex: Dex, entrant: Entrant, { hp, maxHp, status }: Condition): Combatant {
  const { form, level, shiny } = entrant;
  return { form, name: nameOf(dex, entrant), level, shiny, hp, maxHp, status };
}

/** Tells whether a form is caught in the "Aventura" agenda. */
export function caughtInAdventure(save: Save): (form: Form) => boolean {
  const home = adventureAgenda(save, 0);
  const { marks } = ledgerOf(home.save, home.id);
  return ({ id }) => flagsOf(marks[id]).caught;
}
