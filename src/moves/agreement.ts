// Whether an old value is what a planned one would be once the moves found so far are made.
import {
  concatenate,
  fromJson,
  isKnown,
  isValueObject,
  member,
  opened,
  type Reference,
  Unknown,
  type Value,
} from '../hcl/values'
import { child, embeddedJson, isEmpty, isObject, type Json, valueAt } from '../plan/json'
import { meaningOf } from '../plan/meaning'
import { blockAddress } from '../plan/plan'
import type { Pairing } from './pairing'
import { sameText } from './spelling'

/** `pending` waits for a new object that has no partner yet. `silent` says nothing either way. */
export type Agreement = 'differs' | 'pending' | 'same' | 'silent'

const RANKS: Record<Agreement, number> = { differs: 0, pending: 1, same: 2, silent: 3 }
/** Longer lists are compared as a whole, since matching their items takes quadratic time. */
const MOST_MATCHED_ITEMS = 100

function worst(agreements: Agreement[]): Agreement {
  let found: Agreement = 'silent'
  for (const agreement of agreements) if (RANKS[agreement] < RANKS[found]) found = agreement
  return found
}

/** Fills in each reference with the value that its object has in the state. */
export function predict(wanted: Value, pairing: Pairing): Value {
  const value = opened(wanted)
  if (Array.isArray(value)) return value.map((item) => predict(item, pairing))
  if (isValueObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, predict(item, pairing)]),
    )
  if (!(value instanceof Unknown)) return value
  if (value.encodes !== undefined) {
    const document = predict(value.encodes, pairing)
    return isKnown(document) ? JSON.stringify(document) : value
  }
  const fill = (part: string | Reference): Value => {
    if (typeof part === 'string') return part
    const known =
      part.path.length > 0 ? valueAt(pairing.stateOf(part.change), part.path) : undefined
    return known === undefined ? Unknown.at(part) : fromJson(known)
  }
  return value.exact ? fill(value.exact) : value.parts ? concatenate(value.parts.map(fill)) : value
}

/** Only the objects that it uses are known, so look for their ids in the old value. */
function agreeByReferences(old: Json | undefined, wanted: Unknown, pairing: Pairing): Agreement {
  if (wanted.references.length === 0) return 'silent'
  const references = pairing.wants.head.waitsFor(wanted).filter(({ change }) => change.managed)
  // An index that cannot be worked out leaves every instance of the block in play, and a single id fits one of them whatever happens.
  const isOneOfMany =
    references.length > 1 &&
    typeof old === 'string' &&
    !wanted.parts &&
    new Set(references.map(({ change }) => blockAddress(change))).size <
      new Set(references.map(({ change }) => change)).size
  const agreements = references.map(({ change, path }): Agreement => {
    const state = pairing.stateOf(change)
    if (!state) return 'pending'
    const held = pairing.heldIn(old, change.type, path)
    return held.some((object) => object.before === state)
      ? 'same'
      : held.length > 0
        ? 'differs'
        : 'silent'
  })
  if (isOneOfMany && !agreements.includes('pending')) return 'silent'
  // One of several may be picked by a condition that is not known here.
  return agreements.includes('same') && !wanted.parts
    ? worst(agreements.filter((agreement) => agreement !== 'differs'))
    : worst(agreements)
}

function agreeLists(old: Json[], wanted: Value[], name: string, pairing: Pairing): Agreement {
  if (old.length === 1 && wanted.length === 1) {
    // Most lists are one nested block.
    const agreement = agree(old[0], wanted[0] ?? null, name, pairing)
    if (agreement === 'same' || !isKnown(wanted)) return agreement
  }
  if (isKnown(wanted) && meaningOf(old) === meaningOf(wanted)) return 'same'
  if (old.length !== wanted.length || old.length > MOST_MATCHED_ITEMS) return 'differs'
  const free = [...old]
  return worst(
    wanted.map((item) => {
      const agreements = free.map((candidate) => agree(candidate, item, name, pairing))
      const best = (['same', 'pending', 'silent'] as const).find((agreement) =>
        agreements.includes(agreement),
      )
      if (best === 'same') free.splice(agreements.indexOf(best), 1)
      return best ?? 'differs'
    }),
  )
}

/** `wanted` has been through `predict`. `name` is the attribute's, since spellings depend on it. */
export function agree(
  old: Json | undefined,
  wanted: Value,
  name: string,
  pairing: Pairing,
  isName = false,
): Agreement {
  if (wanted instanceof Unknown) {
    const document =
      wanted.encodes !== undefined && typeof old === 'string' ? embeddedJson(old) : undefined
    const byParts =
      document && agree(document, predict(wanted.encodes ?? null, pairing), name, pairing)
    return byParts && byParts !== 'differs'
      ? byParts
      : worst([agreeByReferences(old, wanted, pairing), byParts === 'differs' ? byParts : 'silent'])
  }
  // Providers fill in defaults for what the configuration leaves out.
  if (wanted === null || wanted === '') return 'silent'
  if (typeof wanted !== 'object') {
    if (Array.isArray(old))
      return old.length === 1 ? agree(old[0], wanted, name, pairing) : 'differs'
    if (!old && !wanted) return old === wanted ? 'same' : 'silent'
    return typeof old !== 'object' &&
      old !== undefined &&
      sameText(String(old), String(wanted), name, isName)
      ? 'same'
      : 'differs'
  }
  if (Array.isArray(wanted)) {
    if (wanted.length === 0) return isEmpty(old) ? 'silent' : 'differs'
    return agreeLists(
      Array.isArray(old) ? old : isEmpty(old) ? [] : [old ?? null],
      wanted,
      name,
      pairing,
    )
  }
  // A block written in JSON syntax is an object, where the state has a list of one.
  const object = Array.isArray(old) && old.length === 1 ? old[0] : old
  if (!isObject(object) && !isEmpty(object)) return 'differs'
  return worst(
    Object.keys(wanted).map((key) => agree(child(object, key), member(wanted, key), key, pairing)),
  )
}
