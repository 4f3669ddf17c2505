// An item that enters or leaves the middle of a list behind `count` hands every later instance its neighbour's values.
import { groupBy, type Some, unique } from '../common/collections'
import type { Evaluation } from '../hcl/evaluation'
import { isKnown } from '../hcl/values'
import { formatSteps, type ModuleInstance, type Step } from '../plan/address'
import { isEmpty, isObject, type Json, stringsIn, valueAt } from '../plan/json'
import { meaningOf } from '../plan/meaning'
import { type Change, isUnknown, type Plan, stepsOf } from '../plan/plan'
import { isThrowAway } from '../plan/resource-types'
import { type Attribute, attributesOf } from './attributes'

export interface Shift {
  /** The module instance that declares the counted block. */
  module: ModuleInstance
  block: string
  /** Every instance under the block that the plan touches. */
  changes: Change[]
  /** The old index of each item that stays, with the key that it would have under `for_each`. */
  survivors: { index: number; key: string }[]
  /** The expression for `for_each`, where the list could be read. */
  forEach: string | undefined
  /** The attribute that shows the shift. */
  attribute: string | undefined
}

interface Counted {
  module: ModuleInstance
  block: string
  depth: number
  changes: Change[]
}

/** For each new index, the old index of the item that stands there now. */
type Origins = Map<number, number>

const indexOf = (change: Change, depth: number): number => Number(stepsOf(change)[depth]?.key)

function originsBy(siblings: Change[], depth: number, attribute: Attribute): Origins | undefined {
  const valueOf = (values: Json | undefined): string => {
    const value = valueAt(values, attribute.path)
    return typeof value === 'boolean' || (typeof value === 'number' && attribute.role === 'setting')
      ? ''
      : meaningOf(value)
  }
  const olds = siblings.filter((change) => change.before)
  const news = siblings.filter((change) => change.after)
  const oldIndexes = new Map(olds.map((change) => [valueOf(change.before), indexOf(change, depth)]))
  const newValues = new Set(news.map((change) => valueOf(change.after)))
  if (
    oldIndexes.size < olds.length ||
    newValues.size < news.length ||
    oldIndexes.has('') ||
    newValues.has('')
  )
    return undefined
  const origins: Origins = new Map()
  for (const change of news) {
    const origin = oldIndexes.get(valueOf(change.after))
    if (origin !== undefined) origins.set(indexOf(change, depth), origin)
  }
  return [...origins].some(([index, origin]) => index !== origin) ? origins : undefined
}

interface Detected {
  origins: Origins
  /** Undefined where only the lists show the shift. */
  attribute?: Attribute
  siblings: Change[]
}

/** The instances of each resource under the counted block. */
function siblingGroups(changes: Change[], depth: number): Some<Change>[] {
  return [...groupBy(changes, (change) => formatSteps(stepsOf(change).slice(depth + 1))).values()]
}

function tellingAttributes({ type, after }: Change): Attribute[] {
  const root = attributesOf(type)
  const own = Object.keys(after ?? {}).map((name) => root.child(name))
  const inner = [root.child('metadata').child('name'), root.child('tags').child('Name')]
  return [...own, ...inner]
    .filter(({ role }) => role !== 'tunable' && role !== 'ignored')
    .sort((a, b) => Number(b.role === 'name') - Number(a.role === 'name'))
}

/** Passwords and the like have no value that would show a shift, and are still handed to the next item. */
function detectInLists(
  { module, block, changes, depth }: Counted,
  head: Evaluation,
  base: Evaluation | undefined,
): Detected | undefined {
  const [before, after] = [base, head].map((side) => side?.countedList(module, block)?.items)
  if (!before || !after || !isKnown(before) || !isKnown(after)) return undefined
  const [old, now] = [before, after].map((items) => (items as Json[]).map(meaningOf))
  const indexes = new Map(old?.map((item, index) => [item, index]))
  const origins: Origins = new Map(
    now?.flatMap((item, index) =>
      indexes.has(item) ? [[index, indexes.get(item) ?? 0] as const] : [],
    ),
  )
  const isApplied =
    new Set(changes.filter((change) => change.before).map((change) => indexOf(change, depth)))
      .size !== before.length
  if (
    isApplied ||
    indexes.size < before.length ||
    [...origins].every(([index, origin]) => index === origin)
  )
    return undefined
  // What is named after its index stays where it is, whatever the list does.
  const staysPut = (siblings: Change[]): boolean => {
    const kept = siblings.filter((change) => change.before && change.after)
    const valuesOf = (attribute: Attribute, side: 'before' | 'after'): string[] =>
      kept.map((change) => meaningOf(valueAt(change[side], attribute.path)))
    const isOwn = (attribute: Attribute): boolean =>
      ['name', 'locator', 'label'].includes(attribute.role) &&
      !siblings.some((change) => isUnknown(change, attribute.name))
    const isSteady = (attribute: Attribute): boolean =>
      unique(valuesOf(attribute, 'before')).length > 1 &&
      valuesOf(attribute, 'before').join() === valuesOf(attribute, 'after').join()
    return kept[0] !== undefined && tellingAttributes(kept[0]).filter(isOwn).some(isSteady)
  }
  return siblingGroups(changes, depth).some(staysPut) ||
    changes.every((change) => isThrowAway(change.type, 'delete'))
    ? undefined
    : { origins, siblings: [] }
}

