import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { PROGRAM, trainer } from '../support/cli.js';

test('commands that only read, and refused ones, create nothing', () => {
  const { run, home } = trainer();
  for (const command of [
    '',
    'demo',
    'show 1',
    'list',
    'progress',
    'team',
    'pet',
    'pet prompt',
    'export',
    'share',
    'backup',
    'catch nobody',
    '--help',
  ])
    run(command);
  expect(existsSync(home)).toBe(false);
});

test('the language comes from the flag, the variable, the save, then the locale', () => {
  const { json } = trainer();
  const lang = (flags, env) => json(`lang ${flags}`, { env }).lang;
  expect([
    lang('', {}),
    lang('', { LANG: 'C.UTF-8' }),
    lang('', { LANG: 'de_DE' }),
    lang('', { LANG: 'en', LC_ALL: 'pt_BR' }),
  ]).toEqual(['pt', 'pt', 'en', 'pt']);
  json('idioma en');
  expect([
    lang('', { LANG: 'pt_BR' }),
    lang('', { POKEAGENDA_LANG: 'pt' }),
    lang('--lang en', { POKEAGENDA_LANG: 'pt' }),
  ]).toEqual(['en', 'pt', 'en']);
});

test.each([
  ['cath 25', 2, 'unknown-command', 'Did you mean catch?'],
  ['pet fed', 2, 'unknown-command', 'Did you mean pet feed?'],
  ['list --misssing', 2, 'unknown-flag', 'Did you mean --missing?'],
  ['list --generation 2', 2, 'unknown-flag', 'Did you mean --gen?'],
  ['list --seen --missing', 2, 'conflict', '--seen'],
  ['catch', 2, 'missing-argument', 'Usage: pokeagenda catch SPECIES'],
  ['adopt mew --level 101', 2, 'bad-number', 'from 1 to 100'],
  ['train mew -5', 2, 'bad-number', '"-5"'],
  ['guess --min 9 --max 1', 2, 'bad-range', 'lowest'],
  ['export --format pdf', 2, 'bad-choice', 'xlsx'],
  ['show nidoran', 1, 'ambiguous-species', 'Nidoran♀ or Nidoran♂'],
  ['catch 1-9 charzard', 1, 'unknown-species', 'Charizard'],
  ['catch 1-999999999', 1, 'bad-range', '1025'],
  ['pet feed', 1, 'no-pet', 'pokeagenda pet new'],
  ['list --agenda nope', 1, 'unknown-agenda', 'Pokédex'],
  ['import nowhere.csv', 1, 'cannot-read', 'nowhere.csv'],
])('%s exits %d', (command, status, code, advice) => {
  const result = trainer().run(`${command} --lang en --json`);
  expect([result.status, JSON.parse(result.out).error.code]).toEqual([status, code]);
  expect(result.err).toContain(advice);
  expect(result.err).not.toMatch(/^\s+at /m);
});

test('control characters are neither saved nor echoed', () => {
  const { run } = trainer();
  for (const command of [['pet', 'new'], ['show'], ['adopt', '1', '--nickname'], ['import'], []]) {
    const { status, out, err } = run([...command, 'a\u001b[2Jb']);
    expect(status).toBeGreaterThan(0);
    expect(out + err).not.toContain('\u001b');
  }
});

test('a flag takes its text literally', () => {
  expect(trainer().json(['adopt', '1', '--nickname', '--help']).nickname).toBe('--help');
});

test('everything fits 40 columns, in colour too, and a pipe gets no escape codes', () => {
  const { run } = trainer();
  run('pet new Buguinho');
  run('adopt eevee --nickname 🐛Zé --level 30');
  for (const command of [
    '',
    '--help',
    'list --help',
    'show eevee --moves',
    'list --forms',
    'list --missing --games --gen 1',
    'list --boxes',
    'progress',
    'team eevee',
    'type fire ice',
    'search',
  ]) {
    const { out } = run(command, { env: { COLUMNS: '40', FORCE_COLOR: '3' } });
    expect(out).toContain('\u001b[');
    expect(
      out.split('\n').filter((line) => stringWidth(line) > 40),
      command,
    ).toEqual([]);
  }
  expect(run('show eevee').out).not.toContain('\u001b');
});

