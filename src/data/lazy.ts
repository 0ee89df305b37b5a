// The data for a web page, fetched as it is needed.
import index from '../../dist/data/index.json' with { type: 'json' };
import type { IndexData, Parts } from '../dex/data.js';
import { createDex } from '../dex/dex.js';
import type { Dex } from '../dex/types.js';

// A bundler makes each of these a download of its own.
const FILES: Record<keyof Parts, () => Promise<{ default: unknown }>> = {
  abilities: () => import('../../dist/data/abilities.json'),
  evolutions: () => import('../../dist/data/evolutions.json'),
  facts: () => import('../../dist/data/facts.json'),
  games: () => import('../../dist/data/games.json'),
  places: () => import('../../dist/data/places.json'),
  learnsets: () => import('../../dist/data/learnsets.json'),
  moves: () => import('../../dist/data/moves.json'),
  names: () => import('../../dist/data/names.json'),
  taught: () => import('../../dist/data/taught.json'),
};

const loaded: Partial<Record<keyof Parts, unknown>> = {};

/** The parts that were asked for before they had come. */
const missed = new Set<keyof Parts>();

function partIfLoaded<Name extends keyof Parts>(name: Name): Parts[Name] | undefined {
  if (!loaded[name]) missed.add(name);
  return loaded[name] as Parts[Name] | undefined;
}

/**
 * The real Pokédex with only its index, for a page that must start fast. Facts, evolutions,
 * learnsets, moves, abilities and `pokemon` throw until {@link loadDetails} has resolved, and
 * names in other languages find nothing.
 */
export const dex: Dex = createDex({
  index: index as unknown as IndexData,
  partIfLoaded,
  part(name) {
    const part = partIfLoaded(name);
    if (!part) throw new Error(`The dex has no ${name} yet. Await loadDetails() first.`);
    return part;
  },
});

/** Fetches these parts of the data for {@link dex}. One that has come is not fetched again. */
export async function loadParts(...names: (keyof Parts)[]): Promise<void> {
  await Promise.all(names.map(async (name) => (loaded[name] ??= (await FILES[name]()).default)));
}

/** Fetches what every screen about single Pokémon needs. */
export function loadPokemonParts(): Promise<void> {
  return loadParts('facts', 'evolutions', 'learnsets', 'moves', 'abilities');
}

/** Fetches all the rest of the data for {@link dex}. Calling it again costs nothing. */
export function loadDetails(): Promise<void> {
  return loadParts(...(Object.keys(FILES) as (keyof Parts)[]));
}

/**
 * Runs work on {@link dex}. If it asks for parts that have not come, they are fetched and it runs
 * again, so it must change nothing. Rejects when the work throws or a download fails.
 */
export async function withParts<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    missed.clear();
    try {
      const result = work();
      if (missed.size === 0) return result;
    } catch (thrown) {
      if (missed.size === 0) throw thrown;
    }
    await loadParts(...missed);
  }
}
