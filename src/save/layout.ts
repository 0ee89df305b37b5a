// What a storage must know of the save's parts. A part is one row, unless a list here says not.
import type { Save } from './types.js';

type Parts = readonly (keyof Save)[];

/** Every part in its usual order, so that the same save always gives the same JSON. */
export const PARTS: Parts = [
  'format',
  'version',
  'settings',
  'random',
  'agendas',
  'ledgers',
  'pets',
  'team',
  'adventure',
  'bag',
  'prizes',
  'badges',
  'hallOfFame',
  'hunts',
  'huntOdds',
  'games',
  'daily',
  'packs',
  'ownedGames',
  'history',
  'undone',
  'stamps',
  'sync',
  'replica',
];

/** Records by agenda id. Each entry is a row, which a change to another agenda need not load. */
export const PARTS_BY_AGENDA: Parts = ['ledgers'];

/** The undo and redo stacks. Each edit is a row, and no backup holds one. */
export const UNDO_PARTS: Parts = ['history', 'undone'];

/**
 * Parts that are too long to validate whole on each command, with how many keys deep their
 * entries lie. Only the entries that change are validated.
 */
export const LONG_PARTS: Partial<Record<keyof Save, number>> = {
  ledgers: 3,
  team: 1,
  packs: 1,
  history: 1,
  undone: 1,
  stamps: 0,
  replica: 2,
};
