// Two stacks with one state: each takes the other's objects for its own.
import { codeList, sentences, text } from '../common/prose'
import type { Rule } from './rule'
import { stateLabel } from './wording'

export const sharedState: Rule = ({ stack, change }) => {
  const { state } = stack
  if (!state) return []
  const reviewed = change.stacks.filter((other) => other.state?.key === state.key)
  const bystanders = change.bystanders.filter((other) => other.key === state.key)
  const names = [...reviewed, ...bystanders].map((other) => other.name).sort()
  if (names.length < 2) return []

  const isOneFolder =
    reviewed.length > 1 && reviewed.every((other) => other.directory === stack.directory)
  const where = state.label && text` (${stateLabel(state.label)})`
  return [
    {
      rule: 'shared-state',
      subject: names.join(),
      message: sentences(
        text`${codeList(names, 6)} use one state${where}.`,
        isOneFolder
          ? text`Other variables do not make another state, so each apply replaces the other's objects with its own.`
          : text`Each apply destroys what the other made.`,
      ),
      advice: text`Give each its own backend key or workspace.`,
    },
  ]
}
