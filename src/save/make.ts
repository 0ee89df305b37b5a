import { patch } from './patch.js';
import type { Save } from './types.js';

/** The save as the JSON text of an export or a backup. The undo history stays on its device. */
export function makeSaveText(save: Save): string {
  return `${JSON.stringify(patch(save, { history: {} }))}\n`;
}
