export function cached<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  const known = map.get(key)
  if (known !== undefined || map.has(key)) return known as V
  const made = make()
  map.set(key, made)
  return made
}

export function addTo<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key)
  if (list) list.push(value)
  else map.set(key, [value])
}

export function increment<K>(map: Map<K, number>, key: K, by = 1): void {
  map.set(key, (map.get(key) ?? 0) + by)
}

/** Like `Map.groupBy`, which Node 20 lacks. Items whose key is undefined are left out. */
export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K | undefined): Map<K, Some<V>> {
  const groups = new Map<K, Some<V>>()
  for (const item of items) {
    const key = keyOf(item)
    if (key !== undefined) addTo(groups, key, item)
  }
  return groups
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
  return a < b ? -1 : a > b ? 1 : 0
}
