// An action from a newer engine. It may destroy, so it is never taken for harmless.
import { text } from '../common/prose'
import type { Rule } from './rule'
import { addressesOf, remarkItems, resources } from './wording'

export const unknownAction: Rule = ({ stack: { unknownActions } }) => {
  if (unknownActions.length === 0) return []
  return [
    {
      rule: 'unknown-action',
      addresses: addressesOf(unknownActions),
      subject: unknownActions.map(({ about }) => about).join(),
      message: text`The plan does something to ${resources(unknownActions)} that planward does not know, and that may destroy them.`,
      place: unknownActions[0]?.place,
      details: remarkItems(unknownActions),
      advice: text`Read the engine's own plan for these, and upgrade planward.`,
    },
  ]
}
