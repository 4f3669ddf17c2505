import { codeList, sentences, text } from '../common/prose'
import type { Rule } from './rule'
import { dataWarning, items, resources, subjectsOf } from './wording'

export const staleBranch: Rule = ({ take }) => {
  const losses = take((loss) => loss.removal?.kind === 'stale')
  if (losses.length === 0) return []
  const message = sentences(
    text`The base branch has gained ${codeList(subjectsOf(losses))} since this branch left it, so this plan would destroy ${resources(losses)}.`,
    dataWarning(losses),
  )
  return [
    {
      rule: 'stale-branch',
      losses,
      message,
      details: items(losses, subjectsOf(losses)[0]),
      advice: text`Update the branch: merge the base branch into it, or rebase.`,
    },
  ]
}
