import { GuessingGame } from '../../core/guessing-game.js';
import type { Round } from '../../save/play.js';
import { seededRandom, type Dice } from '../random.js';

/** A seed for something that is replayed apart from the save's own dice. */
export function rollSeed(dice: Dice): number {
  return dice.integer(0, 2 ** 31 - 1);
}

/** A round that nobody has guessed at yet. */
export function newRound({ min, max }: { min: number; max: number }, dice: Dice): Round {
  return { min, max, seed: rollSeed(dice), guesses: [] };
}

/** The live game for a saved round, with its guesses made again. */
export function replay({ min, max, seed, guesses }: Round): GuessingGame {
  const game = new GuessingGame(min, max, seededRandom(seed));
  for (const guess of guesses) game.guess(guess);
  return game;
}

/** Ends a game, which is the only way to learn its secret. */
export function secretOf(game: GuessingGame): number {
  game.quit();
  return game.secret ?? game.min;
}

/** The guesses of a round, each with the side of it that the secret is on. */
export function hintsOf(round: Round): { guess: number; direction: 'higher' | 'lower' }[] {
  const game = replay({ ...round, guesses: [] });
  return round.guesses.flatMap((guess) => {
    game.guess(guess);
    const direction = game.outcome;
    return direction === 'higher' || direction === 'lower' ? { guess, direction } : [];
  });
}
