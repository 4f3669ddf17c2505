import { type Change, destroys } from '../plan/plan'
import type { BasePlan } from './base-plan'
import { History } from './history'
import { analyseMoves, type MoveAnalysis } from './moves/analysis'
import type { PlannedStack } from './planned-stack'
import { explainRemoval, type Explanation } from './removals'

/** What has been worked out about one plan. Unlike facts, it still holds the plan's values. */
export interface Analysis {
  readonly planned: PlannedStack
  readonly history: History
  readonly moves: MoveAnalysis
  /** Whether any finding could call for a second plan. */
  readonly losesAnything: boolean
  /** Absent unless the engine was asked to plan the base commit. */
  readonly basePlan?: BasePlan
  /** What the engine said of each `same-object` fix, by the address that is destroyed. */
  readonly releaseProofs?: ReadonlyMap<string, boolean>
  /** Why the plan deletes an object. */
  removalOf(change: Change): Explanation
}

export function analyse(planned: PlannedStack): Analysis {
  const { plan, base } = planned
  const history = new History(planned)
  const explanations = new Map<Change, Explanation>()
  const removalOf = (change: Change): Explanation =>
    explanations.getOrInsertComputed(change, () => explainRemoval(planned, history, change))
  // On a branch that is behind, a rename that main has applied looks like the opposite rename.
  const isStale = (change: Change): boolean =>
    change.action === 'delete' && removalOf(change).removal.kind === 'stale'
  const moves = analyseMoves(planned, base ? plan.changes.filter(isStale) : [])
  return { planned, history, moves, removalOf, losesAnything: plan.changes.some(destroys) }
}
