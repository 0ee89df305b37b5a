import { readAbility, type AbilityFields } from './ability.js';
import * as field from './fields.js';
import { readMove, type MoveFields } from './move.js';
import { readType, type TypeFields } from './type.js';

/** The six base stats, in the games' order. */
export const STATS = ['hp', 'attack', 'defense', 's-attack', 's-defense', 'speed'] as const;

/** One of {@link STATS}. */
export type Stat = (typeof STATS)[number];

/** A value for each of the six stats. */
export type Stats = Record<Stat, number>;

/** The stages of a life, in order. */
export const STAGES = ['baby', 'basic', 'stage-1', 'stage-2'] as const;

/** One of {@link STAGES}. */
export type Stage = (typeof STAGES)[number];

/** No Pokémon grows past this level. */
export const MAX_LEVEL = 100;

/** How much experience one level costs. */
export const POINTS_PER_LEVEL = 100;

/** What a Pokémon is built from. Left out, `level` is 1, `exp` is 0 and the other three are null. */
export interface PokemonFields {
  name: string;
  number: number;
  types: readonly TypeFields[];
  abilities: readonly AbilityFields[];
  hidden_ability?: AbilityFields | null;
  stats: Stats;
  moves: readonly MoveFields[];
  evolution_stage: Stage;
  level?: number;
  evolution_level?: number | null;
  exp?: number;
  nickname?: string | null;
}

/** What a Pokémon evolves into. Traits that are left out stay as they are. */
export type EvolutionFields = Pick<PokemonFields, 'name' | 'evolution_level'> &
  Partial<
    Pick<PokemonFields, 'number' | 'types' | 'abilities' | 'hidden_ability' | 'stats' | 'moves'>
  >;

const stat = field.integer(0, 9999);
const level = field.integer(1, MAX_LEVEL);

/** Checks and copies every field of a Pokémon. */
export const readPokemonFields = field.record<Required<PokemonFields>>({
  name: field.name,
  number: field.integer(0, Number.MAX_SAFE_INTEGER),
  types: field.list(readType, { filled: true }),
  abilities: field.list(readAbility),
  hidden_ability: field.optional(readAbility, null),
  stats: field.record<Stats>({
    hp: stat,
    attack: stat,
    defense: stat,
    's-attack': stat,
    's-defense': stat,
    speed: stat,
  }),
  moves: field.list(readMove),
  evolution_stage: field.choice(STAGES),
  level: field.optional(level, 1),
  evolution_level: field.optional(level, null),
  exp: field.optional(field.integer(0, POINTS_PER_LEVEL - 1), 0),
  nickname: field.optional(field.name, null),
});
