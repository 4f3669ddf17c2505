// Phrases and groupings that several rules share.
import { groupBy, isDefined, type Some, unique } from '../common/collections'
import {
  code,
  codeList,
  count,
  joined,
  type Piece,
  sentences,
  strong,
  text,
  type Text,
} from '../common/prose'
import type { Loss } from '../facts/types/losses'
import type { Remark } from '../facts/types/remarks'
import type { StackFacts } from '../facts/types/stack'
import type { StateLabel } from '../facts/types/state'
import { formatKey, formatSteps, parseAddress } from '../plan/address'
import { holdsData } from '../plan/resource-types'

import type { Detail, Draft } from './rule'

/** Past this many causes in one stack, they are told as one finding, so that the comment stays readable and approvable. */
export const MOST_FINDINGS = 12

export const addressesOf = (items: { address: string }[]): string[] =>
  unique(items.map((item) => item.address))

export function dataFirst<T extends { type: string }>(items: T[]): T[] {
  return [
    ...items.filter((item) => holdsData(item.type)),
    ...items.filter((item) => !holdsData(item.type)),
  ]
}

/** One object in a finding's list, with what happens to it. */
export function item({ address, type }: { address: string; type: string }, note?: Piece): Detail {
  const name = sentences(code(address), holdsData(type) && strong('holds data'))
  return { text: joined([name, note], ': ') }
}

/** A list of the objects, unless the message has named the only one. */
export function items(losses: Loss[], named?: string): Detail[] {
  const isNamed = losses.length === 1 && losses[0]?.address === named
  return isNamed ? [] : dataFirst(losses).map((loss) => item(loss))
}

export function remarkItems(remarks: Remark[]): Detail[] {
  return dataFirst(remarks).map((remark) => item(remark, codeList(remark.about)))
}

export function dataWarning(objects: { type: string }[]): Text | undefined {
  const holding = objects.filter((object) => holdsData(object.type)).length
  if (holding === 0) return undefined
  if (objects.length === 1) return strong('It holds data.')
  if (holding === objects.length) return strong('They hold data.')
  return strong(`${holding} of them ${holding === 1 ? 'holds' : 'hold'} data.`)
}

/** Where a state is kept: "s3 backend, bucket `a`, key `b`". */
export function stateLabel({ backend, settings }: StateLabel): Text {
  const named = settings.map(([name, value]) => text`${name} ${code(value)}`)
  return joined([`${backend} backend`, ...named], ', ')
}

export function resources(losses: unknown[]): string {
  return count(losses.length, 'resource')
}

/** Groups each loss with the one at the top of its chain of parents. `keyOf` says which of those share a cause. */
export function byCause(losses: Loss[], keyOf: (root: Loss) => string): Some<Loss>[] {
  const byAddress = new Map(losses.map((loss) => [loss.address, loss]))
  const rootOf = (loss: Loss): Loss => {
    const seen = new Set([loss])
    let root = loss
    for (
      let parent;
      (parent = byAddress.get(root.parent ?? '')) && !seen.has(parent);
      root = parent
    )
      seen.add(parent)
    return root
  }
  const roots = new Map(losses.map((loss) => [loss, rootOf(loss)]))
  const ordered = [
    ...losses.filter((loss) => roots.get(loss) === loss),
    ...losses.filter((loss) => roots.get(loss) !== loss),
  ]
  return [...groupBy(ordered, (loss) => keyOf(roots.get(loss) ?? loss)).values()]
}

/** One draft for each group, or one for all where there are too many. */
export function draftsOf(
  groups: Some<Loss>[],
  one: (group: Some<Loss>) => Draft,
  many: (losses: Loss[]) => Draft,
): Draft[] {
  return groups.length > MOST_FINDINGS ? [many(groups.flat())] : groups.map(one)
}

/** The objects that one removal takes along. The grouping is the same for every rule, so that a finding keeps its id after the merge. */
export function byRemoval(losses: Loss[], { isEmptied }: StackFacts): Some<Loss>[] {
  // One key that leaves several blocks of a module is one cause.
  const causeOf = (subject: string): string => {
    const steps = subject.endsWith('"]') ? parseAddress(subject) : []
    return steps.length > 0
      ? formatSteps(steps.slice(0, -1)) + formatKey(steps.at(-1)?.key)
      : subject
  }
  return byCause(losses, (root) =>
    isEmptied ? '' : causeOf(root.removal?.subject ?? root.address),
  )
}

export function subjectsOf(losses: Loss[]): string[] {
  return unique(losses.map((loss) => loss.removal?.subject).filter(isDefined))
}

export function origin([loss]: Loss[]): Text | undefined {
  if (loss?.upgrade)
    return text`This change takes ${code(loss.upgrade.name)} from ${code(loss.upgrade.from)} to ${code(loss.upgrade.to)}, which is the likely cause.`
  if (loss?.origin !== 'base') return undefined
  const since = loss.commit
    ? text`, since commit ${loss.commit.id.slice(0, 7)} (${code(loss.commit.subject)})`
    : ''
  return text`This is already on the base branch${since}, and not caused by this change.`
}
