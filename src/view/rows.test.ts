import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dex, form } from '../../test/support/dex.js';
import { play } from '../../test/support/game.js';
import { STAGES } from '../core/pokemon-fields.js';
import { cardView, searchView } from './card.js';
import { compareView, evolvableFrom } from './missing.js';
import { progressView } from './progress.js';
import { formsWithTypes } from './matchups.js';
import { listView } from './rows.js';
import { bySpecies, shownLabel } from './species-rows.js';
import { toggleCommand } from './toggle.js';

const save = play([
  { type: 'catch', species: ['bulbasaur, raichu-alola'] },
  { type: 'catch', species: ['eevee'], shiny: true },
  { type: 'see', species: ['chikorita'] },
]);
const ids = (rows) => rows.map((row) => (row.form?.id ? row.form : row).id);

test.each([
  [{ status: 'caught' }, ['bulbasaur', 'raichu', 'eevee']],
  [{ status: 'caught', forms: true }, ['bulbasaur', 'raichu-alola', 'eevee']],
  [{ status: 'seen', filter: { types: ['Grass'] } }, ['bulbasaur', 'chikorita']],
  [{ status: 'caught', sort: 'speed', descending: true }, ['raichu', 'eevee', 'bulbasaur']],
  [
    { status: 'missing', shiny: true, filter: { text: 'saur' } },
    ['bulbasaur', 'ivysaur', 'venusaur'],
  ],
  [{ status: 'seen', dex: 'original-johto' }, ['chikorita', 'raichu', 'eevee', 'bulbasaur']],
])('list %j', (query, expected) => {
  expect(ids(listView(save, dex, query))).toEqual(expected);
});

test('battle-only forms are never listed', () => {
  expect(listView(save, dex, { forms: true }).filter((row) => row.form.battleOnly)).toEqual([]);
});

test.each([
  [1, [1, 1, 1]],
  [30, [1, 5, 6]],
  [31, [2, 1, 1]],
  [1025, [35, 1, 5]],
])('number %d keeps its place when filtered', (number, place) => {
  const row = listView(save, dex, { filter: { text: form(`${number}`).name } }).find(
    ({ entry }) => entry === number,
  );
  expect([row.box, row.row, row.column]).toEqual(place);
});

test("a trainer's own list keeps its order, and its forms apart", () => {
  const own = play(
    [{ type: 'agenda-edit', agenda: 'Pokédex', species: ['mew, raichu-alola, raichu'] }],
    save,
  );
  expect(listView(own, dex).map((row) => [row.form.id, row.caught])).toEqual([
    ['mew', false],
    ['raichu-alola', true],
    ['raichu', false],
  ]);
});

test('progress', () => {
  const progress = progressView(save, dex);
  expect(progress).toMatchObject({ total: 1025, seen: 4, caught: 3, shiny: 1, done: 3 });
  expect(progress.generations[0]).toMatchObject({ generation: 1, total: 151, done: 3, percent: 1 });
});

test('what evolving can give', () => {
  const from = evolvableFrom(save, dex);
  const rows = listView(save, dex, { dex: 'kanto' }).filter(from);
  expect(ids(rows)).toEqual(['ivysaur', 'venusaur', 'vaporeon', 'jolteon', 'flareon']);
  expect(from(rows[1]).id).toBe('bulbasaur');
});

test("what evolving can give, down a pack's line of four stages", () => {
  const [model] = JSON.parse(readFileSync('packs/fauna-brasileira.json', 'utf8')).creatures;
  const names = ['Ovo', 'Lagarta', 'Casulo', 'Borboleta'];
  const creatures = names.map((name, at) => ({
    ...model,
    name,
    number: at + 1,
    evolution_stage: STAGES[at],
    evolution_level: at < 3 ? 10 * (at + 1) : null,
    evolves_to: names.slice(at + 1, at + 2),
  }));
  const withEgg = play([
    { type: 'pack-add', pack: { name: 'Jardim', creatures } },
    { type: 'catch', species: ['Ovo'] },
  ]);
  const rows = listView(withEgg, dex, { dex: 'Jardim', status: 'missing' });
  const from = evolvableFrom(withEgg, dex);
  expect(rows.map((row) => from(row)?.name)).toEqual(['Ovo', 'Ovo', 'Ovo']);
});

