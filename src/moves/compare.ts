// Sets the values of an old object against those of a planned one. Nothing here depends on which
// other objects move, so each pair is compared once.
import type { Evaluation } from '../hcl/evaluation'
import { fromJson, type Value } from '../hcl/values'
import { isEmpty, type Json } from '../plan/json'
import type { Change } from '../plan/plan'
import { type Attribute, attributesOf } from './attributes'
import { SlotReader, type Slots } from './links'
import { containsPiece, lookupText, sameText } from './spelling'
import type { Stored } from './stored'
import { COMPUTED, Leaves, oldValue, plannedValue, unknownNames } from './values'

/** How the texts under one attribute differ. A list that `overlaps` keeps only some of its items. */
export interface Difference {
  attribute: Attribute
  how: 'added' | 'dropped' | 'grown' | 'overlaps' | 'replaced'
  before: string[]
  after: string[]
}

export interface Comparison extends Slots {
  same: Attribute[]
  differences: Difference[]
}

/** Providers write these where the configuration leaves a value out. */
const isZero = (text: string): boolean => ['false', '0', 'None'].includes(text)

function howItDiffers(
  before: string[],
  after: string[],
  attribute: Attribute,
): Difference['how'] | undefined {
  if (before.length === 0) return 'added'
  if (after.length === 0) return 'dropped'
  const planned = Map.groupBy(after, (text) => lookupText(text, attribute))
  const isKept = (text: string): boolean => {
    const alike = after.length === 1 ? after : (planned.get(lookupText(text, attribute)) ?? [])
    return alike.some((other) => sameText(text, other, attribute))
  }
  const olds = [...new Set(before)]
  const kept = olds.filter(isKept).length
  if (kept < olds.length) return kept === 0 ? 'replaced' : 'overlaps'
  return new Set(after).size > kept ? 'grown' : undefined
}

function compareLeaves(
  old: Json | undefined,
  planned: Value,
  top: Attribute,
  into: Comparison,
): void {
  const [olds, news] = [new Leaves(old, top), new Leaves(planned, top)]
  for (const attribute of new Set([...olds.texts.keys(), ...news.texts.keys()])) {
    const [before, after] = [olds.texts.get(attribute) ?? [], news.texts.get(attribute) ?? []]
    const how = howItDiffers(before, after, attribute)
    const isUnset = (how === 'added' || how === 'dropped') && [...before, ...after].every(isZero)
    if (!how) into.same.push(attribute)
    else if (!isUnset && !news.isOpen(attribute)) {
      into.differences.push({ attribute, how, before, after })
    }
  }
}

/** A state from before the provider kept `name_prefix` still shows it at the start of the name. */
function keepsPrefix(old: Change, { attribute, how, after: [prefix = ''] }: Difference): boolean {
  if (!attribute.isPrefix || how !== 'added') return false
  const name = old.before?.[attribute.name.replace(/_prefix$/, '')] ?? old.before?.name
  const rest = typeof name === 'string' && name.startsWith(prefix) ? name.slice(prefix.length) : ''
  return /^\d{8}[\da-f]*$/.test(rest)
}

/**
 * A provider may store `b/logs` for `logs`, or not read a value back at all. The base commit shows
 * that the same was asked for. Any other difference is real: the base may never have been applied.
 */
function wasAskedFor(old: Change, difference: Difference, stored: Stored): boolean {
  const {
    attribute,
    before: [kept = ''],
    after: [asked = '', ...others],
  } = difference
  const isTelling = ['name', 'scope', 'locator', 'link'].includes(attribute.role)
  if (!isTelling || attribute.keys.length > 1 || asked === '' || others.length > 0) return false
  const isRespelled = kept === '' || containsPiece(kept.toLowerCase(), asked.toLowerCase())
  return isRespelled && stored.givenAtBase(old, attribute.name) === asked
}

export function compare(old: Change, next: Change, head: Evaluation, stored: Stored): Comparison {
  const slots = new SlotReader(head, stored, old)
  const { links, unknown } = slots
  const comparison: Comparison = { same: [], differences: [], links, unknown }
  const root = attributesOf(next.type)
  const open = unknownNames(next)
  for (const name of [
    ...Object.keys(next.after ?? {}),
    ...open.filter((one) => next.after?.[one] === undefined),
  ]) {
    const [before, attribute] = [oldValue(old, name), root.child(name)]
    // An attribute that the old object lacks came with a newer provider, or with another type.
    if (before === undefined || attribute.role === 'ignored') continue
    const isOpen = open.includes(name)
    const planned = isOpen ? plannedValue(head, next, name) : fromJson(next.after?.[name])
    if (planned === COMPUTED || (isEmpty(before) && isEmpty(planned as Json))) continue
    if (before === planned) comparison.same.push(attribute)
    else compareLeaves(before, planned, attribute, comparison)
    // `terraform_data` keeps a tuple as it is, where a provider may have made a set of it.
    if (isOpen) slots.read(before, planned, attribute, next.type === 'terraform_data')
  }
  const kept = comparison.differences.filter(
    (one) => keepsPrefix(old, one) || wasAskedFor(old, one, stored),
  )
  for (const one of kept) comparison.same.push(one.attribute)
  if (kept.length > 0)
    comparison.differences = comparison.differences.filter((one) => !kept.includes(one))
  for (const attribute of slots.replaced) {
    comparison.differences.push({ attribute, how: 'replaced', before: [], after: [] })
  }
  return comparison
}
