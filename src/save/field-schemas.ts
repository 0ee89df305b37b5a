import * as v from 'valibot';
import { isName, isPlainText, MAX_NOTE_LENGTH } from '../core/text.js';

/** A schema that turns unknown input into `Value`. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A whole number, both ends included. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** An object used as a map. Valibot's own `record` would also take an array. */
export function dictionary<Value>(
  key: v.GenericSchema<string>,
  value: Schema<Value>,
): Schema<Record<string, Value>> {
  return v.pipe(
    v.custom((input) => !Array.isArray(input)),
    v.record(key, value),
  );
}

/** The id of an agenda, a pet, a Pokémon, a form, a dex or a pack. */
export const id: v.GenericSchema<string> = v.custom<string>(
  (input) =>
    typeof input === 'string' &&
    input !== '' &&
    isPlainText(input, 200) &&
    !(input in Object.prototype),
);

/** A name or nickname. */
export const name: Schema<string> = v.pipe(v.string(), v.check(isName));

/** A note on a mark. */
export const note: Schema<string> = v.pipe(
  v.string(),
  v.check((text) => isPlainText(text, MAX_NOTE_LENGTH)),
);

/** Milliseconds since 1970, within what a `Date` can hold. */
export const time: Schema<number> = integer(-8.64e15, 8.64e15);
