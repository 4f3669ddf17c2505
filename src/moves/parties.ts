// Whom an object trusts or serves. Without a full name, a difference in that makes two objects, and other edits do not.
import { isKnown, isValueObject, type Value } from '../hcl/values'
import { child, embeddedJson, type Json, stringsIn } from '../plan/json'
import { sameMeaning } from '../plan/meaning'
import { agree } from './agreement'
import type { Pairing } from './pairing'

/** Names a party, whatever the attribute is called. */
const PARTY = /arn:|@[\w-]+\.|:\/\/|\d+\.\d+\.\d+\.\d+|^\/subscriptions\/|^projects\//

export function partiesIn(value: Json | undefined): string[] {
  return stringsIn(value).filter((text) => PARTY.test(text))
}

export function changesParties(before: Json | undefined, wanted: Value): boolean {
  const parties = partiesIn(before)
  return parties.length > 0 && !(isKnown(wanted) && sameMeaning(parties, partiesIn(wanted)))
}

const MOST_ENTRIES = 100
const SAYS_NOTHING_OF_WHOM = new Set(['Action', 'Sid', 'description'])

/** A policy's statements, or a list's items. */
function entriesIn(value: Value | Json | undefined): Value[] | undefined {
  const entries = typeof value === 'string' ? child(embeddedJson(value), 'Statement') : value
  return Array.isArray(entries) || (entries && typeof value === 'string')
    ? ([entries].flat() as Value[])
    : undefined
}

/** Whether every old rule, statement or member is still there for the same parties. More may have come, and actions may differ. */
export function keepsParties(before: Json | undefined, wanted: Value, pairing: Pairing): boolean {
  const [olds, news] = [entriesIn(before), entriesIn(wanted)]
  const bare = (entry: Value): Value =>
    isValueObject(entry)
      ? Object.fromEntries(Object.entries(entry).filter(([key]) => !SAYS_NOTHING_OF_WHOM.has(key)))
      : entry
  // A provider fills in what a block leaves out, while a statement that drops a condition is another statement.
  const isKept = (old: Value, next: Value): boolean =>
    typeof before === 'string'
      ? sameMeaning(JSON.stringify([old]), JSON.stringify([next]))
      : agree(old as Json, next, '', pairing) === 'same'
  // A schema or a filter is no policy, and may speak of nobody.
  if (!olds)
    return (
      typeof before === 'string' &&
      embeddedJson(before) !== undefined &&
      isKnown(wanted) &&
      !changesParties(before, wanted)
    )
  if (!news || olds.length > MOST_ENTRIES || (olds.length === 0 && !news.every(isValueObject)))
    return false
  const wantedEntries = news.map(bare)
  return olds.map(bare).every((old) => wantedEntries.some((next) => isKept(old, next)))
}