test('it ends quietly on a closed pipe', async () => {
  const child = spawn(process.execPath, [PROGRAM, 'search', '--json'], { env: trainer().env });
  child.stdout.destroy();
  let err = '';
  child.stderr.on('data', (chunk) => (err += chunk));
  expect([(await once(child, 'close'))[0], err]).toEqual([0, '']);
});

test('a closed pipe does not turn a refusal into a success', async () => {
  const child = spawn(process.execPath, [PROGRAM, 'catch', 'zzz', '--json'], {
    env: trainer().env,
  });
  child.stdout.destroy();
  expect((await once(child, 'exit'))[0]).toBe(1);
});

test('a long answer arrives whole through a pipe that takes only part at once', async () => {
  const { cwd, env, run } = trainer();
  const args = ['list', '--forms', '--games', '--json'];
  // Node's stream makes a pipe refuse what does not fit, for every program that shares it.
  const sharing = join(cwd, 'sharing.cjs');
  writeFileSync(sharing, 'process.stdout;');
  const child = spawn(process.execPath, ['-r', sharing, PROGRAM, ...args], { env });
  const out = await text(child.stdout);
  expect(out.length).toBeGreaterThan(400_000);
  expect(out).toBe(run(args).out);
});

test.runIf(process.platform === 'linux')('output that cannot be written is an error', () => {
  const { cwd, env } = trainer();
  const file = join(cwd, 'out.txt');
  writeFileSync(file, '');
  for (const output of [openSync('/dev/full', 'w'), openSync(file, 'r')]) {
    const stdio = ['ignore', output, 'pipe'];
    const { status, stderr } = spawnSync(process.execPath, [PROGRAM, 'list'], { env, stdio });
    closeSync(output);
    expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^(ENOSPC|EBADF).*\n$/)]);
  }
});

test.each([
  ['cut off', (path) => truncateSync(path, 5000)],
  ['emptied', (path) => truncateSync(path, 0)],
  ['foreign', (path) => writeFileSync(path, 'not a database '.repeat(999))],
])('a save that is %s exits 3, stays as it was, and can be restored', (_name, damage) => {
  const { run, json, home } = trainer();
  run('catch 25');
  run('backup new');
  const path = join(home, 'save.db');
  damage(path);
  const before = readFileSync(path);
  for (const command of ['catch 1', 'list']) {
    const { status, err } = run(command);
    expect(status).toBe(3);
    expect(err).toContain(path);
    expect(err).toContain('backup restaurar');
  }
  expect(run('pet prompt')).toEqual({ status: 0, out: '', err: '' });
  expect(readFileSync(path)).toEqual(before);
  expect(readFileSync(json('backup restore').kept)).toEqual(before);
  expect(json('progress').caught).toBe(1);
});

test('thirty writers at once all land', async () => {
  const { env, json } = trainer();
  const writers = Array.from({ length: 30 }, (_, index) =>
    spawn(process.execPath, [PROGRAM, 'catch', `${index + 1}`], { env, stdio: 'ignore' }),
  );
  expect(await Promise.all(writers.map(async (child) => (await once(child, 'close'))[0]))).toEqual(
    Array(30).fill(0),
  );
  expect(json('progress').caught).toBe(30);
});

test('completion offers commands, flags and species, and never a name that is code', () => {
  const { run } = trainer();
  const offered = (...words) =>
    run(['completion', 'bash', '--', 'pokeagenda', ...words])
      .out.split('\n')
      .filter(Boolean);
  run(['adopt', '1', '--nickname', '$(date)']);
  run('adopt 4 --nickname Zé');
  expect(offered('ca')).toEqual(['capturar', 'catch', 'cacar']);
  expect(offered('pet', 'al')).toEqual(['alimentar']);
  expect(offered('list', '--mi')).toEqual(['--missing']);
  expect(offered('list', '--ge')).toEqual(['--geracao', '--gen']);
  expect(offered('list', '--ordenar', 'v')).toEqual(['velocidade']);
  expect(offered('list', '--tipo', 'f')).toEqual(expect.arrayContaining(['fogo', 'fire']));
  expect(offered('catch', '1', 'charm')).toEqual(['charmander', 'charmeleon']);
  expect(offered('train', '')).toEqual(['Zé']);
});