test.each([
  [false, ['eevee'], ['mew']],
  [true, ['raichu-alola', 'eevee'], ['raichu', 'mew']],
])('compare, forms %s', (forms, mine, theirs) => {
  const other = play([{ type: 'catch', species: ['1, raichu, mew'] }]).ledgers.main;
  const { onlyMine, onlyTheirs } = compareView(dex, save.ledgers.main, other, {
    forms,
    shiny: false,
  });
  expect([ids(onlyMine), ids(onlyTheirs)]).toEqual([mine, theirs]);
});

test.each([
  ['ordinary', 'raichu', { seen: true, caught: false }],
  ['ordinary', 'eevee', { ordinary: true, shiny: true }],
  ['seen', 'bulbasaur', { caught: true }],
  ['seen', 'chikorita', { seen: false }],
])('toggling %s on %s', (what, id, flags) => {
  const rowIn = (current) => listView(current, dex).find((row) => row.form.id === id);
  expect(rowIn(play([toggleCommand([rowIn(save)], what)], save))).toMatchObject(flags);
});

test('a card has the whole line and the matchups', () => {
  const card = cardView(save, dex, form('gloom'));
  expect(card.line.map((each) => [each.form.id, each.depth, each.current])).toEqual([
    ['oddish', 0, false],
    ['gloom', 1, true],
    ['vileplume', 2, false],
    ['bellossom', 2, false],
  ]);
  expect(card.defense[0]).toEqual({ multiplier: 2, types: ['fire', 'ice', 'flying', 'psychic'] });
});

test('search gives species, and forms when only they fit', () => {
  expect(searchView(dex)).toHaveLength(1025);
  expect(ids(searchView(dex, { filter: { text: 'raichu alola' } }))).toEqual(['raichu-alola']);
});

test.each([
  ['alolan raichu', {}, [['raichu-alola', true]]],
  ['raichu', {}, [['raichu', true]]],
  ['unown o', {}, [['unown-o', false]]],
  ['female raichu', { status: 'caught' }, []],
  ['1', { dex: 'paldea', byEntry: true }, [['sprigatito', false]]],
  ['025', { dex: 'paldea', byEntry: true }, [['houndour', false]]],
  ['#0025', { dex: 'paldea', byEntry: true }, [['pikachu', false]]],
  ['906', { dex: 'paldea', byEntry: true }, [['sprigatito', false]]],
  ['25', { dex: 'paldea' }, [['pikachu', false]]],
])('searching for %s in %j', (text, query, expected) => {
  const rows = listView(save, dex, { ...query, filter: { text } });
  expect(rows.map((row) => [row.form.id, row.caught])).toEqual(expected);
});

test.each([
  ['JOAO troc', ['vulpix-alola']],
  ['mew', ['mewtwo', 'mew']],
  ['7', ['squirtle']],
])('searching for %s reads notes by the start of their words', (text, expected) => {
  const note = 'Trocado com o João, somewhere on route 7';
  const noted = play([{ type: 'note', species: ['vulpix-alola'], note }]);
  expect(ids(listView(noted, dex, { filter: { text } }))).toEqual(expected);
});

test('forms joined by species keep their places', () => {
  const forms = listView(save, dex, { forms: true });
  const farigiraf = (rows) => rows.find((row) => row.form.id === 'farigiraf');
  expect(bySpecies(forms)).toHaveLength(1025);
  expect(farigiraf(bySpecies(forms))).toEqual(farigiraf(forms));
});

test('a pair of types that only a form has finds that form', () => {
  const types = ['Electric', 'Psychic'];
  expect(ids(formsWithTypes(dex, types))).toEqual(['raichu-alola']);
  expect(ids(searchView(dex, { filter: { types } }))).toEqual(['raichu-alola']);
  expect(ids(formsWithTypes(dex, ['Ice', 'Steel']))).toEqual([
    'sandshrew-alola',
    'sandslash-alola',
  ]);
});

test.each([
  ['vivillon', {}, 'Vivillon (Polar)'],
  ['vivillon icy snow', {}, 'Vivillon (Icy Snow)'],
  ['vivillon', { forms: true }, 'Vivillon (Icy Snow)'],
  ['unown', {}, 'Unown'],
  ['wooper', { dex: 'paldea' }, 'Wooper (Paldea)'],
])('%s in %j shows the form that a tap would mark', (text, scope, label) => {
  const polar = play([{ type: 'catch', species: ['vivillon-polar'] }]);
  const [row] = listView(polar, dex, { ...scope, filter: { text } });
  expect(shownLabel(row, 'en')).toBe(label);
});
