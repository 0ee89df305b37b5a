import { expect, test } from 'vitest';
import { dex } from '../../test/support/dex.js';
import { play } from '../../test/support/game.js';
import { listView, scopedAgenda } from './rows.js';
import { hintsFor } from './search-hints.js';

const save = play([
  { type: 'catch', species: ['raichu-alola'] },
  { type: 'agenda-new', name: 'Caps', species: ['pikachu world cap'], shiny: true },
]);

function hints(text, { status, ...scope }) {
  const [goal, rows] = [scopedAgenda(save, dex, scope), listView(save, dex, scope)];
  return hintsFor(dex, goal, rows, { status, filter: { text } });
}

test.each([
  ['riachu', {}, ['raichu']],
  ['alolan riachu', {}, ['raichu-alola']],
  ['riachu', { status: 'missing' }, []],
  ['mega lucario', {}, ['lucario']],
  ['mega charizard', {}, ['charizard']],
  ['lucario', { status: 'caught' }, []],
])('%s, with %j, suggests what would be found', (text, query, expected) => {
  expect(hints(text, query).close.map(({ id }) => id)).toEqual(expected);
});

test.each([
  ['charizard', { dex: 'kanto' }, undefined],
  ['mega charizard x', { dex: 'kanto' }, undefined],
  ['riachu', { dex: 'kanto' }, undefined],
  ['sprigatito', { dex: 'kanto' }, 'sprigatito unlisted'],
  ['alolan marowak', { dex: 'paldea' }, 'marowak-alola unlisted'],
  ['mega venusaur', { dex: 'paldea' }, 'venusaur unlisted'],
  ['victini', { shiny: true }, 'victini shinyless'],
  ['pikachu', { agenda: 'Caps' }, 'pikachu unlisted'],
  ['victini', { shiny: true, dex: 'kanto' }, 'victini unlisted'],
])('a search for %s in %j says what is absent, and why: %s', (text, scope, expected) => {
  const { absent } = hints(text, scope);
  expect(absent && `${absent.form.id} ${absent.reason}`).toBe(expected);
});
