import { MAX_LEVEL, POINTS_PER_LEVEL } from '../core/pokemon-fields.js';
import type { Pokemon } from '../core/pokemon.js';
import type { Dex } from '../dex/types.js';
import type { Save } from '../save/types.js';
import type { Change } from './context.js';
import type { Definitions } from './definition.js';
import { earnedLevel, earnedPoints, MAX_EARNED } from './earned.js';
import type { GameEvent } from './events.js';
import { chooseBranch, evolve, readyEvolutions } from './evolving.js';
import * as field from './fields.js';
import { lessons, moveNames } from './lessons.js';
import { movesOf } from './member-moves.js';
import { pokemonOf, requireMember, withOwned, type Member } from './members.js';
import { refuse } from './refusal.js';

/** The commands that make an owned Pokémon grow. `pokemon` is a nickname, an id or a species. */
export type GrowthCommand =
  | { type: 'train'; pokemon: string; points: number }
  /** `into` is needed only where evolution branches into different species. */
  | { type: 'evolve'; pokemon: string; into?: string };

/** An evolution that a Pokémon has yet to reach. */
export interface LaterBranch {
  name: string;
  level: number;
}

/** What a {@link GrowthCommand} did. */
export type GrowthEvent =
  | { type: 'trained'; id: string; name: string; points: number }
  | { type: 'levelled'; id: string; name: string; level: number }
  /** One that `train` took further earned a level, which is what counts on the adventure. */
  | { type: 'level-earned'; id: string; name: string; level: number }
  | { type: 'top-level'; id: string; name: string }
  | { type: 'learned'; id: string; name: string; moves: string[] }
  /** `later` are the branches that need a higher level, and that evolving now would give up. */
  | { type: 'can-evolve'; id: string; name: string; choices: string[]; later?: LaterBranch[] }
  /** `from` and `into` are form ids; `species` is the new form's name. */
  | { type: 'evolved'; id: string; name: string; from: string; into: string; species: string };

/** Why it was refused. */
export type GrowthRefusal =
  | { code: 'bad-points' }
  | { code: 'too-early'; name: string; level: number; needed: number }
  | { code: 'final-stage'; name: string }
  | { code: 'choose-evolution'; name: string; choices: string[] }
  | { code: 'wrong-evolution'; name: string; text: string; choices: string[] };

/** Checks and carries out each {@link GrowthCommand}. */
export const growthCommands: Definitions<GrowthCommand> = {
  train: {
    fields: { pokemon: field.query, points: field.number },
    needs: 'details',
    run(save, { pokemon, points }, { dex }) {
      if (!Number.isSafeInteger(points) || points < 0) refuse({ code: 'bad-points' });
      const member = requireMember(save, dex, pokemon);
      // Written down first, or a catch from version 1 would pass these levels off as earned.
      const owned = { ...member.owned, earned: earnedPoints(save, member.owned) };
      return grow(save, dex, { ...member, owned }, points, (live) => live.train(points));
    },
  },

  evolve: {
    fields: { pokemon: field.query, into: field.optional(field.query) },
    needs: 'details',
    run(save, command, context) {
      const member = requireMember(save, context.dex, command.pokemon);
      return evolve(save, member, chooseBranch(context.dex, member, command.into), context);
    },
  },
};

/** Pays a reward in instalments that end on each level, so that zeroing costs the player nothing. */
export function reward(save: Save, dex: Dex, member: Member, points: number): Change {
  const before = earnedPoints(save, member.owned);
  const earned = before === 0 ? 0 : Math.min(MAX_EARNED, before + points);
  const paid = { ...member, owned: { ...member.owned, earned } };
  const grown = pay(withOwned(save, paid, {}), dex, paid, points);

  const { id, name, owned } = member;
  const wasTrained = before > 0 && earnedLevel(save, owned) < owned.level;
  if (!wasTrained) return grown;
  const level = earnedLevel(save, paid.owned);
  const events = grown.events.filter(({ type }) => type !== 'top-level');
  if (level > earnedLevel(save, owned)) events.push({ type: 'level-earned', id, name, level });
  return { save: grown.save, events };
}

function pay(save: Save, dex: Dex, member: Member, points: number): Change {
  // Most rewards reach no level, and building six Pokémon for those would slow every battle.
  const { id, name, owned } = member;
  if (owned.level < MAX_LEVEL && owned.exp + points < POINTS_PER_LEVEL) {
    const events: GameEvent[] = [{ type: 'trained', id, name, points }];
    return { save: withOwned(save, member, { exp: owned.exp + points }), events };
  }
  return grow(save, dex, member, points, (live) => {
    for (let left = points; left > 0 && live.level < MAX_LEVEL;) {
      const instalment = Math.min(left, POINTS_PER_LEVEL - live.exp);
      live.train(instalment);
      left -= instalment;
    }
  });
}

function grow(
  save: Save,
  dex: Dex,
  member: Member,
  points: number,
  train: (live: Pokemon) => void,
): Change {
  const { id, name, form, owned } = member;
  if (owned.level === MAX_LEVEL) return { save, events: [{ type: 'top-level', id, name }] };
  const live = pokemonOf(dex, member);
  train(live);
  const { level, exp } = live;

  const events: GameEvent[] = [{ type: 'trained', id, name, points }];
  if (level > owned.level) {
    const known = movesOf(dex, { form, owned: { ...owned, level } }).map((move) => move.name);
    events.push({ type: 'levelled', id, name, level });
    events.push(...lessons(id, name, moveNames(live), known));
    const choices = readyEvolutions(dex, form, live).map(({ into }) => into.label);
    const later = dex
      .evolutions(form)
      .filter((branch) => branch.level > level)
      .map((branch) => ({ name: branch.into.label, level: branch.level }));
    if (choices.length > 0) events.push({ type: 'can-evolve', id, name, choices, later });
  }
  return { save: withOwned(save, member, { level, exp }), events };
}
