import * as field from './fields.js';
import { nameKey } from './text.js';

/** One line of a type chart: a type's name in lower case, and the multiplier. */
export interface Damage {
  name: string;
  value: number;
}

/** What a {@link Type} is built from. A type left out of a list counts as ×1. */
export interface TypeFields {
  name: string;
  damage_dealt: readonly Damage[];
  damage_taken: readonly Damage[];
}

/** An elemental type, such as Grass. */
export class Type implements TypeFields {
  /** Capitalised: `Grass`. */
  declare name: string;
  declare damage_dealt: Damage[];
  declare damage_taken: Damage[];

  /** @throws FieldError */
  constructor(fields: TypeFields) {
    Object.assign(this, readFields(fields, ''));
  }

  /** The multiplier when this type attacks the named one. */
  damageTo(type: string): number {
    return multiplierIn(this.damage_dealt, type);
  }

  /** The multiplier when the named type attacks this one. */
  damageFrom(type: string): number {
    return multiplierIn(this.damage_taken, type);
  }
}

const readDamage = field.list(
  field.record<Damage>({
    name: (value, path) => field.name(value, path).toLowerCase(),
    value: field.multiplier,
  }),
);

const readFields = field.record<TypeFields>({
  name: (value, path) => field.name(value, path).replace(/^./u, (first) => first.toUpperCase()),
  damage_dealt: readDamage,
  damage_taken: readDamage,
});

/** Reads a type that is nested in another object. */
export const readType = field.instance(Type.prototype, readFields);

/** Builds a {@link Type} without `new`, from shared methods and `Object.create`. */
export function createType(fields: TypeFields): Type {
  return readType(fields, '');
}

function multiplierIn(chart: Damage[], type: string): number {
  return chart.find(({ name }) => nameKey(name) === nameKey(type))?.value ?? 1;
}
