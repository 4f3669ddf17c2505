// A stack that goes away has no plan, so nothing else would show that its objects are left behind.
import { code, codeList, sentences, text } from '../common/prose'
import type { ChangeFacts, RemovedStack } from '../facts/types/change'
import type { Draft } from './rule'

export function stackRemoved({ name, isDeleted, declared }: RemovedStack): Draft {
  return {
    rule: 'stack-removed',
    subject: declared.join(),
    message: sentences(
      text`This change ${isDeleted ? 'deletes' : 'stops reviewing'} the stack ${code(name)}. Nothing will plan it any more, so its objects would live on unmanaged.`,
      declared.length > 0 && text`It declared ${codeList(declared)}.`,
    ),
    advice: text`First remove its resources and keep its backend and providers, and apply that. Then delete the rest.`,
  }
}

/** Only the base shows which stacks there were. An approval holds for this one commit. */
export function stackMayBeRemoved({ unseenRemovals, commit }: ChangeFacts): Draft[] {
  if (unseenRemovals === undefined) return []
  return [
    {
      rule: 'stack-removed',
      subject: `no base for ${commit}`,
      message: text`There is no base commit (${unseenRemovals}), so it is not known whether this change deletes a stack, or edits a file that nothing plans.`,
      advice: text`Fetch the base branch before the review. In a workflow, give the job \`contents: read\`.`,
    },
  ]
}
