import { nameKey } from '../core/text.js';
import { LANGS } from '../messages/lang.js';
import { entry, type IndexData } from './data.js';
import type { FormTable } from './forms.js';
import { once } from './once.js';
import type { DexList, Form } from './types.js';
import { listName } from './words.js';

/** The national list, each generation's and the regional ones. Species are read when asked for. */
export function createLists(table: FormTable, index: IndexData): DexList[] {
  const list = (id: string, kind: DexList['kind'], make: () => readonly Form[]): DexList => {
    const species = once(make);
    return {
      id,
      kind,
      first: id === 'original-unova' ? 0 : 1,
      get species() {
        return species();
      },
    };
  };
  return [
    list('national', 'national', () => table.species()),
    ...index.generations.map((last, at) =>
      list(`gen-${at + 1}`, 'generation', () =>
        table.species().slice(index.generations[at - 1] ?? 0, last),
      ),
    ),
    ...Object.entries(index.regional).map(([id, numbers]) =>
      list(id, 'regional', () => numbers.map((number) => entry(table.species(), number - 1))),
    ),
  ];
}

/** The first list that goes by this id or name, in either language. */
export function findList(lists: readonly DexList[], text: string): DexList | undefined {
  const key = nameKey(text);
  return (
    lists.find((list) => list.id === text) ??
    lists.find((list) => listNames(list).some((name) => nameKey(name) === key))
  );
}

/** Everything that a list goes by. */
export function listNames(list: DexList): string[] {
  return [list.id, ...LANGS.map((lang) => listName(list, lang))];
}
