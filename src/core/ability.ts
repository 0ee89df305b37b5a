import * as field from './fields.js';

/** What an {@link Ability} is built from. */
export interface AbilityFields {
  name: string;
  summary: string;
  effect: string;
}

/** A passive trait, such as Overgrow. */
export class Ability implements AbilityFields {
  declare name: string;
  /** One line. */
  declare summary: string;
  /** The full description. */
  declare effect: string;

  /** @throws FieldError */
  constructor(fields: AbilityFields) {
    Object.assign(this, readFields(fields, ''));
  }
}

const readFields = field.record<AbilityFields>({
  name: field.name,
  summary: field.text,
  effect: field.text,
});

/** Reads an ability that is nested in another object. */
export const readAbility = field.instance(Ability.prototype, readFields);

/** Builds an {@link Ability} without `new`, from shared methods and `Object.create`. */
export function createAbility(fields: AbilityFields): Ability {
  return readAbility(fields, '');
}
