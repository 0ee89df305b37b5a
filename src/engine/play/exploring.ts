import { printable } from '../../core/text.js';
import type { Dex } from '../../dex/types.js';
import { seedState } from '../../save/generator.js';
import type { Encounter } from '../../save/play.js';
import type { Save } from '../../save/types.js';
import { adventureAgenda } from '../agenda-commands.js';
import type { Change, Context } from '../context.js';
import type { Definitions } from '../definition.js';
import { earnedAt } from '../earned.js';
import { enlist } from '../enlisting.js';
import type { GameEvent } from '../events.js';
import * as field from '../fields.js';
import { newId } from '../ids.js';
import { addEntries } from '../ledger.js';
import { requireForm } from '../lookup.js';
import { helperOf } from '../raising.js';
import { diceFrom } from '../random.js';
import { refuse } from '../refusal.js';
import { fight } from './battling.js';
import { contendersOf } from './contenders.js';
import {
  caughtInAdventure,
  describeWild,
  formOf,
  leaderIn,
  leave,
  openEncounter,
  requireEncounter,
  type Wild,
} from './encounter.js';
import { badgesIn } from './leaders.js';
import { WEAK_AT } from './odds.js';
import { regionOf, REGIONS, requireRegion, startersOf, type Region } from './regions.js';
import { rollSeed } from './rounds.js';
import { atLevel, enter, levelInTheWild, squadOf, STARTER_LEVEL } from './squad.js';
import { rarityOf, rollWild, wildLevel } from './wild.js';

const BALLS = 3;

/** The commands that begin and leave an encounter. `region` is a name or a generation. */
export type ExploreCommand =
  /** Another region's starter takes the trainer to that region. */
  | { type: 'choose-starter'; species: string }
  | { type: 'travel'; region: string | number }
  /** An open encounter is resumed, and `seed` is then ignored: nothing rolls it again. */
  | { type: 'explore'; seed?: number; region?: string | number }
  /** Always works, whatever the battle or a ball is doing. */
  | { type: 'run' };

/** What an {@link ExploreCommand} did. */
export type ExploreEvent =
  | { type: 'starter-chosen'; form: string; name: string }
  | { type: 'travelled'; region: number; name: string }
  /** `fresh` means not yet caught in the adventure. */
  | ({ type: 'wild-appeared'; fresh: boolean } & Wild)
  | ({ type: 'encounter-resumed' } & Wild)
  /** The first one out fights below its own level, which was not earned on the adventure. */
  | { type: 'level-held'; name: string; level: number }
  | { type: 'ran-away' }
  | { type: 'team-trained' };

/** Why it was refused. */
export type ExploreRefusal =
  | { code: 'no-starter' }
  | { code: 'has-starter' }
  | { code: 'not-a-starter'; text: string; choices: string[] }
  | { code: 'unknown-region'; text: string; choices: string[] }
  | { code: 'no-encounter' };

/** Checks and carries out each {@link ExploreCommand}. */
export const exploreCommands: Definitions<ExploreCommand> = {
  'choose-starter': {
    fields: { species: field.query },
    needs: 'details',
    run(save, { species }, { dex, now }) {
      if (contendersOf(save, dex).length > 0) refuse({ code: 'has-starter' });
      const { id: form, name } = requireForm(dex, species);
      const region =
        REGIONS.find((one) => startersOf(dex, one).some(({ id }) => id === form)) ??
        refuse({
          code: 'not-a-starter',
          text: printable(species),
          choices: startersOf(dex, regionOf(save)).map(({ label }) => label),
        });
      const trip = travel(save, region);
      const home = adventureAgenda(trip.save, now);
      const id = newId(save, now, save.team);
      const joined = enlist(
        home.save,
        { [id]: { form, ...earnedAt(STARTER_LEVEL) } },
        home.id,
        now,
      );
      const boxed = joined.team[id]?.place === null;
      return {
        save: joined,
        events: [
          ...trip.events,
          { type: 'starter-chosen', form, name },
          { type: 'joined', id, name, boxed },
        ],
      };
    },
  },

  travel: {
    fields: { region: field.queryOrNumber },
    needs: 'details',
    run(save, command) {
      const region = requireRegion(command.region);
      const events = [{ type: 'travelled' as const, region: region.id, name: region.name }];
      return { save: travel(save, region).save, events };
    },
  },

  explore: {
    fields: { seed: field.optional(field.number), region: field.optional(field.queryOrNumber) },
    needs: 'simulator',
    run(save, { seed, region }, context) {
      const trip = travel(save, region === undefined ? regionOf(save) : requireRegion(region));
      const open = openEncounter(save, context.dex);
      const next: Change = open
        ? { ...trip, events: [resumption(context.dex, open)] }
        : meet(trip.save, seed, context);
      return { save: next.save, events: [...trip.events, ...next.events] };
    },
  },

  run: {
    fields: {},
    needs: 'details',
    run(save, _command, { dex }) {
      const leader = leaderIn(dex, requireEncounter(save, dex));
      if (leader) return leave(save, { type: 'league-lost', leader, why: 'gave-up' });
      return leave(save, { type: 'ran-away' });
    },
  },
};

function travel(save: Save, { id, name }: Region): Change {
  if (id === save.adventure.region) return { save, events: [] };
  return {
    save: { ...save, adventure: { ...save.adventure, region: id } },
    events: [{ type: 'travelled', region: id, name }],
  };
}

function resumption(dex: Dex, encounter: Encounter): GameEvent {
  const leader = leaderIn(dex, encounter);
  if (leader) return { type: 'league-resumed', leader };
  return { type: 'encounter-resumed', ...describeWild(dex, encounter) };
}

function meet(save: Save, seed: number | undefined, context: Context): Change {
  const { dex, now } = context;
  const squad = squadOf(save, dex);
  const first = squad[0] ?? refuse({ code: 'no-starter' });
  const team = squad.map((member) => enter(dex, atLevel(member, levelInTheWild(save, member))));

  const dice = diceFrom(seed === undefined ? save.random : seedState(seed));
  const levels = team.map(({ level }) => level);
  const region = regionOf(save).id;
  const scouted = helperOf(save)?.perk === 'scout';
  const place = { region, level: wildLevel(levels, dice), badges: badgesIn(save, region), scouted };
  const isCaught = caughtInAdventure(save);
  const wild = rollWild(dex, place, isCaught, dice);
  // A trainer who attacks to make the catch sure does not lose it by that attack.
  const holdsOnAbove = WEAK_AT[rarityOf(dex, formOf(dex, wild))];
  const start = { choices: [], balls: BALLS, ball: null, holdsOnAbove };
  const encounter = { seed: rollSeed(dice), wild, team, ...start };

  const home = adventureAgenda({ ...save, random: dice.state() }, now);
  const seen = addEntries(home.save, home.id, [{ form: wild.form, mark: 'seen' }]).save;
  const opening = fight(seen, encounter, context);
  const fresh = !isCaught(formOf(dex, wild));
  const events: GameEvent[] = [{ type: 'wild-appeared', ...describeWild(dex, encounter), fresh }];
  const level = levelInTheWild(save, first);
  if (level < first.owned.level) events.push({ type: 'level-held', name: first.name, level });
  return { save: opening.save, events: [...events, ...opening.events] };
}
