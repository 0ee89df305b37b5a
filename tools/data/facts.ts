import { Dex, toID, type Species } from '@pkmn/sim';
import type { FactsData } from '../../src/dex/data.js';
import type { Breeding } from '../../src/dex/types.js';
import { catchRateOf } from './catch-rates.js';
import type { SourceForm } from './forms.js';
import type { GameTitles } from './games/titles.js';
import { rulesOf } from './sources.js';
import { Table } from './table.js';

/** Sizes, catch rates, breeding and games. */
export function compileFacts(forms: readonly SourceForm[], titles: GameTitles): FactsData {
  const breedings = new Table<Breeding>();
  return {
    height: forms.map(({ sim }) => sim.heightm || null),
    weight: forms.map(({ sim }) => sim.weightkg || null),
    catchRate: forms.map(({ sim, number }) => catchRateOf(toID(sim.baseSpecies), number)),
    breeding: forms.map(({ sim }) => breedings.add(breedingOf(rulesOf(sim)))),
    breedings: breedings.values,
    ...titles,
  };
}

function breedingOf({ baseSpecies, gender, genderRatio, eggGroups }: Species): Breeding {
  // The simulator gives each of Meowstic's genders a form, and so a ratio, of its own.
  if (Dex.species.get(baseSpecies).baseForme === 'M') return { female: 0.5, eggGroups };
  return { female: gender === 'N' ? null : genderRatio.F, eggGroups };
}
