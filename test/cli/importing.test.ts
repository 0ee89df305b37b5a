import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openStore } from '../../src/entries/node.js';
import { trainer } from '../support/cli.js';
import { expectImported, IMPORT_FILES, importFile } from '../support/import-files.js';

test.each(IMPORT_FILES)('%s gives its result', (name, { asks }) => {
  const { run, home } = trainer();
  const { status, out, err } = run(['import', importFile(name)]);
  expect(status).toBe(asks ? 1 : 0);
  expectImported(name, openStore({ folder: home }).load(), out + err);
});

test('each answer that a question names can be pasted back', () => {
  const { run, json } = trainer();
  const input = 'Name,Sword,Scarlet\nMew,x,\nEevee,x,x\nOnix,,x\nDitto,,';
  const { status, out } = run('import - --json', { input });
  expect([status, JSON.parse(out).error.code]).toEqual([1, 'column-per-game']);
  const { err } = run('import -', { input });
  expect(err).toContain('Em inglês: --column, --agenda-per-column.');
  const answers = err.match(/(?<=^ +)--[^(\n]+/gm);
  const added = answers.map((flags) => json(`import - --dry-run ${flags}`, { input }).added);
  expect(added).toEqual([2, 2, 3, 4]);
});

test('the flags change what was assumed, and the JSON counts each kind', () => {
  const { run, json } = trainer();
  const input = Buffer.from('Nome;Onde, enfim\nMew;\x83 raro\nEevee;veio de troca', 'latin1');
  const flags = ['--as', 'shiny', '--column', 'Onde, enfim=nota', '--encoding', 'macintosh'];
  expect(json('import - --dry-run', { input }).assumptions).toContainEqual({
    code: 'all-caught',
    message: expect.any(String),
  });
  expect(json(['import', '-', ...flags], { input }).counts).toEqual({
    seen: 0,
    ordinary: 0,
    shiny: 2,
    notes: 2,
  });
  expect(json('show mew').note).toBe('É raro');
  expect(run('import - --column Nome', { input }).status).toBe(2);
  expect(run('import - --agenda-per-column', { input: 'Mew' }).status).toBe(1);
  expect(run('import - --as golden', { input }).status).toBe(2);
});

test("a friend's code is compared within its dex, and kept apart with one undo", () => {
  const [friend, me] = [trainer(), trainer()];
  friend.json('agenda goal --dex kanto');
  friend.json('catch mew');
  me.json('catch eevee lucario');
  const { code } = friend.json('share');
  expect(me.json(['compare', code])).toMatchObject({
    first: { only: [{ name: 'Eevee' }] },
    within: 'kanto',
  });
  me.json(['import', code, '--new-agenda', 'Ana']);
  expect(me.json('list --caught --agenda Ana')).toMatchObject([{ name: 'Mew' }]);
  me.json('undo');
  expect(me.json('agenda list')).toHaveLength(1);
});

test('a script replaces a pack unasked, and is told what it lost', () => {
  const { run } = trainer();
  const pack = readFileSync(new URL('../../packs/fauna-brasileira.json', import.meta.url), 'utf8');
  run('pack add fauna-brasileira');
  expect(run('pack add -', { input: pack.replaceAll('Girino', 'Girininho') })).toMatchObject({
    status: 0,
    out: expect.stringMatching(/nova versão: Girino[^]*desfazer/),
  });
});

test("a sheet with a pack's creature says that the pack comes first", () => {
  const [first, second] = [trainer(), trainer()];
  first.json('pack add fauna-brasileira');
  first.json('catch pikachu capivara');
  const input = first.run('export --format csv').out;
  const advice = 'Adicione o pacote e importe de novo.';
  const imported = () => Object.values(second.run('import - --yes', { input })).join('\n');
  expect(imported()).toContain(advice);

  second.json('pack add fauna-brasileira');
  expect(imported()).not.toContain(advice);
  expect(second.json('show capivara').caught).toBe(true);
});
