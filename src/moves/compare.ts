import { destinationOf, providerOf } from '../hcl/providers'
import { referencesIn, type Value } from '../hcl/values'
import { isEmpty } from '../plan/json'
import { blockAddress, type Change, stepsOf } from '../plan/plan'
import { agreeFacet } from './facet-agreement'
import { isBinding, judgeName, type Naming } from './naming'
import { oldValue, stepsAtBase } from './old-object'
import type { Evidence, Pairing } from './pairing'
import type { Facet } from './roles'
import type { Want } from './wanted'

export interface Comparison extends Naming {
  /** The facet that makes these two different objects. */
  veto: Facet | undefined
  same: Want[]
  /** Differences that are no veto. */
  edited: Facet[]
  pending: Want[]
  /** The pending facets that become a veto unless their objects are paired. */
  binding: Want[]
  /** A parent is one of several objects, and the sources do not say which. */
  isUnsure: boolean
}

const PROVIDER: Facet = {
  title: 'provider',
  attribute: 'provider',
  path: ['provider'],
  role: 'place',
}
const TYPE: Facet = { title: 'type', attribute: 'type', path: ['type'], role: 'name' }

const providerVerdicts = new WeakMap<Pairing, Map<string, boolean>>()

function changesProvider(old: Change, next: Change, pairing: Pairing): boolean {
  const { base, head } = pairing.input
  if (!base) return false
  return providerVerdicts
    .getOrInsertComputed(pairing, () => new Map())
    .getOrInsertComputed(`${blockAddress(old)} ${blockAddress(next)}`, () => {
      const [before, after] = [
        providerOf(base.configuration, stepsAtBase(old)),
        providerOf(head.configuration, stepsOf(next)),
      ]
      if (!before || !after || before.name === after.name || old.type !== next.type) return false
      const compared = ['region', 'project'].filter(
        (name) => old.before?.[name] && next.after?.[name],
      )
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
    const agreement = agreeFacet(old, next, want, pairing)
    if (agreement === 'same') comparison.same.push(want)
    else if (agreement === 'differs') differing.push(want)
    else if (agreement === 'pending') comparison.pending.push(want)
    else if (
      !want.isPlain &&
      ['name', 'place'].includes(want.facet.role) &&
      referencesIn(want.value).length > 1
    )
      comparison.isUnsure = true
  }
  const { named, clashes } = judgeName(old, next, comparison.same)
  comparison.named = named
  comparison.clashes = clashes
  const vetoes = differing
    .filter((want) => isBinding(old, want, comparison, pairing))
    .map((want) => want.facet)
  comparison.veto = vetoes.find((facet) => facet.role === 'name') ?? vetoes[0]
  if (old.type !== next.type && old.type !== 'null_resource') comparison.veto ??= TYPE
  if (!comparison.veto && changesProvider(old, next, pairing)) comparison.veto = PROVIDER
  comparison.edited = differing.map((want) => want.facet)
  comparison.binding = comparison.pending.filter((want) =>
    isBinding(old, want, comparison, pairing),
  )
  return comparison
}

/** Switches are sizes, and so are numbers unless their attribute says otherwise, as for a port. */
export function isSizeValue(value: unknown, { role }: Facet): boolean {
  return (
    typeof value === 'boolean' ||
    (typeof value === 'number' && (role === 'setting' || role === 'cosmetic'))
  )
}

/** A label that the old object did not have contradicts nothing, and so counts as one too. */
export function isSize(old: Change, facet: Facet): boolean {
  const before = oldValue(old, facet)
  return (
    facet.role === 'cosmetic' ||
    isSizeValue(before, facet) ||
    (facet.role === 'label' && isEmpty(before))
  )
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
