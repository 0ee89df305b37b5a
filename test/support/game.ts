import { wordRefusal } from '../../src/engine/refusal.js';
import { step, type Command } from '../../src/engine/step.js';
import { createSave } from '../../src/save/create.js';
import type { Save } from '../../src/save/types.js';
import { dex } from './dex.js';

/** A fixed moment for tests. */
export const NOW = Date.UTC(2026, 0, 15, 12);

/** Carries out commands in order, failing the test on a refusal. */
export function play(commands: Command[], save: Save = createSave(1), now = NOW): Save {
  return commands.reduce((current, command) => {
    const result = step(current, command, { dex, now });
    if (!result.ok) throw new Error(wordRefusal(result.error, 'en'));
    return result.save;
  }, save);
}

/** What one command gives. */
export function attempt(save: Save, command: Command, now = NOW) {
  return step(save, command, { dex, now });
}
