import assert from 'node:assert/strict';
import { notFound } from '../../../src/dex/selection.js';
import { mutateText, pick } from './mutate.js';
import { assertWorded, dex, type MakeTrial } from './trial.js';

/** A name finds a form whose own label finds it again, or is explained. */
export const makeTrial: MakeTrial = (dice) => ({
  generate() {
    const { id, label, battleId, number, name, form } = pick(dice, dex.forms);
    return mutateText(
      dice,
      pick(dice, [id, label, battleId, `#${number}`, `${form ?? ''} ${name}`]),
    );
  },
  accepts(text) {
    const [form, species] = [dex.find(text), dex.findSpecies(text)];
    if (!form) {
      assertWorded(notFound(dex, text));
      return false;
    }
    assert.equal(dex.find(form.label), form);
    assert.equal(species?.number, form.number);
    return true;
  },
});
