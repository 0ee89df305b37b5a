// Installs the package as users do, outside the checkout, and uses each face from there.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packCheckout } from '../support/package.js';

const folder = mkdtempSync(join(tmpdir(), 'pokeagenda-install-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Everything that a program printed. It must succeed. */
function run(program: string, args: string[], options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', ...options });
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return { stdout, stderr };
}

let packed;
beforeAll(() => {
  packed = packCheckout(folder);
});
const tarball = () => packed.tarball;

test('the package holds only what it needs, and passes publint', () => {
  const needed = /^(dist\/|packs\/|curso\/|(README|LEIAME|NOTICE)\.md$|LICENSE$|package\.json$)/;
  const { paths } = packed;
  expect(paths.filter((path) => !needed.test(path) || /\.test\.|\.map$/.test(path))).toEqual([]);
  run('npx', ['publint', '--strict', tarball()]);
});

describe.each([
  ['tarball', () => [tarball()], 'node_modules/.bin'],
  ['global', () => ['--global', '--prefix', '.', tarball()], 'bin'],
  ['git', () => [`git+${pathToFileURL('.')}`], 'node_modules/.bin'],
])('installed from %s', (way, source, bin) => {
  const cwd = join(folder, way);
  const command = join(cwd, bin, 'pokeagenda');
  const env = { PATH: process.env.PATH, POKEAGENDA_HOME: join(cwd, 'home') };
  const pokeagenda = (line: string, input = '') =>
    run(command, line.split(' '), { cwd, env, input }).stdout;

  test('installs with no warning about engines or deprecations', () => {
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    const { stdout, stderr } = run('npm', ['install', ...source()], { cwd });
    expect(stdout + stderr).not.toMatch(/EBADENGINE|deprecated/i);
  }, 900_000);

  test('runs the pet, the guessing game, the Pokédex, a pack and a battle', () => {
    pokeagenda('pet new Buguinho');
    expect(pokeagenda('pet feed')).toContain('Hum! Buguinho comeu');
    expect(pokeagenda('guess --min 1 --max 2', '1\n2\n')).toContain('Parabéns!');
    expect(pokeagenda('show 25')).toContain('Pikachu');
    expect(pokeagenda('pack add fauna-brasileira')).toMatch(/fauna/i);
    expect(pokeagenda('explore --seed 1', 'bulbasaur\ntackle\n')).toContain(
      'Bulbasaur usou Tackle',
    );
  });

  test('serves the web page', async () => {
    const server = spawn(command, ['web', '--no-open', '--port', '0'], { cwd, env });
    onTestFinished(() => void server.kill());
    const [address] = await once(createInterface(server.stdout), 'line');
    const html = await (await fetch(address)).text();
    const script = await fetch(new URL(/<script[^>]+src="([^"]+)"/.exec(html)[1], address));
    expect(script.headers.get('content-type')).toContain('javascript');
  });

  if (way === 'global') return;
  test('gives a library with types', () => {
    copyFileSync('test/fixtures/v1/program.ts', join(cwd, 'program.ts'));
    const options = '--strict --module nodenext --target es2023 --outDir out program.ts';
    run(resolve('node_modules/.bin/tsc'), options.split(' '), { cwd });
    expect(run(process.execPath, ['out/program.js'], { cwd, env }).stdout).toContain('Buguinho');
  });
});
