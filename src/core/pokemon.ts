import type { Lang } from '../messages/lang.js';
import type { Ability } from './ability.js';
import * as field from './fields.js';
import type { Move } from './move.js';
import {
  MAX_LEVEL,
  POINTS_PER_LEVEL,
  readPokemonFields,
  STAGES,
  type EvolutionFields,
  type PokemonFields,
  type Stage,
  type Stats,
} from './pokemon-fields.js';
import { nameKey, printable } from './text.js';
import type { Type } from './type.js';

/**
 * A creature that uses moves, trains and evolves. It has no `#private` fields, because
 * {@link createPokemon} shares these methods with objects that the constructor never saw.
 */
export class Pokemon implements PokemonFields {
  /** The species' name, which changes on evolving. */
  declare name: string;
  declare number: number;
  declare types: Type[];
  declare abilities: Ability[];
  declare hidden_ability: Ability | null;
  declare stats: Stats;
  declare moves: Move[];
  declare evolution_stage: Stage;
  /** From 1 to 100. */
  declare level: number;
  /** The level needed to evolve, or null when this is the final form. */
  declare evolution_level: number | null;
  /** Points towards the next level, from 0 to 99. */
  declare exp: number;
  /** Read-only, at run time too. */
  declare readonly nickname: string | null;

  /** @throws FieldError */
  constructor(fields: PokemonFields) {
    fill(this, fields);
  }

  /** Whether the move is in its list, ignoring case, accents and spacing. */
  knows(name: string): boolean {
    return findMove(this, name) !== undefined;
  }

  /** Says that it used the move, or that it cannot. */
  useMove(name: string, lang: Lang = 'pt'): string {
    const messages = field.messagesIn(lang).pokemon;
    const move = findMove(this, name);
    return move
      ? messages.used(this.name, move.name)
      : messages.cannotUse(this.name, printable(name.trim()));
  }

  /**
   * Adds experience. Every 100 points raise the level by one, and a rise zeroes `exp`.
   * @throws FieldError when `points` is negative, fractional or not finite.
   */
  train(points: number, lang: Lang = 'pt'): string {
    const messages = field.messagesIn(lang).pokemon;
    const total = this.exp + field.integer(0, Number.MAX_SAFE_INTEGER)(points, 'points');
    if (this.level === MAX_LEVEL) return messages.topLevel(this.name);

    const levels = Math.floor(total / POINTS_PER_LEVEL);
    this.level = Math.min(MAX_LEVEL, this.level + levels);
    this.exp = levels > 0 ? 0 : total;
    const trained = messages.trained(this.name, points);
    return levels > 0 ? `${trained} ${messages.levelled(this.name, this.level)}` : trained;
  }

  /** Whether it has a next stage and the level to reach it. */
  canEvolve(): boolean {
    return obstacle(this, 'pt') === undefined;
  }

  /**
   * Becomes `into`, keeping its level, experience and nickname. When it cannot evolve, it
   * changes nothing and says why.
   * @throws FieldError when `into` has a bad field; nothing changes then either.
   */
  evolve(into: EvolutionFields, lang: Lang = 'pt'): string {
    const reason = obstacle(this, lang);
    if (reason !== undefined) return reason;

    const from = this.name;
    const {
      name,
      evolution_level,
      number = this.number + 1,
      types = this.types,
      abilities = this.abilities,
      hidden_ability = this.hidden_ability,
      stats = this.stats,
      moves = this.moves,
    } = { ...into };
    const traits = { name, number, types, abilities, hidden_ability, stats, moves };
    const { level, exp, nickname } = this;
    const evolution_stage = nextStage(this);
    fill(this, { ...traits, evolution_stage, evolution_level, level, exp, nickname });
    return field.messagesIn(lang).pokemon.evolved(from, this.name);
  }
}

/** Builds a {@link Pokemon} without `new`, from shared methods and `Object.create`. */
export function createPokemon(fields: PokemonFields): Pokemon {
  const pokemon = Object.create(Pokemon.prototype) as Pokemon;
  fill(pokemon, fields);
  return pokemon;
}

/** Checks every field before it sets any, so a bad one leaves the object as it was. */
function fill(pokemon: Pokemon, fields: unknown): void {
  const { nickname, ...rest } = readPokemonFields(fields, '');
  Object.assign(pokemon, rest);
  Object.defineProperty(pokemon, 'nickname', { value: nickname, enumerable: true });
}

function findMove(pokemon: Pokemon, name: string): Move | undefined {
  return pokemon.moves.find((move) => nameKey(move.name) === nameKey(name));
}

function nextStage(pokemon: Pokemon): Stage | undefined {
  return STAGES[STAGES.indexOf(pokemon.evolution_stage) + 1];
}

/** Why it cannot evolve now, or `undefined` when it can. */
function obstacle(pokemon: Pokemon, lang: Lang): string | undefined {
  const messages = field.messagesIn(lang).pokemon;
  const { name, level, evolution_level: needed } = pokemon;
  if (needed === null || nextStage(pokemon) === undefined) return messages.finalStage(name);
  return level < needed ? messages.tooEarly(name, level, needed) : undefined;
}
