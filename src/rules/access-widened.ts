// Something that was closed opens to everyone, or a policy gains a wildcard.
import { text } from '../common/prose'
import { byAttribute, tell } from './harms'
import type { Rule } from './rule'
import { addressesOf } from './wording'

export const accessWidened: Rule = ({ stack }) =>
  byAttribute(stack.accessWidened).map((harms) => ({
    rule: 'access-widened',
    addresses: addressesOf(harms),
    ...tell(harms, 'widens access through'),
    gist: harms[0].effect.replace('opens it', 'opens'),
    advice: text`If that is more than was meant, name the addresses, principals or actions that need it.`,
  }))
