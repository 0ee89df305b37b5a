// A store may hand out a save whose parts (and each ledger and edit) are getters that load on
// first use. Spreading such an object would load everything, so these copy and compare
// properties without reading them.

/** A copy of `source` with some properties replaced. */
export function patch<Source extends object>(source: Source, changes: Partial<Source>): Source {
  return Object.defineProperties({} as Source, {
    ...Object.getOwnPropertyDescriptors(source),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}

/** A copy of `source` without some keys. */
export function without<Value>(
  source: Record<string, Value>,
  keys: readonly string[],
): Record<string, Value> {
  const all = Object.entries(Object.getOwnPropertyDescriptors(source));
  return Object.defineProperties(
    {},
    Object.fromEntries(all.filter(([key]) => !keys.includes(key))),
  );
}

/** The keys that were added, removed or given another value between two versions of an object. */
export function changedKeys(before: object, after: object): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) => {
    const old = Object.getOwnPropertyDescriptor(before, key);
    const current = Object.getOwnPropertyDescriptor(after, key);
    return old?.value !== current?.value || old?.get !== current?.get;
  });
}
