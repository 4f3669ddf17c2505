export type Json = null | boolean | number | string | Json[] | JsonObject
export interface JsonObject {
  [key: string]: Json | undefined
}
export type Path = (string | number)[]

/** Starts a string that stands for a number with more digits than a double holds. */
export const EXACT_NUMBER = '\ue000'

// With the repetition written out, V8 skips through the text eight times as fast.
const MAY_HOLD_LONG_NUMBER = new RegExp(`${'[\\d.]'.repeat(16)}[\\d.eE+-]*\\s*[,\\]}]`)
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g

/** `JSON.parse` without rounding, which could hide a change. */
export function parseExact(text: string): Json {
  const keepDigits = (token: string): string =>
    token[0] === '"' || String(Number(token)) === token ? token : `"${EXACT_NUMBER}${token}"`
  return JSON.parse(
    MAY_HOLD_LONG_NUMBER.test(text) ? text.replace(STRING_OR_LONG_NUMBER, keepDigits) : text,
  ) as Json
}

/** JSON text with the numbers that `parseExact` kept. */
export function stringifyExact(value: Json): string {
  return JSON.stringify(value).replace(/"\ue000(-?[\d.eE+-]+)"/g, '$1')
}

/** The object or list that a string holds as JSON, if it does. */
export function embeddedJson(text: string): Json[] | JsonObject | undefined {
  // A failed parse is slow, and a password may well start with a bracket.
  if (!/^\s*[{[]/.test(text) || !/[\]}]/.test(text.trimEnd().slice(-1))) return undefined
  try {
    return parseExact(text) as Json[] | JsonObject
  } catch {
    return undefined
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Equal in all but the order of keys, and null in place of nothing. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null)
    return (a ?? null) === (b ?? null)
  if (!Array.isArray(a) && !Array.isArray(b)) return sameEntries(a, b)
  return Array.isArray(a) && Array.isArray(b) && sameItems(a, b)
}

function sameItems(a: Json[], b: Json[]): boolean {
  if (a.length !== b.length) return false
  for (let at = 0; at < a.length; at++) if (!sameJson(a[at], b[at])) return false
  return true
}

function sameEntries(a: JsonObject, b: JsonObject): boolean {
  let size = 0
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !sameJson(a[key], b[key])) return false
    size++
  }
  return size === Object.keys(b).length
}

export function child(value: Json | undefined, step: string | number): Json | undefined {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, step)
    ? (value as JsonObject)[step]
    : undefined
}

/** Visits a list's items or a map's entries. On a list, `for … in` is slow: it spells each position. */
export function forEachPart(
  value: Json[] | JsonObject,
  visit: (part: Json | undefined, step: string | number) => void,
): void {
  if (Array.isArray(value)) value.forEach(visit)
  else for (const key in value) visit(value[key], key)
}

export function valueAt(value: Json | undefined, path: Path): Json | undefined {
  return path.reduce(child, value)
}

/** Steps into a mask (`after_unknown`, `before_sensitive`), in which `true` covers everything below. */
export function childMask(mask: Json | undefined, step: string | number): Json | undefined {
  return mask === true || child(mask, step)
}

export function maskAt(mask: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childMask, mask)
}

export function marksAnything(mask: Json | undefined): boolean {
  if (typeof mask !== 'object' || mask === null) return mask === true
  if (Array.isArray(mask)) return mask.some(marksAnything)
  for (const key in mask) if (marksAnything((mask as JsonObject)[key])) return true
  return false
}

/** Null, or one of the empty values that providers use in its place. */
export function isEmpty(value: Json | undefined): boolean {
  if (typeof value !== 'object') return value === undefined || value === ''
  if (Array.isArray(value)) return value.length === 0
  for (const _ in value) return false
  return true
}

export function formatPath(path: Path): string {
  const spell = (step: string | number, index: number): string => {
    if (typeof step === 'number') return `[${step}]`
    return /^[\w-]+$/.test(step) ? `${index > 0 ? '.' : ''}${step}` : `[${JSON.stringify(step)}]`
  }
  return path.map(spell).join('')
}

/** Every string in a value, at any depth. */
export function stringsIn(value: Json | undefined, found: string[] = []): string[] {
  if (typeof value === 'string') found.push(value)
  else if (Array.isArray(value)) for (const item of value) stringsIn(item, found)
  else if (typeof value === 'object') for (const key in value) stringsIn(value[key], found)
  return found
}
