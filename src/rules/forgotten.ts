import { codeList, text } from '../common/prose'
import type { Rule } from './rule'
import { addressesOf } from './wording'

export const forgotten: Rule = ({ stack }) => {
  const addresses = addressesOf(stack.forgotten)
  const verb =
    addresses.length === 1 ? 'leaves the state and lives on' : 'leave the state and live on'
  return addresses.length === 0
    ? []
    : [
        {
          rule: 'forgotten',
          addresses,
          message: text`${codeList(addresses)} ${verb}, no longer managed by this stack.`,
        },
      ]
}
