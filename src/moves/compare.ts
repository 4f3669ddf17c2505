import { cached } from '../common/collections'
import { parseAddress, type Step } from '../plan/address'
import { isEmpty, isObject, type Json, stringsIn, valueAt } from '../plan/json'
import { meaningOf } from '../plan/meaning'
import { blockAddress, type Change, isUnknown, stepsOf } from '../plan/plan'
import { knowledgeOf } from '../plan/resource-types'
import { destinationOf, providerOf } from '../source/providers'
import { isValueObject, referencesIn, type Value } from '../source/values'
import { agree, type Agreement, predict } from './agreement'
import type { Evidence, Pairing } from './pairing'
import { type Facet, isGenerator } from './roles'
import { containsPiece } from './spelling'
import type { Want } from './wanted'

export interface Comparison {
  /** The facet that makes these two different objects. */
  veto: Facet | undefined
  /** A full name is equal on both sides. */
  named: boolean
  /** The service allows only one object of that name, so the create would clash with the old object. */
  clashes: boolean
  same: Want[]
  /** Differences that are no veto. */
  edited: Facet[]
  pending: Want[]
  /** The pending facets that become a veto unless their objects are paired. */
  binding: Want[]
  /** A parent is one of several objects, and the sources do not say which. */
  isUnsure: boolean
}

const PROVIDER: Facet = { title: 'provider', attribute: 'provider', path: ['provider'], role: 'place' }
const TYPE: Facet = { title: 'type', attribute: 'type', path: ['type'], role: 'name' }
/** Says whom an object trusts or serves, whatever the attribute is called. */
const PARTY = /arn:|@[\w-]+\.|:\/\/|\d+\.\d+\.\d+\.\d+|^\/subscriptions\/|^projects\//

const STATE_WORD =
  /^(?:active|inactive|enabled|disabled|evaluate|on|off|none|default|standard|public|private|internal|low|normal|medium|high)$/

/** Where the base commit has an object that an existing `moved` block has already carried on. */
export function stepsAtBase(old: Change): Step[] {
  return old.previousAddress ? parseAddress(old.previousAddress) : stepsOf(old)
}

export function oldValue(old: Change, facet: Facet): Json | undefined {
  const whole = old.before?.[old.type === 'null_resource' && facet.attribute === 'triggers_replace' ? 'triggers' : facet.attribute]
  return facet.path.length > 1 ? valueAt(whole, facet.path.slice(1)) : whole
}

function agreePrefix(old: Change, facet: Facet, prefix: string): Agreement {
  const oldPrefix = oldValue(old, facet)
  if (!isEmpty(oldPrefix)) return oldPrefix === prefix ? 'same' : 'differs'
  const name = old.before?.[facet.attribute.replace(/_prefix$/, '')] ?? old.before?.name
  return typeof name === 'string' && name.startsWith(prefix) && /^\d{8}[\da-f]*$/.test(name.slice(prefix.length)) ? 'same' : 'differs'
}

function agreeFacet(old: Change, { facet, value, isPlain }: Want, pairing: Pairing): Agreement {
  const before = oldValue(old, facet)
  if (before === value && value !== null && value !== '') return 'same'
  // An attribute that the old object lacks came with a newer provider, or with another type.
  if (before === undefined && facet.path.length === 1) return 'silent'
  if (isPlain && isEmpty(before) && isEmpty(value as Json)) return 'silent'
  const wanted = isPlain ? value : predict(value, pairing)
  if (wanted === null || wanted === '') {
    const matters = facet.role === 'setting' ? typeof before === 'object' : facet.role !== 'place' && facet.role !== 'prefix'
    return matters && (typeof before === 'object' || facet.role !== 'cosmetic') && meaningOf(before) !== '' ? 'differs' : 'silent'
  }
  if (facet.role === 'prefix' && typeof wanted === 'string') return agreePrefix(old, facet, wanted)
  if (facet.role === 'place' && !before && isPlain) return 'silent'
  // In a map, unlike a block, a key that is left out has no default.
  if (isObject(before) && isValueObject(wanted) && Object.keys(before).some((key) => !(key in wanted) && !isEmpty(before[key])))
    return 'differs'
  return agree(before, wanted, facet.attribute, pairing, facet.role === 'name')
}

