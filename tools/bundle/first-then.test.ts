import { expect, test, vi } from 'vitest';
import { markCommands } from '../../src/engine/marking.js';
import { definitions } from '../../src/engine/subjects.js';
import { engineWords } from '../../src/messages/engine/index.js';
import { markWords } from '../../src/messages/engine/marking.js';
import { LANGS } from '../../src/messages/lang.js';
import { firstThen } from './first-then.js';

test('the whole table is loaded once, and only for a key that the first lacks', () => {
  const load = vi.fn(() => ({ a: 1, b: 2 }));
  const table = firstThen({ a: 1 }, load);
  expect([table.a, Object.hasOwn(table, 'a'), load.mock.calls.length]).toEqual([1, true, 0]);
  expect([table.b, Object.hasOwn(table, 'b'), Object.hasOwn(table, 'toString')]).toEqual([
    2,
    true,
    false,
  ]);
  expect(load).toHaveBeenCalledOnce();
});

test("its keys are the whole table's", () => {
  expect({ ...firstThen({ b: 2 }, () => ({ a: 1, b: 2 })) }).toEqual({ a: 1, b: 2 });
});

test('no other subject replaces a rule or a sentence about marks', () => {
  expect(definitions).toMatchObject(markCommands);
  for (const lang of LANGS) expect(engineWords(lang)).toMatchObject(markWords[lang]);
});
