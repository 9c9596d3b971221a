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

/** For a question about something that never changes, such as a view. It is worked out again only for another. */
export function keepingLast<Subject, Answer>(ask: (subject: Subject) => Answer): (subject: Subject) => Answer {
  let last: { readonly subject: Subject; readonly answer: Answer } | undefined;
  return (subject: Subject): Answer => {
    if (!last || last.subject !== subject) last = { subject, answer: ask(subject) };
    return last.answer;
  };
}
