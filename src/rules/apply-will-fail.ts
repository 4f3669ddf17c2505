// Signs that the apply would stop halfway.
import { codeList, text, type Text } from '../common/prose'
import type { Remark } from '../facts/types/remarks'
import type { Draft, Rule } from './rule'
import { addressesOf, remarkItems } from './wording'

function draft(remarks: Remark[], message: (names: Text) => Text, advice: Text): Draft[] {
  if (remarks.length === 0) return []
  const addresses = addressesOf(remarks)
  return [
    {
      rule: 'apply-will-fail',
      addresses,
      message: message(codeList(addresses, 3)),
      place: remarks[0]?.place,
      details: remarkItems(remarks),
      advice,
    },
  ]
}

export const applyWillFail: Rule = ({ stack }) => [
  ...draft(
    stack.guarded,
    (names) =>
      text`Deletion protection is still on for ${names}, so the apply will stop there, after it has destroyed whatever depends on it.`,
    text`If the destroy is meant, switch the protection off and apply that first.`,
  ),
  ...draft(
    stack.nameClashes,
    (names) =>
      text`\`create_before_destroy\` makes the new ${names} while the old one still has the name, so the apply will fail.`,
    text`Give it a new name or a name prefix, or drop \`create_before_destroy\`.`,
  ),
  ...draft(
    stack.failedChecks,
    (names) => text`A check fails for ${names}.`,
    text`A \`check\` block only warns, while a failed condition stops the apply.`,
  ),
]
