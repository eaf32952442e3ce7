/** Things by key, both in the order of first sight. A thing with no key is left out. */
export function groupsOf<T>(things: Iterable<T>, keyOf: (thing: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (key && !groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}
