import { POINTS_PER_LEVEL } from '../core/pokemon-fields.js';
import type { Pokemon } from '../core/pokemon.js';
import { usesMatchups } from '../dex/attacks.js';
import { TYPE_IDS, type Dex, type Evolution, type LearnedMove, type TypeId } from '../dex/types.js';
import { dexOf } from '../engine/context.js';
import { earnedLevel } from '../engine/earned.js';
import { readyEvolutions } from '../engine/evolving.js';
import { battleMovesOf } from '../engine/member-moves.js';
import {
  abilityOf,
  boxOf,
  partyOf,
  pokemonOf,
  requireMember,
  type Member,
} from '../engine/members.js';
import { squadOf } from '../engine/play/squad.js';
import { boxMessages } from '../messages/box.js';
import type { Lang } from '../messages/lang.js';
import type { Save } from '../save/types.js';
import { statsOf, type LevelStat } from './stats.js';

/** Everything about one owned Pokémon. */
export interface MemberView extends Member {
  /** A live object. Changing it changes nothing in the save. */
  pokemon: Pokemon;
  ability: string | null;
  /** At its level. Those of `pokemon` are its species' base stats. */
  stats: LevelStat[];
  /** The level that counts on the adventure. 0 for one that did not come from it. */
  earnedLevel: number;
  /** The names of the moves that it takes into battle. */
  battleMoves: string[];
  /** The points that it needs for the next level. */
  toNextLevel: number;
  /** The next move that it will learn. */
  nextMove: LearnedMove | null;
  evolutions: readonly Evolution[];
  /** The evolutions that its level allows now. */
  ready: Evolution[];
}

/** Where the travelling team is exposed. */
export interface CoverageView {
  /** Attacking types that hurt two or more members badly, the worst first. Members go by name. */
  weaknesses: { type: TypeId; weak: string[]; resistant: string[] }[];
  /** Types against which none of the team's battle moves is super effective. */
  gaps: TypeId[];
}

/** The trainer's Pokémon. It stays quick with thousands; {@link memberView} gives the detail. */
export function teamView(save: Save, base: Dex): { party: Member[]; box: Member[] } {
  const dex = dexOf(save, base);
  return { party: partyOf(save, dex), box: boxOf(save, dex) };
}

/**
 * One owned Pokémon, by id, nickname or species.
 * @throws Refused when none or several match.
 */
export function memberView(save: Save, base: Dex, ref: string): MemberView {
  const dex = dexOf(save, base);
  const member = requireMember(save, dex, ref);
  const pokemon = pokemonOf(dex, member);
  const ahead = ({ level, move }: LearnedMove): boolean =>
    level > pokemon.level && !pokemon.knows(move);
  return {
    ...member,
    pokemon,
    ability: abilityOf(member),
    stats: statsOf(member),
    earnedLevel: earnedLevel(save, member.owned),
    battleMoves: battleMovesOf(dex, member),
    toNextLevel: POINTS_PER_LEVEL - pokemon.exp,
    nextMove: dex.learnset(member.form).find(ahead) ?? null,
    evolutions: dex.evolutions(member.form),
    ready: readyEvolutions(dex, member.form, pokemon),
  };
}

/** Says what its level is worth on the adventure, or null when all of it was earned. */
export function wordEarned({ earnedLevel: level, owned }: MemberView, lang: Lang): string | null {
  if (level === owned.level) return null;
  return level === 0 ? boxMessages[lang].adopted : boxMessages[lang].earned(level);
}

/** The shared weaknesses and gaps in coverage of those who battle, which no pack's creature does. */
export function coverageView(save: Save, base: Dex): CoverageView {
  const dex = dexOf(save, base);
  const squad = squadOf(save, dex);

  const defenders = squad.map(({ name, form }) => ({ name, taken: dex.damageTaken(form.types) }));
  const exposures = TYPE_IDS.map((type) => ({
    type,
    weak: defenders.filter(({ taken }) => taken[type] > 1).map(({ name }) => name),
    resistant: defenders.filter(({ taken }) => taken[type] < 1).map(({ name }) => name),
  }));
  const weaknesses = exposures
    .filter(({ weak }) => weak.length >= 2)
    .sort((a, b) => b.weak.length - a.weak.length || a.resistant.length - b.resistant.length);

  const attacks = squad
    .flatMap((member) => battleMovesOf(dex, member))
    .filter((name) => usesMatchups(dex, name))
    .flatMap((name) => dex.move(name) ?? []);
  const gaps = TYPE_IDS.filter((type) => !attacks.some((move) => move.type.damageTo(type) > 1));
  return { weaknesses, gaps };
}
