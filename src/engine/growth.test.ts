import { expect, test } from 'vitest';
import { dex } from '../../test/support/dex.js';
import { attempt, play } from '../../test/support/game.js';
import { STAGES } from '../core/pokemon-fields.js';
import { memberView } from '../view/team.js';
import { requireAgenda } from './agendas.js';
import { wordEvent } from './events.js';
import { reward } from './growth.js';

const adopted = (species, level = 1, more = {}) =>
  play([{ type: 'adopt', species, level, nickname: 'Zé', ...more }]);
const evolve = (into?) => ({ type: 'evolve', pokemon: 'ze', into });
const view = (save) => memberView(save, dex, 'Zé');

test('training teaches moves and says when it can evolve', () => {
  const { save, events } = attempt(adopted('bulbasaur', 14), {
    type: 'train',
    pokemon: 'Zé',
    points: 250,
  });
  expect(events.map((event) => wordEvent(event, 'en'))).toEqual([
    'Zé gained 250 experience points.',
    'Zé grew to level 16!',
    'Zé learned Poison Powder and Sleep Powder!',
    'Zé can now evolve into Ivysaur!',
  ]);
  expect(view(save).pokemon).toMatchObject({ level: 16, exp: 0 });
});

test('several evolutions are offered as a choice', () => {
  const { events } = attempt(adopted('wurmple', 6), { type: 'train', pokemon: 'Zé', points: 100 });
  expect(wordEvent(events.at(-1), 'en')).toBe('Zé can now evolve into Silcoon or Cascoon!');
  expect(wordEvent(events.at(-1), 'pt')).toBe('Zé já pode evoluir para Silcoon ou Cascoon!');
});

test("a pack's long list of evolutions is cut after eight", () => {
  const offer = (choices) => wordEvent({ type: 'can-evolve', name: 'Zé', choices }, 'en');
  expect(offer([...'ABCDEFGH'])).toBe('Zé can now evolve into A, B, C, D, E, F, G or H!');
  expect(offer([...'ABCDEFGHIJ'])).toBe('Zé can now evolve into A, B, C, D, E, F, G, H (+2)!');
});

test('a reward loses nothing to zeroing', () => {
  const save = play([{ type: 'train', pokemon: 'Zé', points: 90 }], adopted('bulbasaur'));
  expect(view(reward(save, dex, view(save), 135).save).pokemon).toMatchObject({
    level: 3,
    exp: 25,
  });
});

test('every evolution of every form can be carried out, at its level and no sooner', () => {
  const evolved = new Set();
  for (const form of dex.forms.filter(({ battleOnly }) => !battleOnly)) {
    for (const { into, level } of dex.evolutions(form)) {
      expect(attempt(adopted(form.id, level - 1), evolve(into.id)).error?.code, into.id).toBe(
        'too-early',
      );
      const save = play([evolve(into.id)], adopted(form.id, level));
      const { number, evolution_stage, nickname } = view(save).pokemon;
      const stage = STAGES[STAGES.indexOf(form.stage) + 1];
      expect(
        [number, evolution_stage, nickname, save.ledgers.main.marks[into.id]],
        into.id,
      ).toEqual([into.number, stage, 'Zé', 'ordinary']);
      evolved.add(number);
    }
  }
  expect(evolved.size).toBe(484); // The simulator's 483, and Melmetal.
});

test.each([
  ['eevee', 100, undefined, 'choose-evolution'],
  ['eevee', 1, undefined, 'too-early'],
  ['eevee', 100, 'raichu', 'wrong-evolution'],
  ['mew', 100, undefined, 'final-stage'],
])('%s at %d into %s is refused', (species, level, into, code) => {
  expect(attempt(adopted(species, level), evolve(into)).error.code).toBe(code);
});

test.each([
  ['pikachu', undefined, 'raichu'],
  ['pikachu', 'alolan raichu', 'raichu-alola'],
  ['pikachu-f', 'raichu', 'raichu-f'],
  ['eevee', 'umbreon', 'umbreon'],
])('%s into %s is %s', (species, into, id) => {
  expect(view(play([evolve(into)], adopted(species, 100))).form.id).toBe(id);
});

test('evolving keeps the moves that it knew', () => {
  expect(
    view(play([evolve()], adopted('caterpie', 7))).pokemon.moves.map(({ name }) => name),
  ).toEqual(expect.arrayContaining(['Tackle', 'Harden']));
});

test('evolving marks the agenda that it was registered in, shiny as shiny', () => {
  const save = play([
    { type: 'agenda-new', name: 'Outra' },
    {
      type: 'adopt',
      species: 'bulbasaur',
      level: 16,
      nickname: 'Zé',
      shiny: true,
      agenda: 'Outra',
    },
    evolve(),
  ]);
  expect(save.ledgers[requireAgenda(save, 'Outra').id].marks).toEqual({
    bulbasaur: 'shiny',
    ivysaur: 'shiny',
  });
  expect(save.ledgers.main.marks).toEqual({});
});
