import { expect, test } from 'vitest';
import { dex } from '../../test/support/dex.js';
import { play } from '../../test/support/game.js';
import { listView } from './rows.js';
import { toggleCommand, toggleQuestion } from './toggle.js';

const save = play([{ type: 'catch', species: ['unown b', 'unown c', 'pikachu f'] }]);

test.each([
  ['unown', 'ordinary', false, 'This unmarks 2 forms of Unown. Go on?'],
  ['unown', 'shiny', false, undefined],
  ['pikachu', 'ordinary', false, undefined],
  ['unown', 'ordinary', true, undefined],
])('toggling %s as %s, with forms shown: %s', (text, what, forms, question) => {
  const rows = listView(save, dex, { forms, status: 'caught', filter: { text } });
  expect(rows).not.toEqual([]);
  expect(toggleQuestion(save, rows, toggleCommand(rows, what), 'en')).toBe(question);
});
