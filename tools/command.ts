import { fileURLToPath } from 'node:url';

/** The built command. */
export const COMMAND = fileURLToPath(new URL('../dist/cli/pokeagenda.cjs', import.meta.url));
