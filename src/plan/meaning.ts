import { embeddedJson, type Json, sameJson } from './json'

/** Policy languages write a list of one as its item. */
function meaningInDocument(value: Json | undefined): string {
  if (Array.isArray(value) && value.length === 1) return meaningInDocument(value[0])
  return value === false || value === 0 ? String(value) : spell(value, meaningInDocument)
}

function spell(value: Json | undefined, inner: (value: Json | undefined) => string): string {
  if (typeof value === 'string') {
    const document = embeddedJson(value)
    return document ? meaningInDocument(document) : value
  }
  if (!value) return ''
  if (typeof value !== 'object') return String(value)
  const parts = Array.isArray(value)
    ? value.map(inner)
    : Object.entries(value).map(([key, item]) => {
        const text = inner(item)
        return text && `${key}=${text}`
      })
  const kept = parts.filter(Boolean).sort()
  return kept.length === 0 ? '' : `(${kept.map((part) => `${part.length}:${part}`).join('')})`
}

/** Equal for values that mean the same: JSON by its content, lists in any order, and null like any empty value. */
export function meaningOf(value: Json | undefined): string {
  return spell(value, meaningOf)
}

export function sameMeaning(a: Json | undefined, b: Json | undefined): boolean {
  return sameJson(a, b) || meaningOf(a) === meaningOf(b)
}
