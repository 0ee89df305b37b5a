// Two ways to play, both from what a screen shows and nothing else.
import type { Dice } from '../../src/engine/random.js';
import type { Command } from '../../src/engine/step.js';
import type { AdventureView, BattleView, MoveOption } from '../../src/view/adventure.js';

/** Decides the next command. */
export type Player = (view: AdventureView, dice: Dice) => Command;

const EFFECT = { super: 2, normal: 1, weak: 0.5, none: 0 };

/**
 * Plays as a person who has read the rules: it knocks out what it already has, weakens a new
 * species (further when the throw is not yet sure), halves the range, and evolves when it can.
 */
export const careful: Player = (view, dice) => {
  switch (view.phase) {
    case 'starter': {
      const { starters } = any(view.regions, dice);
      return { type: 'choose-starter', species: any(starters, dice).form };
    }
    case 'ready': {
      const member = view.team.find(({ evolutions }) => evolutions.length > 0);
      if (!member) return { type: 'explore' };
      return { type: 'evolve', pokemon: member.id, into: any(member.evolutions, dice).form };
    }
    case 'throw':
      return { type: 'throw-guess', guess: (view.remaining.min + view.remaining.max) >> 1 };
    case 'battle':
      return fightWell(view, dice);
  }
};

/** Does anything that the screen offers, to reach the corners that a careful player avoids. */
export const reckless: Player = (view, dice) => {
  const roll = dice.integer(1, 100);
  if (view.phase === 'ready' && roll <= 30) {
    return roll <= 15
      ? { type: 'travel', region: any(view.regions, dice).id }
      : { type: 'place', pokemon: any(view.team, dice).id, place: 'lead' };
  }
  if (view.phase === 'throw') {
    const guess = dice.integer(view.remaining.min, view.remaining.max);
    return roll === 1 ? { type: 'run' } : { type: 'throw-guess', guess };
  }
  if (view.phase !== 'battle') return careful(view, dice);

  if (roll <= 5) return { type: roll === 1 ? 'run' : 'throw' };
  const bench = view.bench.filter(({ available }) => available);
  if (view.prompt !== 'move' || (roll <= 15 && bench.length > 0)) {
    return { type: 'battle-switch', pokemon: any(bench, dice).id };
  }
  const moves = view.moves.filter(({ usable }) => usable);
  return { type: 'battle-move', move: any(moves, dice).name };
};

/** One of the items. None to choose from means that the game is stuck. */
export function any<Item>(items: readonly Item[], dice: Dice): Item {
  const item = items[dice.integer(0, Math.max(0, items.length - 1))];
  if (item === undefined) throw new Error('Stuck: the screen offers nothing to choose.');
  return item;
}

function fightWell({ wild, odds, prompt, bench, moves }: BattleView, dice: Dice): Command {
  if (wild.fresh && wild.hp < wild.maxHp * (odds.sure ? 0.7 : 0.5)) return { type: 'throw' };
  if (prompt !== 'move') {
    const able = bench.filter(({ available }) => available);
    return { type: 'battle-switch', pokemon: any(able, dice).id };
  }
  const worth = ({ power, effect }: MoveOption): number => (power ?? 0) * EFFECT[effect ?? 'none'];
  const [best] = moves.filter(({ usable }) => usable).sort((a, b) => worth(b) - worth(a));
  return best && worth(best) > 0 ? { type: 'battle-move', move: best.name } : { type: 'throw' };
}
