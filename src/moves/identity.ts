// What identifies a real object. The matcher, moves between stacks and `same-object` all ask here.
import { compareText } from '../common/collections'
import { child, isEmpty, type Json, marksAnything, stringsIn } from '../plan/json'
import type { Change } from '../plan/plan'
import { kindOf, knowledgeOf } from '../plan/resource-types'
import { type Attribute, attributesOf, isGenerator, type Role } from './attributes'
import { containsPiece, lookupText, wordsOf } from './spelling'
import { Leaves, oldTexts } from './values'

/** The attributes with one of these roles that an object has a known value for, each as one text. */
export function textsByRole(
  change: Change,
  side: 'before' | 'after',
  roles: Role[],
): Map<Attribute, string> {
  const found = new Map<Attribute, string>()
  const root = attributesOf(change.type)
  for (const [name, value] of Object.entries(change[side] ?? {})) {
    const top = root.child(name)
    if (isEmpty(value) || !(roles.includes(top.role) || top.mayHold(roles))) continue
    if (side === 'after' && child(change.unknown, name) === true) continue
    for (const [attribute, texts] of new Leaves(value, top).texts) {
      if (roles.includes(attribute.role)) found.set(attribute, oneText(texts, attribute))
    }
  }
  return found
}

/** Equal for the same values in any order and any spelling. */
export function oneText(texts: string[], attribute: Attribute): string {
  if (texts.length === 1) return lookupText(texts[0] ?? '', attribute)
  return [...new Set(texts.map((text) => lookupText(text, attribute)))].sort().join('\n')
}

/**
 * Equal for two entries of a plan that are one real object: the same type, full name and scope.
 * Undefined for an object that has no name, or whose name is not known yet.
 */
export function realObjectKey(change: Change, side: 'before' | 'after'): string | undefined {
  const texts = [...textsByRole(change, side, ['name', 'scope'])]
  const isOpen = (name: string): boolean => marksAnything(child(change.unknown, name))
  if (isGenerator(change.type) || !texts.some(([{ role }]) => role === 'name')) return undefined
  if (side === 'after' && knowledgeOf(change.type)?.names?.some(isOpen)) return undefined
  const parts = texts.map(([{ keys }, text]) => `${keys.join('.')}=${text}`).sort(compareText)
  return JSON.stringify([kindOf(change.type), ...parts])
}

/** An object's id shows which attributes name it, on any provider. */
function idsOf({ before, identity }: Change): string[] {
  const ids: (Json | undefined)[] = [before?.id, before?.arn, before?.self_link]
  return [...ids.filter((id) => typeof id === 'string'), ...stringsIn(identity)]
}

function without(text: string, pieces: string[]): string {
  const longestFirst = pieces.toSorted((a, b) => b.length - a.length)
  return longestFirst.reduce((rest, piece) => rest.replaceAll(piece, ' '), text)
}

/** Whether the old object's id is built from this attribute, beside the names that are equal. */
export function isPartOfId(old: Change, attribute: Attribute, same: Attribute[]): boolean {
  const names = same.filter(({ role }) => role === 'name').flatMap((one) => oldTexts(old, one))
  const pieces = oldTexts(old, attribute).filter((text) => text.length > 1)
  return idsOf(old)
    .map((id) => without(id, names).toLowerCase())
    .some((id) => pieces.some((piece) => containsPiece(id, piece.toLowerCase())))
}

/** Whether nothing is left of the id without the equal values, as with `ops:pager`. */
function makeUpId(old: Change, same: Attribute[]): boolean {
  const id = old.before?.id
  if (isGenerator(old.type) || typeof id !== 'string' || id.length < 2) return false
  const texts = same.filter(({ keys }) => keys.length === 1).flatMap((one) => oldTexts(old, one))
  // An ARN's start, an account, or a short word before the values, is the same for the whole type.
  const own = id.replace(/^(?:arn:(?:[^:]*:){4}[\w-]+[:/]|\d{12}:)/, '')
  const rest = without(own, texts).replace(/^[a-z]{1,5}[-_:/]+ /, '')
  // So are the type's own words: `pki/config/urls` of `vault_pki_secret_backend_config_urls`.
  const fixed = new Set(wordsOf(old.type))
  const isFixed = (text: string): boolean => wordsOf(text).every((word) => fixed.has(word))
  return without(id, texts) !== id && [without(id, texts), rest].some(isFixed)
}

/** How far the attributes that are equal name the object. */
export function nameClue(
  old: Change,
  next: Change,
  same: Attribute[],
): 'unique-name' | 'name' | undefined {
  const names = same.filter(({ role }) => role === 'name')
  const listed = knowledgeOf(next.type)?.names
  if (listed) {
    const isSettled = (name: string): boolean =>
      names.some((attribute) => attribute.name === name) ||
      isEmpty(old.before?.[name]) ||
      // The provider fills in an account or a catalogue by itself.
      (name.endsWith('_id') && old.before?.[name] !== old.before?.id && isComputed(next, name))
    return names.length > 0 && listed.every(isSettled) ? 'unique-name' : undefined
  }
  if (names.length === 0) return makeUpId(old, same) ? 'unique-name' : undefined
  // Kubernetes allows one object of a kind and name in a namespace.
  if (names.some(({ keys }) => keys.at(-2) === 'metadata')) return 'unique-name'
  // A name that an ARN has before a generated id need not be unique.
  const isInId = (name: string): boolean =>
    idsOf(old).some((id) => (id === old.before?.id || id.endsWith(name)) && containsPiece(id, name))
  return names.flatMap((one) => oldTexts(old, one)).some(isInId) ? 'unique-name' : 'name'
}

function isComputed(next: Change, name: string): boolean {
  return /^(?:account|catalog|owner)_id$/.test(name) && child(next.unknown, name) === true
}

/** A password, key or token that has no name, so that nothing but its use says which one it is. */
export function isGeneratedSecret(next: Change): boolean {
  if (/^random_(?:password|string|id|uuid\d?|bytes)$/.test(next.type)) return true
  const { holds, names } = knowledgeOf(next.type) ?? {}
  if (holds === 'secret') return !names
  return /_(?:key|token|password|secret|secret_id|credentials?)$/.test(next.type) && !names
}
