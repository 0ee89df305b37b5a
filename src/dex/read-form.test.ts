import { expect, test } from 'vitest';
import { dex } from '../../test/support/dex.js';
import { loadLazyDex } from '../node/data.js';

test('a form keeps every field through JSON', () => {
  expect(JSON.parse(JSON.stringify(dex.get('raichu-alola')))).toEqual({
    id: 'raichu-alola',
    number: 26,
    name: 'Raichu',
    form: 'Alola',
    label: 'Raichu (Alola)',
    battleId: 'Raichu-Alola',
    battleOnly: false,
    generation: 1,
    stage: 'stage-1',
    evolvesFrom: 'pikachu',
    legendary: false,
    pack: null,
    types: ['Electric', 'Psychic'],
    abilities: ['Surge Surfer'],
    hiddenAbility: null,
    stats: { hp: 60, attack: 85, defense: 50, 's-attack': 95, 's-defense': 85, speed: 110 },
  });
});

test('every lazy form answers as the plain one does', () => {
  const fields = Object.keys(dex.forms[0]);
  const answers = loadLazyDex().forms.map((form) =>
    Object.fromEntries(fields.map((field) => [field, form[field]])),
  );
  expect(answers).toEqual(dex.forms);
});