function detect({ changes, depth }: Counted): Detected | undefined {
  for (const siblings of siblingGroups(changes, depth)) {
    const edited = siblings.find(
      (change) => change.action === 'update' || change.action === 'replace',
    )
    if (!edited || siblings.length < 2) continue
    for (const attribute of tellingAttributes(edited)) {
      const origins = isEmpty(valueAt(edited.after, attribute.path))
        ? undefined
        : originsBy(siblings, depth, attribute)
      if (origins) return { origins, attribute, siblings }
    }
  }
  return undefined
}

/** Keys from the list itself: its strings, or the first field that tells its objects apart. */
function keysFromList(
  head: Evaluation,
  { module, block }: Counted,
): { keys: string[]; forEach: string } | undefined {
  const list = head.countedList(module, block)
  if (!list || !isKnown(list.items)) return undefined
  const items = list.items as Json[]
  if (items.every((item) => typeof item === 'string'))
    return { keys: items, forEach: `toset(${list.text})` }
  for (const field of unique([
    'name',
    'id',
    'key',
    ...Object.keys(isObject(items[0]) ? items[0] : {}),
  ])) {
    const keys = items.map((item) => valueAt(item, [field]))
    if (
      !/^\w+$/.test(field) ||
      !keys.every((key) => typeof key === 'string') ||
      unique(keys).length < keys.length
    )
      continue
    return { keys, forEach: `{ for item in ${list.text} : item.${field} => item }` }
  }
  return undefined
}

/** Only a block that keeps some instances can shift. */
function countedBlocks(plan: Plan): Counted[] {
  if (!plan.changes.some((change) => change.before && change.after)) return []
  const blocks = new Map<string, Counted>()
  const add = (module: ModuleInstance, step: Step, change: Change): void => {
    if (typeof step.key !== 'number') return
    blocks
      .getOrInsertComputed(module.prefix + step.block, () => ({
        module,
        block: step.block,
        depth: module.steps.length,
        changes: [],
      }))
      .changes.push(change)
  }
  for (const change of plan.changes) {
    if (!change.managed || change.deposed) continue
    add(change.module, change, change)
    for (let module = change.module; module.parent; module = module.parent)
      add(module.parent, module.steps.at(-1) ?? change, change)
  }
  return [...blocks.values()].sort((a, b) => a.depth - b.depth)
}

/** One entry for each list, with the blocks that count over it. */
export function findShifts(
  plan: Plan,
  head: Evaluation,
  base: Evaluation | undefined,
): Some<Shift>[] {
  const shifts = new Map<string, Some<Shift>>()
  const taken = new Set<Change>()
  const counted = countedBlocks(plan)
  const listOf = ({ module, block }: Counted): string =>
    module.prefix + (head.block(module, block)?.attributes.get('count')?.text || block)
  const found = new Map<string, Detected>()
  const add = (block: Counted, { origins, attribute, siblings }: Detected): void => {
    const list = keysFromList(head, block)
    const shown = new Map(
      siblings
        .filter((change) => change.after)
        .map((change) => [
          indexOf(change, block.depth),
          stringsIn(valueAt(change.after, attribute?.path ?? [])),
        ]),
    )
    const survivors = [...origins].map(([index, origin]) => ({
      index: origin,
      key: list?.keys[index] ?? shown.get(index)?.join('-') ?? '',
    }))
    const isHandedOn = (change: Change): boolean =>
      origins.get(indexOf(change, block.depth)) !== indexOf(change, block.depth)
    const changes = block.changes.filter(
      (change) => change.action !== 'none' || (!attribute && isHandedOn(change)),
    )
    for (const change of block.changes) taken.add(change)
    shifts.getOrInsert(listOf(block), [] as Shift[] as Some<Shift>).push({
      ...block,
      changes,
      survivors: survivors.sort((a, b) => a.index - b.index),
      forEach: list?.forEach,
      attribute: attribute?.title,
    })
  }
  const isFree = (block: Counted): boolean => !block.changes.some((change) => taken.has(change))
  for (const block of counted) {
    const detected = isFree(block) ? detect(block) : undefined
    if (detected) add(block, detected)
    if (detected) found.set(listOf(block), detected)
  }
  // Blocks with no values of their own shift along with the list, unseen.
  for (const block of counted) {
    const detected = isFree(block)
      ? (found.get(listOf(block)) ?? detectInLists(block, head, base))
      : undefined
    if (detected) add(block, detected)
  }
  return [...shifts.values()]
}
