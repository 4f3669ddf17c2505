// What an expression gives. A value is exactly what the engine would compute, or else an `Unknown`.
import { compareText, unique } from '../common/collections'
import { childMask, type Json, marksAnything, maskAt, type Path, valueAt } from '../plan/json'
import type { Change } from '../plan/plan'

/** An attribute that the plan does not know yet. An empty path is the resource instance itself. */
export interface Reference {
  change: Change
  path: Path
}

/** A value that uses more objects than this says nothing about any one of them. */
export const MOST_REFERENCES = 64
/** Past this many, the things that a value may be are no longer told apart. */
export const MOST_CHOICES = 256

/** A value that is not known, with as much of its making as is. */
export class Unknown {
  constructor(
    /** The objects that it is made from. These are hints: there may be more. */
    readonly references: Reference[] = [],
    /** Where it is exactly these pieces of text put together. */
    readonly parts?: (string | Reference)[],
    /** Where it is exactly this value as JSON or YAML text. */
    readonly encodes?: Value,
  ) {}

  static at(reference: Reference): Unknown {
    return new Unknown([reference], [reference])
  }

  static from(values: Value[]): Unknown {
    return new Unknown(hintsIn(values))
  }

  /** The reference that it is, where it is nothing more. */
  get exact(): Reference | undefined {
    const part = this.parts?.length === 1 ? this.parts[0] : undefined
    return typeof part === 'object' ? part : undefined
  }
}

/** What an expression gives that the engine would reject, such as a missing key. `try` looks for it. */
export const FAILED = new Unknown()

/** One of a few values, as `var.unknown ? "a.json" : "b.json"` is. */
export class OneOf extends Unknown {
  constructor(
    readonly choices: Value[],
    references: Reference[],
  ) {
    super(references)
  }
}

/**
 * A number or bool that the engine may have turned into text. `true ? 1 : var.x` is `1` or `"1"`,
 * depending on the type of `var.x`. Most uses, such as a template or `count`, take either.
 */
export class MaybeText extends Unknown {
  constructor(readonly value: number | boolean) {
    super()
  }
}

/** An object whose members are worked out when they are asked for: `var`, a module's outputs. */
export class Namespace {
  constructor(
    readonly get: (name: string) => Value,
    /** Undefined where its members cannot be listed. */
    readonly names?: () => Iterable<string>,
  ) {}
}

export type Value = null | boolean | number | string | Unknown | Namespace | Value[] | ValueObject
export interface ValueObject {
  [key: string]: Value
}

/** One of Terraform's functions. Gives undefined where the engine's result is not sure. */
export type Builtin = (...args: Value[]) => Value | undefined

/** The value is one of `choices`. `reasons` are the values that decide which. */
export function oneOf(choices: Value[], reasons: Value[] = []): Value {
  const all = choices.flatMap((choice) => (choice instanceof OneOf ? choice.choices : [choice]))
  const possible = unique(all).filter((choice) => choice !== FAILED)
  const references = hintsIn([...reasons, ...choices])
  return possible.length > MOST_CHOICES ? new Unknown(references) : new OneOf(possible, references)
}

// Values are plain JavaScript, so what their shape does not say about their type is kept beside them.
const sets = new WeakSet<Value[]>()
const written = new WeakSet<Value[] | ValueObject>()

/** `items` must be distinct, and in the engine's order. */
export function markAsSet(items: Value[]): Value[] {
  sets.add(items)
  return items
}

export function isSet(value: Value): boolean {
  return Array.isArray(value) && sets.has(value)
}

/** Marks a tuple or an object, whose members each keep their own type, unlike a list's or a map's. */
export function markAsWritten<T extends Value[] | ValueObject>(collection: T): T {
  written.add(collection)
  return collection
}

export function isWritten(value: Value[] | ValueObject): boolean {
  return written.has(value)
}

export function fromJson(json: Json | undefined): Value {
  return (json ?? null) as Value
}

export function isValueObject(value: Value | undefined): value is ValueObject {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false
  return !(value instanceof Unknown) && !(value instanceof Namespace)
}

