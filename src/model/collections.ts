// General helpers for lists and for caching.
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new Map<K, V>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as V;
  };
}

export function once<V>(compute: () => V): () => V {
  return memoize<void, V>(compute);
}

/** Calls that are made while `compute` runs share its next run, so no caller gets a result from before its call. */
export function coalesce<V>(compute: () => Promise<V>): () => Promise<V> {
  let latest: Promise<unknown> = Promise.resolve();
  let next: Promise<V> | undefined;
  const start = (): Promise<V> => {
    next = undefined;
    return compute();
  };
  return () => {
    next ??= latest.then(start, start);
    latest = next;
    return next;
  };
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

/** Keeps the last item with each key, at the position of the first. */
export function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function takeWhile<T>(items: readonly T[], predicate: (item: T) => boolean): T[] {
  const end = items.findIndex((item) => !predicate(item));
  return items.slice(0, end < 0 ? undefined : end);
}

export function takeLastWhile<T>(items: readonly T[], predicate: (item: T) => boolean): T[] {
  return items.slice(items.findLastIndex((item) => !predicate(item)) + 1);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** `undefined` if none of the numbers is known, which is not the same as 0. */
export function sumOfKnown(numbers: readonly (number | undefined)[]): number | undefined {
  const known = numbers.filter((number) => number !== undefined);
  return known.length > 0 ? sum(known) : undefined;
}

/** `undefined` if none of the numbers is known. */
export function maxOfKnown(...numbers: (number | undefined)[]): number | undefined {
  const known = numbers.filter((number) => number !== undefined);
  return known.length > 0 ? Math.max(...known) : undefined;
}

/** The words of a list that is written as one string, with spaces between them. */
export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}

/** `starts`, and all that can be reached from them by following `next`, nearest first. A cycle does no harm. */
export function reachableFrom<T>(starts: Iterable<T>, next: (item: T) => Iterable<T> | undefined): Set<T> {
  const found = new Set(starts);
  for (const item of found) for (const other of next(item) ?? []) found.add(other);
  return found;
}
