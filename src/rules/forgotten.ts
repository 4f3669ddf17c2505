// An object leaves the state without being destroyed.
import { codeList, text } from '../common/prose'
import type { Rule } from './rule'
import { addressesOf } from './wording'

export const forgotten: Rule = ({ stack }) => {
  const addresses = addressesOf(stack.forgotten)
  if (addresses.length === 0) return []
  const verb =
    addresses.length === 1 ? 'leaves the state and lives on' : 'leave the state and live on'
  const message = text`${codeList(addresses)} ${verb}, no longer managed by this stack.`
  return [{ rule: 'forgotten', addresses, message }]
}
