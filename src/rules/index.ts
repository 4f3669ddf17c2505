// The rules about one stack, in the order in which they run. To add one, name it in
// config/rules.ts, give it a file here and a section in docs/rules.md.
import type { ChangeFacts } from '../facts/types/change'
import type { Loss } from '../facts/types/losses'
import type { StackFacts } from '../facts/types/stack'
import { accessRemoved } from './access-removed'
import { accessWidened } from './access-widened'
import { applyWillFail } from './apply-will-fail'
import { crossStackMove } from './cross-stack-move'
import { dataLoss } from './data-loss'
import { declaredDestroy } from './declared-destroy'
import { deferredRead } from './deferred-read'
import { driftRecreate } from './drift-recreate'
import { driftRevert } from './drift-revert'
import { emptyState } from './empty-state'
import { foreignDestroy } from './foreign-destroy'
import { forgotten } from './forgotten'
import { indexShift } from './index-shift'
import { missingMoved } from './missing-moved'
import { partialPlan } from './partial-plan'
import { pendingDestroy } from './pending-destroy'
import { protectionRemoved } from './protection-removed'
import type { Draft, Rule } from './rule'
import { sameObject } from './same-object'
import { sharedState } from './shared-state'
import { staleBranch } from './stale-branch'
import { unexpectedDestroy } from './unexpected-destroy'
import { unexpectedReplace } from './unexpected-replace'
import { unknownAction } from './unknown-action'

/** Each loss goes to the first of these that takes it, and the last two take all that is left. */
const LOSS_RULES: Rule[] = [
  sameObject,
  missingMoved,
  indexShift,
  crossStackMove,
  declaredDestroy,
  staleBranch,
  pendingDestroy,
  foreignDestroy,
  unexpectedDestroy,
  unexpectedReplace,
]
/** These are about what a plan does besides destroying. */
const OTHER_RULES: Rule[] = [
  dataLoss,
  accessRemoved,
  accessWidened,
  sharedState,
  emptyState,
  unknownAction,
  driftRecreate,
  applyWillFail,
  deferredRead,
  protectionRemoved,
  driftRevert,
  partialPlan,
  forgotten,
]

export function applyRules(stack: StackFacts, change: ChangeFacts): Draft[] {
  let left = stack.losses
  const take = (isMine: (loss: Loss) => boolean): Loss[] => {
    const { mine = [], others = [] } = Object.groupBy(left, (loss) =>
      isMine(loss) ? 'mine' : 'others',
    )
    left = others
    return mine
  }
  return [...LOSS_RULES, ...OTHER_RULES].flatMap((rule) => rule({ stack, change, take }))
}
