import * as field from './fields.js';
import { readType, type Type, type TypeFields } from './type.js';

/** Whom a move can affect. */
export const TARGETS = ['self', 'allies', 'selected'] as const;

/** One of {@link TARGETS}. */
export type Target = (typeof TARGETS)[number];

/** What a {@link Move} is built from. `power` and `accuracy` are null when left out. */
export interface MoveFields {
  name: string;
  type: TypeFields;
  summary: string;
  power?: number | null;
  target: readonly Target[];
  accuracy?: number | null;
  priority: number;
}

/** Something that a Pokémon can do, such as Vine Whip. */
export class Move implements MoveFields {
  declare name: string;
  declare type: Type;
  declare summary: string;
  /** Null when the move has no fixed power. */
  declare power: number | null;
  declare target: Target[];
  /** A percentage, or null when the move cannot miss. */
  declare accuracy: number | null;
  /** Higher goes first. Most moves have 0. */
  declare priority: number;

  /** @throws FieldError */
  constructor(fields: MoveFields) {
    Object.assign(this, readFields(fields, ''));
  }
}

const readFields = field.record<Required<MoveFields>>({
  name: field.name,
  type: readType,
  summary: field.text,
  power: field.optional(field.integer(0, 999), null),
  target: field.list(field.choice(TARGETS), { filled: true }),
  accuracy: field.optional(field.integer(0, 100), null),
  priority: field.integer(-99, 99),
});

/** Reads a move that is nested in another object. */
export const readMove = field.instance(Move.prototype, readFields);

/** Builds a {@link Move} without `new`, from shared methods and `Object.create`. */
export function createMove(fields: MoveFields): Move {
  return readMove(fields, '');
}
