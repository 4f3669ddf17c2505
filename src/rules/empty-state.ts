import { code, list, sentences, text, type Text } from '../common/prose'
import type { StateChange } from '../facts/types/state'
import type { Rule } from './rule'
import { resources, stateLabel } from './wording'

function spell(change: StateChange): Text {
  return change.kind === 'folder'
    ? text`it moved here from ${code(change.from)}`
    : text`its ${change.kind} changed`
}

export const emptyState: Rule = ({ stack }) => {
  if (!stack.emptyState) return []
  const { addresses, changed, from, place } = stack.emptyState
  const found = { rule: 'empty-state', addresses, place } as const
  const effect = text`The plan creates ${addresses.length > 1 ? 'all ' : ''}${resources(addresses)} anew, although this stack existed before.`
  if (changed.length === 0) {
    const advice = text`That is right if it has never been applied. Otherwise check the workspace, the backend settings and the credentials.`
    return [{ ...found, severity: 'warning', message: text`The state is empty. ${effect}`, advice }]
  }
  return [
    {
      ...found,
      message: sentences(
        text`The state is empty because ${list(changed.map(spell))}.`,
        effect,
        text`The real objects are still in the old state, and applying would duplicate them or fail on their names.`,
      ),
      details:
        from && stack.state?.label
          ? [
              { text: text`before: ${stateLabel(from)}` },
              { text: text`now: ${stateLabel(stack.state.label)}` },
            ]
          : [],
      advice: text`Copy the state over first, with \`terraform init -migrate-state\` from a checkout that was initialised with the old backend. Or point the stack at its old state again.`,
    },
  ]
}
