import { childMask, type Json, marksAnything, maskAt, type Path, valueAt } from '../plan/json'
import type { Change } from '../plan/plan'

/** An attribute of a resource instance that the plan does not know yet. An empty path is the instance itself. */
export interface Reference {
  change: Change
  path: Path
}

/** A value that uses more objects than this says nothing about any one of them. */
export const MOST_REFERENCES = 64

/** A value that is not known, with as much of its making as is. */
export class Unknown {
  constructor(
    readonly references: Reference[] = [],
    /** Where it is exactly these pieces of text put together. */
    readonly parts?: (string | Reference)[],
    /** Where it is exactly this value as JSON text. */
    readonly encodes?: Value,
  ) {}

  static at(reference: Reference): Unknown {
    return new Unknown([reference], [reference])
  }

  static from(values: Value[]): Unknown {
    const references = values.flatMap((value) => referencesIn(value))
    return new Unknown(references.length > MOST_REFERENCES ? [] : references)
  }

  /** The reference that it is, where it is nothing more. */
  get exact(): Reference | undefined {
    const part = this.parts?.length === 1 ? this.parts[0] : undefined
    return typeof part === 'object' ? part : undefined
  }
}

/** What an expression gives that the engine would reject, such as a missing key. `try` looks for it. */
export const FAILED = new Unknown()

/** An object whose members are worked out when they are asked for: `var`, `local`, a module's outputs. */
export class Namespace {
  constructor(
    readonly get: (name: string) => Value,
    readonly names: () => Iterable<string> = () => [],
  ) {}
}

export type Value = null | boolean | number | string | Unknown | Namespace | Value[] | ValueObject
export interface ValueObject {
  [key: string]: Value
}

const sets = new WeakSet<Value[]>()

export function toSet(items: Value[]): Value[] {
  const set = [...new Set(items)]
  if (set.every((item) => typeof item === 'string')) set.sort()
  sets.add(set)
  return set
}

export function fromJson(json: Json | undefined): Value {
  return (json ?? null) as Value
}

export function isValueObject(value: Value | undefined): value is ValueObject {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof Unknown) &&
    !(value instanceof Namespace)
  )
}

export function opened(value: Value): Value {
  return value instanceof Namespace
    ? Object.fromEntries([...value.names()].map((name) => [name, value.get(name)]))
    : value
}

export function isKnown(value: Value): value is Value & Json {
  if (typeof value !== 'object' || value === null) return true
  return (
    !(value instanceof Unknown) &&
    !(value instanceof Namespace) &&
    Object.values(value).every(isKnown)
  )
}

export function referencesIn(value: Value): Reference[] {
  if (value instanceof Unknown) return value.references
  return typeof value === 'object' && value !== null
    ? Object.values(opened(value) as ValueObject).flatMap(referencesIn)
    : []
}

/** Keys and values, in the order in which `for` visits them. */
export function entriesOf(collection: Value): [Value, Value][] | undefined {
  const value = opened(collection)
  if (Array.isArray(value))
    return value.map((item, index) => [sets.has(value) ? item : index, item])
  return isValueObject(value)
    ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
    : undefined
}

export function member(value: Value, key: string | number): Value {
  if (value instanceof Namespace) return value.get(String(key))
  if (value instanceof Unknown) {
    if (!value.exact) return value === FAILED ? FAILED : new Unknown(value.references)
    const { change, path } = value.exact
    const isPending = marksAnything(childMask(maskAt(change.unknown, path), key))
    return isPending
      ? Unknown.at({ change, path: [...path, key] })
      : fromJson(valueAt(change.after, [...path, key]))
  }
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? ((value as ValueObject)[key] ?? null)
    : FAILED
}

/** Puts text together, and keeps the pieces where some are not known. */
export function concatenate(values: Value[]): Value {
  if (values.includes(FAILED)) return FAILED
  const parts: (string | Reference)[] = []
  for (const value of values) {
    if (value instanceof Unknown && value.parts) parts.push(...value.parts)
    else if (typeof value === 'object') return Unknown.from(values)
    else parts.push(String(value))
  }
  return parts.every((part) => typeof part === 'string')
    ? parts.join('')
    : new Unknown(Unknown.from(values).references, parts)
}
