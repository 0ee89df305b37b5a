import { Dex } from '@pkmn/sim';
import { STAGES } from '../../src/core/pokemon-fields.js';
import { TYPE_NAMES } from '../../src/dex/chart.js';
import { entry, NONE, type FormRow, type IndexData, type TraitsRow } from '../../src/dex/data.js';
import { meaningOf, wordsOf } from '../../src/dex/spelling.js';
import { originOf, stageOf } from './evolutions.js';
import { returnsTo, speciesName, traitsOf, type SourceForm } from './forms.js';
import { regionalDexes } from './regional.js';
import { Table } from './table.js';

/** The multipliers that the simulator writes as 0, 1, 2 and 3. */
const MULTIPLIERS = [1, 2, 0.5, 0];

/** The index: every form, the type chart and the regional dexes. */
export function compileIndex(forms: readonly SourceForm[]): IndexData {
  const species = forms.filter(({ form }) => form === null);
  const abilities = new Table<string>();
  const traits = new Table<TraitsRow>();
  const rows = forms.map((form) => formRow(form, forms, traits.add(traitsRow(form, abilities))));

  return {
    names: species.map(speciesName),
    generations: species
      .filter(({ sim }, at) => sim.gen !== species[at + 1]?.sim.gen)
      .map(({ number }) => number),
    legendary: species
      .filter(({ sim }) => sim.tags.some((tag) => /Legendary|Mythical/.test(tag)))
      .map(({ number }) => number),
    ids: forms.map(({ id }) => id),
    rows,
    traits: traits.values,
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

function formRow(source: SourceForm, forms: readonly SourceForm[], traits: number): FormRow {
  const { number, form, sim } = source;
  const position = (other: SourceForm | undefined): number => (other ? forms.indexOf(other) : NONE);
  const stage = STAGES.indexOf(stageOf(sim));
  const keepable = source.battleOnly ? returnsTo(source, forms) : source;
  if (!keepable) throw new Error(`${source.id} has no form to return to.`);

  const row: FormRow = [number, traits, stage, position(originOf(keepable, forms)?.parent)];
  const battleId = sim.name === speciesName(source) ? '' : sim.name;
  if (form !== null || battleId) row.push(form ?? '', battleId);
  if (source.battleOnly) row.push(position(keepable));
  return row;
}

function traitsRow(form: SourceForm, table: Table<string>): TraitsRow {
  const { types, abilities, hidden, stats } = traitsOf(form);
  return [
    ...[types[0], types[1]].map((name) => (name ? TYPE_NAMES.indexOf(name) : NONE)),
    ...[abilities[0], abilities[1], hidden].map((name) => (name ? table.add(name) : NONE)),
    ...stats,
  ] as TraitsRow;
}

/** Whether a name would be read differently from the label, and so is worth its bytes. */
function addsWords(name: string, label: string): boolean {
  return meaningOf(wordsOf(name)).join() !== meaningOf(wordsOf(label)).join();
}
