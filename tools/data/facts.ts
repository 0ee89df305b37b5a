import type { FactsData } from '../../src/dex/data.js';
import { GAME_TITLES, NEWEST_GAME } from './corrections.js';
import { originOf } from './evolutions.js';
import type { SourceForm } from './forms.js';
import { games, oakSpecies } from './sources.js';

/** Sizes, catch rates, games and evolutions. */
export function compileFacts(forms: readonly SourceForm[]): FactsData {
  const catchRates = new Map(oakSpecies.map((oak) => [oak.national_id, oak.catch_rate]));
  const rows = forms.map(({ number, form, sim, collector }): FactsData['rows'][number] => {
    const obtainable = collector?.obtainableIn ?? (form === null ? [NEWEST_GAME] : []);
    return [
      collector && collector.height > 0 ? collector.height / 100 : null,
      sim.weightkg || null,
      catchRates.get(number) ?? null,
      games.flatMap(({ id }, position) => (obtainable.includes(id) ? [position] : [])),
    ];
  });

  const evolutions: FactsData['evolutions'] = {};
  for (const into of forms) {
    const origin = originOf(into, forms);
    if (!origin) continue;
    for (const { id } of origin.from) {
      (evolutions[id] ??= []).push([into.id, origin.level, origin.method]);
    }
  }
  return { games: games.map(({ id, name }) => GAME_TITLES[id] ?? name), rows, evolutions };
}
