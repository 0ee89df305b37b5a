// The simulator links species and battle forms. This extends its links to every collector's form.
import { Dex, type Species } from '@pkmn/sim';
import { STAGES, type Stage } from '../../src/core/pokemon-fields.js';
import type { EvolutionsData } from '../../src/dex/data.js';
import { traitsOf, type SourceForm } from './forms.js';
import { methodsOf, type Methods } from './methods.js';
import { rulesOf } from './sources.js';
import { Table } from './table.js';

/** The level that stands in for a stone, a trade or friendship, by the stage that is reached. */
const HOUSE_LEVELS: Record<Stage, number> = { baby: 1, basic: 10, 'stage-1': 25, 'stage-2': 40 };

/** A house level is at least this far above the level that the pre-evolution was reached at. */
const HOUSE_GAP = 5;

/** Where one form comes from. */
export interface Origin {
  /** The form that its card shows before it. */
  parent: SourceForm;
  /** The forms that can evolve into it. */
  from: SourceForm[];
  level: number;
  methods: Methods;
}

/** Every branch of every evolution. */
export function compileEvolutions(forms: readonly SourceForm[]): EvolutionsData {
  const ways = new Table<EvolutionsData['ways'][number]>();
  const branches = forms.flatMap((form, into) => {
    const origin = originOf(form, forms);
    if (!origin) return [];
    const [method, ...older] = origin.methods;
    const way = ways.add(older.length > 0 ? { method, older } : { method });
    return origin.from.map((parent) => ({
      from: forms.indexOf(parent),
      into,
      level: origin.level,
      way,
    }));
  });
  return {
    from: branches.map(({ from }) => from),
    into: branches.map(({ into }) => into),
    level: branches.map(({ level }) => level),
    way: branches.map(({ way }) => way),
    ways: ways.values,
  };
}

/** A species' stage. All its forms share it, even those that do not evolve. */
export function stageOf(sim: Species): Stage {
  const species = Dex.species.get(sim.baseSpecies);
  const before = preEvolution(species);
  if (before) return STAGES[STAGES.indexOf(stageOf(before)) + 1] ?? 'stage-2';
  // The data does not mark babies: they are the ones that cannot breed until they evolve.
  const breeds = ({ eggGroups }: Species): boolean => !eggGroups.includes('Undiscovered');
  const isBaby = !breeds(species) && species.evos.some((name) => breeds(Dex.species.get(name)));
  return isBaby ? 'baby' : 'basic';
}

/** Where a form comes from, or `undefined` when nothing evolves into it. */
export function originOf(into: SourceForm, forms: readonly SourceForm[]): Origin | undefined {
  const rules = rulesOf(into.sim);
  const before = preEvolution(rules);
  if (into.battleOnly) return undefined;
  if (!before) return originOfChange(into, forms);

  const keepable = (number: number): SourceForm[] =>
    forms.filter((form) => form.number === number && !form.battleOnly);
  const parents = keepable(before.num).filter(
    ({ sim }) => rulesOf(sim).name === before.name || rulesOf(sim).evos.includes(rules.name),
  );
  const [base] = parents;
  if (!base) throw new Error(`No form evolves into ${into.id}.`);
  const how = { level: levelOf(rules), methods: methodsOf(rules) };

  // A look is inherited: East Shellos becomes East Gastrodon, and a female stays female.
  const look = (parent: SourceForm): string => parent.id.slice(base.id.length);
  const alike = parents.find((parent) => parent !== base && into.id.endsWith(look(parent)));
  if (alike) return { parent: alike, from: [alike], ...how };

  // A look that no parent has is not offered as a branch, or Milcery would have 63 of them.
  const siblings = keepable(into.number);
  const plainest = siblings.find(
    (form) =>
      preEvolution(rulesOf(form.sim))?.name === before.name &&
      JSON.stringify(traitsOf(form)) === JSON.stringify(traitsOf(into)),
  );
  const hasOwnLook = (parent: SourceForm): boolean =>
    parent !== base && siblings.some(({ id }) => id === into.id + look(parent));
  const from = plainest === into ? parents.filter((parent) => !hasOwnLook(parent)) : [];
  return { parent: base, from, ...how };
}

/** A form that an item brings about, such as Silvally's, comes from where its usual form does. */
function originOfChange({ sim }: SourceForm, forms: readonly SourceForm[]): Origin | undefined {
  const usual = forms.find((form) => form.sim.name === sim.changesFrom);
  const origin = usual && originOf(usual, forms);
  return origin && { ...origin, from: [] };
}

// The simulator leaves Meltan out, since it evolves only in Pokémon GO.
function preEvolution(sim: Species): Species | undefined {
  const name = sim.name === 'Melmetal' ? 'Meltan' : sim.prevo;
  return name ? Dex.species.get(name) : undefined;
}

function levelOf(sim: Species): number {
  const before = preEvolution(sim);
  if (!before) return 0;
  return sim.evoLevel ?? Math.max(HOUSE_LEVELS[stageOf(sim)], levelOf(before) + HOUSE_GAP);
}
