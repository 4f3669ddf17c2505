// What was changed or deleted outside Terraform, where the plan acts on it.
import { blockOf } from '../../hcl/syntax'
import { child, isEmpty, isObject, type Json, type Path, sameJson } from '../../plan/json'
import { meaningOf, sameMeaning } from '../../plan/meaning'
import { type Change, isUnknown, stepsOf } from '../../plan/plan'
import type { PlannedStack } from '../planned-stack'
import type { RemarkFacts } from '../types/remarks'
import { remark, remarksOn } from './remark'

/** One value as the state had it, as the refresh found it, and as the plan wants it. */
interface Versions {
  stored: Json | undefined
  real: Json | undefined
  planned: Json | undefined
}

/** The attributes that hold the provider's default tags together with the object's own. */
const WITH_DEFAULTS: Record<string, string> = { tags: 'tags_all', labels: 'effective_labels' }
const SUMS = new Set([...Object.values(WITH_DEFAULTS), 'terraform_labels'])

function step({ stored, real, planned }: Versions, name: string | number): Versions {
  return { stored: child(stored, name), real: child(real, name), planned: child(planned, name) }
}

/** Whether the plan takes out an item that was added outside, or puts back one that was removed. */
function undoesItems({ stored, real, planned }: Versions): boolean {
  // Most items are the same on all three sides, and spelling an item's meaning is slow.
  const meanings = new Map<string, string>()
  const meaning = (item: Json): string =>
    meanings.getOrInsertComputed(JSON.stringify(item), () => meaningOf(item))
  const itemsOf = (list: Json | undefined): Set<string> =>
    new Set(Array.isArray(list) ? list.map(meaning) : [])
  const [was, is] = [itemsOf(stored), itemsOf(real)]
  // The plan mostly goes back to just what the state had.
  const will = sameJson(stored, planned) ? was : itemsOf(planned)
  return !is.difference(was).isSubsetOf(will) || !was.difference(is).isDisjointFrom(will)
}

/** The paths at which the plan overwrites what was changed outside Terraform. */
function overwritten(versions: Versions, path: Path): Path[] {
  const { stored, real, planned } = versions
  if (sameJson(stored, real) || sameJson(real, planned)) return []
  const all = [stored, real, planned]
  if (all.some(isObject)) {
    const names = Object.keys(Object.assign({}, ...[stored, real].filter(isObject)))
    return names.flatMap((name) => overwritten(step(versions, name), [...path, name]))
  }
  const isOneBlock = all.every((one) => Array.isArray(one) && one.length === 1 && isObject(one[0]))
  if (isOneBlock) return overwritten(step(versions, 0), [...path, 0])
  if (all.some(Array.isArray)) return undoesItems(versions) ? [path] : []
  if (sameMeaning(stored, real) || sameMeaning(real, planned)) return []
  // A value that the state lacked was filled in by the refresh, unless the plan clears it again.
  return isEmpty(stored) && !isEmpty(planned) ? [] : [path]
}

/** After an edit of `default_tags`, the refresh files the old default under `tags`. That is no drift. */
function isOnlyRefiled(drift: Change, [attribute = '', key]: Path): boolean {
  const sum = WITH_DEFAULTS[attribute]
  if (sum === undefined || key === undefined || !isObject(drift.before?.[sum])) return false
  return sameMeaning(child(drift.before?.[sum], key), child(drift.after?.[sum], key))
}

function overwrittenPaths(drift: Change, change: Change): Path[] {
  const versions = { stored: drift.before, real: drift.after, planned: change.after }
  return overwritten(versions, []).filter((path) => {
    const attribute = String(path[0])
    return !SUMS.has(attribute) && !isUnknown(change, attribute) && !isOnlyRefiled(drift, path)
  })
}

export function describeDrift(planned: PlannedStack): Pick<RemarkFacts, 'vanished' | 'reverted'> {
  const { plan, head, concealer } = planned
  const ignoresChanges = (change: Change): boolean => {
    const lifecycle = blockOf(head.configuration.block(stepsOf(change)), 'lifecycle')
    return lifecycle?.attributes.has('ignore_changes') ?? false
  }
  const isCreatedAgain = (drift: Change): boolean =>
    drift.action === 'delete' && plan.byAddress.get(drift.address)?.action === 'create'
  const revertedIn = (drift: Change): string[] => {
    const change = plan.byAddress.get(drift.address)
    if (drift.action !== 'update' || (change?.action !== 'update' && change?.action !== 'replace'))
      return []
    const paths = overwrittenPaths(drift, change).map((path) =>
      concealer.safePath(drift, concealer.safePath(change, path)),
    )
    return [...new Set(paths.map((path) => concealer.showPath(path)))]
  }
  return {
    vanished: plan.drift.filter(isCreatedAgain).map((drift) => ({
      ...remark(planned, drift, []),
      ignoresChanges: ignoresChanges(drift),
    })),
    reverted: remarksOn(planned, plan.drift, revertedIn),
  }
}
