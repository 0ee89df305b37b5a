import abilities from '../../dist/data/abilities.json' with { type: 'json' };
import evolutions from '../../dist/data/evolutions.json' with { type: 'json' };
import facts from '../../dist/data/facts.json' with { type: 'json' };
import games from '../../dist/data/games.json' with { type: 'json' };
import index from '../../dist/data/index.json' with { type: 'json' };
import learnsets from '../../dist/data/learnsets.json' with { type: 'json' };
import moves from '../../dist/data/moves.json' with { type: 'json' };
import names from '../../dist/data/names.json' with { type: 'json' };
import places from '../../dist/data/places.json' with { type: 'json' };
import taught from '../../dist/data/taught.json' with { type: 'json' };
import type { IndexData, Parts } from '../dex/data.js';
import { createDex } from '../dex/dex.js';
import type { Dex } from '../dex/types.js';

const files: Record<keyof Parts, unknown> = {
  abilities,
  evolutions,
  facts,
  games,
  learnsets,
  moves,
  names,
  places,
  taught,
};

/** The real Pokédex, with all its data at hand. Works in Node and in a browser. */
export const dex: Dex = createDex({
  index: index as unknown as IndexData,
  part: (name) => (files as Parts)[name],
});
