import type { Plugin } from 'rolldown';

const SIMULATOR = /[\\/]@pkmn[\\/]sim[\\/]build[\\/]esm[\\/](.+)\.mjs(?:\?.*)?$/;

/** The tables that a battle with no items and no legality check never reads, by module. */
const UNUSED: Partial<Record<string, string>> = {
  learnsets: 'Learnsets',
  legality: 'Legality',
  pokemongo: 'PokemonGoData',
  items: 'Items',
  'text/abilities': 'AbilitiesText',
  'text/default': 'DefaultText',
  'text/items': 'ItemsText',
  'text/moves': 'MovesText',
};

/**
 * Leaves out of `@pkmn/sim` what our battles do not need. It serves rolldown and Vite alike.
 * The simulator imports all of its data up front, so each table is emptied rather than removed.
 */
export function slimSimulator(): Plugin & { enforce: 'pre' } {
  return {
    name: 'slim-simulator',
    enforce: 'pre',
    load: {
      filter: { id: SIMULATOR },
      handler: (id) => standIn(SIMULATOR.exec(id)?.[1]?.replaceAll('\\', '/') ?? ''),
    },
  };
}

function standIn(path: string): string | undefined {
  if (path === 'sim/team-validator') return 'export const TeamValidator = undefined;';
  // The streams hold a debugging `eval`, which a bundler warns of and a page must not have.
  if (path === 'sim/battle-stream') return 'export class BattlePlayer {}';
  const [, generation, module = ''] = /^data\/(?:mods\/gen(\d)\w*\/)?(.+)$/.exec(path) ?? [];
  // An older generation's rules are loaded at start-up, which only asks for their number.
  if (generation && module === 'index') return `export const Scripts = { gen: ${generation} };`;
  const table = UNUSED[module];
  return table && `export const ${table} = {};`;
}
