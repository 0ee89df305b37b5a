// Reads one form out of the index's columns.
import { STAGES, type Stage, type Stats } from '../core/pokemon-fields.js';
import { TYPE_NAMES } from './chart.js';
import { entry, NONE, TRAITS_LENGTH, type IndexData } from './data.js';
import { traitAt } from './traits.js';
import type { Form } from './types.js';

/** Makes the form at a position of the index, given its species' number. */
export type ReadForm = (index: IndexData, position: number, number: number) => Form;

/**
 * A form that reads all but its names only when asked, for a command that goes through every form
 * once. Spreading it, or writing it as JSON, would lose those fields, so it must not be handed on.
 */
export const lazyForm: ReadForm = (index, position, number) =>
  new LazyForm(index, position, number);

/** A form as a plain object. */
export const plainForm: ReadForm = (index, position, number) => {
  const lazy = lazyForm(index, position, number);
  return {
    id: lazy.id,
    number,
    name: lazy.name,
    form: lazy.form,
    label: lazy.label,
    battleId: lazy.battleId,
    battleOnly: lazy.battleOnly,
    generation: lazy.generation,
    stage: lazy.stage,
    evolvesFrom: lazy.evolvesFrom,
    legendary: lazy.legendary,
    pack: lazy.pack,
    types: lazy.types,
    abilities: lazy.abilities,
    hiddenAbility: lazy.hiddenAbility,
    stats: lazy.stats,
  };
};

class LazyForm implements Form {
  readonly id: string;
  readonly number: number;
  readonly name: string;
  readonly form: string | null;
  readonly pack = null;
  private readonly index: IndexData;
  private readonly position: number;

  constructor(index: IndexData, position: number, number: number) {
    this.id = entry(index.forms.id, position);
    this.number = number;
    this.name = entry(index.names, number - 1);
    this.form = index.forms.form[position] || null;
    this.index = index;
    this.position = position;
  }

  get label(): string {
    return this.form === null ? this.name : `${this.name} (${this.form})`;
  }

  get battleId(): string {
    const written = entry(this.index.forms.battleId, this.position);
    return written === '' || written.startsWith('-') ? this.name + written : written;
  }

  get battleOnly(): boolean {
    return this.index.forms.returnsTo[this.position] !== 0;
  }

  get generation(): number {
    return this.index.generations.findIndex((last) => this.number <= last) + 1;
  }

  get stage(): Stage {
    return entry(STAGES, entry(this.index.forms.stage, this.position));
  }

  get evolvesFrom(): string | null {
    const { id, evolvesFrom } = this.index.forms;
    const distance = entry(evolvesFrom, this.position);
    return distance === 0 ? null : entry(id, this.position - distance);
  }

  get legendary(): boolean {
    return this.index.legendary.includes(this.number);
  }

  get types(): string[] {
    return oneOrTwo(TYPE_NAMES, this.trait(0), this.trait(1));
  }

  get abilities(): string[] {
    return oneOrTwo(this.index.abilities, this.trait(2), this.trait(3));
  }

  get hiddenAbility(): string | null {
    const ability = this.trait(4);
    return ability === NONE ? null : entry(this.index.abilities, ability);
  }

  get stats(): Stats {
    return {
      hp: this.trait(5),
      attack: this.trait(6),
      defense: this.trait(7),
      's-attack': this.trait(8),
      's-defense': this.trait(9),
      speed: this.trait(10),
    };
  }

  /** One of its `Traits`. Most forms share the row of their species' usual form. */
  private trait(column: number): number {
    const row = this.index.forms.traits[this.position] || this.number - 1;
    return traitAt(this.index.traits, row * TRAITS_LENGTH + column);
  }
}

function oneOrTwo(table: readonly string[], first: number, second: number): string[] {
  return second === NONE ? [entry(table, first)] : [entry(table, first), entry(table, second)];
}
