import { nameKey, printable } from '../core/text.js';
import { without } from '../save/keys.js';
import { BATTLE_MOVES, PARTY_SIZE } from '../save/types.js';
import type { Definitions } from './definition.js';
import { seat } from './enlisting.js';
import * as field from './fields.js';
import { requireName } from './lookup.js';
import { partyOf, pokemonOf, requireMember, withOwned } from './members.js';
import { followName } from './pets.js';
import { refuse } from './refusal.js';

/** Where a Pokémon can be sent: to the front of the party, into the party, or to the box. */
export const PLACES = ['lead', 'party', 'box'] as const;

/** The commands that manage owned Pokémon. `pokemon` is a nickname, an id or a species. */
export type TeamCommand =
  /** A null nickname takes the old one away. */
  | { type: 'rename'; pokemon: string; nickname: string | null }
  | { type: 'release'; pokemon: string }
  /** An empty list leaves the choice to the game again. */
  | { type: 'choose-moves'; pokemon: string; moves: string[] }
  | { type: 'place'; pokemon: string; place: (typeof PLACES)[number] };

/** What a {@link TeamCommand} did. */
export type TeamEvent =
  | { type: 'joined'; id: string; name: string; boxed: boolean }
  | { type: 'renamed'; id: string; name: string; from: string }
  | { type: 'released'; id: string; name: string }
  | { type: 'moves-chosen'; id: string; name: string; moves: string[] }
  | { type: 'placed'; id: string; name: string; place: (typeof PLACES)[number] };

/** Why it was refused. */
export type TeamRefusal =
  | { code: 'no-team' }
  | { code: 'unknown-pokemon'; text: string; choices: string[] }
  | { code: 'ambiguous-pokemon'; text: string; choices: string[] }
  | { code: 'move-not-known'; name: string; text: string; choices: string[] }
  | { code: 'too-many-moves'; max: number }
  | { code: 'last-in-party'; name: string }
  | { code: 'party-full'; max: number };

/** Checks and carries out each {@link TeamCommand}. */
export const teamCommands: Definitions<TeamCommand> = {
  rename: {
    fields: { pokemon: field.query, nickname: field.nullable(field.text) },
    needs: 'details',
    run(save, command, { dex }) {
      const member = requireMember(save, dex, command.pokemon);
      const nickname = command.nickname === null ? null : requireName(command.nickname);
      const name = nickname ?? member.form.name;
      const renamed = withOwned(save, member, { nickname });
      const pet = followName(renamed, member, { name, isNickname: nickname !== null });
      return {
        save: pet.save,
        events: [{ type: 'renamed', id: member.id, from: member.name, name }, ...pet.events],
        edit: { kind: 'rename', subject: name },
      };
    },
  },

  release: {
    fields: { pokemon: field.query },
    needs: 'details',
    run(save, command, { dex }) {
      const { id, name } = requireMember(save, dex, command.pokemon);
      return {
        save: { ...save, team: without(save.team, [id]) },
        events: [{ type: 'released', id, name }],
        edit: { kind: 'release', subject: name },
      };
    },
  },

  'choose-moves': {
    fields: { pokemon: field.query, moves: field.queries },
    needs: 'details',
    run(save, command, { dex }) {
      const member = requireMember(save, dex, command.pokemon);
      const { id, name } = member;
      const known = pokemonOf(dex, member).moves.map((move) => move.name);
      const chosen = command.moves.map(
        (text) =>
          known.find((move) => nameKey(move) === nameKey(text)) ??
          refuse({ code: 'move-not-known', name, text: printable(text), choices: known }),
      );
      const moves = [...new Set(chosen)];
      if (moves.length > BATTLE_MOVES) refuse({ code: 'too-many-moves', max: BATTLE_MOVES });
      return {
        save: withOwned(save, member, { battleMoves: moves }),
        events: [{ type: 'moves-chosen', id, name, moves }],
      };
    },
  },

  place: {
    fields: { pokemon: field.query, place: field.oneOf(PLACES) },
    needs: 'details',
    run(save, { pokemon, place }, { dex }) {
      const member = requireMember(save, dex, pokemon);
      const { id, name } = member;
      const party = partyOf(save, dex);
      const travels = party.some((other) => other.id === id);
      const events = [{ type: 'placed' as const, id, name, place }];
      if (place === 'box') {
        if (travels && party.length === 1) refuse({ code: 'last-in-party', name });
        return { save: withOwned(save, member, { place: null }), events };
      }
      if (!travels && party.length === PARTY_SIZE) refuse({ code: 'party-full', max: PARTY_SIZE });
      if (place === 'party')
        return { save: travels ? save : seat(save, [[id, member.owned]]), events };
      const leaderPlace = party[0]?.owned.place ?? 1;
      return { save: withOwned(save, member, { place: leaderPlace - 1 }), events };
    },
  },
};
