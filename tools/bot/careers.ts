// What each kind of trainer sets out to do, and what is counted of it.
import { lineupOf } from '../../src/app/lineup.js';
import { MAX_LEVEL } from '../../src/core/pokemon-fields.js';
import { earnedAt } from '../../src/engine/earned.js';
import { enlist } from '../../src/engine/enlisting.js';
import type { GameEvent } from '../../src/engine/events.js';
import { badgeId, leadersOf } from '../../src/engine/play/leaders.js';
import { REGIONS } from '../../src/engine/play/regions.js';
import { habitat } from '../../src/engine/play/wild.js';
import type { Command } from '../../src/engine/step.js';
import { createSave } from '../../src/save/create.js';
import { journeyView } from '../../src/view/journey.js';
import { aimless, any, careful, reckless, type Player } from './player.js';
import { has, type Trainer } from './trainer.js';

/** After losing to a leader, a trainer explores this many times before trying again. */
const REST = 5;
/** A career is given up after this many encounters. */
const MOST_ENCOUNTERS = 600;

/** A way through one league. The counts are of wild encounters, and `Infinity` means never. */
export interface LeagueRun {
  /** Each challenge, by the leader's rank. */
  challenges: { rank: number; won: boolean }[];
  firstBadge: number;
  champion: number;
}

/** Plays some encounters from a new save, and tells of each whether it ended in a catch. */
export function catches(trainer: Trainer, player: Player, encounters: number): boolean[] {
  return Array.from({ length: encounters }, () => has(trainer.battle(player), 'caught'));
}

/** Explores from a new save, and challenges whenever the next goal says so, with a team by type. */
export function runLeague(trainer: Trainer, lastRank = 9): LeagueRun {
  const run: LeagueRun = { challenges: [], firstBadge: Infinity, champion: Infinity };
  let rest = 0;
  for (let encounters = 1; encounters <= MOST_ENCOUNTERS; encounters += 1) {
    trainer.battle(careful);
    rest -= 1;
    const { goal } = journeyView(trainer.save, trainer.dex);
    if (goal.kind !== 'challenge' || rest > 0) continue;

    const { rank } = goal.leader;
    const won = has(trainer.battle(careful, challengeByType(trainer)), 'league-won');
    run.challenges.push({ rank, won });
    if (!won) rest = REST;
    if (won && rank === 1) run.firstBadge = encounters;
    if (won && rank === 9) run.champion = encounters;
    if (won && rank === lastRank) break;
  }
  return run;
}

/** Faces any leader with random moves and a random team of the region, at the leader's level. */
export function challengeAtRandom(trainer: Trainer): boolean {
  const { dex, dice } = trainer;
  const region = any(REGIONS, dice);
  const leaders = leadersOf(dex, region);
  const { level, size, rank } = any(leaders, dice);
  const species = habitat(dex, region.id, level).filter(([form]) => !form?.legendary);
  const team = Array.from({ length: size }, (_, index) => {
    const form = any(any(species, dice), dice).id;
    return [`member${index}`, { form, ...earnedAt(level) }] as const;
  });
  const badges = leaders.slice(0, rank - 1).map((leader) => [badgeId(leader), 0] as const);

  const save = { ...createSave(dice.integer(1, 2 ** 30)), badges: Object.fromEntries(badges) };
  trainer.save = enlist(save, Object.fromEntries(team), 'main', 0);
  const opening: Command = { type: 'league-challenge', region: region.id };
  return has(trainer.battle(aimless, opening), 'league-won');
}

/** Plays recklessly, with any Pokémon of any level, and gives each battle's events. */
export function runWild(trainer: Trainer, battles: number): GameEvent[][] {
  const { dex, dice } = trainer;
  const level = dice.integer(1, MAX_LEVEL);
  const team = Array.from({ length: dice.integer(1, 6) }, (_, index) => {
    const form = dex.keepable(any(dex.forms, dice)).id;
    return [`member${index}`, { form, ...earnedAt(level) }] as const;
  });
  trainer.save = enlist(trainer.save, Object.fromEntries(team), 'main', 0);
  return Array.from({ length: battles }, () => trainer.battle(reckless));
}

/** The challenge of one who takes the lineup on offer, which goes by types, levels and stats. */
export function challengeByType({ save, dex }: Pick<Trainer, 'save' | 'dex'>): Command {
  return lineupOf(save, dex).command ?? { type: 'league-challenge' };
}
