import { nameKey } from '../core/text.js';
import { LANGS } from '../messages/lang.js';
import { entry, type IndexData, type RegionalData } from './data.js';
import type { FormTable } from './forms.js';
import { once } from './once.js';
import { parseRuns } from './runs.js';
import type { DexList, Form } from './types.js';
import { listName } from './words.js';

/** The national list, each generation's and the regional ones. Species are read when asked for. */
export function createLists(table: FormTable, index: IndexData): DexList[] {
  const list = (id: string, kind: DexList['kind'], make: () => readonly Form[]): DexList => {
    const species = once(make);
    return {
      id,
      kind,
      first: 1,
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
    ...Object.entries(index.regional).map(([id, data]) => regionalList(table, id, data)),
  ];
}

function regionalList(table: FormTable, id: string, [order, own, lacks]: RegionalData): DexList {
  const formsAt = (runs: string): Form[] => parseRuns(runs).map((position) => table.at(position));
  const species = once(() => {
    const regional = new Map(formsAt(own).map((form) => [form.number, form]));
    return parseRuns(order).map(
      (number) => regional.get(number) ?? entry(table.formsOf(number), 0),
    );
  });
  const lacking = once(() => new Set(formsAt(lacks)));
  return {
    id,
    kind: 'regional',
    // Victini is #0.
    first: id.endsWith('-unova') ? 0 : 1,
    get species() {
      return species();
    },
    get lacks() {
      return lacking();
    },
  };
}

/** The id of the list of a pack's creatures. */
export function packListId(pack: string): string {
  return `pack:${pack}`;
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
