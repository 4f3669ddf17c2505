export function increment<K>(map: Map<K, number>, key: K, by = 1): void {
  map.set(key, (map.get(key) ?? 0) + by)
}

/** `Map.groupBy`, without the items whose key is undefined, and typed so that no group is empty. */
export function groupBy<K, V>(
  items: Iterable<V>,
  keyOf: (item: V) => K | undefined,
): Map<K, Some<V>> {
  const groups = Map.groupBy(items, keyOf)
  groups.delete(undefined)
  return groups as Map<K, Some<V>>
}

/** A list with at least one item. */
export type Some<T> = [T, ...T[]]

export function isSome<T>(items: T[]): items is Some<T> {
  return items.length > 0
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)]
}

/** The item of a list that has exactly one. */
export function sole<T>(items: readonly T[] | undefined): T | undefined {
  return items?.length === 1 ? items[0] : undefined
}

export function isDefined<T>(value: T | undefined): value is T {
  return value !== undefined
}

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined
  return () => (made ??= { value: make() }).value
}

/** Orders by code unit, so that results do not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0
  return a < b ? -1 : 1
}

/** For a setting that takes one value or a list of them. */
export function asList(value: string | string[] | undefined): string[] {
  return [value ?? []].flat()
}
