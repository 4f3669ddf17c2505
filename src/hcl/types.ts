// The engine gives one type to all the items of a list or a set, and to both results of a condition.
// That turns `1` into `"1"`, and puts the items of a set in order.
import { isDeepStrictEqual } from 'node:util'
import { compareText } from '../common/collections'
import { asText } from './text'
import {
  compareBytes,
  FAILED,
  isKnown,
  isPendingText,
  isSet,
  isValueObject,
  isWritten,
  markAsSet,
  MaybeText,
  OneOf,
  oneOf,
  opened,
  Unknown,
  type Value,
  type ValueObject,
} from './values'

type Collection = Value[] | ValueObject

const isCollection = (value: Value): value is Collection =>
  Array.isArray(value) || isValueObject(value)

function hasKeys(collection: Collection, keys: string[]): boolean {
  return (
    Object.keys(collection).length === keys.length &&
    keys.every((key) => Object.hasOwn(collection, key))
  )
}

/** How the engine spells a member of an object in a set, to order the set. */
function spellForOrder(value: Value | undefined): string | undefined {
  if (typeof value === 'string') return /^[ -~]*$/.test(value) ? JSON.stringify(value) : undefined
  if (typeof value === 'number') return /^-?\d{1,10}$/.test(String(value)) ? `${value};` : undefined
  if (typeof value === 'boolean') return value ? 'T' : 'F'
  return value === null ? '~' : undefined
}

/** The order of two members of a set. NaN where it is not known. */
function compareMembers(a: Value, b: Value): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null)
  if (typeof a === 'string' && typeof b === 'string') return compareBytes(a, b)
  if (!isCollection(a) || !isCollection(b))
    return typeof a === typeof b ? Number(a) - Number(b) : NaN
  const keys = Array.isArray(a) ? Object.keys(a) : Object.keys(a).sort(compareBytes)
  const [left, right] = [a as ValueObject, b as ValueObject]
  if (!hasKeys(b, keys)) return NaN
  const key = keys.find((one) => !isDeepStrictEqual(left[one], right[one]))
  if (key === undefined) return 0
  const [x, y] = [spellForOrder(left[key]), spellForOrder(right[key])]
  return x === undefined || y === undefined ? NaN : compareText(x, y)
}

/** A collection of unknown order or size, whose items are among these. */
export class SomeOf extends Unknown {
  /** `reasons` are the values that decide which items there are. */
  constructor(
    readonly items: Value[],
    reasons: Value[] = [],
  ) {
    super(Unknown.from([...reasons, ...items]).references)
  }
}

/** What any one item of a collection may be. */
export function itemOf(collection: Value): Value {
  const value = opened(collection)
  if (isCollection(value)) return oneOf(Object.values(value))
  if (value instanceof SomeOf) return oneOf(value.items)
  return value instanceof OneOf ? oneOf(value.choices.map(itemOf)) : Unknown.from([value])
}

/** The items must already have one type. */
export function toSet(items: Value[]): Value {
  if (items.length > 1 && !isKnown(items)) return new SomeOf(items)
  let isOrdered = true
  const sorted = items.toSorted((a, b) => {
    const order = compareMembers(a, b)
    isOrdered &&= !Number.isNaN(order)
    return order
  })
  if (!isOrdered) return new SomeOf(items)
  return markAsSet(
    sorted.filter((item, at) => at === 0 || !isDeepStrictEqual(item, sorted[at - 1])),
  )
}

/** A list or a map has one type of item, so a collection that mixes them is a tuple or an object. */
export function hasOwnTypes(collection: Collection): boolean {
  return isWritten(collection) || isMixed(Object.values(collection))
}

function isMixed(values: Value[]): boolean {
  const known = values.filter((item) => item !== null && !(item instanceof Unknown))
  return new Set(known.map((item) => (Array.isArray(item) ? 'list' : typeof item))).size > 1
}

