// Bundles the library into dist/lib/ and the command line into dist/cli/.
import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { build as bundle, type Plugin, type RolldownOutput } from 'rolldown';
import { LIBRARY_ENTRIES } from './entries.js';
import { thirdPartyLicenses } from './licenses.js';
import { quickLibsql } from './quick-libsql.js';

const CLI_ENTRY = 'src/cli/main.ts';
const TARGET = 'node20.19';

/** The `node` build step. */
export async function build(): Promise<void> {
  for (const folder of ['dist/lib', 'dist/cli']) rmSync(folder, { recursive: true, force: true });
  const bundles = await Promise.all([
    bundleLibrary(),
    ...(existsSync(CLI_ENTRY) ? [bundleCli()] : []),
  ]);
  const modules = bundles
    .flatMap(({ output }) => output)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', thirdPartyLicenses(modules));
}

/** One build for all the entries, so that a class is the same object whichever gives it. */
function bundleLibrary(): Promise<RolldownOutput> {
  return bundle({
    input: LIBRARY_ENTRIES,
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'] },
    external: ['libsql', /^node:/],
    transform: { target: TARGET },
    plugins: [skipMissing()],
    output: { dir: 'dist/lib', format: 'esm', chunkFileNames: '[name]-[hash].js', keepNames: true },
  });
}

/** CommonJS, because Node starts it sooner than an ES module. */
async function bundleCli(): Promise<RolldownOutput> {
  const output = await bundle({
    input: { pokeagenda: CLI_ENTRY },
    platform: 'node',
    external: ['koffi'],
    transform: { target: TARGET },
    plugins: [quickLibsql(), skipMissing()],
    output: {
      dir: 'dist/cli',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      dynamicImportInCjs: false,
      strict: true,
      minify: true,
      keepNames: true,
    },
  });
  chmodSync('dist/cli/pokeagenda.cjs', 0o755);
  return output;
}

function skipMissing(): Plugin {
  return {
    name: 'skip-missing',
    resolveId: (id) =>
      id.endsWith('/battle/index.js') && !existsSync('src/battle/index.ts') ? false : null,
  };
}
