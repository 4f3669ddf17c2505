// A provider repeats a marked argument in a computed attribute without the mark: `terraform_data`
// has `input` in `output`, and a Helm release has `values` in `metadata`. Within one resource, even
// a value that is too common to hide everywhere is such a copy.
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

export function copiesWithin(change: ValueChange, secrets: Secrets): CopyTest {
  const masks = [change.beforeMask, change.afterMask].filter(marksAnything)
  if (masks.length === 0) return () => false
  const values = new Set<string>()
  /** A part of a marked document is a copy only under the same key, so `name = "app"` stays. */
  const entries = new Set<string>()
  const marked = masks.flatMap((mask) => [
    ...markedIn(change.before, mask),
    ...markedIn(change.after, mask),
  ])
  for (const { name, text, value } of new Set(marked)
    .values()
    .flatMap((one) => secrets.leaves(one, ''))) {
    if (typeof value === 'boolean') continue
    if (name !== '') entries.add(`${name}=${text}`)
    else if (!secrets.plain.has(text)) values.add(text)
  }
  return ({ name, text, depth }) =>
    values.has(text) || (depth > 1 && entries.has(`${name}=${text}`))
}
