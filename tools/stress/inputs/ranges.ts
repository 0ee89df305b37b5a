import assert from 'node:assert/strict';
import { parseSelection } from '../../../src/dex/selection.js';
import { mutateText, pick, several } from './mutate.js';
import { assertWorded, dex, type MakeTrial } from './trial.js';

/** A list gives forms of the dex, each once, or is explained: whole, and as a shell splits it. */
export const makeTrial: MakeTrial = (dice) => ({
  generate() {
    const item = (): string => {
      const { number, label } = pick(dice, dex.forms);
      const range = [number, number + dice.integer(-3, 40)].join(pick(dice, ['-', ' - ', '–#']));
      return pick(dice, [range, range, String(number), label]);
    };
    return mutateText(dice, several(dice, 1, 5, item).join(pick(dice, [',', ', ', ' ', '\n'])));
  },
  accepts: (text) => [[text], text.split(' ')].map(accepts).some(Boolean),
});

function accepts(texts: string[]): boolean {
  const selection = parseSelection(dex, texts);
  if (!selection.ok) {
    assertWorded(selection.error);
    return false;
  }
  const { forms } = selection;
  assert.ok(forms.length > 0 && new Set(forms).size === forms.length);
  assert.ok(forms.every((form) => dex.get(form.id) === form));
  return true;
}
