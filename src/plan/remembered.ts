/** A `Map` or a `WeakMap`. */
interface Memory<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value kept under `key`, which is made the first time. */
export function remembered<K, V>(memory: Memory<K, V>, key: K, make: () => NoInfer<V>): V {
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key) as V;
}
