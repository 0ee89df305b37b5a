import { nameKey } from '../core/text.js';
import { parsePack } from '../dex/pack-file.js';
import type { Dex, Pack } from '../dex/types.js';
import { createSave } from '../save/create.js';
import type { Games } from '../save/play.js';
import type { Owned, Save } from '../save/types.js';
import { addAgenda } from './agenda-commands.js';
import { agendaNamed, agendasOf } from './agendas.js';
import { mergeDaily } from './daily/merge.js';
import { differences } from './differences.js';
import { seat } from './enlisting.js';
import { mergeHunts } from './hunts.js';
import { addEntries, entriesOf, ledgerOf } from './ledger.js';
import { leftOutOf, type LeftOut } from './left-out.js';
import { mergeEarnings } from './merge-earnings.js';
import { nextOffset } from './packs.js';
import { keepPetsApart } from './repairs.js';

/** How much of each kind a merge added. */
export type Added = Record<'marks' | 'pokemon' | 'agendas' | 'pets' | 'packs', number>;

/** Whether a save holds nothing of the trainer's but, perhaps, their language. */
export function isBlank(save: Save): boolean {
  return differences({ ...createSave(0), settings: save.settings }, save).length === 0;
}

/** Adds their save to ours: agendas by name, everything else by id, ours first where both have one. */
export function merge(
  ours: Save,
  theirs: Save,
  dex: Dex,
  now: number,
): { save: Save; added: Added; keptNotes: string[]; keptDetails: string[]; leftOut: LeftOut[] } {
  const { save, homes, marks, keptNotes, keptDetails } = mergeAgendas(ours, theirs, now);
  const packs = mergePacks(ours, theirs);
  const members = { ...theirs.pets.members, ...ours.pets.members };
  const joined: Save = {
    ...save,
    ...mergeEarnings(ours, theirs),
    ...mergeHunts(ours, theirs),
    packs,
    pets: { active: ours.pets.active ?? theirs.pets.active, members },
    games: mergeGames(ours.games, theirs.games),
  };
  if (theirs.ownedGames) joined.ownedGames = { ...ours.ownedGames, ...theirs.ownedGames };
  if (theirs.daily) joined.daily = mergeDaily(ours.daily, theirs.daily);

  const arrivals = arrivalsFrom(theirs, joined, homes);
  const merged = seat(keepPetsApart(joined, ours, now), arrivals);
  const growth = (before: object, after: object): number =>
    Object.keys(after).length - Object.keys(before).length;
  return {
    save: merged,
    keptNotes,
    keptDetails,
    leftOut: leftOutOf({ ours, theirs, merged }, dex, keptNotes),
    added: {
      marks,
      pokemon: arrivals.length,
      agendas: growth(ours.agendas, save.agendas),
      pets: growth(ours.pets.members, members),
      packs: growth(ours.packs, packs),
    },
  };
}

/** Our save with their agendas. `homes` gives our id for each of theirs. */
function mergeAgendas(
  ours: Save,
  theirs: Save,
  now: number,
): {
  save: Save;
  homes: Map<string, string>;
  marks: number;
  keptNotes: string[];
  keptDetails: string[];
} {
  let save = ours;
  let marks = 0;
  const keptNotes: string[] = [];
  const keptDetails: string[] = [];
  const homes = new Map<string, string>();
  for (const { id, ...agenda } of agendasOf(theirs)) {
    const existing = agendaNamed(save, agenda.name);
    const home = existing ? { save, id: existing.id } : addAgenda(save, agenda, now);
    const marked = addEntries(home.save, home.id, entriesOf(ledgerOf(theirs, id)));
    homes.set(id, home.id);
    marks += marked.changed.length;
    keptNotes.push(...marked.keptNotes);
    keptDetails.push(...marked.keptDetails);
    save = marked.save;
  }
  return { save, homes, marks, keptNotes, keptDetails };
}

function mergeGames(ours: Games, theirs: Games): Games {
  const best = { ...ours.best };
  for (const [range, attempts] of Object.entries(theirs.best)) {
    best[range] = Math.min(attempts, best[range] ?? attempts);
  }
  // The larger count, not the sum, so that merging again changes nothing.
  return { ...ours, best, solved: Math.max(ours.solved, theirs.solved) };
}

/** Their Pokémon that we lack, their party first, each registered in our copy of its agenda. */
function arrivalsFrom(theirs: Save, ours: Save, homes: Map<string, string>): [string, Owned][] {
  const order = ({ place }: Owned): number => place ?? Number.MAX_SAFE_INTEGER;
  return Object.entries(theirs.team)
    .filter(([id, { form }]) => !(id in ours.team) && !lacksCreature(ours.packs, form))
    .sort(([, a], [, b]) => order(a) - order(b))
    .map(([id, owned]) => [id, { ...owned, agenda: homes.get(owned.agenda) ?? owned.agenda }]);
}

/** Both sets of packs. Our version of one gains the creatures that their Pokémon need. */
function mergePacks(ours: Save, theirs: Save): Save['packs'] {
  const packs = { ...ours.packs };
  const arriving = Object.entries(theirs.team).filter(([id]) => !(id in ours.team));
  for (const [id, pack] of Object.entries(theirs.packs)) {
    const own = packs[id];
    const isNeeded = ([, { form }]: [string, Owned]): boolean =>
      form.startsWith(`${id}:`) && lacksCreature(packs, form);
    if (!own) packs[id] = { ...pack, offset: nextOffset(packs) };
    else if (arriving.some(isNeeded)) packs[id] = withCreaturesOf(pack, own);
  }
  return packs;
}

/** Our pack with the creatures that only theirs has, or as it is when the two contradict each other. */
export function withCreaturesOf(theirs: Pack, ours: Pack): Pack {
  const names = new Set(ours.creatures.map(({ name }) => nameKey(name)));
  const numbers = new Set(ours.creatures.map(({ number }) => number));
  let highest = Math.max(...numbers, ...theirs.creatures.map(({ number }) => number));
  const creatures = [...ours.creatures];
  for (const creature of theirs.creatures.filter(({ name }) => !names.has(nameKey(name)))) {
    const isTaken = numbers.has(creature.number);
    if (isTaken) highest += 1;
    creatures.push(isTaken ? { ...creature, number: highest } : creature);
  }
  const parsed = parsePack({ name: ours.name, creatures });
  return parsed.ok ? { ...ours, creatures: parsed.pack.creatures } : ours;
}

/** Whether a form id names a creature that its pack, among these, does not have. */
export function lacksCreature(packs: Save['packs'], form: string): boolean {
  const [id = '', key] = form.split(':');
  const pack = key === undefined ? undefined : packs[id];
  return pack !== undefined && !pack.creatures.some(({ name }) => nameKey(name) === key);
}
