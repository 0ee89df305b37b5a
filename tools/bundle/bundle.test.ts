import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { tempFolder } from '../../test/support/store.js';
import { writeBytecode } from './bytecode.js';
import { bytecodePath, compileChunk } from './chunk-script.js';
import { LIBRARY_ENTRIES } from './entries.js';
import { targetOf } from './libsql-target.js';
import { thirdPartyLicenses } from './licenses.js';

const manifest = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

test("the package asks for exactly the binaries of libsql's own version", () => {
  const [ours, libsql] = [manifest('.'), manifest('node_modules/libsql')];
  expect(ours.optionalDependencies).toEqual({
    libsql: libsql.version,
    ...libsql.optionalDependencies,
  });
});

test.each([
  ['darwin', 'arm64', null, 'aarch64-apple-darwin'],
  ['darwin', 'x64', null, 'x86_64-apple-darwin'],
  ['win32', 'x64', null, 'x86_64-pc-windows-msvc'],
  ['linux', 'x64', 'glibc', 'x86_64-unknown-linux-gnu'],
  ['linux', 'x64', 'musl', 'x86_64-unknown-linux-musl'],
  ['linux', 'arm64', 'glibc', 'aarch64-unknown-linux-gnu'],
  ['linux', 'arm64', 'musl', 'aarch64-unknown-linux-musl'],
  ['linux', 'arm', 'glibc', 'arm-unknown-linux-gnueabihf'],
  ['linux', 'arm', 'musl', 'arm-unknown-linux-musleabihf'],
])('%s on %s with %s loads the binary for %s', (platform, arch, libc, triple) => {
  const { targets } = manifest('node_modules/libsql').neon;
  expect(`@libsql/${targetOf(platform, arch, libc)}`).toBe(targets[triple]);
});

test('each bundled package gives its licence once, as does each source of data', () => {
  const ids = ['node_modules/valibot/a.js', 'node_modules/valibot/b.js', 'src/entries/index.ts'];
  const madeUp = `\0empty.js?${resolve('node_modules/idb/package.json')}`;
  const text = thirdPartyLicenses([...ids.map((id) => resolve(id)), madeUp]);
  const names = text.match(/^\S+(?= \d+\.\d+\.\d+)/gm)!;
  expect(names).toEqual([...new Set(names)]);
  expect(names).not.toContain('idb');
  const data = ['@pkmn/sim', '@supeffective/dataset', 'oakdex-pokedex', 'pokesprite-images'];
  expect(names).toEqual(expect.arrayContaining([...data, 'valibot']));
  expect(text).toContain(readFileSync('node_modules/valibot/LICENSE.md', 'utf8').trim());
});

test("so does other people's code inside a package", () => {
  const borrower = resolve('node_modules/@mariozechner/pi-tui/dist/stdin-buffer.js');
  expect(thirdPartyLicenses([borrower])).toContain('Copyright (c) 2025 opentui');
});

test('a chunk still runs when its bytecode is cut off', () => {
  const chunk = join(tempFolder(), 'chunk.cjs');
  writeFileSync(chunk, '(exports) => (exports.double = (n) => 2 * n);');
  writeBytecode(chunk);
  // V8 remembers a source that it has compiled, and would not look at the bytecode.
  writeFileSync(chunk, '(exports) => (exports.double = (n) => n + n);');
  const script = compileChunk(chunk, readFileSync(bytecodePath(chunk)).subarray(0, 100));
  const exports = {};
  script.runInThisContext()(exports);
  expect([script.cachedDataRejected, exports.double(21)]).toEqual([true, 42]);
});

test('every entry gives the same classes', () => {
  const program = `
    import { Type } from 'pokeagenda';
    import { dex } from 'pokeagenda/data';
    import { loadDex } from 'pokeagenda/node';
    console.log([dex, loadDex()].map((each) => each.type('fire') instanceof Type).join());`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program]);
  expect(String(printed).trim()).toBe('true,true');
});

test('every entry but `node` bundles for a browser with nothing left to import', async () => {
  const portable = Object.keys(LIBRARY_ENTRIES).filter((name) => name !== 'node');
  const { output } = await build({
    input: portable.map((name) => `dist/lib/${name}.js`),
    platform: 'browser',
    logLevel: 'silent',
    write: false,
  });
  const own = output.map(({ fileName }) => fileName);
  const imports = output.flatMap((chunk) => [...chunk.imports, ...chunk.dynamicImports]);
  expect(imports.filter((name) => !own.includes(name))).toEqual([]);
});
