import { Dex } from '@pkmn/sim';
import { STAGES } from '../../src/core/pokemon-fields.js';
import { TYPE_NAMES } from '../../src/dex/chart.js';
import { entry, NONE, TRAITS_LENGTH, type IndexData } from '../../src/dex/data.js';
import { meaningOf, wordsOf } from '../../src/dex/spelling.js';
import { originOf, stageOf } from './evolutions.js';
import { keepableOf, speciesName, traitsOf, type SourceForm } from './forms.js';
import { regionalDexes } from './regional.js';
import { Table } from './table.js';

/** The multipliers that the simulator writes as 0, 1, 2 and 3. */
const MULTIPLIERS = [1, 2, 0.5, 0];

/** The index: every form, the type chart and the regional dexes. */
export function compileIndex(forms: readonly SourceForm[]): IndexData {
  const species = forms.filter(({ form }) => form === null);
  const abilities = new Table<string>();
  const traits = new Table<number[]>();
  const position = (form: SourceForm | undefined): number => (form ? forms.indexOf(form) : NONE);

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
      number: forms.map(({ number }) => number),
      form: forms.map(({ form }) => form ?? ''),
      battleId: forms.map((form) => (form.sim.name === speciesName(form) ? '' : form.sim.name)),
      stage: forms.map(({ sim }) => STAGES.indexOf(stageOf(sim))),
      traits: forms.map((form) => traits.add(traitsRun(form, abilities)) * TRAITS_LENGTH),
      evolvesFrom: forms.map((form) => position(originOf(keepableOf(form, forms), forms)?.parent)),
      returnsTo: forms.map((form) => (form.battleOnly ? position(keepableOf(form, forms)) : NONE)),
    },
    traits: traits.values.flat(),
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
    regional: regionalDexes(),
  };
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
