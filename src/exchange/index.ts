// The package entry `pokeagenda/exchange`. Each format's library loads only when it is first needed.
export { EXPORT_FORMATS, makeExport } from './export/export.js';
export type { ExportedFile, ExportFormat, ExportOptions } from './export/export.js';
export { readImport } from './import/import.js';
export { readPack } from './import/pack.js';
export { ledgerOfReading } from './import/reading.js';
export type { ImportFormat, ImportOptions, ImportResult, Reading } from './import/reading.js';
export { IMPORT_LIMITS } from './limits.js';
export { wordProblem, wordSkipped } from './problems.js';
export type { ExchangeError, ExchangeWarning, Skipped, SkipReason } from './problems.js';
export { isShareCode, makeShareCode, parseShareCode, shareUrl } from './share/code.js';
export type { SharedAgenda, ShareResult } from './share/code.js';
