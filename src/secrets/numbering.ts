// Numbers that stand for values, so that secret ones can be compared without being read.
import { isObject, type Json } from '../plan/json'

/** Neither the order of keys nor a null in place of nothing makes another value. */
function spell(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`
  if (!isObject(value)) return JSON.stringify(value ?? null)
  const keys = Object.keys(value).filter((key) => (value[key] ?? null) !== null)
  return `{${keys
    .sort()
    .map((key) => `${key.length}:${key}${spell(value[key])}`)
    .join()}}`
}

/** Makes a function that gives the same number to values that are equal. */
export function numbering(): (value: Json) => number {
  const plain = new Map<Json, number>()
  const nested = new Map<string, number>()
  return (value) => {
    const next = plain.size + nested.size
    const isNested = typeof value === 'object' && value !== null
    return isNested ? nested.getOrInsert(spell(value), next) : plain.getOrInsert(value, next)
  }
}
