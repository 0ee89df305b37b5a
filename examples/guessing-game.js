// The guessing game, played by a program. Run it with: node examples/guessing-game.js
import { GuessingGame, InvalidRangeError, seededRandom } from 'pokeagenda';

// The game is handed its luck. `Math.random` works too; a seed gives the same secret every run.
const game = new GuessingGame(1, 100, seededRandom(1));
while (!game.isOver) {
  const { min, max } = game.remaining;
  console.log(game.guess(Math.floor((min + max) / 2)));
}

// It also reads what a person types. Only valid guesses count.
const typed = new GuessingGame(-1000, 1000, seededRandom(2));
for (const line of ['12abc', '5000', ' 1.000 ', 'sair']) console.log(typed.guess(line));

try {
  new GuessingGame(10, 1, Math.random);
} catch (error) {
  if (!(error instanceof InvalidRangeError)) throw error;
  console.log(error.message);
}
