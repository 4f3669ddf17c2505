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
import { lostWith } from '../plan/resource-types'
import type { Detail, Draft } from './rule'

/** Past this many causes in one stack they are one finding, which can still be read and approved. */
export const MOST_FINDINGS = 12

/** An object that would be destroyed: a loss, or the old side of a move. */
type Destroyed = Loss | { type: string }

function contentsOf(object: Destroyed): string | undefined {
  return 'action' in object ? object.lostWith : lostWith(object.type)
}

export function addressesOf(objects: { address: string }[]): string[] {
  return unique(objects.map(({ address }) => address))
}

export function resources(objects: unknown[]): string {
  return count(objects.length, 'resource')
}

export function dataFirst<T extends Destroyed>(objects: T[]): T[] {
  return objects.toSorted((a, b) => Number(!contentsOf(a)) - Number(!contentsOf(b)))
}

/** One destroyed object in a finding's list, with what happens to it. */
export function item(object: Destroyed & { address: string }, note?: Piece): Detail {
  const contents = contentsOf(object)
  const name = sentences(
    code(object.address),
    contents && text`${strong('holds data')} (${contents})`,
  )
  return { text: joined([name, note], ': ') }
}

/** A list of the objects, unless the message has named the only one. */
export function items(losses: Loss[], named?: string): Detail[] {
  const isNamed = losses.length === 1 && losses[0]?.address === named
  return isNamed ? [] : dataFirst(losses).map((loss) => item(loss))
}

export function remarkItems(remarks: Remark[]): Detail[] {
  return remarks.map(({ address, about }) => ({
    text: joined([code(address), codeList(about)], ': '),
  }))
}

/** "It holds data. Lost with it: every object." Nothing where no loss of data is known. */
export function dataWarning(losses: Destroyed[]): Text | undefined {
  const holding = losses.map(contentsOf).filter(isDefined)
  if (holding.length === 0) return undefined
  if (losses.length === 1) return text`${strong('It holds data.')} Lost with it: ${holding[0]}.`
  if (holding.length === losses.length) return strong('They hold data.')
  return strong(`${holding.length} of them ${holding.length === 1 ? 'holds' : 'hold'} data.`)
}

/** Where a state is kept: "s3 backend, bucket `a`, key `b`". */
export function stateLabel({ backend, settings }: StateLabel): Text {
  const named = settings.map(([name, value]) => text`${name} ${code(value)}`)
  return joined([`${backend} backend`, ...named], ', ')
}

/** The loss at the top of a chain of parents. A chain that runs in a circle ends where it would close. */
function rootOf(loss: Loss, byAddress: Map<string, Loss>): Loss {
  const seen = new Set([loss])
  let root = loss
  for (;;) {
    const parent = byAddress.get(root.parent ?? '')
    if (!parent || seen.has(parent)) return root
    seen.add(parent)
    root = parent
  }
}

/** Groups each loss with the one that it follows from. `keyOf` says which of those share a cause. */
export function byCause(losses: Loss[], keyOf: (root: Loss) => string): Some<Loss>[] {
  const byAddress = new Map(losses.map((loss) => [loss.address, loss]))
  const roots = new Map(losses.map((loss) => [loss, rootOf(loss, byAddress)]))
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

/** One key that leaves several blocks of a module is one cause: `a.x["k"]` goes with `a.y["k"]`. */
function causeOfRemoval({ removal, address }: Loss): string {
  const subject = removal?.subject ?? address
  if (!subject.endsWith('"]')) return subject
  const steps = parseAddress(subject)
  return formatSteps(steps.slice(0, -1)) + formatKey(steps.at(-1)?.key)
}

/**
 * The objects that one removal takes along. A finding's id follows from its group, so every rule
 * groups this way, and an approval still holds when another rule explains the destroy after the merge.
 */
export function byRemoval(losses: Loss[], { isEmptied }: StackFacts): Some<Loss>[] {
  return byCause(losses, isEmptied ? () => '' : causeOfRemoval)
}

/** The modules, blocks and keys that are gone. */
export function subjectsOf(losses: Loss[]): string[] {
  return unique(losses.map((loss) => loss.removal?.subject).filter(isDefined))
}

/** Says so where an upgrade or the base branch causes the first of the losses. */
export function origin([loss]: Loss[]): Text | undefined {
  if (loss?.upgrade) {
    const { name, from, to } = loss.upgrade
    return text`This change takes ${code(name)} from ${code(from)} to ${code(to)}, which is the likely cause.`
  }
  const commit = loss?.commit && text`${loss.commit.id.slice(0, 7)} (${code(loss.commit.subject)})`
  if (loss?.origin === 'base')
    return text`This is already on the base branch${commit && text`, since commit ${commit}`}, and not caused by this change.`
  if (!commit || loss?.origin) return undefined
  return text`Commit ${commit} on the base branch seems to be the cause. Only a plan of the base could show that, and there is none.`
}

/** Says so where a stack was planned against outputs that another stack does not have yet. */
export function afterOtherStacks([loss]: Loss[], { follows = [] }: StackFacts): Text | undefined {
  if (follows.length === 0 || loss?.origin === 'base') return undefined
  const stacks = codeList(follows.map(({ stack }) => stack))
  return text`This follows once ${stacks} ${follows.length === 1 ? 'is' : 'are'} applied.`
}
