// The trainer's Pokémon as a file holds them, and which of a file's are the trainer's already.
import { ancestryOf } from '../dex/lineage.js';
import { oncePer } from '../dex/once.js';
import type { Dex } from '../dex/types.js';
import type { Owned, Save } from '../save/types.js';
import type { Newcomer } from './enlisting.js';
import { idFrom } from './ids.js';
import { battleMovesOf } from './member-moves.js';
import { abilityOf, boxOf, partyOf, pokemonOf, type Member } from './members.js';

/** A Pokémon read from a file. `form` is an id; `moves` are the ones that it battles with. */
export type ImportedPokemon = Pick<
  Owned,
  'form' | 'nickname' | 'level' | 'shiny' | 'ability' | 'moves'
> & {
  /** Its id in the save that exported it, which outlasts a new nickname. */
  id?: string;
};

/** A member as a file holds it. */
export function setOf(dex: Dex, member: Member): ImportedPokemon {
  const { form, nickname, level, shiny } = member.owned;
  return {
    form,
    nickname,
    level,
    shiny,
    ability: abilityOf(member),
    moves: battleMovesOf(dex, member),
  };
}

/**
 * The sets that are new, by id, and the members that have changed since the file was written.
 * Each member stands for at most one set, so real twins count apart.
 */
export function sortSets(
  save: Save,
  dex: Dex,
  sets: readonly ImportedPokemon[],
): { newcomers: Record<string, Newcomer>; grown: Member[] } {
  const newcomers: Record<string, Newcomer> = {};
  const grown: Member[] = [];
  if (sets.length === 0) return { newcomers, grown };

  // An earlier import's Pokémon has an id made from its text, which no training changes.
  const byId = withIds(sets);
  const members = [...partyOf(save, dex), ...boxOf(save, dex)].filter(({ id }) => !byId.has(id));
  const kin = byEarlierSelves(dex, members);
  const claimed = new Set<Member>();
  // Working out a member's moves is slow, and a large team is searched many times.
  const signatureOf = oncePer((member: Member) => signature(setOf(dex, member)));

  // A set that says who it is needs no guessing.
  const owners = new Map(members.map((member) => [member.id, member]));
  const unknown = [];
  for (const [id, { id: ownId = '', ...set }] of byId) {
    if (id in save.team) continue;
    const member = owners.get(ownId);
    if (!member || claimed.has(member) || !couldBe(dex, member, set)) {
      unknown.push({ id, set });
      continue;
    }
    claimed.add(member);
    if (signatureOf(member) !== signature(set)) grown.push(member);
  }

  const claim = (set: ImportedPokemon, fits: (member: Member) => boolean): Member | undefined => {
    const found = kin.get(identity(set))?.find((member) => !claimed.has(member) && fits(member));
    if (found) claimed.add(found);
    return found;
  };

  // Exact matches go first, so that a younger twin's set cannot take the elder's place.
  const unmatched = [];
  for (const { id, set } of unknown) {
    const wanted = signature(set);
    if (!claim(set, (member) => signatureOf(member) === wanted)) unmatched.push({ id, set });
  }

  const movesOf = oncePer((member: Member) => knownMoves(dex, member));
  for (const { id, set } of unmatched) {
    const member = claim(set, (each) => hasGrownFrom(set, each, movesOf));
    if (member) grown.push(member);
    else newcomers[id] = { ...set, battleMoves: set.moves };
  }
  return { newcomers, grown };
}

/** A set that was rewritten into another Pokémon may still carry the old one's id. */
function couldBe(dex: Dex, member: Member, set: ImportedPokemon): boolean {
  const { shiny, level } = member.owned;
  return shiny === set.shiny && level >= set.level && stagesOf(dex, member).includes(set.form);
}

/** The id of its form, and of each earlier stage. */
function stagesOf(dex: Dex, member: Member): string[] {
  return ancestryOf(dex, member.form).map(({ id }) => id);
}

/** Our export always gives an ability and moves, and a Pokémon never forgets a move. */
function hasGrownFrom(
  set: ImportedPokemon,
  member: Member,
  movesOf: (member: Member) => Set<string>,
): boolean {
  const { form, level } = member.owned;
  if (set.ability === null || level < set.level) return false;
  const hasEvolved = form !== set.form;
  // Evolving may change the ability.
  const hasTrained = level > set.level && abilityOf(member) === set.ability;
  return (hasEvolved || hasTrained) && set.moves.every((move) => movesOf(member).has(move));
}

function knownMoves(dex: Dex, member: Member): Set<string> {
  const learned = pokemonOf(dex, member).moves.map(({ name }) => name);
  return new Set([...learned, ...member.owned.battleMoves]);
}

/** Lists each member under its own {@link identity}, and under that of each earlier stage. */
function byEarlierSelves(dex: Dex, members: Member[]): Map<string, Member[]> {
  const kin = new Map<string, Member[]>();
  for (const member of members) {
    for (const form of stagesOf(dex, member)) {
      const key = identity({ ...member.owned, form });
      const list = kin.get(key) ?? [];
      list.push(member);
      kin.set(key, list);
    }
  }
  return kin;
}

function withIds(sets: readonly ImportedPokemon[]): Map<string, ImportedPokemon> {
  const copies = new Map<string, number>();
  const byId = new Map<string, ImportedPokemon>();
  for (const set of sets) {
    const text = signature(set);
    const copy = (copies.get(text) ?? 0) + 1;
    copies.set(text, copy);
    byId.set(idFrom(`${text}${copy}`), set);
  }
  return byId;
}

function identity({ form, nickname, shiny }: ImportedPokemon): string {
  return JSON.stringify([form, nickname, shiny]);
}

function signature({ form, nickname, level, shiny, ability, moves }: ImportedPokemon): string {
  return JSON.stringify([form, nickname, level, shiny, ability, moves]);
}
