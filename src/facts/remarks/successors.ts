// An object that is deleted under one type and created under that type's successor, as when
// `kubernetes_namespace` becomes `kubernetes_namespace_v1`.
import { groupBy } from '../../common/collections'
import { child, isEmpty, isObject, type Json, valueAt } from '../../plan/json'
import { sameMeaning } from '../../plan/meaning'
import type { Change } from '../../plan/plan'
import { kindOf, knowledgeOf } from '../../plan/resource-types'
import { inSamePlace } from './parents'

/** The paths that together name an object. */
function namePaths({ type }: Change): (string | number)[][] {
  const names = knowledgeOf(type)?.names ?? [type.startsWith('kubernetes_') ? 'metadata' : 'name']
  return names.flatMap((name) =>
    name === 'metadata' ? ['namespace', 'name'].map((key) => [name, 0, key]) : [[name]],
  )
}

/** Equal for an object and its successor, and for few others. */
function lookupKey(change: Change): string | undefined {
  const own = valueAt(change.before ?? change.after, namePaths(change).at(-1) ?? [])
  if (isEmpty(own) || isObject(own)) return undefined
  return `${kindOf(change.type)} ${String(own).split('/').at(-1)}`
}

/** A part of the new name that is unknown stands for the old part, if that named a swapped parent. */
function hasSameName(old: Change, next: Change, swapped: Set<Json | undefined>): boolean {
  const [oldPaths, newPaths] = [namePaths(old), namePaths(next)]
  // Vault's older types have one `path` where the newer have a `mount` and a `name`.
  if (oldPaths.length !== newPaths.length) {
    const before = oldPaths.map((path) => valueAt(old.before, path)).join('/')
    return before === newPaths.map((path) => valueAt(next.after, path)).join('/')
  }
  return newPaths.every((path) => {
    const before = valueAt(old.before, path)
    if (path.reduce(child, next.unknown) === true) return isEmpty(before) || swapped.has(before)
    return sameMeaning(before, valueAt(next.after, path))
  })
}

/** Each of the `deleted` that has a successor among the plan's `changes`, with that successor. */
export function findSuccessors(deleted: Change[], changes: Change[]): Map<Change, Change> {
  const oldTypes = groupBy(new Set(deleted.map(({ type }) => type)), kindOf)
  const succeedsAny = ({ type, action }: Change): boolean =>
    action === 'create' && (oldTypes.get(kindOf(type))?.some((old) => old !== type) ?? false)
  const creates = groupBy(changes.filter(succeedsAny), lookupKey)
  const successors = new Map<Change, Change>()
  const swapped = new Set<Json | undefined>()
  // Each round may find the children of the parents that the last one found.
  for (let size = -1; creates.size > 0 && size < successors.size;) {
    size = successors.size
    for (const old of deleted.filter((change) => !successors.has(change))) {
      const isSuccessor = (next: Change): boolean =>
        next.type !== old.type &&
        inSamePlace(old.before, next.after) &&
        hasSameName(old, next, swapped)
      const successor = creates.get(lookupKey(old) ?? '')?.find(isSuccessor)
      if (!successor) continue
      successors.set(old, successor)
      for (const handle of ['id', 'arn', 'name']) swapped.add(old.before?.[handle])
    }
  }
  return successors
}
