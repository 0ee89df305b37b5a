import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { trainer } from '../support/cli.js';

const sample = (name) => fileURLToPath(new URL(`../fixtures/samples/${name}`, import.meta.url));
const numbers = (rows) => rows.map(({ number }) => number);

test('marks, lists, progress and undo', () => {
  const { json } = trainer();
  expect(numbers(json('catch 1-2, raichu de alola').changed)).toEqual([1, 2, 26]);
  json('capturar 133 --shiny');
  expect(json('see 1 mew')).toMatchObject({
    changed: [{ number: 151 }],
    unchanged: [{ number: 1 }],
  });
  expect(json('progress')).toMatchObject({ total: 1025, seen: 5, caught: 4, shiny: 1 });
  expect(json('list --caught').slice(2)).toMatchObject([
    { number: 26, form: null, seen: true, caught: true, shiny: false },
    { number: 133, caught: true, ordinary: false, shiny: true },
  ]);
  expect(json('list --caught --forms')[2]).toMatchObject({ name: 'Raichu', form: 'Alola' });
  expect(json('list --missing --dex kanto')[0]).toMatchObject({
    number: 3,
    box: 1,
    row: 1,
    column: 3,
    evolve_from: { number: 2 },
  });
  json('unmark 1-151 --forms');
  expect(json('undo').message).toContain('desmarcar');
  expect(json('progress').seen).toBe(5);
});

test('agendas have their own dex, goal and marks, and can be compared', () => {
  const { json, cwd } = trainer();
  writeFileSync(join(cwd, 'mine.txt'), 'mew\nAlolan Vulpix\n1-2\n');
  json('agenda new Favoritos --list mine.txt --shiny');
  json('catch mew --shiny --agenda favoritos');
  json('catch bulbasaur');
  expect(numbers(json('list --missing --agenda Favoritos'))).toEqual([37, 1, 2]);
  expect(json('compare Favoritos --species')).toMatchObject({
    first: { only: [{ number: 1 }] },
    second: { only: [{ number: 151 }] },
  });
  json('agenda use Favoritos');
  json('agenda delete Favoritos');
  expect(json('agenda list')).toMatchObject([{ name: 'Pokédex', active: true }]);
});

test('an import of forms says how to make them count, until they do', () => {
  const { run } = trainer();
  const advice = 'pokeagenda agenda meta --formas';
  expect(run('import -', { input: 'Mew' }).out).not.toContain(advice);
  expect(run('import -', { input: 'Unown B' }).out).toContain(advice);
  expect(run(advice.split(' ').slice(1)).status).toBe(0);
  expect(run('import -', { input: 'Unown C' }).out).not.toContain(advice);
});

test('an import names each note that it leaves out', () => {
  const { run, json } = trainer();
  const sheet = (...notes) => ({
    input: ['Nome;Obs', ...notes.map((note) => `Mew;${note}`)].join('\n'),
  });
  expect(run('import -', sheet('a', 'b')).out).toContain('Mew aparece com notas diferentes');
  expect(run('import -', sheet('a', 'a')).out).not.toMatch(/nota/);
  expect(run('import -', sheet('c')).out).toContain('outra nota para Mew');
  const exported = run('export json').out;
  json('note mew d');
  expect(run('import -', { input: exported }).out).toContain('outra nota para Mew');
  expect(json('show mew').note).toBe('d');
});

test('the advice to unmark other forms is short, and keeps to the same agenda', () => {
  const { run, json } = trainer();
  json('agenda new Outra');
  json('catch 1-1025 --agenda Outra');
  json(['import', '-', '--agenda', 'Outra'], { input: 'Rattata Alola\nRaichu Alola' });
  expect(run('unmark 1-1025 --agenda Outra').out).toContain('1-1025 --formas --agenda Outra');
});

test('an import previews, applies once, and is undone', () => {
  const { json } = trainer();
  const file = sample('checklist.csv');
  const preview = json(['import', file, '--dry-run']);
  expect(preview).toMatchObject({
    format: 'csv',
    added: 5,
    skipped: [{ line: 2 }, { line: 12, reason: expect.stringContaining('Mew') }],
  });
  expect(json('progress').seen).toBe(0);
  expect([
    json(['import', file]).added,
    json('import -', { input: readFileSync(file, 'utf8') }).added,
  ]).toEqual([5, 0]);
  json('undo');
  expect(json('progress').seen).toBe(0);
});

test('an unknown column of marks is refused with the flag that settles it', () => {
  const { run, json } = trainer();
  const input = 'Name,Zork\nMew,x\nEevee,\nPikachu,x\n';
  expect(run('import -', { input })).toMatchObject({
    status: 1,
    err: expect.stringMatching(
      /--coluna-de-capturados Zork.*--caught-column, --all-caught, --column/s,
    ),
  });
  expect(json('import - --caught-column Zork', { input }).added).toBe(2);
});

