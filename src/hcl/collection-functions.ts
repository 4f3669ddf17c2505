// Terraform's functions on lists, sets and maps, where they can be computed exactly.
import { convert } from './convert'
import { areEqual } from './operators'
import { asNumber, asText } from './text'
import { isAscii } from './text-functions'
import { hasOwnTypes, itemOf, SomeOf, toSet, unify } from './types'
import {
  type Builtin,
  compareBytes,
  entriesOf,
  FAILED,
  isKnown,
  isPendingText,
  isSet,
  isValueObject,
  isWritten,
  markAsWritten,
  MaybeText,
  member,
  MOST_CHOICES,
  OneOf,
  oneOf,
  opened,
  Unknown,
  type Value,
} from './values'

/** The engine's own limit. */
const LONGEST_RANGE = 1024
const LARGEST_PRODUCT = 100_000

const isList = (value: Value): value is Value[] => Array.isArray(value) && !isSet(value)
const isNotText = (value: Value): boolean => asText(value) === undefined

function onItems(work: (items: Value[], ...rest: Value[]) => Value | undefined): Builtin {
  return (items = null, ...rest) => {
    if (items === null) return FAILED
    return Array.isArray(items) ? work(items, ...rest) : undefined
  }
}

/** For the functions that take no set. */
function onList(work: (list: Value[], ...rest: Value[]) => Value | undefined): Builtin {
  return onItems((items, ...rest) => (isSet(items) ? undefined : work(items, ...rest)))
}

/** Where a function only picks or reorders items, it is still known what the items may be. */
function keepingItems(work: Builtin): Builtin {
  return (...collections) => work(...collections) ?? new SomeOf(collections.map(itemOf))
}

function onObject(take: (entry: [Value, Value]) => Value): Builtin {
  return (object = null) => {
    if (object === null) return FAILED
    return Array.isArray(object) ? undefined : entriesOf(object)?.map(take)
  }
}

function wholeNumber(value: Value | undefined): number | undefined {
  const number = asNumber(value)
  return Number.isInteger(number) ? number : undefined
}

/** Lists get one type. With a tuple among them, every item keeps its own. */
function concat(...lists: Value[]): Value | undefined {
  if (lists.length === 0 || !lists.every(isList)) return undefined
  if (lists.length === 1 || lists.some(hasOwnTypes)) return markAsWritten(lists.flat())
  const hasUnseen = lists.some((list) => list.length === 0)
  return unify(lists.flat(), { mayStayApart: true, hasUnseen })
}

function flatten(list: Value[]): Value {
  const items: Value[] = list.flat(Infinity as 1)
  // What is not known may be a list of any length, unless it is some text or a whole resource.
  const mayBeList = (item: Value): boolean =>
    item instanceof Unknown &&
    !(item instanceof MaybeText || isPendingText(item) || item.exact?.path.length === 0)
  const isSure = !items.includes(null) && !items.some(mayBeList)
  return isSure ? markAsWritten(items) : new SomeOf(items.flatMap(innermostItems), items)
}

/** What is left of a value once every list is opened that it may be. */
function innermostItems(value: Value): Value[] {
  if (value instanceof OneOf) return value.choices.flatMap(innermostItems)
  const items = value instanceof SomeOf ? value.items : value
  return Array.isArray(items) ? items.flatMap(innermostItems) : [value]
}

/** Where arguments are each one of a few objects, the result is one of their combinations. */
function mergeChoices(...args: Value[]): Value | undefined {
  const choices = args.map((arg) => (arg instanceof OneOf ? arg.choices : [arg]))
  if (!args.some((arg) => arg instanceof OneOf) || sizeOfProduct(choices) > MOST_CHOICES)
    return merge(...args)
  const results = product(choices).map((row) => keepingItems(merge)(...row) ?? null)
  return oneOf(results, args)
}

function merge(...args: Value[]): Value | undefined {
  const objects = args.filter((arg) => arg !== null).map(opened)
  if (!objects.every(isValueObject)) return undefined
  const merged = Object.fromEntries(objects.flatMap((object) => Object.entries(object)))
  return objects.some(isWritten) ? markAsWritten(merged) : merged
}

function range(...args: Value[]): Value | undefined {
  const numbers = args.map((arg) => wholeNumber(arg) ?? NaN)
  const [start = NaN, end = NaN, given] = numbers.length === 1 ? [0, ...numbers] : numbers
  const step = given ?? (end < start ? -1 : 1)
  const length = (end - start) / step
  if (!(length >= 0 && length <= LONGEST_RANGE)) return undefined
  return Array.from({ length: Math.ceil(length) }, (_, at) => start + at * step)
}

function coalesce(...args: Value[]): Value {
  const usable = unify(args).filter((arg) => arg !== null && arg !== '')
  const [first = FAILED] = usable
  const mayBeEmpty = first instanceof Unknown && !isPendingText(first) && isNotText(first)
  return mayBeEmpty && usable.length > 1 ? oneOf(usable) : first
}

function coalescelist(...args: Value[]): Value | undefined {
  const first = args.find((arg) => !isList(arg) || arg.length > 0) ?? null
  return isList(first) ? first : undefined
}

function compact(list: Value[]): Value | undefined {
  const kept = list.filter((item) => item !== null && item !== '')
  const texts = kept.map((item) => (isPendingText(item) ? item : asText(item)))
  return texts.every((text) => text !== undefined) ? texts : undefined
}

/** The position of the first equal item, or -1. Undefined where that is not known. */
function positionIn(list: Value[], item: Value = null): number | undefined {
  if (item === null) return undefined
  if (typeof item === 'string' && isKnown(list)) return list.indexOf(item)
  const at = list.findIndex((one) => areEqual(one, item) !== false)
  return at < 0 || areEqual(list[at] ?? null, item) ? at : undefined
}