/** Every value inside a list or an object. */
export function leavesOf(value: Value): Value[] {
  const isCollection = Array.isArray(value) || isValueObject(value)
  return isCollection ? Object.values(value).flatMap(leavesOf) : [value]
}

/** A namespace as a plain object, with every member worked out. */
export function opened(value: Value): Value {
  if (!(value instanceof Namespace)) return value
  if (!value.names) return new Unknown()
  return Object.fromEntries([...value.names()].map((name) => [name, value.get(name)]))
}

// One large map is often used by thousands of instances, so each collection is searched once.
const knownCollections = new WeakMap<object, boolean>()
const referencesOfCollections = new WeakMap<object, Reference[]>()

export function isKnown(value: Value): value is Value & Json {
  if (typeof value !== 'object' || value === null) return true
  if (value instanceof Unknown || value instanceof Namespace) return false
  return knownCollections.getOrInsertComputed(value, () => Object.values(value).every(isKnown))
}

export function referencesIn(value: Value): Reference[] {
  if (value instanceof Unknown) return value.references
  if (isKnown(value)) return []
  return referencesOfCollections.getOrInsertComputed(value, () => {
    const collection = opened(value)
    if (collection instanceof Unknown) return []
    return unique(Object.values(collection as ValueObject).flatMap(referencesIn))
  })
}

function hintsIn(values: Value[]): Reference[] {
  const found = new Set<Reference>()
  for (const value of values) {
    for (const reference of referencesIn(value)) {
      if (found.add(reference).size > MOST_REFERENCES) return []
    }
  }
  return [...found]
}

/** The engine orders text by its UTF-8 bytes, which differs from JavaScript's order for emoji. */
export function compareBytes(a: string, b: string): number {
  const differs = /[\ud800-\udbff]/.test(a + b)
  return differs ? Buffer.compare(Buffer.from(a), Buffer.from(b)) : compareText(a, b)
}

/** Keys and values, in the order in which `for` visits them. */
export function entriesOf(collection: Value): [Value, Value][] | undefined {
  const value = opened(collection)
  if (Array.isArray(value)) return value.map((item, at) => [sets.has(value) ? item : at, item])
  if (!isValueObject(value)) return undefined
  return Object.entries(value).sort(([a], [b]) => compareBytes(a, b))
}

function memberOfUnknown(value: Unknown, key: string | number): Value {
  if (value === FAILED) return FAILED
  if (value instanceof OneOf) {
    const members = value.choices.map((choice) => member(choice, key))
    const choice = oneOf(members)
    return referencesIn(choice).length > 0 ? choice : oneOf(members, [value])
  }
  if (!value.exact) return new Unknown(value.references)
  const { change, path } = value.exact
  const isPending = marksAnything(childMask(maskAt(change.unknown, path), key))
  if (isPending) return Unknown.at({ change, path: [...path, key] })
  const planned = valueAt(change.after, [...path, key])
  // A plan leaves out some attributes that are null, but no item of a list or a map.
  return planned === undefined && path.length > 0 ? FAILED : fromJson(planned)
}

/** `value[key]` or `value.key`. */
export function member(value: Value, key: string | number): Value {
  if (value instanceof Namespace) return value.get(String(key))
  if (value instanceof Unknown) return memberOfUnknown(value, key)
  if (typeof value !== 'object' || value === null) return FAILED
  if (Array.isArray(value)) {
    if (sets.has(value) || key === 'length') return FAILED
    // The engine reads "01" and "1.0" as numbers too.
    if (typeof key === 'string' && /\d/.test(key) && !Object.hasOwn(value, key))
      return new Unknown()
  }
  return Object.hasOwn(value, key) ? ((value as ValueObject)[key] ?? null) : FAILED
}

/** Attributes that providers fill with text that is never empty. */
const NAMING_ATTRIBUTE = /(?:^|_)(?:id|arn|name|link|url|uri|email|result|hex|key|address|ip)$/

/** Whether a value that is not known yet is sure to be some text, and no list and not null. */
export function isPendingText(value: Value): boolean {
  if (!(value instanceof Unknown) || !value.parts) return false
  return !value.exact || NAMING_ATTRIBUTE.test(String(value.exact.path.at(-1)))
}