function textOf(value: Json | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

/** An object's id shows which attributes name it, on any provider. */
function handlesOf(old: Change): string[] {
  return [old.before?.id, old.before?.arn, old.before?.self_link, ...stringsIn(old.identity)].map(textOf).filter(Boolean)
}

function without(text: string, pieces: string[]): string {
  return pieces
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, piece) => rest.replaceAll(piece, ' '), text)
}

function judgeName(old: Change, next: Change, same: Want[]): { named: boolean; clashes: boolean } {
  const listed = knowledgeOf(next.type)?.names
  const names = same.filter(({ facet }) => facet.role === 'name')
  if (listed) {
    // A listed attribute that the provider works out is open, unless the old object had none or it only mirrors a parent.
    const isOpen = (name: string): boolean =>
      isUnknown(next, name) && !isEmpty(old.before?.[name]) && !names.some(({ facet }) => facet.attribute === name)
    const hasOwnName = names.some(({ facet }) => !facet.attribute.endsWith('_id'))
    const named = names.length > 0 && listed.filter(isOpen).every((name) => hasOwnName && name.endsWith('_id'))
    return { named, clashes: named }
  }
  const texts = (wants: Want[]): string[] => wants.map(({ facet }) => textOf(oldValue(old, facet)))
  // A name that an ARN has before a generated id need not be unique.
  const isHandle = (name: string): boolean =>
    containsPiece(textOf(old.before?.id), name) || handlesOf(old).some((handle) => handle.endsWith(name) && containsPiece(handle, name))
  if (names.length > 0) return { named: true, clashes: texts(names).some(isHandle) }
  const id = isGenerator(old.type) ? '' : textOf(old.before?.id)
  const named = id.length > 1 && !/[a-z\d]/i.test(without(id, texts(same.filter(({ facet }) => facet.role !== 'cosmetic'))))
  return { named, clashes: named }
}

/** Whether a difference in this facet makes two objects. */
function isBinding(old: Change, { facet, value }: Want, comparison: Comparison): boolean {
  const before = oldValue(old, facet)
  if (isGenerator(old.type) || ['name', 'locator', 'place'].includes(facet.role)) return true
  if (facet.role === 'prefix') return !comparison.named
  // Some providers keep an object's whole target in `labels`.
  if (facet.attribute === 'labels') return !comparison.clashes && stringsIn(before).some((text) => PARTY.test(text))
  if (facet.role === 'cosmetic' || facet.role === 'label') return false
  const agreed = comparison.same.filter((want) => want.facet.role === 'name').map((want) => textOf(oldValue(old, want.facet)))
  const piece = textOf(before).toLowerCase()
  const isInId = piece.length > 1 && handlesOf(old).some((id) => containsPiece(without(id, agreed).toLowerCase(), piece))
  if (isInId && !(comparison.named && knowledgeOf(old.type)?.names)) return true
  if (comparison.clashes) return false
  const isAddedOrDropped = isEmpty(before) || value === null
  if (facet.role === 'link') return !(isAddedOrDropped && (comparison.named || /_(?:id|arn|name)$/.test(facet.attribute)))
  // A name that the id does not show may be unique only under a parent, and on an unknown type any word may be that parent.
  if (comparison.named)
    return !knowledgeOf(old.type) && typeof before === 'string' && /^[a-z][\w.-]*$/.test(before) && !STATE_WORD.test(before)
  return stringsIn(before).some((text) => PARTY.test(text))
}

const providerVerdicts = new WeakMap<Pairing, Map<string, boolean>>()

