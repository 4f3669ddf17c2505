// The plan overwrites what was changed outside Terraform.
import { text } from '../common/prose'
import type { Rule } from './rule'
import { addressesOf, remarkItems, resources } from './wording'

export const driftRevert: Rule = ({ stack: { reverted } }) => {
  if (reverted.length === 0) return []
  return [
    {
      rule: 'drift-revert',
      addresses: addressesOf(reverted),
      message: text`The plan undoes changes that were made outside Terraform, on ${resources(reverted)}.`,
      place: reverted[0]?.place,
      details: remarkItems(reverted),
      advice: text`If they were a fix that should stay, copy them into the configuration, or list them in \`ignore_changes\`.`,
    },
  ]
}
