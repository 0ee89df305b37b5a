import { patch } from '../../save/patch.js';
import type { Handlers } from '../context.js';

/** The commands of the adventure and the guessing games. */
export type PlayCommand = { type: 'score'; min: number; max: number; attempts: number };

/** Carries out {@link PlayCommand}. */
export const playHandlers: Handlers<PlayCommand> = {
  score(save, { min, max, attempts }) {
    const range = `${min}..${max}`;
    if (attempts >= (save.games.best[range] ?? Infinity)) return { save, events: [] };
    const games = { ...save.games, best: { ...save.games.best, [range]: attempts } };
    return { save: patch(save, { games }), events: [{ type: 'best-score', attempts }] };
  },
};

/** Whether the command needs `battles` in its context, so that others never load a simulator. */
export function needsBattles(command: { type: string }): boolean {
  return command.type.startsWith('battle-');
}
