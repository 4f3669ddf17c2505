// Says which item of a list became which. Positions mean little: the engine sorts a set by its
// values, so one edited firewall rule can shift all the others.
import { groupBy, sole } from '../common/collections'
import type { Concealed } from '../secrets/concealed'

/** An item of a list, with its position. */
export interface Item {
  at: number
  value: Concealed
  isPaired: boolean
}

export type Pair = [before: Item, after: Item]

export interface Matching {
  /** Items that are exactly the same on both sides, apart from those at the two ends. */
  kept: Pair[]
  edited: Pair[]
  removed: Item[]
  added: Item[]
}

/** Attributes that name an item. Two items with different names are two things. */
const NAMES = ['name', 'Name', 'key', 'Key', 'Sid', 'sid', 'id', 'device_name', 'path_pattern']
/** Attributes that tell unnamed items apart, and may themselves be edited. */
const HINTS = ['description', 'rule_no', 'priority', 'filename', 'namespace', 'path', 'host']
const LABELS = [...NAMES, ...HINTS]
/** Past this many comparisons, items that nothing names are shown as removed and added. */
const MOST_COMPARISONS = 2500

function entriesOf({ shape }: Concealed): [string | number, Concealed][] {
  if (shape.kind !== 'map') return []
  return [...shape.entries].flatMap(([key, { value }]) => (value.isEmpty ? [] : [[key, value]]))
}

function fieldOf(item: Concealed, name: string): Concealed | undefined {
  const value = item.shape.kind === 'map' ? item.shape.entries.get(name)?.value : undefined
  return value && !value.isEmpty && value.shape.kind !== 'unknown' ? value : undefined
}

/** What an item is called, where that can be shown: `ssh` for `{ name = "ssh", port = 22 }`. */
export function labelOf(item: Concealed): string | undefined {
  if (!isMap(item)) return undefined
  for (const name of LABELS) {
    const shape = fieldOf(item, name)?.shape
    if (shape?.kind === 'string' || shape?.kind === 'literal') return shape.text
  }
  return undefined
}

/** The attribute of an object that names it, so that a diff can print it as context. */
export function namingAttribute(item: Concealed): string | undefined {
  return LABELS.find((name) => fieldOf(item, name))
}

/** Equal for items that differ only in how they spell "nothing": `""`, `[]` or null. */
function withoutEmptyValues(value: Concealed): string {
  const { shape } = value
  if (shape.kind === 'list') return `[${shape.items.map(withoutEmptyValues).join()}]`
  if (shape.kind !== 'map') return String(value.id)
  const entries = entriesOf(value).map(([key, item]) => `${key}:${withoutEmptyValues(item)}`)
  return `{${entries.sort().join()}}`
}

/** The share of their attributes in which two objects agree, or 0 if they are two things. */
function likeness(before: Concealed, after: Concealed): number {
  const [old, next] = [new Map(entriesOf(before)), new Map(entriesOf(after))]
  const keys = [...new Set([...old.keys(), ...next.keys()])]
  const differing = keys.filter((key) => old.get(key)?.id !== next.get(key)?.id)
  const isRenamed = NAMES.some(
    (name) => differing.includes(name) && old.has(name) && next.has(name),
  )
  if (keys.length === 0 || (isRenamed && differing.length > 1)) return 0
  return 1 - differing.length / keys.length
}

/** An item's key, or undefined for an item that has none and is left alone. */
type KeyOf = (value: Concealed) => unknown

/** The items that are still without a partner, and the pairs that have been made. */
class Leftovers {
  readonly pairs: Pair[] = []

  constructor(
    public removed: Item[],
    public added: Item[],
  ) {}

  get isDone(): boolean {
    return this.removed.length === 0 || this.added.length === 0
  }

  private pair(old: Item, next: Item): void {
    old.isPaired = next.isPaired = true
    this.pairs.push([old, next])
  }

  private dropPaired(): void {
    this.removed = this.removed.filter((item) => !item.isPaired)
    this.added = this.added.filter((item) => !item.isPaired)
  }

  /** Pairs the items that have the same key, first with first. */
  pairInOrder(keyOf: KeyOf): void {
    if (this.isDone) return
    const waiting = groupBy(this.removed.toReversed(), (item) => keyOf(item.value))
    for (const next of this.added) {
      const old = waiting.get(keyOf(next.value))?.pop()
      if (old) this.pair(old, next)
    }
    this.dropPaired()
  }

