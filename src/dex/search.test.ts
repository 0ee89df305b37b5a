import { expect, it } from 'vitest';
import { dex, form } from '../../test/support/dex.js';
import { sortForms, statTotal } from './search.js';

const ids = (forms) => forms.map(({ id }) => id).join(' ');

it.each([
  [{ text: 'CHARM' }, 'charmander charmeleon'],
  [{ text: '#025' }, 'pikachu'],
  [{ text: 'flabe' }, 'flabebe'],
  [{ text: 'nidoran f' }, 'nidoranf'],
  [{ types: ['Fire', 'Flying'], generation: 1 }, 'charizard moltres'],
  [{ ability: 'Wonder Guard' }, 'shedinja'],
  [{ ability: 'Imposter' }, 'ditto'],
  [{ move: 'Sketch' }, 'smeargle'],
  [{ stats: [{ stat: 'hp', min: 250 }] }, 'chansey blissey'],
  [{ stats: [{ stat: 'total', max: 175 }] }, 'wishiwashi'],
] as const)('filters species by %j', (filter, expected) => {
  expect(ids(dex.filter(dex.species, filter))).toBe(expected);
});

it('filters forms by the words of their names, in any order', () => {
  expect(ids(dex.filter(dex.forms, { text: 'alolan sands' }))).toBe(
    'sandshrew-alola sandslash-alola',
  );
});

it.each([
  ['pikachuu', ''],
  ['meowtha', ''],
  ['vulpix a', 'vulpix-alola'],
  ['meowthal', 'meowth-alola'],
  ['unownb', 'unown-b'],
  ['imega', ''],
  ['mime galar', 'mrmime-galar'],
])('finds no form by letters that only happen to run into its name: %s', (text, expected) => {
  expect(ids(dex.filter(dex.forms, { text }))).toBe(expected);
});

it('keeps everything for an empty filter', () => {
  expect(dex.filter(dex.species, { text: ' ' })).toHaveLength(1025);
});

it('sorts a copy, and leaves ties in order', () => {
  const forms = ['mew', 'abra', 'celebi', 'flabebe', 'flapple'].map(form);
  expect(statTotal(form('mew'))).toBe(600);
  expect(ids(sortForms(forms, 'total', true))).toBe('mew celebi flapple abra flabebe');
  expect(ids(sortForms(forms, 'name'))).toBe('abra celebi flabebe flapple mew');
  expect(ids(sortForms(forms, 'speed'))).toBe('flabebe flapple abra mew celebi');
  expect(ids(forms)).toBe('mew abra celebi flabebe flapple');
});
