// Goes through every string and number of a value, also inside JSON, YAML and user data.
import { ReviewError } from '../common/errors'
import { EXACT_NUMBER, type Json, type JsonObject } from '../plan/json'
import { type Decoding, decode } from './decode'
import { hintFor } from './hints'
import type { Hint } from './names'

const MAX_VALUE_DEPTH = 200

export function refuseDeepNesting(depth: number): void {
  if (depth <= MAX_VALUE_DEPTH) return
  throw new ReviewError(
    `A value in the plan is nested deeper than the limit of ${MAX_VALUE_DEPTH} levels.`,
  )
}

/** Where a value stands. */
export interface Place {
  /** Its key, or for an item the key of its list. */
  name: string
  hint: Hint | undefined
  /** How far below the value that the walk began with. */
  depth: number
}

/** A string, number or bool. */
export interface Leaf extends Place {
  value: string | number | boolean
  text: string
  /** It is a string that holds more leaves, which follow. */
  isEncoded: boolean
}

export function leavesOf(
  value: Json | undefined,
  place: Place,
  decoding: Decoding,
  found: Leaf[] = [],
): Leaf[] {
  if (value === undefined || value === null || value === '') return found
  const depth = place.depth + 1
  refuseDeepNesting(depth)
  if (typeof value === 'object') {
    for (const key in value) {
      const name = Array.isArray(value) ? place.name : key
      const hint = hintFor(value, key, place.hint)
      leavesOf((value as JsonObject)[key], { name, hint, depth }, decoding, found)
    }
    return found
  }
  const { name, hint } = place
  const decoded = typeof value === 'string' ? decode(value, decoding) : undefined
  const text = String(value).replace(EXACT_NUMBER, '')
  found.push({ name, hint, depth: place.depth, value, text, isEncoded: decoded !== undefined })
  return leavesOf(decoded?.content, { name, hint, depth }, decoding, found)
}
