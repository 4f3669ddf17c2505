// What an object's own values, and the parents that it points at, say about a candidate.
import type { Change } from '../plan/plan'
import type { Attribute, Role } from './attributes'
import { meaningOfLink } from './differences'
import { type Candidate, hasDoubt } from './evidence'
import type { Fit } from './fit'
import { isGeneratedSecret } from './identity'
import type { Link } from './links'
import { wordsIn } from './placement'
import { SAMPLE, type Scales } from './scales'
import { wordsOf } from './spelling'
import { oldTexts } from './values'

const NAMING: Role[] = ['name', 'locator', 'label']
/** An id, an address or a path, where a bare word may be no more than a provider's default. */
const SPECIFIC = /\d|\w[-_:.@ ]\w|\/\w/

/** The slot will point at one of several objects. The one that it held is among them. */
function weighUnsureParent(candidate: Candidate, link: Link, { pairing }: Scales): void {
  const { next, clues, doubts } = candidate
  const parent = link.held[0] && pairing.destinationOf(link.held[0])
  if (!parent) return
  const isOnlyOne = link.targets.length === 0 && pairing.stored.ofType(parent.type).length === 1
  const keys = pairing.after.of(parent).instances.flatMap(({ texts }) => texts)
  const words = new Set(keys.flatMap(wordsOf))
  const isSpelled = words.size > 0 && words.isSubsetOf(wordsIn(pairing.after.of(next)))
  if (isSpelled) clues.push({ kind: 'parent-key', address: parent.address })
  const kind = isOnlyOne || isSpelled ? 'unknown' : 'unknown-parent'
  doubts.push({ kind, attributes: [link.attribute] })
}

/** Returns whether the link leads to the same objects as before, for certain. */
function weighLink(candidate: Candidate, link: Link, fit: Fit, scales: Scales): boolean {
  const { attribute, held, targets } = link
  const state = scales.stateOf(link)
  if (state === 'kept' && targets.length === held.length) return true
  const meaning = meaningOfLink(attribute, fit)
  const about = { attributes: [attribute], address: held[0]?.address }
  const isParent = meaning === 'differs' || meaning === 'may-be-elsewhere'
  if (state === 'broken') {
    if (meaning === 'differs') candidate.conflicts.push({ kind: 'other-parent', ...about })
    else if (meaning) candidate.doubts.push({ kind: meaning, ...about })
  } else if (isParent && state === 'open') candidate.doubts.push({ kind: 'open-parent', ...about })
  else if (isParent && held.length === 1) weighUnsureParent(candidate, link, scales)
  return false
}

/** Whether no other object fits the new one's parents and templates, not even one that is paired or stays. */
function isOnlyFit({ old, next }: Candidate, scales: Scales): boolean {
  const fits = (other: Change): boolean => {
    const { conflicts, links, doubts } = scales.fit(other, next)
    if (doubts.length > scales.fit(old, next).doubts.length) return false
    const isWhole = links.length > 0 && links.every((link) => scales.stateOf(link) !== 'broken')
    return conflicts.length === 0 && isWhole
  }
  const { found, crowd } = scales.candidates.of(next)
  return ![...found, ...crowd.slice(0, SAMPLE)].some((other) => other !== old && fits(other))
}

/** Being the last of a type is no clue, and neither is a provider's default. */
function weighRarity(candidate: Candidate, fit: Fit, scales: Scales): void {
  const { old, next, clues } = candidate
  const isSecret = isGeneratedSecret(next)
  const same = fit.same.filter(({ role }) => role !== 'tunable')
  const isOneOfSeveral = scales.pairing.stored.ofType(old.type).length > 1
  const isSpecific = (attribute: Attribute): boolean =>
    oldTexts(old, attribute).some((text) => SPECIFIC.test(text)) ||
    (isOneOfSeveral && scales.candidates.singlesOut(old, [attribute]))
  // A secret and its successor belong to the same user or account.
  const isTarget = ({ role, keys }: Attribute): boolean =>
    role === 'link' && !(isSecret && keys.length === 1)
  const telling = same.filter(
    (one) => NAMING.includes(one.role) || (isTarget(one) && isSpecific(one)),
  )
  const templates = fit.links
    .filter(({ hasOwnText, attribute }) => hasOwnText && NAMING.includes(attribute.role))
    .map(({ attribute }) => attribute)
  if (telling.length > 0 && scales.candidates.singlesOut(old, same)) {
    // Under a parent that may be another one, a name such as "read" may be every tenant's.
    const exact = hasDoubt(candidate, 'open-parent') ? ['locator'] : ['locator', 'name']
    const isExact = telling.some(({ role, isPrefix }) => exact.includes(role) && !isPrefix)
    clues.push({ kind: isOneOfSeveral || isExact ? 'values' : 'lone-values', attributes: telling })
  } else if (templates.length > 0 && isOnlyFit(candidate, scales)) {
    clues.push({ kind: 'values', attributes: templates })
  } else if (isOneOfSeveral && scales.candidates.singlesOut(old, fit.same)) {
    clues.push({ kind: 'settings', attributes: fit.same })
  }
}

export function weighValues(candidate: Candidate, fit: Fit, scales: Scales): void {
  const { next, clues, doubts, conflicts } = candidate
  // A label that others of its type have too never said which one this is.
  const label = doubts.findIndex(({ kind }) => kind === 'other-label')
  if (label >= 0 && !scales.candidates.singlesOut(candidate.old, doubts[label]?.attributes ?? [])) {
    doubts.splice(label, 1, { ...doubts[label], kind: 'edited' })
  }
  const kept = fit.links.filter((link) => weighLink(candidate, link, fit, scales))
  const unknown = fit.unknown.filter((attribute) => meaningOfLink(attribute, fit) === 'differs')
  if (unknown.length > 0) doubts.push({ kind: 'unknown', attributes: unknown })
  // A name counts in full only under a parent that is known to be the same.
  const isSure = !hasDoubt(candidate, 'open-parent', 'unknown-parent', 'unknown')
  const isRare = (): boolean =>
    fit.name === 'unique-name' ||
    kept.length > 0 ||
    scales.candidates.singlesOut(candidate.old, fit.same)
  if (fit.name && isSure && conflicts.length === 0 && isRare()) {
    const equal = [...fit.same, ...kept.map(({ attribute }) => attribute)]
    const names = equal.filter(({ role }) => role === 'name')
    return void clues.push({ kind: fit.name, attributes: names.length > 0 ? names : fit.same })
  }
  weighRarity(candidate, fit, scales)
  const movesToo = ({ targets }: Link): boolean => targets.some((target) => !target.before)
  const parent = isGeneratedSecret(next) ? kept.find(movesToo) : kept[0]
  if (parent) {
    const kind = isOnlyFit(candidate, scales) ? 'parent' : 'shared-parent'
    clues.push({ kind, attributes: [parent.attribute], address: parent.targets[0]?.address })
  }
}
