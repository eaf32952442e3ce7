/** Entries by key, in order of first appearance. Those with no key are left out. */
export function grouped<T, K>(list: Iterable<T>, keyOf: (entry: T) => K | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const entry of list) {
    const key = keyOf(entry);
    if (key !== undefined && !groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return groups;
}
