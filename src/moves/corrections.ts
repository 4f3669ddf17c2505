// A mistyped `moved` block cannot be cured by adding another, since two blocks may not share a source or a target.
import { groupBy, sole, unique } from '../common/collections'
import type { Configuration } from '../hcl/configuration'
import { hasMovedBlocks, type Mention, mentionsOf, movesAllInstances } from '../hcl/refactorings'
import { formatSteps, isModule, type Step, withLastKey } from '../plan/address'
import { stepsOf } from '../plan/plan'
import type { Pair } from './evidence'
import type { MatchInput } from './pairing'

export interface Correction {
  mention: Mention
  /** The end of the block that is wrong, and what belongs there. */
  end: 'from' | 'to'
  address: string
  pairs: Pair[]
}

/** What an end of the block must say to cover `wanted`, given that it covers `covered` at its other end. */
function rightEnd(mention: Mention, covered: Step[], wanted: Step[]): string | undefined {
  const { depth } = mention
  const kept = covered.length - depth - mention.to.length
  const isAlike = (a: Step[], b: Step[]): boolean => formatSteps(a) === formatSteps(b)
  if (
    !isAlike(covered.slice(0, depth), wanted.slice(0, depth)) ||
    !isAlike(covered.slice(covered.length - kept), wanted.slice(wanted.length - kept))
  )
    return undefined
  const named = wanted.slice(depth, wanted.length - kept)
  if (named.length === 0 || isModule(named.at(-1)) !== isModule(mention.to.at(-1))) return undefined
  const keepsKeys = movesAllInstances(mention) && named.at(-1)?.key === covered.at(-1 - kept)?.key
  return formatSteps(keepsKeys ? withLastKey(named, undefined) : named)
}

/** The blocks that lead to the new address, leaving out those that have carried the old object already. */
function blocksInto({ old, next }: Pair, head: Configuration, target = stepsOf(next)): Mention[] {
  const carriers = old.previousAddress
    ? mentionsOf(head, stepsOf(old), 'to').map(({ block }) => block)
    : []
  return mentionsOf(head, target, 'to').filter(({ block }) => !carriers.includes(block))
}

export function findCorrections(pairs: Pair[], { plan, head, base }: MatchInput): Correction[] {
  if (!hasMovedBlocks(head.configuration)) return []
  const proposals: (Omit<Correction, 'pairs' | 'address'> & {
    address: string | undefined
    pair: Pair
  })[] = []
  for (const pair of pairs) {
    const [old, next] = [stepsOf(pair.old), stepsOf(pair.next)]
    // A block that the base commit has too is right for the states that still need it.
    const isNew = (mention: Mention, steps: Step[]): boolean =>
      base
        ? !mentionsOf(base.configuration, steps, 'to').some(
            (other) => formatSteps(other.from) === formatSteps(mention.from),
          )
        : true
    for (const mention of blocksInto(pair, head.configuration)) {
      if (isNew(mention, next))
        proposals.push({ mention, end: 'from', address: rightEnd(mention, next, old), pair })
    }
    for (const mention of pair.old.previousAddress
      ? mentionsOf(head.configuration, old, 'to')
      : []) {
      if (isNew(mention, old))
        proposals.push({ mention, end: 'to', address: rightEnd(mention, old, next), pair })
    }
  }
  // A block that carries anything to where it belongs is not mistyped.
  const paired = new Set(pairs.map(({ old }) => old))
  const carried = plan.changes.filter((change) => change.previousAddress && !paired.has(change))
  const working = new Set(
    carried.flatMap((change) =>
      mentionsOf(head.configuration, stepsOf(change), 'to').map(({ block }) => block),
    ),
  )
  const corrected = new Set<Pair>()
  return [...groupBy(proposals, ({ mention }) => mention.block).values()].flatMap(
    (group): Correction[] => {
      const [{ mention, end }] = group
      const address = sole(
        unique(group.map((proposal) => (proposal.end === end ? proposal.address : undefined))),
      )
      const covered = group.map(({ pair }) => pair)
      const isEditable = mention.module.directory !== undefined && !working.has(mention.block)
      if (address === undefined || !isEditable || covered.some((pair) => corrected.has(pair)))
        return []
      for (const pair of covered) corrected.add(pair)
      return [{ mention, end, address, pairs: covered }]
    },
  )
}

/**
 * Where a new block has to take the object. If a block leads to the new address already, such as a module's record of
 * its own history, that is the start of that block's chain.
 */
export function entranceOf(pair: Pair, head: Configuration): Step[] {
  let target = stepsOf(pair.next)
  const seen = new Set<string>()
  for (;;) {
    const mention = blocksInto(pair, head, target).find(({ to }) => !isModule(to.at(-1)))
    if (!mention || seen.has(formatSteps(mention.otherEnd))) return target
    seen.add(formatSteps((target = mention.otherEnd)))
  }
}
