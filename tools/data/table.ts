/** Keeps each distinct value once, so that rows can point to it by position. */
export class Table<Value> {
  readonly values: Value[] = [];
  readonly #positions = new Map<string, number>();

  /** The position of the value, which is added if it is new. */
  add(value: Value): number {
    const key = JSON.stringify(value);
    const position = this.#positions.get(key) ?? this.values.push(value) - 1;
    this.#positions.set(key, position);
    return position;
  }
}
