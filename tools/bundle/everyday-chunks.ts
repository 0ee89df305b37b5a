// Each file that a command loads costs more than the few kilobytes in it. So the everyday commands
// load three files each: the main one, the common one, and their own.
import { resolve } from 'node:path';

/** The roots of each chunk, which takes all that they import. A module goes to the first that wants it. */
const ROOTS = {
  main: ['faces/cli/main.ts'],
  common: [
    'faces/cli/run.ts',
    // What two of the chunks below use, so that neither has to load the other.
    'faces/cli/brief-run.ts',
    'faces/cli/detail-flags.ts',
    'faces/cli/json.ts',
    'faces/cli/tips.ts',
    'faces/terminal/signs.ts',
    'dex/evolving.ts',
    'dex/game-bound.ts',
    'dex/games/offers.ts',
    'engine/agendas.ts',
    'engine/context.ts',
    'engine/ledger.ts',
    'view/words.ts',
  ],
  show: ['faces/cli/commands/show.ts'],
  list: ['faces/cli/commands/list.ts'],
  change: [
    'faces/cli/commands/marks.ts',
    'storage/sqlite/commit.ts',
    'save/schema.ts',
    'storage/sqlite/backups.ts',
  ],
  // The rest of the engine, which any other change loads.
  subjects: ['engine/subjects.ts', 'messages/engine/index.ts'],
};

/** The same, as the bundler's groups. */
export const EVERYDAY_CHUNKS = Object.entries(ROOTS).map(([name, roots]) => {
  const paths = roots.map((root) => resolve('src', root));
  return { name, test: (id: string): boolean => paths.includes(resolve(id)) };
});
