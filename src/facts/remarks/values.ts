// Reads a resource's values by the paths of the table of types, such as `rule.expiration.days`.

import {
  child,
  embeddedJson,
  isEmpty,
  isObject,
  type Json,
  marksAnything,
  sameJson,
} from '../../plan/json'
import type { Change } from '../../plan/plan'
import type { Condition, Paths } from '../../plan/resource-types-format'

/** Deeper than any provider's schema, and than the documents that matter here. */
const DEEPEST = 10

/** A block, a list and a JSON document all as the items that a path steps into. */
export function itemsOf(value: Json | undefined): Json[] {
  const opened = typeof value === 'string' ? (embeddedJson(value) ?? value) : value
  if (Array.isArray(opened)) return opened.filter((item) => item !== null)
  return opened === undefined || opened === null || opened === '' ? [] : [opened]
}

const STEPS = new Map<string, string[]>([['', []]])

function collectValues(value: Json | undefined, steps: string[], at: number, found: Json[]): void {
  if (value === undefined || value === null) return
  const name = steps[at]
  if (name !== undefined && isObject(value))
    return collectValues(child(value, name), steps, at + 1, found)
  for (const item of itemsOf(value)) {
    if (name === undefined) found.push(item)
    else collectValues(child(item, name), steps, at + 1, found)
  }
}

/** Every value that is set at one of the paths. An empty path leads to the value itself. */
export function valuesAt(value: Json | undefined, paths: Paths = ''): Json[] {
  const found: Json[] = []
  for (const path of typeof paths === 'string' ? [paths] : paths) {
    const steps = STEPS.getOrInsertComputed(path, () => path.split('.'))
    collectValues(value, steps, 0, found)
  }
  return found
}

/** The strings, numbers and bools at the paths, as text. */
export function textsAt(value: Json | undefined, paths: Paths): string[] {
  return valuesAt(value, paths)
    .filter((item) => typeof item !== 'object')
    .map(String)
}

/** Providers differ in case, as in `Enabled` and `enabled`, so it is ignored. */
export function holds(condition: Condition | undefined, value: Json | undefined): boolean {
  return Object.entries(condition ?? {}).every(([path, wanted]) => {
    const found = valuesAt(value, path).map((item) => String(item).toLowerCase())
    if (found.length === 0) return wanted.includes(null)
    return wanted.some((one) => found.includes(String(one).toLowerCase()))
  })
}

/** Whether the value at a path, or a whole block or list above it, is known only after apply. */
export function isUnknownAt({ unknown }: Change, path: string): boolean {
  let masks = itemsOf(unknown)
  for (const name of path.split('.')) {
    if (masks.some((mask) => child(mask, name) === true)) return true
    masks = masks.flatMap((mask) => itemsOf(child(mask, name)))
  }
  return false
}

/** Whether a mask marks the value at a path, or anything above or below it. */
export function isMarkedAt(mask: Json | undefined, path: string): boolean {
  let masks = itemsOf(mask)
  for (const name of path.split('.')) {
    if (masks.includes(true)) return true
    masks = masks.flatMap((one) => itemsOf(child(one, name)))
  }
  return masks.some(marksAnything)
}

/** Maps whose keys are the user's own words, and so say nothing of what the provider does. */
const FREE_FORM =
  /(?:^|_)(?:tags|tags_all|labels|annotations|variables|env|environment|triggers|keepers|timeouts)$|^(?:app_settings|data|input|output)$/

function collectEdits(
  before: Json | undefined,
  after: Json | undefined,
  path: string[],
  edits: Set<string>,
): void {
  if (path.length > DEEPEST) return
  const sample = isEmpty(after) ? before : after
  if (Array.isArray(sample) && isObject(sample[0])) {
    const length = Math.max(itemsOf(before).length, itemsOf(after).length)
    for (let at = 0; at < length; at++)
      collectEdits(child(before, at), child(after, at), path, edits)
  } else if (isObject(sample)) {
    for (const name in sample) {
      const old = child(before, name)
      const next = child(after, name)
      if (old === next) continue
      if (!FREE_FORM.test(name)) collectEdits(old, next, [...path, name], edits)
      // The tags inside a block may be a filter, as those of a lifecycle rule are.
      else if (path.length > 0 && !sameJson(old, next)) edits.add(path.join('.'))
    }
  } else if (!sameJson(before, after)) edits.add(path.join('.'))
}

/** The paths at which a change may differ. Items of a set shift, so some may prove the same. */
export function editedPaths({ before, after, unknown }: Change): string[] {
  const edits = new Set<string>()
  collectEdits(before, after, [], edits)
  // What is not known yet is missing from `after`.
  for (const name in isObject(unknown) ? unknown : {}) {
    if (child(unknown, name) === true && before?.[name] !== undefined && !FREE_FORM.test(name))
      edits.add(name)
  }
  return [...edits]
}

/** The attribute that a path starts with. */
export function attributeOf(path: string): string {
  return path.split('.', 1)[0] ?? ''
}

export function isAtOrBelow(path: string, above: string): boolean {
  return path === above || path.startsWith(`${above}.`)
}

/** The name at the end of an id: `logs` for `projects/acme/topics/logs`. */
export function lastSegment(id: string): string {
  return id.slice(id.lastIndexOf('/') + 1)
}
