import type { Handlers } from '../context.js';
import { battleHandlers, type BattleCommand } from './battling.js';
import { exploreHandlers, type ExploreCommand } from './exploring.js';
import { guessHandlers, type GuessCommand } from './guessing.js';
import { throwHandlers, type ThrowCommand } from './throwing.js';

/** The commands of the adventure and the guessing games. */
export type PlayCommand = ExploreCommand | BattleCommand | ThrowCommand | GuessCommand;

/** Carries out {@link PlayCommand}. */
export const playHandlers: Handlers<PlayCommand> = {
  ...exploreHandlers,
  ...battleHandlers,
  ...throwHandlers,
  ...guessHandlers,
};

/** Whether the command needs `battles` in its context, so that others never load a simulator. */
export function needsBattles({ type }: { type: string }): boolean {
  return type === 'explore' || type === 'battle-move' || type === 'battle-switch';
}
