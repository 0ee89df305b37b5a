import { badArgument } from '../core/checks/field-error.js';
import { entry, NONE, type IndexData } from './data.js';
import { once } from './once.js';
import type { ReadForm } from './read-form.js';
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
export function createFormTable(index: IndexData, readForm: ReadForm): FormTable {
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
