import type { FactsData } from '../../src/dex/data.js';
import { GAME_TITLES, NEWEST_GAME } from './corrections.js';
import { originOf } from './evolutions.js';
import type { SourceForm } from './forms.js';
import { games, oakSpecies } from './sources.js';
import { Table } from './table.js';

/** Sizes, catch rates, games and evolutions. */
export function compileFacts(forms: readonly SourceForm[]): FactsData {
  const catchRates = new Map(oakSpecies.map((oak) => [oak.national_id, oak.catch_rate]));
  const gameLists = new Table<number[]>();
  return {
    height: forms.map(({ collector }) =>
      collector && collector.height > 0 ? collector.height / 100 : null,
    ),
    weight: forms.map(({ sim }) => sim.weightkg || null),
    catchRate: forms.map(({ number }) => catchRates.get(number) ?? null),
    games: forms.map((form) => gameLists.add(gamesOf(form))),
    gameLists: gameLists.values,
    // `Red/Blue` reads the same in both languages, where `Red and Blue` does not.
    gameTitles: games.map(({ id, name }) => (GAME_TITLES[id] ?? name).replaceAll(' and ', '/')),
    evolutions: compileEvolutions(forms),
  };
}

function gamesOf({ collector, form }: SourceForm): number[] {
  const obtainable = collector?.obtainableIn ?? (form === null ? [NEWEST_GAME] : []);
  return games.flatMap(({ id }, position) => (obtainable.includes(id) ? [position] : []));
}

function compileEvolutions(forms: readonly SourceForm[]): FactsData['evolutions'] {
  const evolutions: FactsData['evolutions'] = {};
  for (const into of forms) {
    const origin = originOf(into, forms);
    if (!origin) continue;
    for (const { id } of origin.from) {
      (evolutions[id] ??= []).push([into.id, origin.level, origin.method]);
    }
  }
  return evolutions;
}
