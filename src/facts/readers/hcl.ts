// Writes a planned output as an HCL expression.
import { unique } from '../../common/collections'
import {
  child,
  childMask,
  EXACT_NUMBER,
  isObject,
  type Json,
  marksAnything,
  stringifyExact,
} from '../../plan/json'

/** A value that the engine has planned, with its unknown parts and its type as a plan gives them. */
export interface Typed {
  value: Json | undefined
  unknown?: Json
  type?: Json
  /** The same part of the applied value. */
  before?: Json
}

const CONVERSIONS: Record<string, string> = { list: 'tolist', set: 'toset', map: 'tomap' }

/** Every character that could mean anything in a template is written by its number. */
export function quote(text: string): string {
  const escape = (character: string): string =>
    `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`
  return `"${text.replace(/[^\w .,:/-]/gu, escape)}"`
}

export function objectOf(entries: [key: string, expression: string][]): string {
  return `{ ${entries.map(([key, expression]) => `${quote(key)} = ${expression}`).join(', ')} }`
}

function partOf({ value, unknown, type, before }: Typed, step: string | number): Typed {
  const [kind, inner] = Array.isArray(type) ? type : []
  return {
    value: child(value, step),
    unknown: childMask(unknown, step),
    type: kind === 'object' || kind === 'tuple' ? child(inner, step) : inner,
    before: child(before, step),
  }
}

/** `standIn` gives the expression for a part that is not known, from that part's applied value. */
export function toHcl(typed: Typed, standIn: (before: Json | undefined) => string): string {
  const { value = null, unknown, type, before } = typed
  if (unknown === true) return standIn(before)
  if (typeof value === 'string' && !value.startsWith(EXACT_NUMBER)) return quote(value)
  if (typeof value !== 'object' || value === null) return stringifyExact(value)

  const part = (step: string | number): string => toHcl(partOf(typed, step), standIn)
  // A plan leaves the unknown attributes of an object out of its value.
  const keys = unique([...Object.keys(value), ...Object.keys(isObject(unknown) ? unknown : {})])
  const literal = Array.isArray(value)
    ? `[${value.map((_, index) => part(index)).join(', ')}]`
    : objectOf(keys.map((key) => [key, part(key)]))
  const kind = String(child(type, 0))
  // A conversion makes all of a list unknown where the type of one item is.
  const isConverted =
    Object.hasOwn(CONVERSIONS, kind) && (kind === 'set' || !marksAnything(unknown))
  return isConverted ? `${CONVERSIONS[kind]}(${literal})` : literal
}
