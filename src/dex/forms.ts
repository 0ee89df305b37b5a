import { badArgument } from '../core/checks/field-error.js';
import { STAGES, type Stats } from '../core/pokemon-fields.js';
import { TYPE_NAMES } from './chart.js';
import { entry, NONE, TRAITS_LENGTH, type IndexData } from './data.js';
import { once } from './once.js';
import type { Dex, Form } from './types.js';

/** The real forms. Each becomes an object only when it is first asked for. */
export interface FormTable extends Pick<Dex, 'get' | 'formsOf' | 'keepable'> {
  all(): readonly Form[];
  species(): readonly Form[];
  /** Where a form is, in every part of the data. */
  position(form: Form): number;
  /** The form at a position. */
  at(position: number): Form;
}

/** Reads the index's columns as forms. `list` reads them all cold, so a few steps avoid callbacks. */
export function createFormTable(index: IndexData): FormTable {
  const { id: ids, form: formNames, returnsTo } = index.forms;
  const made = new Array<Form | undefined>(ids.length);
  const numbers = once(() => {
    let number = 0;
    return formNames.map((name) => (name === '' ? ++number : number));
  });
  const formAt = (position: number): Form =>
    (made[position] ??= readForm(index, position, entry(numbers(), position)));
  const positions = once(() => {
    const byId = new Map<string, number>();
    ids.forEach((id, position) => byId.set(id, position));
    return byId;
  });
  const usualPositions = once(() => {
    const found: number[] = [];
    formNames.forEach((name, position) => name === '' && found.push(position));
    return found;
  });
  const position = (form: Form): number => positions().get(idOf(form)) ?? NONE;
  const families = new Array<Form[] | undefined>(index.names.length + 1);
  function readFamily(number: number): Form[] {
    const usual = usualPositions();
    const first = entry(usual, number - 1);
    const next = usual[number] ?? ids.length;
    const family = new Array<Form>(next - first);
    for (let at = first; at < next; at++) family[at - first] = formAt(at);
    return family;
  }

  return {
    all: once(() => ids.map((_, at) => formAt(at))),
    species: once(() => usualPositions().map(formAt)),
    position,
    at: formAt,
    get(id) {
      const at = positions().get(id);
      return at === undefined ? undefined : formAt(at);
    },
    formsOf(number) {
      if (index.names[number - 1] === undefined) return [];
      return (families[number] ??= readFamily(number));
    },
    keepable(form) {
      const at = position(form);
      const distance = returnsTo[at] ?? 0;
      return distance === 0 ? form : formAt(at - distance);
    },
  };
}

/** A form's id. A program with no type checker may give a name, or a `Pokemon`, in its place. */
function idOf(form: Partial<Form> | undefined): string {
  if (form?.id === undefined) throw badArgument('form', { kind: 'form' });
  return form.id;
}

function readForm(index: IndexData, position: number, number: number): Form {
  const { forms, abilities, traits } = index;
  const name = entry(index.names, number - 1);
  const form = forms.form[position] || null;
  const battleId = entry(forms.battleId, position);
  const toParent = entry(forms.evolvesFrom, position);
  const start = (forms.traits[position] || number - 1) * TRAITS_LENGTH;
  return {
    id: entry(forms.id, position),
    number,
    name,
    form,
    label: form === null ? name : `${name} (${form})`,
    battleId: battleId === '' || battleId.startsWith('-') ? name + battleId : battleId,
    battleOnly: forms.returnsTo[position] !== 0,
    generation: generationOf(index, number),
    stage: entry(STAGES, entry(forms.stage, position)),
    evolvesFrom: toParent === 0 ? null : entry(forms.id, position - toParent),
    legendary: index.legendary.includes(number),
    pack: null,
    types: oneOrTwo(TYPE_NAMES, traits[start], traits[start + 1]),
    abilities: oneOrTwo(abilities, traits[start + 2], traits[start + 3]),
    hiddenAbility: atOrNull(abilities, traits[start + 4]),
    stats: statsAt(traits, start + 5),
  };
}

function generationOf(index: IndexData, number: number): number {
  let generation = 1;
  while (number > (index.generations[generation - 1] ?? Infinity)) generation++;
  return generation;
}

function statsAt(traits: readonly number[], first: number): Stats {
  return {
    hp: traits[first] ?? 0,
    attack: traits[first + 1] ?? 0,
    defense: traits[first + 2] ?? 0,
    's-attack': traits[first + 3] ?? 0,
    's-defense': traits[first + 4] ?? 0,
    speed: traits[first + 5] ?? 0,
  };
}

function atOrNull(table: readonly string[], position = NONE): string | null {
  return position === NONE ? null : entry(table, position);
}

function oneOrTwo(table: readonly string[], first = NONE, second = NONE): string[] {
  return second === NONE ? [entry(table, first)] : [entry(table, first), entry(table, second)];
}
