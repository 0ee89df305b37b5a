import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PARTS } from '../save/layout.js';
import { parseSave } from '../save/parse.js';
import { partSchemas } from '../save/schema.js';
import { joinRows, joinRowsLazily, rowsOf } from './rows.js';

const { save } = parseSave(JSON.parse(readFileSync('test/fixtures/v2/save.json', 'utf8')));

test('the usual order has every part, as a parsed save does', () => {
  expect(PARTS).toEqual(Object.keys(partSchemas));
});

test.each([joinRows, joinRowsLazily])('%o gives the parts in that order', (join) => {
  const rows = rowsOf(save);
  const joined = join([...rows.keys()].reverse(), (key) => rows.get(key));
  expect(joined).toEqual(save);
  expect(Object.keys(joined)).toEqual(Object.keys(save));
});