  /** Pairs the items that are alone with their key on both sides. */
  pairUnique(keyOf: KeyOf): void {
    if (this.isDone) return
    const removed = groupBy(this.removed, (item) => keyOf(item.value))
    if (removed.size === 0) return
    for (const [key, items] of groupBy(this.added, (item) => keyOf(item.value))) {
      const [old, next] = [sole(removed.get(key)), sole(items)]
      if (old && next) this.pair(old, next)
    }
    this.dropPaired()
  }

  /** Pairs objects that agree in more than half of their attributes, the most alike first. */
  pairAlike(): void {
    if (this.removed.length * this.added.length > MOST_COMPARISONS) return
    const candidates = this.removed
      .flatMap((old) => this.added.map((next) => ({ old, next })))
      .map(({ old, next }) => ({ old, next, score: likeness(old.value, next.value) }))
      .filter(({ score }) => score > 0.5)
      .sort((a, b) => b.score - a.score)
    for (const { old, next } of candidates)
      if (!old.isPaired && !next.isPaired) this.pair(old, next)
    this.dropPaired()
  }
}

const isUnnamed = (value: Concealed): boolean => !NAMES.some((name) => fieldOf(value, name))
const isMap = (value: Concealed): boolean => value.shape.kind === 'map'

/** Documents, texts and lists have no name, but are still better compared than shown twice. */
function kindIfLong({ shape }: Concealed): string | undefined {
  const { kind } = shape
  return kind === 'encoded' || kind === 'text' || kind === 'list' ? kind : undefined
}

function pairByName(left: Leftovers): void {
  if (left.isDone) return
  const present = new Set<string | number>()
  for (const { shape } of left.removed.map((item) => item.value))
    if (shape.kind === 'map') for (const key of shape.entries.keys()) present.add(key)
  const isPresent = (name: string): boolean => present.has(name)
  for (const name of NAMES.filter(isPresent)) left.pairUnique((value) => fieldOf(value, name)?.id)
  for (const name of HINTS.filter(isPresent))
    left.pairUnique((value) => {
      const hint = fieldOf(value, name)
      return hint && isUnnamed(value) ? hint.id : undefined
    })
}

function pairAll(left: Leftovers): void {
  const [old, next] = [sole(left.removed), sole(left.added)]
  // One nameless item that changes in its place was edited, however much.
  if (old && next && old.at === next.at && isUnnamed(old.value) && isUnnamed(next.value))
    return left.pairInOrder((value) => isMap(value) || kindIfLong(value))
  const hasObjects = left.added.slice(0, 1).some(({ value }) => isMap(value))
  if (hasObjects) pairByName(left)
  left.pairInOrder((value) => value.id)
  if (left.added.some(({ value }) => isMap(value))) {
    left.pairInOrder((value) => (isMap(value) ? withoutEmptyValues(value) : undefined))
    // A name that several items had may be unique among those that are left.
    pairByName(left)
    left.pairAlike()
  }
  left.pairInOrder(kindIfLong)
}

/** How many items at one end of the two lists are the same. Most edits leave both ends alone. */
function sameAtEnd(before: Concealed[], after: Concealed[], end: 1 | -1, most: number): number {
  let same = 0
  for (let at = end === 1 ? 0 : -1; same < most; at += end, same++) {
    const old = before.at(at)
    const next = after.at(at)
    if (!old || !next || !old.equals(next)) break
  }
  return same
}

/** Items that stay are matched by value, and edited ones by their name or else by likeness. */
export function matchItems(before: Concealed[], after: Concealed[]): Matching {
  const shorter = Math.min(before.length, after.length)
  const start = sameAtEnd(before, after, 1, shorter)
  const end = sameAtEnd(before, after, -1, shorter - start)
  const middle = (values: Concealed[]): Item[] =>
    values
      .slice(start, values.length - end)
      .map((value, at) => ({ at: start + at, value, isPaired: false }))
  const left = new Leftovers(middle(before), middle(after))
  pairAll(left)
  const { kept = [], edited = [] } = Object.groupBy(left.pairs, ([old, next]) =>
    old.value.equals(next.value) ? 'kept' : 'edited',
  )
  return { kept, edited, removed: left.removed, added: left.added }
}
