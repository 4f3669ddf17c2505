// A provider repeats a marked argument in a computed attribute without the mark: `terraform_data`
// has `input` in `output`, and a Helm release has `values` in `metadata`. Within one resource, even
// a value that is too common to hide everywhere is such a copy.
import { once, unique } from '../common/collections'
import { child, type Json, marksAnything } from '../plan/json'
import type { ValueChange } from '../plan/plan'
import type { Secrets } from './secrets'
import type { Leaf } from './walk'

export type CopyTest = (leaf: Pick<Leaf, 'name' | 'text' | 'depth'>) => boolean

function* markedIn(value: Json | undefined, mask: Json | undefined): Generator<Json | undefined> {
  if (mask === true) yield value
  else if (typeof mask === 'object') {
    for (const key in mask) yield* markedIn(child(value, key), child(mask, key))
  }
}

/** A bool is left out: every other one would equal it. */
function isScalar(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number'
}

function entryOf({ name, text }: Pick<Leaf, 'name' | 'text'>): string {
  return `${name}=${text}`
}

/** Makes the test of whether a value repeats one that this resource marks. */
export function copiesWithin(change: ValueChange, secrets: Secrets): CopyTest {
  const masks = [change.beforeMask, change.afterMask].filter(marksAnything)
  if (masks.length === 0) return () => false
  const marked = unique(
    masks.flatMap((mask) => [...markedIn(change.before, mask), ...markedIn(change.after, mask)]),
  )
  const values = new Set((marked as unknown[]).flat().filter(isScalar).map(String)).difference(
    secrets.plain,
  )
  // A part of a marked map or document is a copy only under the same key, so `name = "app"` stays.
  const entries = once(() => {
    const leaves = marked.values().flatMap((value) => secrets.leaves(value, ''))
    return new Set(leaves.filter((leaf) => isScalar(leaf.value)).map(entryOf))
  })
  return (leaf) => values.has(leaf.text) || (leaf.depth > 1 && entries().has(entryOf(leaf)))
}
