// What names an object, and so which differences make two.
import { isEmpty, type Json, stringsIn } from '../plan/json'
import { type Change, isUnknown } from '../plan/plan'
import { knowledgeOf } from '../plan/resource-types'
import { predict } from './agreement'
import { oldValue } from './old-object'
import type { Pairing } from './pairing'
import { changesParties, keepsParties, partiesIn } from './parties'
import { isGenerator } from './roles'
import { containsPiece } from './spelling'
import type { Want } from './wanted'

export interface Naming {
  /** A full name is equal on both sides. */
  named: boolean
  /** The service allows only one object of that name, so the create would clash with the old object. */
  clashes: boolean
}

/** Says what kind of object it is, which a provider can seldom change. */
const KIND = /(?:^|_)(?:type|engine|usage|spec|algorithm)$/
const STATE_WORD =
  /^(?:active|inactive|enabled|disabled|evaluate|on|off|none|default|standard|public|private|internal|low|normal|medium|high)$/

function textOf(value: Json | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

function textsOf(value: Json | undefined): string[] {
  return Array.isArray(value) ? value.map(textOf) : [textOf(value)]
}

/** An object's id shows which attributes name it, on any provider. */
function handlesOf(old: Change): string[] {
  return [old.before?.id, old.before?.arn, old.before?.self_link, ...stringsIn(old.identity)]
    .map(textOf)
    .filter(Boolean)
}

function without(text: string, pieces: string[]): string {
  return pieces
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, piece) => rest.replaceAll(piece, ' '), text)
}

export function judgeName(old: Change, next: Change, same: Want[]): Naming {
  const listed = knowledgeOf(next.type)?.names
  const names = same.filter(({ facet }) => facet.role === 'name')
  if (listed) {
    // A listed attribute that the provider works out is open, unless the old object had none or it only mirrors a parent.
    const isOpen = (name: string): boolean =>
      isUnknown(next, name) &&
      !isEmpty(old.before?.[name]) &&
      !names.some(({ facet }) => facet.attribute === name)
    const hasOwnName = names.some(({ facet }) => !facet.attribute.endsWith('_id'))
    const isParent = (name: string): boolean =>
      name.endsWith('_id') && old.before?.[name] !== old.before?.id
    const named =
      names.length > 0 && listed.filter(isOpen).every((name) => hasOwnName && isParent(name))
    return { named, clashes: named }
  }
  const texts = (wants: Want[]): string[] =>
    wants.flatMap(({ facet }) => textsOf(oldValue(old, facet)))
  // A name that an ARN has before a generated id need not be unique.
  const isHandle = (name: string): boolean =>
    containsPiece(textOf(old.before?.id), name) ||
    handlesOf(old).some((handle) => handle.endsWith(name) && containsPiece(handle, name))
  if (names.length > 0) return { named: true, clashes: texts(names).some(isHandle) }
  const id = textOf(old.before?.id)
  if (isGenerator(old.type) || id.length < 2) return { named: false, clashes: false }
  const telling = texts(same.filter(({ facet }) => facet.role !== 'cosmetic'))
  const whole = id.replace(/^(?:arn:(?:[^:]*:){4}[\w-]+[:/]|\d{12}:)/, '')
  const rest = without(whole, telling)
  // An ARN's start, an account, or a short word before the values, is the same for every object of a type.
  const named = [without(id, telling), rest.replace(/^[a-z]{1,5}[-_:/]+ /, '')].some(
    (text) => !/[a-z\d]/i.test(text),
  )
  return { named, clashes: named }
}

/** Whether a difference in this facet makes two objects. */
export function isBinding(
  old: Change,
  { facet, value }: Want,
  comparison: Naming & { same: Want[] },
  pairing: Pairing,
): boolean {
  const before = oldValue(old, facet)
  // `egress` and `scope` say where an object is only as a single value. As blocks they are settings.
  const isPlace =
    facet.role === 'place' &&
    !(Array.isArray(before) && ['egress', 'scope'].includes(facet.attribute))
  if (isGenerator(old.type) || isPlace || facet.role === 'name' || facet.role === 'locator')
    return true
  if (facet.role === 'prefix') return !comparison.named
  // Some providers keep an object's whole target in `labels`.
  if (facet.attribute === 'labels') return !comparison.clashes && partiesIn(before).length > 0
  if (facet.role === 'cosmetic' || facet.role === 'label') return false
  const agreed = comparison.same
    .filter((want) => want.facet.role === 'name')
    .map((want) => textOf(oldValue(old, want.facet)))
  const pieces = textsOf(before).filter((text) => text.length > 1)
  const isInId = handlesOf(old)
    .map((id) => without(id, agreed).toLowerCase())
    .some((id) => pieces.some((piece) => containsPiece(id, piece.toLowerCase())))
  if (isInId && !(comparison.named && knowledgeOf(old.type)?.names)) return true
  if (comparison.clashes) return false
  const isAddedOrDropped = isEmpty(before) || value === null
  if (facet.role === 'link' && keepsParties(before, predict(value, pairing), pairing)) return false
  if (facet.role === 'link')
    return !(isAddedOrDropped && (comparison.named || /_(?:id|arn|name)$/.test(facet.title)))
  if (KIND.test(facet.attribute) && typeof before === 'string' && !isAddedOrDropped) return true
  // A name that the id does not show may be unique only under a parent, and on an unknown type any word may be that parent.
  if (comparison.named)
    return (
      !knowledgeOf(old.type) &&
      typeof before === 'string' &&
      /^[a-z][\w.-]*$/.test(before) &&
      !STATE_WORD.test(before)
    )
  return changesParties(before, value)
}
