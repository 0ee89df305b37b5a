// Adds Pokémon to the trainer's own.
import { createMember } from '../save/create.js';
import { catchMark } from '../save/marks.js';
import { PARTY_SIZE, type Owned, type Save } from '../save/types.js';
import { addEntries } from './ledger.js';
import { partyIds } from './members.js';

/** A Pokémon about to join. What is left out starts at its usual value. */
export type Newcomer = Pick<Owned, 'form'> &
  Partial<
    Pick<Owned, 'nickname' | 'level' | 'shiny' | 'ability' | 'moves' | 'battleMoves' | 'earned'>
  >;

/** Adds Pokémon under the given ids, and marks their forms caught in `agenda`. */
export function enlist(
  save: Save,
  newcomers: Record<string, Newcomer>,
  agenda: string,
  now: number,
): Save {
  const usual = { ...createMember(agenda, now), earned: 0 };
  const joined = Object.entries(newcomers).map(([id, facts]): [string, Owned] => [
    id,
    { ...usual, ...facts },
  ]);
  const entries = joined.map(([, { form, shiny }]) => ({ form, mark: catchMark(shiny) }));
  const seated = seat(save, joined);
  return agenda in save.agendas ? addEntries(seated, agenda, entries).save : seated;
}

/** Puts Pokémon at the end of the party while it has room, and the rest in the box. */
export function seat(save: Save, arrivals: [id: string, owned: Owned][]): Save {
  if (arrivals.length === 0) return save;
  const party = partyIds(save.team);
  const last = save.team[party.at(-1) ?? '']?.place ?? 0;
  const seated = arrivals.map(([id, owned], index): [string, Owned] => {
    const place = party.length + index < PARTY_SIZE ? last + 1 + index : null;
    return [id, { ...owned, place }];
  });
  return { ...save, team: { ...save.team, ...Object.fromEntries(seated) } };
}
