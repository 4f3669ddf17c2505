// A safeguard against a later destroy goes.
import { code, list, text, type Text } from '../common/prose'
import type { Rule } from './rule'
import { addressesOf, resources } from './wording'

/** A protection is lost by going off, and `force_destroy` and its like by going on. */
function spellSwitch(attribute: string): Text {
  if (/policy|window/.test(attribute)) return text`${code(attribute)} now deletes at once`
  return text`${code(attribute)} goes ${/protect|prevent|termination/.test(attribute) ? 'off' : 'on'}`
}

export const protectionRemoved: Rule = ({ stack: { unprotected } }) => {
  if (unprotected.length === 0) return []
  return [
    {
      rule: 'protection-removed',
      addresses: addressesOf(unprotected),
      message: text`This change takes a safeguard off ${resources(unprotected)}, so a later destroy would go through unhindered.`,
      place: unprotected[0]?.place,
      details: unprotected.map(({ address, about }) => ({
        text: text`${code(address)}: ${list(about.map(spellSwitch))}`,
      })),
      gist: 'takes a safeguard off',
    },
  ]
}
