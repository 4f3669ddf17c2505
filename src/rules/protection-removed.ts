import { code, list, text, type Text } from '../common/prose'
import type { Rule } from './rule'
import { addressesOf, dataFirst, item, resources } from './wording'

const spell = (attribute: string): Text =>
  text`${code(attribute)} goes ${/protect|prevent|termination/.test(attribute) ? 'off' : 'on'}`

export const protectionRemoved: Rule = ({ stack: { unprotected } }) =>
  unprotected.length === 0
    ? []
    : [
        {
          rule: 'protection-removed',
          addresses: addressesOf(unprotected),
          message: text`This change takes a safeguard off ${resources(unprotected)}, so a later destroy would go through unhindered.`,
          place: unprotected[0]?.place,
          details: dataFirst(unprotected).map((remark) =>
            item(remark, list(remark.about.map(spell))),
          ),
        },
      ]
