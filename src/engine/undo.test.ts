import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCommand, anySave } from '../../test/support/commands.js';
import { attempt, play } from '../../test/support/game.js';
import { createSave } from '../save/create.js';
import { agendasOf } from './agendas.js';
import { wordEvent } from './events.js';
import { lastEdit } from './undo.js';

const undo = { type: 'undo' };
const record = (save) => ({ ...save, random: null });

test('any edit, then undo, restores the record', () => {
  const wholeSave = fc.record({ type: fc.constantFrom('merge', 'replace'), save: anySave });
  let edits = 0;
  fc.assert(
    fc.property(anySave, fc.oneof(anyCommand, anyCommand, wholeSave), (save, command) => {
      const result = attempt(save, command);
      if (!result.ok || command.type === 'undo' || lastEdit(result.save) === lastEdit(save)) return;
      edits += 1;
      expect(record(play([undo], result.save))).toEqual(record(save));
    }),
    { numRuns: 300 },
  );
  expect(edits).toBeGreaterThan(100);
});

test('it goes back fifty edits, and says what it reversed', () => {
  const sixty = play(
    Array.from({ length: 60 }, (_, index) => ({ type: 'catch', species: [`${index + 1}`] })),
  );
  expect(wordEvent(attempt(sixty, undo).events[0])).toBe(
    'Desfeito: marcar como capturado — Poliwag.',
  );
  const rewound = play(Array(50).fill(undo), sixty);
  expect(Object.keys(rewound.ledgers.main.marks)).toHaveLength(10);
  expect(attempt(rewound, undo).error.code).toBe('nothing-to-undo');
});

test('it does not rewind pet care or training', () => {
  const before = play([
    { type: 'pet-new', name: 'Zé' },
    { type: 'adopt', species: '1' },
    { type: 'catch', species: ['25'] },
    { type: 'pet-feed' },
    { type: 'train', pokemon: '1', points: 500 },
  ]);
  const once = play([undo], before);
  expect([once.pets, once.team, once.ledgers.main.marks]).toEqual([
    before.pets,
    before.team,
    { bulbasaur: 'ordinary' },
  ]);

  const twice = attempt(once, undo);
  expect([twice.save.team, twice.events[0].partly]).toEqual([before.team, true]);
});

test('a deleted agenda comes back beside the one that play made in its place', () => {
  const save = play([
    { type: 'agenda-new', name: 'Aventura' },
    { type: 'adopt', species: '1', level: 16, agenda: 'Aventura' },
    { type: 'agenda-delete', agenda: 'Aventura' },
  ]);
  const undone = play([{ type: 'evolve', pokemon: '1' }, undo], save, Date.UTC(2027, 0));
  expect(
    agendasOf(undone).map(({ id, name }) => [name, Object.keys(undone.ledgers[id].marks)]),
  ).toEqual([
    ['Pokédex', []],
    ['Aventura', ['bulbasaur']],
    ['Aventura 2', ['ivysaur']],
  ]);
});

test('a new save has nothing to undo', () => {
  expect(attempt(createSave(1), undo).error.code).toBe('nothing-to-undo');
});
