// Compares two values, and opens only the parts in which they differ.
import type { Concealed, Entry, Shape } from '../secrets/concealed'
import { compareText } from './compare-text'
import {
  type Difference,
  type ListDifference,
  type MapDifference,
  orHidden,
  type Part,
} from './difference'
import { labelOf, matchItems, namingAttribute, type Pair } from './match-items'

type Entries = Extract<Shape, { kind: 'map' }>['entries']

/**
 * Where a value stands. Providers write "nothing" as null, `""` or `[]` as they please, but in a
 * JSON or YAML document the three can mean different things, as `podSelector: {}` does.
 */
type Where = 'resource' | 'attribute' | 'document'

/** A list of this many plain values is printed whole, since its order may matter. */
const SHORT_LIST = 8

const STRUCTURED = new Set<Shape['kind']>(['map', 'list', 'encoded', 'text'])
const isPlain = ({ shape }: Concealed): boolean => !STRUCTURED.has(shape.kind)

function compareEntry(
  before: Concealed | undefined,
  after: Concealed | undefined,
  where: Where,
): Difference | undefined {
  if (before && after) return compare(before, after, where === 'resource' ? 'attribute' : where)
  const value = before ?? after
  if (!value || value.shape.kind === 'null') return undefined
  // Below the top, a key that comes or goes belongs to a map, such as a tag with no value.
  if (value.isEmpty && where === 'resource') return { kind: 'hidden', reason: 'empty' }
  return { kind: before ? 'removed' : 'added', value }
}

/** `context` names the entries that are printed even if they stay as they are. */
export function compareMaps(
  before: Entries,
  after: Entries,
  where: Where,
  context: (string | undefined)[],
): MapDifference {
  const parts: Part[] = []
  let unchanged = 0
  const compareAt = (entry: Entry, step: string | number): void => {
    const old = before.get(step)
    const next = after.get(step)
    const { name, value } = next ?? entry
    const difference = compareEntry(old?.value, next?.value, where)
    if (difference) parts.push({ step, name, difference })
    else if (value.isEmpty) return
    else if (context.includes(name)) parts.push({ step, name, difference: { kind: 'same', value } })
    else unchanged++
  }
  before.forEach(compareAt)
  after.forEach((entry, step) => before.has(step) || compareAt(entry, step))
  return { kind: 'map', parts, unchanged }
}

function isInOrder(pairs: Pair[]): boolean {
  const positions = pairs.toSorted(([, a], [, b]) => a.at - b.at).map(([old]) => old.at)
  return positions.every((position, at) => position >= (positions[at - 1] ?? 0))
}

function orderOf(kept: Pair[], edited: Pair[]): ListDifference['order'] {
  if (!isInOrder(kept)) return 'changed'
  return edited.length === 0 || isInOrder([...kept, ...edited]) ? 'same' : 'unsure'
}

/** Undefined where a short list changes its order, which is best seen with both sides whole. */
function compareLists(
  before: Concealed[],
  after: Concealed[],
  where: Where,
): Difference | undefined {
  const [first, next] = [before[0], after[0]]
  const isSingle = before.length === 1 && after.length === 1
  const isBlock = isSingle && first?.shape.kind === 'map' && next?.shape.kind === 'map'
  const block = isBlock && compare(first, next, where)
  if (block) {
    const parts = [{ step: 0, name: labelOf(next), difference: block }]
    return orHidden({ kind: 'list', parts, unchanged: 0, order: 'same', isSingle })
  }

  const { kept, edited, removed, added } = matchItems(before, after)
  const order = orderOf(kept, edited)
  const isShort = after.length <= SHORT_LIST && after.every(isPlain)
  if (isShort && order === 'changed') return undefined
  const part = (step: number, value: Concealed, difference: Difference): Part => ({
    step,
    name: labelOf(value),
    difference,
  })
  const changed = [
    ...removed.map(({ at, value }) => part(at, value, { kind: 'removed', value })),
    ...added.map(({ at, value }) => part(at, value, { kind: 'added', value })),
    ...edited.flatMap(([old, { at, value }]) => {
      const difference = compare(old.value, value, where)
      return difference ? [part(at, value, difference)] : []
    }),
  ]
  const isNew = new Set(added.map(({ at }) => at))
  const context = (isShort ? after : []).flatMap((value, at) =>
    isNew.has(at) ? [] : [part(at, value, { kind: 'same', value })],
  )
  const parts = [...changed, ...context].sort((a, b) => Number(a.step) - Number(b.step))
  const unchanged = after.length + removed.length - parts.length
  return orHidden({ kind: 'list', parts, unchanged, order, isSingle })
}

/** Policy languages write a list of one as its item: `"Action": "s3:GetObject"`. */
function itemsOf(value: Concealed, where: Where): Concealed[] | undefined {
  const { kind } = value.shape
  if (value.shape.kind === 'list') return value.shape.items
  return where === 'document' && (kind === 'string' || kind === 'map') ? [value] : undefined
}

function compareDocuments(before: Concealed, after: Concealed): Difference | undefined {
  const [old, next] = [before.shape, after.shape]
  if (old.kind !== 'encoded' || next.kind !== 'encoded' || old.format !== next.format)
    return undefined
  // The strings differ, so comparing two large objects whole first would be wasted.
  const areMaps = old.content.shape.kind === 'map' && next.content.shape.kind === 'map'
  const content = (areMaps ? compareInside : compare)(old.content, next.content, 'document')
  if (content && content.kind !== 'hidden') return { kind: 'encoded', format: next.format, content }
  // What is left of a YAML text is its comments, which its lines will show.
  return next.format === 'yaml' ? undefined : { kind: 'hidden', reason: 'formatting' }
}

/** Undefined where the two have no structure in common. */
function compareInside(before: Concealed, after: Concealed, where: Where): Difference | undefined {
  const [old, next] = [before.shape, after.shape]
  if (old.kind === 'map' && next.kind === 'map')
    return orHidden(compareMaps(old.entries, next.entries, where, [namingAttribute(after)]))
  if (old.kind === 'list' || next.kind === 'list') {
    const [oldItems, nextItems] = [itemsOf(before, where), itemsOf(after, where)]
    const lists = oldItems && nextItems && compareLists(oldItems, nextItems, where)
    return lists?.kind === 'hidden' && old.kind !== next.kind ? undefined : lists
  }
  return compareDocuments(before, after) ?? compareLines(before, after)
}

function compareLines(before: Concealed, after: Concealed): Difference | undefined {
  if (isPlain(before) && isPlain(after)) return undefined
  const [old, next] = [before.lines, after.lines]
  return old && next && old.length + next.length > 2 ? compareText(old, next) : undefined
}

/** Undefined where the two are exactly the same. */
export function compare(before: Concealed, after: Concealed, where: Where): Difference | undefined {
  if (before.equals(after)) return undefined
  if (where !== 'document') {
    if (before.isEmpty && after.isEmpty) return { kind: 'hidden', reason: 'empty' }
    const isOpened = before.shape.kind === after.shape.kind && !isPlain(after)
    if (before.isEmpty && !isOpened) return { kind: 'added', value: after }
    if (after.isEmpty && !isOpened) return { kind: 'removed', value: before }
  }
  return compareInside(before, after, where) ?? { kind: 'changed', before, after }
}
