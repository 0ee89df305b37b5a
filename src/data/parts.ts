import abilities from '../../dist/data/abilities.json' with { type: 'json' };
import facts from '../../dist/data/facts.json' with { type: 'json' };
import learnsets from '../../dist/data/learnsets.json' with { type: 'json' };
import moves from '../../dist/data/moves.json' with { type: 'json' };
import type { Parts } from '../dex/data.js';

/** All the compiled data but the index. */
export const parts = { abilities, facts, learnsets, moves } as unknown as Parts;
