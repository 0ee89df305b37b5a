// Who goes into a battle, and at what level.
import { expectedPower, numbersOf } from '../../dex/attacks.js';
import type { Dex } from '../../dex/types.js';
import type { Encounter } from '../../save/play.js';
import { BATTLE_MOVES, PARTY_SIZE, type Save } from '../../save/types.js';
import { earnedLevel } from '../earned.js';
import { battleMovesOf } from '../member-moves.js';
import { abilityOf, boxOf, partyOf, type Member } from '../members.js';

/** The level of a new trainer's first Pokémon. */
export const STARTER_LEVEL = 5;

/** Lent to a Pokémon that has no attack, so that a young Abra or Magikarp can win. */
const LENT_MOVE = 'Tackle';

/** Those who battle: the party's real Pokémon or, when it has only pack creatures, the box's. */
export function squadOf(save: Save, dex: Dex): Member[] {
  const battles = ({ form }: Member): boolean => form.pack === null;
  const party = partyOf(save, dex).filter(battles);
  return party.length > 0 ? party : boxOf(save, dex).filter(battles).slice(0, PARTY_SIZE);
}

/** The highest level that the trainer has earned, or 0. */
function bestEarnedLevel(save: Save): number {
  return Object.values(save.team).reduce(
    (best, owned) => Math.max(best, earnedLevel(save, owned)),
    0,
  );
}

/** The level at which a member meets wild Pokémon. An adopted one keeps to the trainer's best. */
export function levelInTheWild(save: Save, { owned }: Member): number {
  const earned = earnedLevel(save, owned);
  if (earned > 0) return earned;
  return Math.min(owned.level, Math.max(STARTER_LEVEL, bestEarnedLevel(save)));
}

/** A member as it was, or will be, at another level. */
export function atLevel(member: Member, level: number): Member {
  return { ...member, owned: { ...member.owned, level } };
}

/** A member as it enters a battle. */
export function enter(dex: Dex, member: Member): Encounter['team'][0] {
  const { form, nickname, level, shiny, battleMoves } = member.owned;
  const moves = battleMovesOf(dex, member);
  return {
    form,
    level,
    shiny,
    ability: abilityOf(member),
    moves: battleMoves.length === BATTLE_MOVES ? moves : withAnAttack(dex, moves),
    id: member.id,
    nickname,
  };
}

/** Up to four of the moves, with an attack lent if they have none. */
export function withAnAttack(dex: Dex, names: string[]): string[] {
  const armed = names.some((name) => {
    const move = numbersOf(dex, name);
    return move && expectedPower(dex, move) > 0;
  });
  return (armed ? names : [LENT_MOVE, ...names]).slice(0, BATTLE_MOVES);
}
