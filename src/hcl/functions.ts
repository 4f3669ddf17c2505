// The functions that carry keys and references from one place to another. Any other gives an unknown value.
import { embeddedJson } from '../plan/json'
import { concatenate } from './text'
import {
  entriesOf,
  FAILED,
  fromJson,
  isKnown,
  isValueObject,
  member,
  opened,
  toSet,
  Unknown,
  type Value,
} from './values'

/** Gives undefined where it cannot work with its arguments. */
export type Builtin = (...args: Value[]) => Value | undefined

const LONGEST_RANGE = 1024

const onList =
  (work: (list: Value[], ...rest: Value[]) => Value | undefined): Builtin =>
  (list = null, ...rest) =>
    Array.isArray(list) ? work(list, ...rest) : undefined

export const onText =
  (work: (...texts: string[]) => Value | undefined): Builtin =>
  (...args) =>
    args.every((arg) => typeof arg !== 'object') ? work(...args.map(String)) : undefined

const onNumbers =
  (work: (...numbers: number[]) => Value | undefined): Builtin =>
  (...args) =>
    args.every((arg) => typeof arg === 'number') ? work(...args) : undefined

const itself: Builtin = (value) => value
/** An unknown value that is not a plain reference may be a list of any length. */
const hasKnownLength = (list: Value[]): boolean =>
  list.every((item) => !(item instanceof Unknown) || item.parts)

function flatten(list: Value[]): Value[] {
  return list.flatMap((item) => (Array.isArray(item) ? flatten(item) : [item]))
}

function format(pattern: Value = null, ...args: Value[]): Value | undefined {
  if (typeof pattern !== 'string' || /%(?![sv]|(?:0\d)?d)/.test(pattern)) return undefined
  const fill = (verb: string, value: Value = FAILED): Value =>
    verb.length > 2 && typeof value === 'number'
      ? String(value).padStart(Number(verb[2]), '0')
      : value
  return concatenate(
    pattern
      .split(/(%[sv]|%(?:0\d)?d)/)
      .map((text, index) => (index % 2 === 0 ? text : fill(text, args[index >> 1]))),
  )
}

function merge(...args: Value[]): Value | undefined {
  const objects = args.filter((arg) => arg !== null).map(opened)
  return objects.every(isValueObject)
    ? Object.fromEntries(objects.flatMap((object) => Object.entries(object)))
    : undefined
}

function range(...numbers: number[]): Value | undefined {
  const [start = 0, end = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers
  const length = Math.max(0, Math.ceil((end - start) / step))
  return length <= LONGEST_RANGE
    ? Array.from({ length }, (_, index) => start + index * step)
    : undefined
}

function firstUsable(isUnusable: (value: Value) => boolean): Builtin {
  return (...args) => args.find((arg) => !isUnusable(arg)) ?? (args.includes(null) ? null : FAILED)
}

function lookup(
  object: Value = null,
  key: Value = null,
  fallback: Value = FAILED,
): Value | undefined {
  const found = typeof key === 'string' ? member(object, key) : undefined
  return found === FAILED ? fallback : found
}

export const BUILTINS = new Map<string, Builtin>(
  Object.entries<Builtin>({
    basename: onText((text = '') => text.split('/').at(-1)),
    coalesce: firstUsable((value) => value === null || value === ''),
    coalescelist: firstUsable((value) => Array.isArray(value) && value.length === 0),
    compact: onList((list) => list.filter((item) => item !== null && item !== '')),
    concat: (...lists) => (lists.every(Array.isArray) ? (lists as Value[][]).flat() : undefined),
    contains: onList((list, item = null) =>
      isKnown(list) && typeof item !== 'object' ? list.includes(item) : undefined,
    ),
    dirname: onText((text = '') => text.split('/').slice(0, -1).join('/')),
    distinct: onList((list) =>
      list.every((item) => typeof item !== 'object') ? [...new Set(list)] : undefined,
    ),
    element: onList((list, index) =>
      typeof index === 'number' ? member(list, index % list.length) : undefined,
    ),
    flatten: onList((list) => (hasKnownLength(flatten(list)) ? flatten(list) : undefined)),
    format,
    index: onList((list, item = null) =>
      typeof item !== 'object' && list.includes(item) ? list.indexOf(item) : undefined,
    ),
    join: (glue = null, list) =>
      Array.isArray(list)
        ? concatenate(list.flatMap((item, index) => (index === 0 ? [item] : [glue, item])))
        : undefined,
    jsondecode: onText((text = '') => embeddedJson(text) && fromJson(embeddedJson(text))),
    jsonencode: (value = null) =>
      isKnown(value)
        ? JSON.stringify(value)
        : new Unknown(Unknown.from([value]).references, undefined, value),
    keys: (object = null) => entriesOf(object)?.map(([key]) => key),
    length: (value = null) =>
      typeof value === 'string' ? [...value].length : entriesOf(value)?.length,
    lookup,
    lower: onText((text = '') => text.toLowerCase()),
    max: onNumbers(Math.max),
    merge,
    min: onNumbers(Math.min),
    nonsensitive: itself,
    one: onList((list) => list[0] ?? null),
    range: onNumbers(range),
    replace: onText((text = '', part = '', replacement = '') =>
      /^\/.*\/$/.test(part) ? undefined : text.split(part).join(replacement),
    ),
    reverse: onList((list) => list.toReversed()),
    sensitive: itself,
    setproduct: (a, b, more) =>
      Array.isArray(a) && Array.isArray(b) && !more && a.length * b.length <= LONGEST_RANGE * 10
        ? a.flatMap((x) => b.map((y) => [x, y]))
        : undefined,
    setunion: (...lists) =>
      lists.every(Array.isArray) ? toSet((lists as Value[][]).flat()) : undefined,
    slice: onList((list, start, end) =>
      typeof start === 'number' && typeof end === 'number' ? list.slice(start, end) : undefined,
    ),
    substr: onText((text = '', start, length) =>
      [...text]
        .slice(Number(start))
        .slice(0, Number(length) < 0 ? undefined : Number(length))
        .join(''),
    ),
    sort: onList((list) => (isKnown(list) ? list.map(String).sort() : undefined)),
    split: onText((glue = '', text = '') => text.split(glue)),
    tolist: onList((list) => [...list]),
    tomap: itself,
    tonumber: onText(Number),
    toset: onList(toSet),
    tostring: (value = null) => concatenate([value]),
    trimprefix: onText((text = '', prefix = '') =>
      text.startsWith(prefix) ? text.slice(prefix.length) : text,
    ),
    trimspace: onText((text = '') => text.trim()),
    trimsuffix: onText((text = '', suffix = '') =>
      suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text,
    ),
    try: (...args) => args.reduceRight((later, arg) => (arg === FAILED ? later : arg), FAILED),
    upper: onText((text = '') => text.toUpperCase()),
    values: (object = null) => entriesOf(object)?.map(([, value]) => value),
    zipmap: onList((keys, values) =>
      isKnown(keys) && Array.isArray(values)
        ? Object.fromEntries(keys.map((key, index) => [String(key), values[index] ?? null]))
        : undefined,
    ),
  }),
)
