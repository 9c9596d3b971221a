interface Cache<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** What a `Map` or `WeakMap` holds under this key, made first if need be. Most browsers lack `getOrInsertComputed`. */
export function cached<K, V>(cache: Cache<K, V>, key: K, make: (key: K) => NoInfer<V>): V {
  const found = cache.get(key);
  // `has` tells a kept undefined, which is a V, from none.
  if (found !== undefined || cache.has(key)) return found as V;
  const made = make(key);
  cache.set(key, made);
  return made;
}
