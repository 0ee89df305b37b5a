// Every command imports all of the engine's sentences and the save's schemas, and every change imports
// all of the rules. The everyday commands need only those about agendas and marks.
import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const pathOf = (file: string): string => JSON.stringify(resolve(file));
const HELPER = `import { firstThen } from ${pathOf('tools/bundle/first-then.ts')};`;

/** Each full table, and the code that stands in for it. `file` is the name of the table's chunk. */
const TABLES = {
  'src/engine/subjects.ts': (file: string) => `${HELPER}
    import { markCommands } from ${pathOf('src/engine/marking.ts')};
    export const definitions = firstThen(markCommands, () => require(${file}).definitions);`,
  'src/messages/engine/index.ts': (file: string) => `${HELPER}
    import { markWords } from ${pathOf('src/messages/engine/marking.ts')};
    export const engineWords = (lang) =>
      firstThen(markWords[lang], () => require(${file}).engineWords(lang));`,
  'src/save/schema.ts': (file: string) => `${HELPER}
    import { agendaSchemas } from ${pathOf('src/save/agenda-schema.ts')};
    export const partSchemas = firstThen(agendaSchemas, () => require(${file}).partSchemas);`,
};

/** Loads the rest of each table only when something in it is asked for. */
export function markingFirst(): Plugin[] {
  return Object.entries(TABLES).map(([table, standIn], at) => {
    const [id, standInId] = [resolve(table), `\0stand-in-${at}`];
    // A chunk's name is known only once the bundle has been split.
    const placeholder = `TABLE_FILE_${at}`;
    let chunk = '';
    return {
      name: `marking-first-${at}`,
      buildStart() {
        chunk = this.emitFile({ type: 'chunk', id, preserveSignature: 'allow-extension' });
      },
      resolveId: {
        filter: { id: /\/(subjects|engine\/index|schema)\.js$/ },
        async handler(source, importer) {
          const found = await this.resolve(source, importer);
          return found && resolve(found.id) === id ? standInId : undefined;
        },
      },
      load: { filter: { id: new RegExp(`^${standInId}$`) }, handler: () => standIn(placeholder) },
      renderChunk(code) {
        return code.replace(placeholder, JSON.stringify(`./${this.getFileName(chunk)}`));
      },
    };
  });
}
