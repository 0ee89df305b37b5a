import { describe, expect, test } from 'vitest';
import { dex } from '../../../test/support/dex.js';
import { attempt, play } from '../../../test/support/game.js';
import { createSave } from '../../save/create.js';
import { bestScore, bestScores, puzzleSilhouette, puzzleView } from '../../view/guessing.js';
import { wordEvent } from '../events.js';

describe('best scores', () => {
  const score = (min, max, attempts) => ({ type: 'score', min, max, attempts });

  test('keep the fewest attempts for each range', () => {
    const save = play([score(1, 100, 7), score(-5, -1, 2), score(1, 100, 5), score(1, 100, 6)]);
    expect(bestScores(save)).toEqual([
      { min: -5, max: -1, attempts: 2 },
      { min: 1, max: 100, attempts: 5 },
    ]);
    expect([bestScore(save, 1, 100), bestScore(save, 1, 10)]).toEqual([5, undefined]);
    expect(attempt(save, score(1, 100, 5)).events).toEqual([]);
  });

  test.each([score(9, 1, 1), score(1, 1.5, 1), score(1, 1e21, 1), score(1, 9, 0)])(
    'refuse %o',
    (bad) => {
      expect(attempt(createSave(1), bad).error.code).toBe('bad-score');
    },
  );
});

describe('the silhouette puzzle', () => {
  const start = (more = {}) => ({ type: 'puzzle-start', generation: 1, ...more });
  const guess = (species) => ({ type: 'puzzle-guess', species });
  const hiding = (id) => {
    for (let seed = 0; ; seed += 1) {
      const save = play([start({ seed, generation: undefined })]);
      if (puzzleSilhouette(save, dex) === id) return save;
    }
  };
  // Venusaur is number 3, Grass and Poison, of generation 1.
  const save = hiding('venusaur');

  // prettier-ignore
  test.each([
    ['bulbasaur', 'pt', 'Não é Bulbasaur. O número é maior que 1. É do tipo Planta e Venenoso. É da geração 1.'],
    ['hoppip', 'en', 'It is not Hoppip. Its number is lower than 187. It is of type Grass. It is not of type Flying. It came before generation 2.'],
  ])('%s gets clues on number, type and generation', (species, lang, sentence) => {
    expect(wordEvent(attempt(save, guess(species)).events[0], lang)).toBe(sentence);
  });

  test.each([
    ['venusar', { code: 'unknown-species', suggestions: expect.arrayContaining(['Venusaur']) }],
    ['PIKACHU', { code: 'already-guessed' }],
    ['sprigatito', { code: 'outside-puzzle', max: 905 }],
  ])('%s is refused, at no cost', (species, error) => {
    expect(attempt(play([guess('pikachu')], save), guess(species)).error).toMatchObject(error);
  });

  test('it resumes whatever the options, and holds no answer in the save or the view', () => {
    const resumed = play([guess('mew'), start({ seed: 5, generation: 4 })], save);
    expect(puzzleView(resumed, dex)).toMatchObject({
      attempts: 1,
      remaining: { min: 1, max: 150 },
    });
    expect(puzzleSilhouette(resumed, dex)).toBe('venusaur');
    expect(JSON.stringify([resumed.games, puzzleView(resumed, dex)])).not.toMatch(
      /venusaur|\b3\b/i,
    );
  });

  test.each([
    [guess('VENUSAUR'), 'É Venusaur! Você acertou em 2 tentativas.', 1],
    [{ type: 'puzzle-give-up' }, 'Jogo encerrado após 1 tentativa. Era Venusaur!', 0],
  ])('%o ends it', (command, sentence, solved) => {
    const ended = attempt(play([guess('mew')], save), command);
    expect(wordEvent(ended.events[0])).toBe(sentence);
    expect(ended.save.games).toMatchObject({ puzzle: null, solved });
  });

  test('it can keep to one generation', () => {
    expect(puzzleView(play([start({ generation: 2 })]), dex)).toMatchObject({ min: 152, max: 251 });
    expect(attempt(createSave(1), start({ generation: 10 })).error).toEqual({
      code: 'unknown-generation',
      max: 9,
    });
  });

  test('a seed decides it on any save', () => {
    const [one, other] = [1, 2].map((luck) => play([start({ seed: 4 })], createSave(luck)));
    expect(puzzleSilhouette(one, dex)).toBe(puzzleSilhouette(other, dex));
  });
});
