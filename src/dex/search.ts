import { STATS } from '../core/pokemon-fields.js';
import { nameKey } from '../core/text.js';
import { typePosition } from './chart.js';
import { MAX_TYPED_LENGTH, meaningOf, typedNumber, wordsOf } from './spelling.js';
import type { Dex, Filter, Form, SortKey } from './types.js';

type Test = (form: Form) => boolean;

/** Kept between searches, since a screen filters every form at each keystroke. */
const labelKeys = new WeakMap<Form, string>();

/** The sum of the six base stats. */
export function statTotal(form: Form): number {
  return STATS.reduce((total, stat) => total + form.stats[stat], 0);
}

/** A sorted copy, lowest first unless `descending`. Ties keep their order either way. */
export function sortForms(forms: readonly Form[], key: SortKey, descending = false): Form[] {
  const sign = descending ? -1 : 1;
  return forms
    .map((form) => ({ form, value: key === 'name' ? labelKey(form) : measure(form, key) }))
    .sort((a, b) => (a.value === b.value ? 0 : a.value < b.value ? -sign : sign))
    .map(({ form }) => form);
}

/** The forms that meet every condition of the filter, in the same order. */
export function filterForms(dex: Dex, forms: readonly Form[], filter: Filter): Form[] {
  const { text, types = [], generation, ability, move, stats = [] } = filter;
  const tests: Test[] = types.map(typeTest);
  if (text?.trim()) tests.push(textTest(dex, text));
  if (generation !== undefined) tests.push((form) => form.generation === generation);
  if (ability !== undefined) {
    tests.push((form) => form.hiddenAbility === ability || form.abilities.includes(ability));
  }
  for (const { stat, min = -Infinity, max = Infinity } of stats) {
    tests.push((form) => measure(form, stat) >= min && measure(form, stat) <= max);
  }
  if (move !== undefined) {
    tests.push((form) => dex.learnset(form).some((learned) => learned.move === move));
  }
  return tests.reduce((kept, test) => kept.filter(test), [...forms]);
}

/** A pack may call Water `Água`. */
function typeTest(type: string): Test {
  const position = typePosition(type);
  return (form) =>
    form.types.some((own) =>
      position === undefined ? own === type : typePosition(own) === position,
    );
}

function textTest(dex: Dex, text: string): Test {
  if (text.length > MAX_TYPED_LENGTH) return () => false;
  const number = typedNumber(text);
  if (number !== undefined) return (form) => form.number === number;

  const key = nameKey(text);
  const found = dex.find(text);
  // So that `alolan` finds `Raichu (Alola)`, and words may come in any order.
  const words = meaningOf(wordsOf(text));
  // Most searches are one plain word, which need not be looked for twice.
  const saysMore = words.some((word) => word !== key);
  return (form) => {
    const label = labelKey(form);
    if (form === found) return true;
    if (label.includes(key)) return saysMore || !fitsByAccident(key, form);
    return saysMore && words.every((word) => label.includes(word));
  };
}

/**
 * Whether a word fits only by running from the species' name into the form's, as `mega` does in
 * `Mr. Mime (Galar)`, and `pikachuu` in `Pikachu (Unova Cap)`. `raichual` is meant.
 */
function fitsByAccident(key: string, form: Form): boolean {
  if (form.form === null) return false;
  const name = nameKey(form.name);
  if (name.includes(key) || labelKey(form).includes(key, name.length)) return false;
  return !key.startsWith(name) || key.length === name.length + 1;
}

function measure(form: Form, key: Exclude<SortKey, 'name'>): number {
  if (key === 'number') return form.number;
  return key === 'total' ? statTotal(form) : form.stats[key];
}

function labelKey(form: Form): string {
  let key = labelKeys.get(form);
  if (key === undefined) labelKeys.set(form, (key = nameKey(form.label)));
  return key;
}