/** Null, the unknown and an empty list have a type that cannot be seen here. */
function hidesType(value: Value): boolean {
  if (value instanceof Unknown) return value !== FAILED
  if (isCollection(value)) return Object.keys(value).length === 0 && !isWritten(value)
  return value === null
}

/** The same kind of collection, with other items. */
export function rebuilt(collection: Collection, items: Value[]): Value {
  if (Array.isArray(collection)) return isSet(collection) ? toSet(items) : items
  return Object.fromEntries(Object.keys(collection).map((key, at) => [key, items[at] ?? null]))
}

/** What is known of the type that a group of values gets. */
interface Doubt {
  /** It is not sure that these values get one type at all. */
  mayStayApart: boolean
  /** A value that is not among them, of any type, may have a say. */
  hasUnseen: boolean
}

/** Tuples of one length, and objects with the same attributes, get one type for each position. */
function unifyCollections(collections: Collection[], doubt: Doubt): Value[] {
  const keys = Object.keys(collections[0] ?? [])
  const isAlike = collections.every((one) => hasKeys(one, keys))
  if (isAlike && collections.every(hasOwnTypes) && !doubt.hasUnseen) {
    const columnOf = (key: string): Value[] =>
      collections.map((one) => (one as ValueObject)[key] ?? null)
    const columns = new Map(keys.map((key) => [key, unify(columnOf(key), doubt)]))
    return collections.map((one, at) =>
      rebuilt(
        one,
        Object.keys(one).map((key) => columns.get(key)?.[at] ?? null),
      ),
    )
  }
  const pooled = collections.flatMap((one) => Object.values(one))
  // Where objects and maps fit no one map, the engine may drop attributes to make them fit.
  const fitsNoMap =
    !isAlike && collections.length > 2 && !Array.isArray(collections[0]) && isMixed(pooled)
  if (fitsNoMap && !collections.every(isWritten))
    return collections.map((one) => Unknown.from([one]))
  // Beside a tuple, a set keeps the type of its items.
  const mayStayApart = doubt.mayStayApart || isAlike || collections.some(isSet)
  const items = unify(pooled, { ...doubt, mayStayApart }).values()
  return collections.map((one) =>
    rebuilt(
      one,
      Object.keys(one).map(() => items.next().value ?? null),
    ),
  )
}

/** Beside a set, a tuple may become a set. Beside a list, a set may become a list. */
function unifyKinds(
  values: Value[],
  hasUnseen: boolean,
): (value: Value[], converted: Value) => Value {
  const lists = values.filter((value) => Array.isArray(value))
  const mayBeSet = hasUnseen || lists.some(isSet)
  const mayBeList = hasUnseen || lists.some((list) => !isSet(list) && !isWritten(list))
  return (value, converted) => {
    if (!Array.isArray(converted) || converted.length === 0) return converted
    if (isSet(value)) return mayBeList ? new SomeOf(converted) : converted
    return mayBeSet ? new SomeOf(converted) : converted
  }
}

/** Gives values one type, as `tolist` does for its items. */
export function unify(values: Value[], given: Partial<Doubt> = {}): Value[] {
  if (values.every((value) => typeof value === 'string')) return values
  const { mayStayApart = false } = given
  const hasUnseen = given.hasUnseen === true || values.some(hidesType)
  const hasText = values.some((value) => typeof value === 'string')
  const collections = values.filter(isCollection)
  const converted =
    collections.length > 0
      ? unifyCollections(collections, { mayStayApart, hasUnseen }).values()
      : undefined
  const mayChangeKind =
    given.hasUnseen === true ||
    values.some((one) => !isCollection(one) && hidesType(one) && !isPendingText(one))
  const settleKind = unifyKinds(values, mayChangeKind)
  return values.map((value) => {
    if (isCollection(value)) {
      const next = converted?.next().value ?? null
      return Array.isArray(value) ? settleKind(value, next) : next
    }
    if (typeof value !== 'number' && typeof value !== 'boolean') return value
    if (hasText && !mayStayApart) return asText(value) ?? new Unknown()
    return hasText || hasUnseen ? new MaybeText(value) : value
  })
}
