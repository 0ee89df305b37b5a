// The moves of the trainer's own Pokémon.
import { movesAt, rankMoves, type MoveNumbers } from '../dex/attacks.js';
import type { Dex } from '../dex/types.js';
import { BATTLE_MOVES } from '../save/types.js';
import { pokemonOf, type Member } from './members.js';

/** The moves that it takes into battle: the trainer's choice, else its best attacks of each type. */
export function battleMovesOf(dex: Dex, member: Member): string[] {
  if (member.owned.battleMoves.length > 0) return member.owned.battleMoves;
  return rankMoves(dex, member.form, movesOf(dex, member)).slice(0, BATTLE_MOVES);
}

/** The moves that it knows. A real Pokémon's are found without building it, which is slow. */
export function movesOf(dex: Dex, member: Pick<Member, 'form' | 'owned'>): MoveNumbers[] {
  const { form, owned } = member;
  if (form.pack === null) return movesAt(dex, form, owned.level, owned.moves);
  return pokemonOf(dex, member).moves.map(({ name, type, power, accuracy }) => {
    return { name, type: type.name, power, accuracy };
  });
}
