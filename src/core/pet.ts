import type { Lang } from '../messages/lang.js';
import * as field from './fields.js';

const STARTING_LEVEL = 50;
const MEAL = 15;
const PLAYTIME = 20;

/** A virtual pet that keeps its own state valid. Every member also has a Portuguese name. */
export class Pet {
  readonly #name: string;
  #hunger = STARTING_LEVEL;
  #happiness = STARTING_LEVEL;

  /** @throws FieldError when the name is blank, too long or holds control characters. */
  constructor(name: string) {
    this.#name = field.name(name, 'name');
  }

  /** Read-only. */
  get name(): string {
    return this.#name;
  }

  /** From 0 (full) to 100 (starving). Setting it rounds and clamps; `NaN` throws. */
  get hunger(): number {
    return this.#hunger;
  }
  set hunger(value: number) {
    this.#hunger = clamp(value, 'hunger');
  }

  /** From 0 (miserable) to 100 (delighted). Setting it rounds and clamps; `NaN` throws. */
  get happiness(): number {
    return this.#happiness;
  }
  set happiness(value: number) {
    this.#happiness = clamp(value, 'happiness');
  }

  /** Lowers hunger by 15. */
  feed(lang: Lang = 'pt'): string {
    const { fed } = field.messagesIn(lang).pet;
    this.hunger -= MEAL;
    return fed(this.name);
  }

  /** Raises happiness by 20. */
  play(lang: Lang = 'pt'): string {
    const { played } = field.messagesIn(lang).pet;
    this.happiness += PLAYTIME;
    return played(this.name);
  }

  /** The name and both numbers on one line. */
  status(lang: Lang = 'pt'): string {
    return field.messagesIn(lang).pet.status(this.name, this.hunger, this.happiness);
  }

  /** Lets `JSON.stringify` see the private fields. */
  toJSON(): { name: string; hunger: number; happiness: number } {
    return { name: this.name, hunger: this.hunger, happiness: this.happiness };
  }

  /** Lets Node's `console.log` see them too. */
  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }

  /** Same as {@link name}. */
  get Nome(): string {
    return this.name;
  }

  /** Same as {@link hunger}. */
  get Fome(): number {
    return this.hunger;
  }
  set Fome(value: number) {
    this.hunger = value;
  }

  /** Same as {@link happiness}. */
  get Felicidade(): number {
    return this.happiness;
  }
  set Felicidade(value: number) {
    this.happiness = value;
  }

  /** Same as {@link feed}. */
  Alimentar(lang?: Lang): string {
    return this.feed(lang);
  }

  /** Same as {@link play}. */
  Brincar(lang?: Lang): string {
    return this.play(lang);
  }

  /** Same as {@link status}. */
  ExibirStatus(lang?: Lang): string {
    return this.status(lang);
  }
}

function clamp(value: unknown, path: string): number {
  if (typeof value !== 'number' || Number.isNaN(value)) {
    throw new field.FieldError(path, { kind: 'number' });
  }
  return Math.min(100, Math.max(0, Math.round(value)));
}
