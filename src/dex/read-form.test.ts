import { expect, test } from 'vitest';
import { dex } from '../../test/support/dex.js';
import { loadLazyDex } from '../node/data.js';

test('every lazy form answers as the plain one does', () => {
  const fields = Object.keys(dex.forms[0]);
  const answers = loadLazyDex().forms.map((form) =>
    Object.fromEntries(fields.map((field) => [field, form[field]])),
  );
  expect(answers).toEqual(dex.forms);
});
