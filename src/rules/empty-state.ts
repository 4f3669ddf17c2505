import { list, sentences } from '../common/prose'
import { resources, type Rule } from './rule'

export const emptyState: Rule = ({ stack }) => {
  if (!stack.emptyState) return []
  const { addresses, changed, from, place } = stack.emptyState
  const found = { rule: 'empty-state', addresses, place } as const
  const effect = `The plan creates ${addresses.length > 1 ? 'all ' : ''}${resources(addresses)} anew, although this stack existed before.`
  if (changed.length === 0) {
    const advice = 'That is right if it has never been applied. Otherwise check the workspace, the backend settings and the credentials.'
    return [{ ...found, severity: 'warning', message: `The state is empty. ${effect}`, advice }]
  }
  return [
    {
      ...found,
      message: sentences(
        `The state is empty because ${list(changed)}.`,
        effect,
        'The real objects are still in the old state, and applying would duplicate them or fail on their names.',
      ),
      details: from && stack.state?.label ? [`before: ${from}`, `now: ${stack.state.label}`] : [],
      advice:
        'Copy the state over first, with `terraform init -migrate-state` from a checkout that was initialised with the old backend. Or point the stack at its old state again.',
    },
  ]
}
