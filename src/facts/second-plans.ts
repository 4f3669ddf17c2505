// Which extra plans a stack gets. Each costs about as much as the first, so only a finding that
// blocks earns one.
import type { RuleName } from '../config/rules'
import type { Session } from '../engine/session'
import type { Analysis } from './analysis'
import { planBase } from './base-plan'
import { proveMoves } from './moves/prove'
import type { Progress } from './planner'
import type { Loss } from './types/losses'

/** A finding that blocks, as far as it matters here. */
export interface Blocking {
  rule: RuleName
  losses?: Loss[]
}

/** Whether only the base commit's plan can tell who causes a finding's losses. */
function hasUnknownOrigin({ rule, losses = [] }: Blocking): boolean {
  return rule.startsWith('unexpected-') && losses.some((loss) => !loss.origin)
}

/** The same analysis, with what the engine says of the `moved` blocks and of the base commit. */
export async function planAgain(
  analysis: Analysis,
  blocking: Blocking[],
  session: Session,
  progress: Progress,
): Promise<Analysis> {
  const { planned } = analysis
  let { moves, basePlan } = analysis
  if (blocking.some(({ rule }) => rule === 'missing-moved')) {
    moves = await proveMoves(planned, moves, session, progress)
  }
  if (blocking.some(hasUnknownOrigin)) {
    progress(planned.stack, 'planning the base commit')
    basePlan = await planBase(planned, session)
  }
  return { ...analysis, moves, basePlan }
}
