/** Things by key, both in the order of first sight. A thing with no key, or an empty one, is left out. */
export function groupsOf<T, K>(things: Iterable<T>, keyOf: (thing: T) => K | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (key !== undefined && key !== "" && !groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}
