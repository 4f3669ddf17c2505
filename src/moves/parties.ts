// Whom an object trusts or serves. Without a full name, a difference in that makes two objects, and other edits do not.
import { embeddedJson, isObject, type Json, stringsIn } from '../plan/json'
import { sameMeaning } from '../plan/meaning'
import { isKnown, type Value } from '../source/values'

/** Names a party, whatever the attribute is called. */
const PARTY = /arn:|@[\w-]+\.|:\/\/|\d+\.\d+\.\d+\.\d+|^\/subscriptions\/|^projects\//

export function partiesIn(value: Json | undefined): string[] {
  return stringsIn(value).filter((text) => PARTY.test(text))
}

export function changesParties(before: Json | undefined, wanted: Value): boolean {
  const parties = partiesIn(before)
  return parties.length > 0 && !(isKnown(wanted) && sameMeaning(parties, partiesIn(wanted)))
}

function withoutActions(value: Json | undefined): Json {
  if (Array.isArray(value)) return value.map(withoutActions)
  if (!isObject(value)) return value ?? null
  const kept = Object.entries(value).filter(([key]) => key !== 'Action' && key !== 'Sid')
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutActions(item)]))
}

/** Two policies for the same principals, resources and conditions. */
export function differOnlyInActions(before: Json | undefined, wanted: Value): boolean {
  const [old, next] = [before, wanted].map((text) => (typeof text === 'string' ? embeddedJson(text) : undefined))
  return old !== undefined && next !== undefined && sameMeaning(JSON.stringify(withoutActions(old)), JSON.stringify(withoutActions(next)))
}
