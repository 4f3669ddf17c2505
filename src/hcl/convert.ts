// What a value becomes in a variable of some type: `"80"` is 80 as a number, and `optional` fills in.
import { asBool, asNumber, asText } from './text'
import { rebuilt, SomeOf, toSet, unify } from './types'
import {
  isValueObject,
  MaybeText,
  OneOf,
  oneOf,
  opened,
  Unknown,
  type Value,
  type ValueObject,
} from './values'

/** A variable's `type`. An attribute that has a `fallback` is optional. */
export type Type =
  | { kind: 'string' | 'number' | 'bool' | 'any' | 'unreadable' }
  | { kind: 'list' | 'set' | 'map'; item: Type }
  | { kind: 'tuple'; items: Type[] }
  | { kind: 'object'; attributes: Map<string, { type: Type; fallback?: Value }> }

function mentionsAny(type: Type): boolean {
  if ('item' in type) return mentionsAny(type.item)
  if ('items' in type) return type.items.some(mentionsAny)
  if ('attributes' in type) return type.attributes.values().some((one) => mentionsAny(one.type))
  return type.kind === 'any'
}

function convertItems(items: Value[], type: Type): Value[] {
  const converted = items.map((item) => convert(item, type))
  return mentionsAny(type) ? unify(converted) : converted
}

function convertList(list: Value[], type: Type): Value | undefined {
  if (type.kind === 'list') return [...convertItems(list, type.item)]
  if (type.kind === 'set') return toSet(convertItems(list, type.item))
  if (type.kind !== 'tuple' || type.items.length !== list.length) return undefined
  return type.items.map((item, at) => convert(list[at] ?? null, item))
}

function convertObject(object: ValueObject, type: Type): Value | undefined {
  if (type.kind === 'map') return rebuilt(object, convertItems(Object.values(object), type.item))
  if (type.kind !== 'object') return undefined
  const attributes = [...type.attributes].map(([name, { type: inner, fallback = null }]) => {
    const given = Object.hasOwn(object, name) ? (object[name] ?? null) : null
    return [name, convert(withFallback(given, fallback), inner)]
  })
  return Object.fromEntries(attributes) as ValueObject
}

/** `fallback` in place of null. What is not known may be null. */
export function withFallback(value: Value, fallback: Value): Value {
  if (value === null) return fallback
  const mayBeNull = value instanceof Unknown && !(value instanceof MaybeText) && !value.parts
  return mayBeNull && fallback !== null ? oneOf([value, fallback]) : value
}

const PRIMITIVES: Partial<Record<Type['kind'], (value: Value) => Value | undefined>> = {
  string: asText,
  number: asNumber,
  bool: asBool,
}

/** A value as a variable of that type holds it. What the engine would refuse is unknown. */
export function convert(given: Value, type: Type): Value {
  if (given === null || type.kind === 'any') return given
  const value = opened(given)
  let converted = PRIMITIVES[type.kind]?.(value)
  if (Array.isArray(value)) converted = convertList(value, type)
  else if (isValueObject(value)) converted = convertObject(value, type)
  if (converted !== undefined) return converted
  return value instanceof Unknown ? convertUnknown(value, type) : Unknown.from([value])
}

function convertUnknown(value: Unknown, type: Type): Value {
  if (value instanceof SomeOf && 'item' in type) {
    return new SomeOf(value.items.map((item) => convert(item, type.item)))
  }
  if (!(value instanceof OneOf)) return value instanceof MaybeText ? new Unknown() : value
  return oneOf(
    value.choices.map((choice) => convert(choice, type)),
    [value],
  )
}