function changesProvider(old: Change, next: Change, pairing: Pairing): boolean {
  const { base, head } = pairing.input
  if (!base) return false
  if (!providerVerdicts.has(pairing)) providerVerdicts.set(pairing, new Map())
  return cached(providerVerdicts.get(pairing) ?? new Map(), `${blockAddress(old)} ${blockAddress(next)}`, () => {
    const [before, after] = [providerOf(base.configuration, stepsAtBase(old)), providerOf(head.configuration, stepsOf(next))]
    if (!before || !after || before.name === after.name || old.type !== next.type) return false
    const compared = ['region', 'project'].filter((name) => old.before?.[name] && next.after?.[name])
    return destinationOf(before, compared) !== destinationOf(after, compared)
  })
}

/** Sets one destroyed object against one new object, facet by facet. */
export function compare(old: Change, next: Change, pairing: Pairing): Comparison {
  const comparison: Comparison = {
    veto: undefined,
    named: false,
    clashes: false,
    same: [],
    edited: [],
    pending: [],
    binding: [],
    isUnsure: false,
  }
  const differing: Want[] = []
  for (const want of pairing.wants.of(next)) {
    const agreement = agreeFacet(old, want, pairing)
    if (agreement === 'same') comparison.same.push(want)
    else if (agreement === 'differs') differing.push(want)
    else if (agreement === 'pending') comparison.pending.push(want)
    else if (!want.isPlain && ['name', 'place'].includes(want.facet.role) && referencesIn(want.value).length > 1) comparison.isUnsure = true
  }
  const { named, clashes } = judgeName(old, next, comparison.same)
  comparison.named = named
  comparison.clashes = clashes
  const vetoes = differing.filter((want) => isBinding(old, want, comparison)).map((want) => want.facet)
  comparison.veto = vetoes.find((facet) => facet.role === 'name') ?? vetoes[0]
  if (old.type !== next.type && old.type !== 'null_resource') comparison.veto ??= TYPE
  if (!comparison.veto && changesProvider(old, next, pairing)) comparison.veto = PROVIDER
  comparison.edited = differing.map((want) => want.facet)
  comparison.binding = comparison.pending.filter((want) => isBinding(old, want, comparison))
  return comparison
}

/** Switches are sizes, and so are numbers unless their attribute says otherwise, as for a port. */
export function isSizeValue(value: unknown, { role }: Facet): boolean {
  return typeof value === 'boolean' || (typeof value === 'number' && (role === 'setting' || role === 'cosmetic'))
}

/** A label that the old object did not have contradicts nothing, and so counts as one too. */
export function isSize(old: Change, facet: Facet): boolean {
  const before = oldValue(old, facet)
  return facet.role === 'cosmetic' || isSizeValue(before, facet) || (facet.role === 'label' && isEmpty(before))
}

/** Alike in all but tags and sizes. */
export function areTwins(old: Change, comparison: Comparison): boolean {
  return !comparison.veto && comparison.edited.every((facet) => isSize(old, facet))
}

export function areIdentical(comparison: Comparison): boolean {
  return !comparison.veto && comparison.edited.length === 0 && comparison.pending.length === 0
}

/** The moved object that a facet refers to. */
export function movedTarget(value: Value, pairing: Pairing): Change | undefined {
  return pairing.wants.head.waitsFor(value).find(({ change }) => pairing.byNew.has(change))?.change
}

/** The agreeing facets that tell most, as evidence. */
export function evidenceFrom(same: Want[], pairing: Pairing): Evidence[] {
  const facets: Facet[] = []
  const follows: Evidence[] = []
  for (const { facet, value, isPlain } of same) {
    const target = isPlain ? undefined : movedTarget(value, pairing)
    if (target) follows.push({ kind: 'follows', facet, target })
    else facets.push(facet)
  }
  return facets.length > 0 ? [{ kind: 'values', facets }, ...follows] : follows
}
