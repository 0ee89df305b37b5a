import type { Pack } from '../dex/types.js';
import type { Lang } from '../messages/lang.js';
import type { Daily } from './daily.js';
import type { DetailRecords, Hunts } from './details.js';
import type { Earnings } from './earnings.js';
import type { Care, CareLog, Raising } from './pet-history.js';
import type { Adventure, Games } from './play.js';
import type { SyncParts } from './sync.js';

/** The version of the save's format that this release writes. */
export const SAVE_VERSION = 2;

/** How many Pokémon travel with the trainer. The rest wait in the box. */
export const PARTY_SIZE = 6;

/** How many moves a Pokémon takes into battle. */
export const BATTLE_MOVES = 4;

/** Each pack numbers its creatures in a block of this size, above every national number. */
export const PACK_BLOCK = 10_000;

/** What is known of one form. Every catch implies seen; `both` is an ordinary and a shiny one. */
export const MARKS = ['seen', 'ordinary', 'shiny', 'both'] as const;

/** One of {@link MARKS}. */
export type Mark = (typeof MARKS)[number];

/** How entries fill the boxes: in order, with a new box for each generation, or forms at the end. */
export const LAYOUTS = ['order', 'generation', 'forms-last'] as const;

/** One of {@link LAYOUTS}. */
export type Layout = (typeof LAYOUTS)[number];

/** A named collection, apart from its marks. */
export interface Agenda {
  name: string;
  /** The id of a dex list, or the form ids of a list that the trainer supplied. */
  dex: string | string[];
  /** Whether the goal is every form, not just one of each species. */
  forms: boolean;
  /** Whether only shiny catches count towards the goal. */
  shiny: boolean;
  /** Whether a form that Pokémon HOME cannot store has no entry of its own. */
  home?: boolean;
  /** Whether a female form has no entry of its own. */
  noGender?: boolean;
  /** Whether a form that differs only in looks has no entry of its own. */
  noCosmetic?: boolean;
  /** In order when left out. */
  layout?: Layout;
  /** Milliseconds since 1970, like every time in the save. It orders the agendas. */
  createdAt: number;
}

/** One agenda's marks, notes and details by form id. Unknown ids are kept. */
export interface Ledger extends DetailRecords {
  marks: Record<string, Mark>;
  notes: Record<string, string>;
  /** The texts that lost when two devices changed one note, until it is next written. */
  otherNotes?: Record<string, string[]>;
}

/** A pet as the save holds it. */
export interface SavedPet {
  name: string;
  bornAt: number;
  /** The id of the owned Pokémon that it is, if it is one. */
  pokemon: string | null;
  care: Care;
  /** The actions that led to `care`. Absent until there is one. */
  log?: CareLog;
  /** Absent in a pet from version 1, until it is cared for. */
  raising?: Raising;
}

/** One of the trainer's own Pokémon: the player's facts only, never the species' data. */
export interface Owned {
  form: string;
  nickname: string | null;
  level: number;
  exp: number;
  shiny: boolean;
  /** By name. Null means the form's first ability. */
  ability: string | null;
  /** Moves known beside its level-up moves: kept from an earlier stage, or imported. */
  moves: string[];
  /** The trainer's choice of moves for battle. Empty leaves the choice to the game. */
  battleMoves: string[];
  /** The id of the agenda that it was registered in, which evolving marks. */
  agenda: string;
  /** Orders those who travel, the lowest leading. Null waits in the box. */
  place: number | null;
  joinedAt: number;
  /**
   * The level that it earned on the adventure, in points: 1250 is halfway from 12 to 13. An adopted
   * one has 0. Absent in one from version 1; `earnedPoints` knows what that means.
   */
  earned?: number;
}

/** What kinds of edit `undo` reverses. */
// prettier-ignore
export const EDIT_KINDS = [
  'see', 'catch', 'unmark', 'note', 'agenda-new', 'agenda-edit', 'agenda-delete', 'agenda-copy', 'adopt', 'rename',
  'release', 'pet-release', 'pack-add', 'pack-remove', 'import', 'replace',
  'games-own', 'games-drop', 'evolve', 'pet-rename', 'details', 'hunt-found', 'hunt-drop',
] as const;

/** One value that an edit changed. A side that is left out means that there was no value. */
export interface Difference {
  path: string[];
  before?: unknown;
  after?: unknown;
}

/** An edit to the record, with what it takes to reverse it. */
export interface Edit {
  kind: (typeof EDIT_KINDS)[number];
  /** What it was done to, in no language: `Pikachu, Eevee (+3)`. May be empty. */
  subject: string;
  at: number;
  differences: Difference[];
}

/**
 * Everything that a trainer has: plain JSON, the same on disk, in a browser and in an export.
 * An id may point at something since deleted, which lets `undo` bring it back with its links.
 */
export interface Save extends SyncParts, Earnings, Hunts {
  format: 'pokeagenda';
  /** 1 only in a save that a program kept from the first release. A change raises it. */
  version: 1 | typeof SAVE_VERSION;
  settings: {
    /** Null until the trainer chooses. */
    lang: Lang | null;
    /** The id of the active agenda. */
    agenda: string;
    /** The address of a hosted web app, for share links. Null until the trainer gives one. */
    shareUrl: string | null;
  };
  /** The state of the random generator. */
  random: number[];
  /** By id. There is always at least one. */
  agendas: Record<string, Agenda>;
  /** By agenda id: exactly one for each agenda. */
  ledgers: Record<string, Ledger>;
  pets: { active: string | null; members: Record<string, SavedPet> };
  /** The trainer's own Pokémon, by id. */
  team: Record<string, Owned>;
  adventure: Adventure;
  games: Games;
  /** Absent until the daily silhouette is first played. */
  daily?: Daily;
  /** By id. */
  packs: Record<string, Pack>;
  /** The video games that the trainer owns, by id. Ids that this release does not know are kept. */
  ownedGames?: Record<string, true>;
  /** The edits that `undo` can reverse, by rising serial number. An export leaves it empty. */
  history: Record<string, Edit>;
  /** What each `undo` since the last edit changed, for `redo` to reverse. An export leaves it out. */
  undone?: Record<string, Edit>;
}
