import { groupBy } from '../common/collections'
import { code, codeList, sentences, text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import type { Draft, Rule } from './rule'
import { byRemoval, dataWarning, draftsOf, items, resources, subjectsOf } from './wording'

function draft(losses: Loss[]): Draft {
  const { id = '', subject = '' } = losses[0]?.commit ?? {}
  return {
    rule: 'pending-destroy',
    losses,
    message: sentences(
      text`Commit ${id.slice(0, 7)} (${code(subject)}) on the base branch removed ${codeList(subjectsOf(losses))}, and that is not applied yet. The next apply destroys ${resources(losses)}.`,
      dataWarning(losses),
    ),
    details: items(losses, subjectsOf(losses)[0]),
    advice: text`This change is not the cause. Apply the base branch, or revert that commit.`,
  }
}

export const pendingDestroy: Rule = ({ stack, take }) => {
  const byCommit = groupBy(
    take((loss) => loss.removal?.kind === 'pending'),
    (loss) => loss.commit?.id ?? '',
  )
  return [...byCommit.values()].flatMap((losses) =>
    draftsOf(byRemoval(losses, stack), draft, draft),
  )
}
