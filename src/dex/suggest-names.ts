import { nameKey } from '../core/text.js';
import { createCloseness } from './closeness.js';
import { listNames } from './lists.js';
import { MAX_TYPED_LENGTH } from './spelling.js';
import type { DexList } from './types.js';

/** The few names that are closest to the text, best first. */
export function closeNames(names: readonly string[], text: string): string[] {
  if (text.length > MAX_TYPED_LENGTH) return [];
  return createCloseness([...new Set(names)], nameKey)(nameKey(text));
}

/** The ids of the few lists that have a name close to the text, best first. */
export function closeLists(lists: readonly DexList[], text: string): string[] {
  const ids = new Map(lists.flatMap((list) => listNames(list).map((name) => [name, list.id])));
  return [...new Set(closeNames([...ids.keys()], text).flatMap((name) => ids.get(name) ?? []))];
}
