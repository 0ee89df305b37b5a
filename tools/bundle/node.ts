// Bundles the library into dist/lib/ and the command line into dist/cli/.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build as bundle, type InputOptions, type RolldownOutput } from 'rolldown';
import { commandWords } from '../../src/messages/cli-names.js';
import { LANGS } from '../../src/messages/lang.js';
import { writeBytecode } from './bytecode.js';
import { CHUNK_WRAPPER } from './chunk-script.js';
import { LIBRARY_ENTRIES } from './entries.js';
import { EVERYDAY_CHUNKS } from './everyday-chunks.js';
import { explainArguments } from './explain-arguments.js';
import { thirdPartyLicenses } from './licenses.js';
import { plainExports } from './plain-exports.js';
import { quickLibsql } from './quick-libsql.js';
import { rehearse } from './rehearsal.js';
import { slimDetector } from './slim-encodings.js';
import { slimSimulator } from './slim-simulator.js';
import { standIns } from './stand-ins.js';

const CLI_ENTRY = 'src/faces/cli/main.ts';
const COMMAND = 'dist/cli/pokeagenda.cjs';
const RECORDER = 'dist/cli/recorder.cjs';
const TARGET = 'node20.19';

const onLog: InputOptions['onLog'] = (level, log, report) => {
  // The simulator's debugging console, which nothing calls.
  if (log.code === 'EVAL' && log.id?.includes('@pkmn')) return;
  // Left alone, this would become an import that only fails on a user's machine.
  report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
};

/** The `node` build step. */
export async function build(): Promise<void> {
  for (const folder of ['dist/lib', 'dist/cli']) rmSync(folder, { recursive: true, force: true });
  const bundles = await Promise.all([bundleLibrary(), bundleCli()]);
  const modules = bundles
    .flatMap(({ output }) => output)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', thirdPartyLicenses(modules));
}

/** One build for all the entries, so that a class is the same object whichever gives it. */
function bundleLibrary(): Promise<RolldownOutput> {
  return bundle({
    input: LIBRARY_ENTRIES,
    // A dependency's browser build also runs in Node, and the reverse is not so.
    platform: 'browser',
    external: [/^node:/],
    transform: { target: TARGET },
    onLog,
    plugins: [explainArguments(), slimSimulator(), slimDetector()],
    output: { dir: 'dist/lib', format: 'esm', chunkFileNames: '[name]-[hash].js', keepNames: true },
  });
}

/** CommonJS, because Node starts it sooner than an ES module. */
async function bundleCli(): Promise<RolldownOutput> {
  const chunks = await bundle({
    input: CLI_ENTRY,
    // Lets the entry share a chunk with the prompt.
    preserveEntrySignatures: false,
    platform: 'node',
    // The terminal library's optional helper for Windows.
    external: ['koffi'],
    transform: { target: TARGET },
    onLog,
    plugins: [quickLibsql(), standIns(), slimSimulator(), slimDetector(), plainExports()],
    output: {
      dir: 'dist/cli',
      format: 'cjs',
      // The hash keeps a chunk from ever meeting the bytecode of another build.
      entryFileNames: '[name]-[hash].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      codeSplitting: { groups: EVERYDAY_CHUNKS },
      dynamicImportInCjs: false,
      strict: true,
      ...CHUNK_WRAPPER,
      // One `é` would make Node decode a whole chunk as two-byte text.
      minify: {
        compress: true,
        mangle: true,
        codegen: { removeWhitespace: true, asciiOnly: true },
      },
      // The simulator resumes a battle by the names of its classes.
      keepNames: true,
    },
  });
  const main = fileOf(chunks, 'main');
  await bundleLauncher('tools/bundle/launcher.ts', COMMAND, main);
  chmodSync(COMMAND, 0o755);

  await bundleLauncher('tools/bundle/recorder.ts', RECORDER, main);
  rehearse({
    command: COMMAND,
    recorder: RECORDER,
    common: `dist/cli/${fileOf(chunks, 'common')}`,
  });
  rmSync(RECORDER);
  for (const file of chunks.output.filter((each) => each.type === 'chunk')) {
    const isEveryday = EVERYDAY_CHUNKS.some(({ name }) => name === file.name);
    if (!isEveryday) writeBytecode(`dist/cli/${file.fileName}`);
  }
  return chunks;
}

function fileOf({ output }: RolldownOutput, name: string): string {
  const chunk = output.find((file) => file.type === 'chunk' && file.name === name);
  if (!chunk) throw new Error(`The command line has no ${name} chunk.`);
  return chunk.fileName;
}

async function bundleLauncher(input: string, file: string, mainChunk: string): Promise<void> {
  const listWords = ['list', ...LANGS.flatMap((lang) => commandWords[lang].list ?? [])];
  const define = { MAIN_CHUNK: JSON.stringify(mainChunk), LIST_WORDS: JSON.stringify(listWords) };
  await bundle({
    input,
    platform: 'node',
    transform: { target: TARGET, define },
    output: { file, format: 'cjs', strict: true, postBanner: '#!/usr/bin/env node' },
  });
}