test.each(['all.json', 'sheet.csv', 'sheet.xlsx'])('%s comes back through import', (name) => {
  const [one, other] = [trainer(), trainer()];
  one.json('catch unown-? 25 --shiny --note =1+1');
  one.json('see 151');
  one.json(`export --output ${name}`);
  other.json(['import', join(one.cwd, name)]);
  expect(other.json('list --seen --forms')).toEqual(one.json('list --seen --forms'));
});

test('export overwrites a file only when told to, and never the save', () => {
  const { run, cwd, home } = trainer();
  run('catch 1');
  writeFileSync(join(cwd, 'mine.csv'), 'precious');
  expect([run('export -o mine.csv').status, readFileSync(join(cwd, 'mine.csv'), 'utf8')]).toEqual([
    1,
    'precious',
  ]);
  expect(run('export -o mine.csv --yes').status).toBe(0);
  expect(readFileSync(join(cwd, 'mine.csv'), 'utf8')).toContain('Bulbasaur');
  expect(run(['export', '-o', join(home, 'save.db'), '--yes']).status).toBe(1);
});

test('a share code or link is compared and imported', () => {
  const [one, other] = [trainer(), trainer()];
  one.json('catch 1-3');
  const { code, url } = one.json('share');
  expect(url).toBeNull();
  one.json('share --base-url https://example.org/app/');
  expect(one.json('share').url).toBe(`https://example.org/app/#${code}`);
  expect(numbers(other.json(['compare', one.json('share').url]).second.only)).toEqual([1, 2, 3]);
  expect(other.json(['import', code]).added).toBe(3);
});

test('a pack is added by name or from a file in any encoding', () => {
  const { json, cwd } = trainer();
  json('pack add fauna-brasileira');
  expect(json('adopt girino')).toMatchObject({ name: 'Girino', number: 10_001 });
  const text = readFileSync(new URL('../../packs/fauna-brasileira.json', import.meta.url), 'utf8');
  writeFileSync(
    join(cwd, 'pack.json'),
    `\ufeff${text.replace('Fauna Brasileira', 'Açaí')}`,
    'utf16le',
  );
  json('pack add pack.json');
  json('pack remove Fauna Brasileira');
  expect([json('pack list'), json('team').length]).toMatchObject([[{ name: 'Açaí' }], 1]);
});

test('a species has one place in the boxes, and a misspelt one is suggested', () => {
  const { run, json } = trainer();
  json('agenda goal --forms');
  const [{ box, row, column }] = json('list farigiraf --missing');
  expect(json('list farigiraf')).toMatchObject([{ box, row, column }]);
  expect(run('list riachu').out).toContain('Você quis dizer Raichu?');
});

test('a search for what the dex lacks says so, and leads to it', () => {
  const { run, json } = trainer();
  json('pack add fauna-brasileira');
  json('agenda new Violet --dex paldea');
  for (const search of ['girino', 'charizard --agenda Violet']) {
    const [said, tip] = run(`list ${search}`).out.split('\n');
    expect(said).toMatch(/^(Girino|Charizard) não faz parte desta dex\.$/);
    expect(json(tip.replace(/.*pokeagenda /, ''))).toHaveLength(1);
  }
  expect(run('list alolan vulpix --agenda Violet').out).toContain(
    "'Vulpix (Alola)' --dex national",
  );
  expect(run('list mega venusaur --agenda Violet').out).toContain(' Venusaur --dex national');
});

test('another goal laid over an agenda gives no second place in its boxes', () => {
  const { run } = trainer();
  expect(run('list farigiraf --species --dex national').out).toContain('33·4·3');
  for (const goal of ['--forms', '--dex paldea']) {
    expect(run(`list farigiraf ${goal}`).out).not.toMatch(/\d·\d|caixa/);
    expect(run(`list farigiraf --boxes ${goal}`).out).toContain('diferentes das de "Pokédex"');
  }
});

test('the boxes tell the forms of a species apart', () => {
  const { out } = trainer().run('list pikachu --boxes --forms');
  for (const cap of [
    'Original',
    'Hoenn',
    'Sinnoh',
    'Unova',
    'Kalos',
    'Alola',
    'Parceiro',
    'Mundial',
  ])
    expect(out).toContain(cap);
});

test('adopting says which agenda it marked, and --no-mark leaves the record alone', () => {
  const { run, json } = trainer();
  expect(run('adopt celebi --shiny').out).toContain('marcado como capturado em Pokédex');
  expect(run('adopt mew --no-mark').out).not.toContain('marcado');
  expect(json('list --caught').map(({ name }) => name)).toEqual(['Celebi']);
});
