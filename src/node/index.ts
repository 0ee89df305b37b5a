// The package's `pokeagenda/node` entry: the save on disk, and the data that came with the package.
export type { Backup, BackupReason } from './backups.js';
export { loadDex } from './data.js';
export { dataFolder } from './folder.js';
export { wordRestore } from './restore-words.js';
export { loadSprites } from './sprites.js';
export { StoreError, type StoreErrorCode } from './store-error.js';
export { openStore } from './store.js';
export type { RestoreProblem, RestoreResult, SendResult, Store, StoreOptions } from './types.js';
