import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dex } from '../../test/support/dex.js';
import { attempt, NOW, play } from '../../test/support/game.js';
import { createSave } from '../save/create.js';
import { petsView, petView } from '../view/pet.js';
import { careAt, moodOf } from './pet-life.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const born = play([{ type: 'pet-new', name: 'Buguinho' }]);
const numbers = (save, now) => {
  const { hunger, happiness } = petView(save, dex, now);
  return [hunger, happiness];
};

test.each([
  [19, [50, 50]],
  [20, [51, 50]],
  [30, [51, 49]],
  [480, [74, 34]],
  [1e6, [100, 0]],
])('after %d minutes it is at %j', (minutes, expected) => {
  expect(numbers(born, NOW + minutes * MINUTE)).toEqual(expected);
});

test('care does not restart the count from birth', () => {
  const fed = play([{ type: 'pet-feed' }], born, NOW + 19 * MINUTE);
  expect(numbers(fed, NOW + 20 * MINUTE)).toEqual([36, 50]);
});

test('its state does not depend on how time is split', () => {
  const [pet] = Object.values(born.pets.members);
  fc.assert(
    fc.property(fc.array(fc.nat(3 * HOUR), { maxLength: 40 }), (spans) => {
      const stepped = spans.reduce(
        (care, span) => careAt({ ...pet, care }, care.at + span),
        pet.care,
      );
      expect(stepped).toEqual(careAt(pet, stepped.at));
    }),
  );
});

test.each([{ type: 'pet-play' }, { type: 'catch', species: ['1'] }])(
  'after the clock is set back, time runs on from %j',
  (command) => {
    const fed = play([{ type: 'pet-feed' }], born, NOW + 2 * HOUR);
    const past = NOW - 100 * HOUR;
    expect(numbers(fed, past)).toEqual([41, 46]);
    expect(numbers(play([command], fed, past), past + HOUR)[0]).toBe(44);
  },
);

test('a pause stops time until it is resumed', () => {
  const paused = play([{ type: 'pet-pause' }], born, NOW + HOUR);
  expect(petView(paused, dex, NOW + 500 * HOUR)).toMatchObject({
    hunger: 53,
    mood: 'asleep',
    age: HOUR,
  });
  const resumed = play([{ type: 'pet-resume' }], paused, NOW + 500 * HOUR);
  expect(numbers(resumed, NOW + 501 * HOUR)).toEqual([56, 46]);
});

test.each([
  [30, 70, 'happy'],
  [31, 70, 'content'],
  [70, 31, 'hungry'],
  [69, 30, 'sad'],
  [70, 30, 'miserable'],
])('%d and %d is %s', (hunger, happiness, mood) => {
  expect(moodOf({ hunger, happiness, paused: false })).toBe(mood);
});

test('only the active pet is fed', () => {
  const save = play(
    [
      { type: 'pet-new', name: 'Zé' },
      { type: 'pet-switch', pet: 'buguinho' },
      { type: 'pet-feed' },
    ],
    born,
  );
  expect(
    petsView(save, dex, NOW).map(({ name, hunger, active }) => [name, hunger, active]),
  ).toEqual([
    ['Buguinho', 35, true],
    ['Zé', 50, false],
  ]);
});

test('a Pokémon stays the pet when it evolves', () => {
  const save = play([
    { type: 'adopt', species: 'bulbasaur', level: 16 },
    { type: 'pet-new', name: 'Bulba', pokemon: 'bulbasaur' },
    { type: 'evolve', pokemon: 'bulbasaur' },
  ]);
  expect(petView(save, dex, NOW).pokemon.form.id).toBe('ivysaur');
});

test('refusals', () => {
  expect(attempt(createSave(1), { type: 'pet-feed' }).error.code).toBe('no-pet');
  expect(attempt(born, { type: 'pet-new', name: 'BUGUINHO' }).error.code).toBe('pet-exists');
  expect(attempt(born, { type: 'pet-switch', pet: 'Rex' }).error.code).toBe('unknown-pet');
});
