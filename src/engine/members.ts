// Reads the trainer's own Pokémon. What they can do is in team.ts, growth.ts and evolving.ts.
import type { Pokemon } from '../core/pokemon.js';
import { nameKey, printable } from '../core/text.js';
import type { Dex, Form } from '../dex/types.js';
import { PARTY_SIZE, type Owned, type Save } from '../save/types.js';
import { isCreatureCalled } from './lookup.js';
import { refuse } from './refusal.js';

/** An owned Pokémon, joined to its species' data. */
export interface Member {
  id: string;
  owned: Owned;
  form: Form;
  /** Its nickname, or else its species. */
  name: string;
}

/** The member with this id. One of a form that this release does not know stays saved, unseen. */
export function memberOf(save: Save, dex: Dex, id: string): Member | undefined {
  const owned = Object.hasOwn(save.team, id) ? save.team[id] : undefined;
  const form = owned && dex.get(owned.form);
  return form && { id, owned, form, name: owned.nickname ?? form.name };
}

/** Those who travel, the leader first. */
export function partyOf(save: Save, dex: Dex): Member[] {
  return partyIds(save.team).flatMap((id) => memberOf(save, dex, id) ?? []);
}

/** Those who wait, in the order that they joined. */
export function boxOf(save: Save, dex: Dex): Member[] {
  const party = partyIds(save.team);
  return Object.keys(save.team)
    .flatMap((id) => (party.includes(id) ? [] : (memberOf(save, dex, id) ?? [])))
    .sort((a, b) => a.owned.joinedAt - b.owned.joinedAt);
}

/** The member with this id or nickname, or of this species when only one matches. */
export function requireMember(save: Save, dex: Dex, ref: string): Member {
  const byId = memberOf(save, dex, ref.trim().toLowerCase());
  if (byId) return byId;

  const all = [...partyOf(save, dex), ...boxOf(save, dex)];
  if (all.length === 0) refuse({ code: 'no-team' });
  const [first, ...others] = closestMatches(all, dex, ref);
  const text = printable(ref);
  if (!first) refuse({ code: 'unknown-pokemon', text, choices: all.map(({ name }) => name) });
  if (others.length === 0) return first;
  const choices = [first, ...others].map(({ id, name }) => `${id} (${name})`);
  return refuse({ code: 'ambiguous-pokemon', text, choices });
}

/** Those who fit the text in the most exact way that anyone does. */
function closestMatches(members: Member[], dex: Dex, text: string): Member[] {
  const key = nameKey(text);
  const byNickname = firstMatches(members, [
    ({ owned }) => owned.nickname === text,
    ({ owned }) => owned.nickname !== null && nameKey(owned.nickname) === key,
  ]);
  if (byNickname.length > 0) return byNickname;

  const species = dex.find(text);
  return firstMatches(members, [
    ({ form }) => form.id === species?.id && form.form !== null,
    ({ form }) => form.number === species?.number && species.form === null,
    ({ form }) => isCreatureCalled(form, text),
  ]);
}

function firstMatches(members: Member[], tests: ((member: Member) => boolean)[]): Member[] {
  const passed = tests.find((test) => members.some(test));
  return passed ? members.filter(passed) : [];
}

/** The live object for a member, through which every rule of training and evolving goes. */
export function pokemonOf(dex: Dex, { form, owned }: Pick<Member, 'form' | 'owned'>): Pokemon {
  const { level, exp, nickname, moves } = owned;
  return dex.pokemon(form, { level, exp, nickname, moves });
}

/** The name of the ability that it has. */
export function abilityOf({ form, owned }: Member): string | null {
  return owned.ability ?? form.abilities[0] ?? null;
}

/** The save with some of a member's facts changed. */
export function withOwned(save: Save, { id, owned }: Member, changes: Partial<Owned>): Save {
  return { ...save, team: { ...save.team, [id]: { ...owned, ...changes } } };
}

/** The party's ids. Undoing a release can leave seven with a place; the last then counts as boxed. */
export function partyIds(team: Save['team']): string[] {
  return Object.entries(team)
    .flatMap(([id, { place }]) => (place === null ? [] : { id, place }))
    .sort((a, b) => a.place - b.place)
    .slice(0, PARTY_SIZE)
    .map(({ id }) => id);
}
