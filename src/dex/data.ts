// The layout of the compiled data. Every command parses the index, so it holds only what a plain
// lookup needs, and in columns: a few long arrays parse far faster than many short ones.
import type { Target } from '../core/pokemon-fields.js';
import type { GamesData, PlacesData } from './games/data.js';
import type { Breeding, Evolution } from './types.js';

/** Stands for "none" where a position in a table is expected. */
export const NONE = -1;

/** Columns with one entry for each form: by number, with the usual form first. */
export interface FormColumns {
  id: string[];
  /** Empty for the usual form, which is how a new species begins. */
  form: string[];
  /** Empty when it is the species' name, and only the `-Alola` when it begins with that. */
  battleId: string[];
  /** A position in `STAGES`. */
  stage: number[];
  /** Its row of {@link IndexData.traits}, or 0 for that of the species' usual form. */
  traits: number[];
  /** How many positions back the form before it is, or 0 for none. Distances compress well. */
  evolvesFrom: number[];
  /** For a battle-only form, how many positions back the form that it returns to is, or 0. */
  returnsTo: number[];
}

/** Positions in `TYPE_IDS` and in {@link IndexData.abilities}, then the six stats. */
// prettier-ignore
export type Traits = [
  type: number, secondType: number, ability: number, secondAbility: number, hiddenAbility: number,
  hp: number, attack: number, defense: number, sAttack: number, sDefense: number, speed: number,
];

/** How many entries one {@link Traits} takes. */
export const TRAITS_LENGTH: Traits['length'] = 11;

/** What finding, listing and filtering need. */
export interface IndexData {
  /** The species' names, in national order. */
  names: string[];
  /** The last number of each generation. */
  generations: number[];
  legendary: number[];
  forms: FormColumns;
  /** One {@link Traits} after another: see traits.ts. The usual forms' come first, by number. */
  traits: string;
  abilities: string[];
  /** By id, what the games call a form when its label and id do not say it. */
  formNames: Record<string, string>;
  /** `chart[attacker][defender]`, in the order of `TYPE_IDS`. */
  chart: number[][];
  regional: Record<string, RegionalData>;
  /** The positions of the keepable forms that are exceptions, as runs. */
  collecting: { notInHome: string; noShiny: string; gender: string; cosmetic: string };
}

/** One regional dex, as runs: see runs.ts. */
export type RegionalData = [
  /** National numbers, in its order. */
  species: string,
  /** The positions of the forms that stand for their species in place of the usual ones. */
  own: string,
  /** The positions of its species' keepable forms that its game does not have. */
  lacks: string,
];

/** What a card needs beside the index. */
export interface FactsData {
  /** These five have one entry for each form. */
  height: (number | null)[];
  weight: (number | null)[];
  catchRate: number[];
  /** A position in `breedings`. */
  breeding: number[];
  /** A position in `gameLists`. */
  games: number[];
  /** Positions in `gameTitles`. */
  gameLists: number[][];
  gameTitles: string[];
  breedings: Breeding[];
}

/** Columns with one entry for each branch of an evolution. */
export interface EvolutionsData {
  /** These two hold the positions of forms. */
  from: number[];
  into: number[];
  level: number[];
  /** A position in `ways`. */
  way: number[];
  ways: Pick<Evolution, 'method' | 'older'>[];
}

/** Level-up moves. */
export interface LearnsetsData {
  moves: string[];
  /** Each holds a level, a position in `moves`, the next level, and so on. */
  learnsets: number[][];
  /** For each form, a position in `learnsets`. */
  ofForm: number[];
}

/** The moves that come by a machine or from an egg. */
export interface TaughtData {
  moves: string[];
  /** Positions in `moves`, as runs. */
  lists: [machine: string, egg: string][];
  /** For each form, a position in `lists`. */
  ofForm: number[];
}

/** Every move. */
export type MovesData = [
  name: string,
  type: number,
  summary: string,
  power: number | null,
  target: Target[],
  accuracy: number | null,
  priority: number,
  powerVaries?: true,
][];

/** Every ability. */
export type AbilitiesData = [name: string, summary: string, effect: string][];

/** For each species, its names in other languages: keys, with a space between them. */
export type NamesData = string[];

/** The parts that are read only when something asks for them, by the name of their file. */
export interface Parts {
  facts: FactsData;
  evolutions: EvolutionsData;
  games: GamesData;
  places: PlacesData;
  learnsets: LearnsetsData;
  moves: MovesData;
  abilities: AbilitiesData;
  names: NamesData;
  taught: TaughtData;
}

/** What `createDex` is given. */
export interface DexData {
  index: IndexData;
  /** Gives one part at once. It is not asked again for a part that it has given. */
  part: <Name extends keyof Parts>(name: Name) => Parts[Name];
  /** For data that must be downloaded: the part, or `undefined` where `part` would throw. */
  partIfLoaded?: <Name extends keyof Parts>(name: Name) => Parts[Name] | undefined;
}

/** An entry that the compiler guarantees. @throws RangeError when the data is damaged. */
export function entry<Item>(table: readonly Item[], position: number): Item {
  const item = table[position];
  if (item === undefined) throw new RangeError(`The compiled data has no entry ${position}.`);
  return item;
}
