// An everyday command imports much that it never uses. Each module below gets a chunk of its own,
// and its importers get a stand-in, which loads that chunk only when it must.
import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';

/** Writes a stand-in, given the code that loads the real module. */
type StandIn = (real: string) => string;

const pathOf = (file: string): string => JSON.stringify(resolve(file));
const HELPER = `import { firstThen } from ${pathOf('tools/bundle/first-then.ts')};`;

/** For a module of which others import only these functions. */
function calling(...names: string[]): StandIn {
  return (real) =>
    names.map((name) => `export const ${name} = (...args) => ${real}.${name}(...args);`).join('\n');
}

const STAND_INS: Record<string, StandIn> = {
  // Of these three tables, only the entries about agendas and marks are at hand.
  'src/engine/subjects.ts': (real) => `${HELPER}
    import { markCommands } from ${pathOf('src/engine/marking.ts')};
    export const definitions = firstThen(markCommands, () => ${real}.definitions);`,
  'src/messages/engine/index.ts': (real) => `${HELPER}
    import { markWords } from ${pathOf('src/messages/engine/marking.ts')};
    export const engineWords = (lang) => firstThen(markWords[lang], () => ${real}.engineWords(lang));`,
  'src/save/schema.ts': (real) => `${HELPER}
    import { agendaSchemas } from ${pathOf('src/save/agenda-schema.ts')};
    export const partSchemas = firstThen(agendaSchemas, () => ${real}.partSchemas);`,

  'src/dex/packs.ts': calling('addPacks'),
  'src/dex/individual.ts': calling('createIndividual', 'formOf'),
  'src/save/generator.ts': calling('seedState'),
  'src/storage/sqlite/backups.ts': calling(
    'backupEntries',
    'hasBackups',
    'journalPath',
    'listBackups',
    'readBackup',
    'writeBackup',
  ),
  'node_modules/fastest-levenshtein/mod.js': calling('distance'),
  'node_modules/get-east-asian-width/index.js': calling('eastAsianWidth'),
};

/** The bundler's plugin for the stand-ins. */
export function standIns(): Plugin {
  const modules = Object.entries(STAND_INS).map(([file, write], at) => ({
    id: resolve(file),
    standInId: `\0stand-in-${at}`,
    // A chunk's name is known only once the bundle has been split.
    code: write(`require(REAL_CHUNK_${at})`),
  }));
  let chunks: string[] = [];
  return {
    name: 'stand-ins',
    buildStart() {
      chunks = modules.map(({ id }) =>
        this.emitFile({ type: 'chunk', id, preserveSignature: 'allow-extension' }),
      );
    },
    async resolveId(source, importer) {
      const found = importer === undefined ? null : await this.resolve(source, importer);
      return found && modules.find(({ id }) => id === resolve(found.id))?.standInId;
    },
    load: (id) => modules.find(({ standInId }) => standInId === id)?.code,
    renderChunk(code) {
      return code.replace(/REAL_CHUNK_(\d+)/g, (_, at: string) =>
        JSON.stringify(`./${this.getFileName(chunks[Number(at)] ?? '')}`),
      );
    },
  };
}
