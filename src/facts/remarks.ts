// What a plan does that no count of destroys shows. Each kind has its file in remarks/.
import { type Change, destroys } from '../plan/plan'
import type { Analysis } from './analysis'
import { savedByMoves } from './moves/analysis'
import { describeDeferredReads } from './remarks/deferred-reads'
import { describeDrift } from './remarks/drift'
import { describeHarms } from './remarks/harms'
import { describeProtection } from './remarks/protection'
import { describeSameObjects } from './remarks/release'
import { remark } from './remarks/remark'
import type { RemarkFacts } from './types/remarks'

export function describeRemarks(analysis: Analysis): RemarkFacts {
  const { planned, moves } = analysis
  const { plan, concealer } = planned
  const saved = savedByMoves(moves)
  const lost = plan.changes.filter(
    (change) => change.managed && destroys(change) && !saved.has(change),
  )
  const having = (...actions: string[]): Change[] =>
    plan.changes.filter((change) => actions.includes(change.action))
  return {
    ...describeHarms(analysis),
    ...describeDrift(planned),
    ...describeProtection(planned, lost),
    sameObjects: describeSameObjects(analysis),
    deferredReads: describeDeferredReads(planned, moves.causes),
    forgotten: having('forget', 'create-and-forget').map((change) => remark(planned, change, [])),
    unknownActions: having('unknown').map((change) =>
      remark(planned, change, change.actions.map(String)),
    ),
    failedChecks: plan.failedChecks.map(({ address, problems }) => ({
      address,
      type: 'check',
      about: problems.map((problem) => concealer.secrets.scrub(problem)),
    })),
  }
}
