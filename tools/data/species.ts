import { isDeepStrictEqual } from 'node:util';
import { Dex } from '@pkmn/sim';
import { STAGES } from '../../src/core/pokemon-fields.js';
import { TYPE_NAMES } from '../../src/dex/chart.js';
import { entry, NONE, type IndexData, type RegionalData } from '../../src/dex/data.js';
import { makeRuns } from '../../src/dex/runs.js';
import { writeTraits } from '../../src/dex/traits.js';
import { meaningOf, wordsOf } from '../../src/dex/spelling.js';
import type { Collectable } from '../../src/dex/types.js';
import { collectableOf } from './collecting.js';
import { originOf, stageOf } from './evolutions.js';
import { keepableOf, speciesName, traitsOf, type SourceForm } from './forms.js';
import { formsInDex } from './regional-forms.js';
import { regionalDexes } from './regional.js';
import { Table } from './table.js';

/** The multipliers that the simulator writes as 0, 1, 2 and 3. */
const MULTIPLIERS = [1, 2, 0.5, 0];

/** The index: every form, the type chart and the regional dexes. */
export function compileIndex(forms: readonly SourceForm[]): IndexData {
  const species = forms.filter(({ form }) => form === null);
  const abilities = new Table<string>();
  const otherTraits = new Table<number[]>();
  const usualTraits = species.map((form) => traitsRun(form, abilities));
  const traitsRow = (form: SourceForm): number => {
    const run = traitsRun(form, abilities);
    const asUsual = isDeepStrictEqual(run, usualTraits[form.number - 1]);
    return asUsual ? 0 : species.length + otherTraits.add(run);
  };
  const distance = (form: SourceForm, other = form): number =>
    forms.indexOf(form) - forms.indexOf(other);

  return {
    names: species.map(speciesName),
    generations: species
      .filter(({ sim }, at) => sim.gen !== species[at + 1]?.sim.gen)
      .map(({ number }) => number),
    legendary: species
      .filter(({ sim }) => sim.tags.some((tag) => /Legendary|Mythical/.test(tag)))
      .map(({ number }) => number),
    forms: {
      id: forms.map(({ id }) => id),
      form: forms.map(({ form }) => form ?? ''),
      battleId: forms.map((form) => form.sim.name.replace(speciesName(form), '')),
      stage: forms.map(({ sim }) => STAGES.indexOf(stageOf(sim))),
      traits: forms.map(traitsRow),
      evolvesFrom: forms.map((form) =>
        distance(form, originOf(keepableOf(form, forms), forms)?.parent),
      ),
      returnsTo: forms.map((form) => distance(form, keepableOf(form, forms))),
    },
    traits: writeTraits([...usualTraits, ...otherTraits.values].flat()),
    abilities: abilities.values,
    formNames: Object.fromEntries(
      forms.flatMap(({ id, form, gameName }) =>
        gameName !== null && addsWords(gameName, form ?? '♂') ? [[id, gameName]] : [],
      ),
    ),
    chart: TYPE_NAMES.map((attacker) =>
      TYPE_NAMES.map((defender) =>
        entry(MULTIPLIERS, Dex.types.get(defender).damageTaken[attacker] ?? NONE),
      ),
    ),
    regional: Object.fromEntries(
      Object.entries(regionalDexes()).map(([id, order]) => [id, compileRegional(id, order, forms)]),
    ),
    collecting: compileCollecting(forms),
  };
}

function compileRegional(id: string, order: number[], forms: readonly SourceForm[]): RegionalData {
  const own = new Set<SourceForm | undefined>();
  const lacks = new Set<SourceForm>();
  for (const number of order) {
    const keepable = keepableForms(number, forms);
    const listed = formsInDex(id, keepable);
    if (listed[0] !== keepable[0]) own.add(listed[0]);
    for (const form of keepable) if (!listed.includes(form)) lacks.add(form);
  }
  return [
    makeRuns(order),
    runsWhere(forms, (form) => own.has(form)),
    runsWhere(forms, (form) => lacks.has(form)),
  ];
}

function compileCollecting(forms: readonly SourceForm[]): IndexData['collecting'] {
  const where = (trait: keyof Collectable, value: boolean): string =>
    runsWhere(forms, (form) => {
      if (form.battleOnly) return false;
      return collectableOf(form, keepableForms(form.number, forms))[trait] === value;
    });
  return {
    notInHome: where('home', false),
    noShiny: where('shiny', false),
    gender: where('gender', true),
    cosmetic: where('cosmetic', true),
  };
}

function keepableForms(number: number, forms: readonly SourceForm[]): SourceForm[] {
  return forms.filter((form) => form.number === number && !form.battleOnly);
}

function runsWhere(forms: readonly SourceForm[], test: (form: SourceForm) => boolean): string {
  return makeRuns(forms.flatMap((form, position) => (test(form) ? [position] : [])));
}

function traitsRun(form: SourceForm, table: Table<string>): number[] {
  const { types, abilities, hidden, stats } = traitsOf(form);
  return [
    ...[types[0], types[1]].map((name) => (name ? TYPE_NAMES.indexOf(name) : NONE)),
    ...[abilities[0], abilities[1], hidden].map((name) => (name ? table.add(name) : NONE)),
    ...stats,
  ];
}

/** Whether a name would be read differently from the label, and so is worth its bytes. */
function addsWords(name: string, label: string): boolean {
  return meaningOf(wordsOf(name)).join() !== meaningOf(wordsOf(label)).join();
}