function distinct(list: Value[]): Value | undefined {
  const items = unify(list)
  const isPlain = (item: Value): boolean => typeof item !== 'object' || item === null
  if (items.every(isPlain)) return [...new Set(items)]
  const keyOf = (item: Value): string => JSON.stringify(entriesOf(item))
  const isFlat = (item: Value): boolean =>
    entriesOf(item)?.every(([, one]) => isPlain(one)) ?? false
  return items.every(isFlat)
    ? [...new Map(items.map((item) => [keyOf(item), item])).values()]
    : undefined
}

function element(list: Value[], position?: Value): Value | undefined {
  const at = wholeNumber(position)
  if (list.length === 0) return FAILED
  if (at === undefined) return oneOf(list, [position ?? null])
  return at < 0 ? undefined : member(list, at % list.length)
}

function length(value: Value = null): Value | undefined {
  if (value === null) return FAILED
  if (typeof value === 'string')
    return isAscii(value) && !value.includes('\r') ? value.length : undefined
  const collection = opened(value)
  if (Array.isArray(collection)) return collection.length
  return isValueObject(collection) ? Object.keys(collection).length : undefined
}

/** In a map, the fallback gets the type of the map's items. */
function lookup(
  object: Value = null,
  key: Value = null,
  fallback: Value = FAILED,
): Value | undefined {
  const name = asText(key)
  if ([object, key].includes(null)) return FAILED
  if (Array.isArray(object) || typeof object !== 'object') return undefined
  if (name === undefined || object instanceof SomeOf)
    return oneOf([itemOf(object), fallback], [key])
  const found = member(object, name)
  if (object instanceof Unknown && !object.exact) return oneOf([found, fallback])
  if (found !== FAILED) return found
  return isValueObject(object) && !hasOwnTypes(object) ? likeItemsOf(object, fallback) : fallback
}

function likeItemsOf(map: Record<string, Value>, fallback: Value): Value {
  const sample = Object.values(map).find((item) => item !== null) ?? null
  const spelled = typeof fallback === 'string' && /^(?:true|false|[-\d.]+)$/.test(fallback)
  if (spelled && typeof sample !== 'string') return oneOf([fallback, new Unknown()])
  return unify([fallback, sample], { mayStayApart: true })[0] ?? null
}

function sizeOfProduct(lists: Value[][]): number {
  return lists.reduce((size, { length }) => size * length, 1)
}

/** Every way to take one item from each list. */
function product(lists: Value[][]): Value[][] {
  let rows: Value[][] = [[]]
  for (const items of lists) {
    rows = rows.flatMap((row) => items.map((item) => markAsWritten([...row, item])))
  }
  return rows
}

function setproduct(...collections: Value[]): Value | undefined {
  if (collections.length < 2 || !collections.every((one) => Array.isArray(one))) return undefined
  if (sizeOfProduct(collections) > LARGEST_PRODUCT) return undefined
  const rows = product(collections.map((one) => unify(one)))
  return collections.some(isSet) ? toSet(rows) : rows
}

function setunion(...collections: Value[]): Value | undefined {
  if (!collections.every((one) => Array.isArray(one))) return undefined
  const hasUnseen = collections.some((one) => one.length === 0 && !isWritten(one))
  return toSet(unify(collections.flat(), { hasUnseen }))
}

function slice(list: Value[], from?: Value, to?: Value): Value | undefined {
  const [start, end] = [wholeNumber(from), wholeNumber(to)]
  if (start === undefined || end === undefined) return undefined
  return start >= 0 && start <= end && end <= list.length ? list.slice(start, end) : FAILED
}

function sort(list: Value[]): Value | undefined {
  const texts = list.map(asText)
  return texts.every((text) => text !== undefined) ? texts.sort(compareBytes) : undefined
}

function zipmap(keys: Value[], values: Value = null): Value | undefined {
  if (!isList(values) || keys.some(isNotText)) return undefined
  if (keys.length !== values.length) return FAILED
  return Object.fromEntries(keys.map((key, at) => [asText(key), values[at] ?? null]))
}

const ANY = { kind: 'any' } as const

export const COLLECTION_FUNCTIONS: Record<string, Builtin> = {
  coalesce,
  coalescelist: keepingItems(coalescelist),
  compact: keepingItems(onItems(compact)),
  concat: keepingItems(concat),
  contains: onItems((list, item) => {
    const at = positionIn(list, item)
    return at === undefined ? undefined : at >= 0
  }),
  distinct: keepingItems(onItems(distinct)),
  element: onList(element),
  flatten: (list = null) => (list instanceof Unknown ? flatten([list]) : onItems(flatten)(list)),
  index: onList((list, item) => (positionIn(list, item) === -1 ? FAILED : positionIn(list, item))),
  keys: onObject(([key]) => key),
  length,
  lookup,
  merge: keepingItems(mergeChoices),
  nonsensitive: (value) => value,
  one: onItems((items) => (items.length > 1 ? FAILED : (items[0] ?? null))),
  range,
  reverse: keepingItems(onItems((items) => items.toReversed())),
  sensitive: (value) => value,
  setproduct,
  setunion: keepingItems(setunion),
  slice: onList(slice),
  sort: keepingItems(onItems(sort)),
  tolist: (value = null) => convert(value, { kind: 'list', item: ANY }),
  tomap: (value = null) => convert(value, { kind: 'map', item: ANY }),
  toset: (value = null) => convert(value, { kind: 'set', item: ANY }),
  values: keepingItems(onObject(([, value]) => value)),
  zipmap: onItems(zipmap),
}
