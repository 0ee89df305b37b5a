// How every storage cuts a save into rows, so that a change writes and sends only what it touched.
import { changedKeys, without } from '../save/keys.js';
import { PARTS, PARTS_BY_AGENDA, UNDO_PARTS } from '../save/layout.js';
import type { Save } from '../save/types.js';

/** Values by key: `settings`, `team`, `ledgers/main`, `history/12`. Undefined is a deleted row. */
export type Rows = Map<string, unknown>;

type Tree = Record<string, unknown>;

/** The parts with a row for each of their entries. */
const SPLIT: readonly string[] = [...PARTS_BY_AGENDA, ...UNDO_PARTS];

/** The split parts that every save has, even with no row in them. */
const ALWAYS_THERE: readonly string[] = ['ledgers', 'history'];

/** A save's rows. They are the save's own objects, so an unchanged one is the same object. */
export function rowsOf(save: Partial<Save>): Rows {
  return changedRows({}, save);
}

/** The rows that may differ between two saves. */
export function changedRows(before: Partial<Save>, after: Partial<Save>): Rows {
  const rows: Rows = new Map();
  for (const part of changedKeys(before, after)) {
    if (!SPLIT.includes(part)) {
      rows.set(part, (after as Tree)[part]);
      continue;
    }
    const entries = entriesOf(after, part);
    for (const id of changedKeys(entriesOf(before, part), entries)) {
      rows.set(`${part}/${id}`, entries[id]);
    }
  }
  return rows;
}

/** The opposite of {@link rowsOf}: a plain save, of the rows with these keys. */
export function joinRows(keys: Iterable<string>, load: (key: string) => unknown): Save {
  return build(keys, (tree, name, key) => {
    tree[name] = load(key);
  });
}

/** The same for a reader, with a getter for each row, so that it pays only for what it reads. */
export function joinRowsLazily(keys: Iterable<string>, load: (key: string) => unknown): Save {
  return build(keys, (tree, name, key) => {
    Object.defineProperty(tree, name, { get: () => load(key), enumerable: true });
  });
}

/** `next`, with the very objects of `last` for the split parts in which no row has changed. */
export function keepIdentity(last: Save, next: Save): Save {
  const isSame = (part: string): boolean =>
    changedKeys(entriesOf(last, part), entriesOf(next, part)).length === 0;
  const same = SPLIT.filter((part) => part in next && isSame(part));
  return { ...next, ...Object.fromEntries(same.map((part) => [part, entriesOf(last, part)])) };
}

/** A save without its undo and redo stacks, which stay where the save is. */
export function withoutUndo(save: Partial<Save>): Partial<Save> {
  return without(save, UNDO_PARTS);
}

/** What one row of a save holds. */
export function valueAt(save: Save, key: string): unknown {
  const [part, id] = splitKey(key);
  return id === undefined ? save[part as keyof Save] : entriesOf(save, part)[id];
}

/** A row's key, taken apart. An id may itself hold a slash. */
export function splitKey(key: string): [part: string, id?: string] {
  const slash = key.indexOf('/');
  return slash < 0 ? [key] : [key.slice(0, slash), key.slice(slash + 1)];
}

function entriesOf(save: Partial<Save>, part: string): Tree {
  return ((save as Tree)[part] ?? {}) as Tree;
}

function build(keys: Iterable<string>, put: (tree: Tree, name: string, key: string) => void): Save {
  const groups = new Map<string, string[]>(PARTS.map((part) => [part, []]));
  for (const key of keys) {
    const [part] = splitKey(key);
    const group = groups.get(part);
    if (group) group.push(key);
    else groups.set(part, [key]);
  }

  const save: Tree = {};
  for (const [part, group] of groups) {
    if (group[0] === part) {
      put(save, part, part);
    } else if (group.length > 0 || ALWAYS_THERE.includes(part)) {
      const entries: Tree = {};
      for (const key of group) put(entries, key.slice(part.length + 1), key);
      save[part] = entries;
    }
  }
  return save as unknown as Save;
}
