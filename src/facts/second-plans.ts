// Which extra plans a stack gets. Each costs about as much as the first, so only a finding that
// blocks earns one, or an empty state that is about to pass.
import type { RuleName, Severity } from '../config/rules'
import type { Session } from '../engine/session'
import type { Analysis } from './analysis'
import { planBase } from './base-plan'
import { proveMoves } from './moves/prove'
import type { PlannedStack } from './planned-stack'
import type { Progress } from './planner'
import { proveReleases } from './remarks/prove-release'
import { isUnexpectedlyEmpty } from './state'
import type { Loss } from './types/losses'

/** A finding, as far as it matters here. */
export interface Judged {
  rule: RuleName
  severity: Severity
  blocks: boolean
  losses?: Loss[]
}

/** Most plans can have no such finding, and are then judged only once. */
export function mayNeedSecondPlan({ losesAnything, planned }: Analysis): boolean {
  return losesAnything || isUnexpectedlyEmpty(planned)
}

/** Only the base commit's plan can tell who causes a loss. */
function hasUnknownOrigin({ blocks, losses = [] }: Judged): boolean {
  // A missing `moved` block is to be written whoever made the rename.
  return blocks && losses.some((loss) => !loss.origin && loss.move === undefined)
}

/** Against an empty state, only the base commit's plan shows what the change drops, as when a `count` shrinks. */
function passesOnEmptyState(planned: PlannedStack, findings: Judged[]): boolean {
  const isSettled = ({ rule, severity }: Judged): boolean =>
    rule === 'empty-state' && severity !== 'warning'
  return isUnexpectedlyEmpty(planned) && !findings.some(isSettled)
}

/** The same analysis, with what the engine says of the `moved` blocks and of the base commit. */
export async function planAgain(
  analysis: Analysis,
  findings: Judged[],
  session: Session,
  progress: Progress,
): Promise<Analysis> {
  const { planned } = analysis
  const isBlockedBy = (rule: RuleName): boolean =>
    findings.some((one) => one.blocks && one.rule === rule)
  let { moves, basePlan } = analysis
  if (isBlockedBy('missing-moved')) moves = await proveMoves(planned, moves, session, progress)
  if (findings.some(hasUnknownOrigin) || passesOnEmptyState(planned, findings)) {
    basePlan = await planBase(planned, session, progress)
  }
  const releaseProofs = isBlockedBy('same-object')
    ? await proveReleases(analysis, session, progress)
    : undefined
  return { ...analysis, moves, basePlan, releaseProofs }
}
