import { STAGES } from '../core/pokemon-fields.js';
import { TYPE_NAMES } from './chart.js';
import { entry, NONE, type IndexData } from './data.js';
import { once, oncePer } from './once.js';
import type { Dex, Form } from './types.js';

/** The real forms. Each becomes an object only when it is first asked for. */
export interface FormTable extends Pick<Dex, 'get' | 'formsOf' | 'keepable'> {
  all(): readonly Form[];
  species(): readonly Form[];
  /** Where a form's row is, in every part of the data. */
  position(form: Form): number;
}

/** Reads the index's rows as forms. */
export function createFormTable(index: IndexData): FormTable {
  const { ids, rows } = index;
  const made = new Array<Form | undefined>(rows.length);
  const formAt = (position: number): Form => (made[position] ??= readForm(index, position));
  const positions = once(() => {
    const byId = new Map<string, number>();
    ids.forEach((id, position) => byId.set(id, position));
    return byId;
  });
  const usualPositions = once(() => {
    const found: number[] = [];
    rows.forEach((row, position) => !row[4] && found.push(position));
    return found;
  });
  const position = (form: Form): number => positions().get(form.id) ?? NONE;
  const formsOf = oncePer((number: number) => {
    const first = entry(usualPositions(), number - 1);
    const next = usualPositions()[number] ?? rows.length;
    return Array.from({ length: next - first }, (_, offset) => formAt(first + offset));
  });

  return {
    all: once(() => rows.map((_, at) => formAt(at))),
    species: once(() => usualPositions().map(formAt)),
    position,
    get(id) {
      const at = positions().get(id);
      return at === undefined ? undefined : formAt(at);
    },
    formsOf: (number) => (index.names[number - 1] === undefined ? [] : formsOf(number)),
    keepable(form) {
      const returnsTo = rows[position(form)]?.[6];
      return returnsTo === undefined ? form : formAt(returnsTo);
    },
  };
}

// Rows are read by position, not destructured: that is twice as fast in code that runs only once.
function readForm(index: IndexData, position: number): Form {
  const row = entry(index.rows, position);
  const traits = entry(index.traits, row[1]);
  const number = row[0];
  const name = entry(index.names, number - 1);
  const form = row[4] || null;
  return {
    id: entry(index.ids, position),
    number,
    name,
    form,
    label: form === null ? name : `${name} (${form})`,
    battleId: row[5] || name,
    battleOnly: row[6] !== undefined,
    generation: index.generations.findIndex((last) => number <= last) + 1,
    types: oneOrTwo(TYPE_NAMES, traits[0], traits[1]),
    abilities: oneOrTwo(index.abilities, traits[2], traits[3]),
    hiddenAbility: traits[4] === NONE ? null : entry(index.abilities, traits[4]),
    stats: {
      hp: traits[5],
      attack: traits[6],
      defense: traits[7],
      's-attack': traits[8],
      's-defense': traits[9],
      speed: traits[10],
    },
    stage: entry(STAGES, row[2]),
    evolvesFrom: row[3] === NONE ? null : entry(index.ids, row[3]),
    legendary: index.legendary.includes(number),
    pack: null,
  };
}

function oneOrTwo(table: readonly string[], first: number, second: number): string[] {
  return second === NONE ? [entry(table, first)] : [entry(table, first), entry(table, second)];
}
