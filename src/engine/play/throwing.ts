import type { GuessingGame } from '../../core/guessing-game.js';
import { parseWholeNumber } from '../../core/typed-input.js';
import type { Dex } from '../../dex/types.js';
import { BETTER_BALLS, type BetterBall } from '../../save/earnings.js';
import type { Encounter } from '../../save/play.js';
import type { Save } from '../../save/types.js';
import { adventureAgenda } from '../agenda-commands.js';
import { spendItem } from '../bag.js';
import type { Change, Context } from '../context.js';
import type { Definitions } from '../definition.js';
import { earnedAt } from '../earned.js';
import { enlist } from '../enlisting.js';
import type { GameEvent } from '../events.js';
import * as field from '../fields.js';
import { newId } from '../ids.js';
import { helperOf } from '../raising.js';
import { diceFrom } from '../random.js';
import { refuse } from '../refusal.js';
import {
  describeWild,
  formOf,
  leave,
  nameOf,
  requireEncounter,
  withEncounter,
  type Wild,
} from './encounter.js';
import { oddsOf } from './odds.js';
import { payForWild } from './rewards.js';
import { newRound, replay, secretOf } from './rounds.js';

/** One failed ball in this many scares the wild Pokémon away. */
const FLEE_ODDS = 4;

/** The commands that catch: a throw opens a round, and guesses play it. */
export type ThrowCommand =
  /** `ball` is one from the bag. Left out: one of the encounter's three plain ones. */
  | { type: 'throw'; ball?: BetterBall }
  /** A number, or a line as typed. One that is no valid guess is refused and costs no try. */
  | { type: 'throw-guess'; guess: string | number };

/** What a {@link ThrowCommand} did. */
export type ThrowEvent =
  | { type: 'ball-thrown'; min: number; max: number; tries: number; ball?: BetterBall }
  | { type: 'pet-cheered'; name: string }
  /** A grown pet kept the wild Pokémon from fleeing. */
  | { type: 'pet-calmed'; name: string }
  | { type: 'ball-hint'; guess: number; direction: 'higher' | 'lower' }
  | { type: 'ball-failed'; name: string; number: number; balls: number }
  /** `id` is the new member's, for `rename`. */
  | ({ type: 'caught'; id: string; number: number; attempts: number } & Wild)
  | { type: 'wild-fled'; name: string };

/** Why it was refused. */
export type ThrowRefusal =
  | { code: 'ball-in-air' }
  | { code: 'no-ball' }
  | { code: 'not-a-number' }
  | { code: 'out-of-range'; min: number; max: number };

/** Checks and carries out each {@link ThrowCommand}. */
export const throwCommands: Definitions<ThrowCommand> = {
  throw: {
    fields: { ball: field.optional(field.oneOf(BETTER_BALLS)) },
    needs: 'details',
    run(save, { ball: kind }, context) {
      const encounter = requireEncounter(save, context.dex);
      if (encounter.challenge) refuse({ code: 'not-wild' });
      if (ballOf(encounter)) refuse({ code: 'ball-in-air' });
      const paid = kind ? spendItem(save, kind) : save;
      const { min, max, tries, pet } = oddsOf(save, encounter, context, kind);
      const dice = diceFrom(save.random);
      const ball = { round: newRound({ min, max }, dice), tries, ...(kind && { kind }) };
      const cheer: GameEvent[] = pet === null ? [] : [{ type: 'pet-cheered', name: pet }];
      return {
        save: withEncounter({ ...paid, random: dice.state() }, { ...encounter, ball }),
        events: [...cheer, { type: 'ball-thrown', min, max, tries, ...(kind && { ball: kind }) }],
      };
    },
  },

  'throw-guess': {
    fields: { guess: field.queryOrNumber },
    needs: 'details',
    run(save, command, context) {
      const encounter = requireEncounter(save, context.dex);
      const { game, ...thrown } = ballOf(encounter) ?? refuse({ code: 'no-ball' });
      // Text is read here, because the game itself would take `q` as giving the secret away.
      const typed = command.guess;
      const guess = typeof typed === 'string' ? (parseWholeNumber(typed) ?? NaN) : typed;
      game.guess(guess);
      const { outcome, attempts, min, max } = game;
      if (outcome === 'correct') return capture(save, encounter, game, context);
      if (outcome === 'out-of-range') refuse({ code: 'out-of-range', min, max });
      if (outcome !== 'higher' && outcome !== 'lower') refuse({ code: 'not-a-number' });
      if (attempts >= thrown.tries) return breakFree(save, encounter, game, context.dex);

      const { round } = thrown;
      const ball = { ...thrown, round: { ...round, guesses: [...round.guesses, guess] } };
      return {
        save: withEncounter(save, { ...encounter, ball }),
        events: [{ type: 'ball-hint', guess, direction: outcome }],
      };
    },
  },
};

/** The ball in the air, with its live game. One that an edited save left finished is no ball. */
export function ballOf({
  ball,
}: Encounter): (NonNullable<Encounter['ball']> & { game: GuessingGame }) | undefined {
  if (!ball) return undefined;
  const game = replay(ball.round);
  return game.isOver || game.attempts >= ball.tries ? undefined : { ...ball, game };
}

function capture(save: Save, encounter: Encounter, game: GuessingGame, context: Context): Change {
  const { dex, now } = context;
  const wild = describeWild(dex, encounter);
  const { form, level, shiny, ability } = encounter.wild;
  const usual = ability === formOf(dex, encounter.wild).abilities[0];
  const newcomer = { form, ...earnedAt(level), shiny, ability: usual ? null : ability };

  const id = newId(save, now, save.team);
  const home = adventureAgenda(save, now);
  const joined = enlist(home.save, { [id]: newcomer }, home.id, now);
  const ending = leave(
    joined,
    { type: 'caught', ...wild, id, number: secretOf(game), attempts: game.attempts },
    { type: 'joined', id, name: wild.name, boxed: joined.team[id]?.place === null },
  );
  return payForWild(ending, encounter, context);
}

function breakFree(save: Save, encounter: Encounter, game: GuessingGame, dex: Dex): Change {
  const name = nameOf(dex, encounter.wild);
  const balls = encounter.ball?.kind ? encounter.balls : encounter.balls - 1;
  const failure: GameEvent = { type: 'ball-failed', name, number: secretOf(game), balls };
  const dice = diceFrom(save.random);
  const isScared = dice.integer(1, FLEE_ODDS) === 1 && balls > 0;
  const helper = helperOf(save);
  const calmer = isScared && helper?.perk === 'calmer' ? helper : undefined;
  const flees = balls === 0 || (isScared && !calmer);
  const events: GameEvent[] = calmer
    ? [failure, { type: 'pet-calmed', name: calmer.name }]
    : [failure];
  const rolled = { ...save, random: dice.state() };
  return flees
    ? leave(rolled, failure, { type: 'wild-fled', name })
    : { save: withEncounter(rolled, { ...encounter, balls, ball: null }), events };
}
