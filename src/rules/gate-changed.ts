// The change edits what reviews it.
import { groupBy } from '../common/collections'
import { codeList, text, type Text } from '../common/prose'
import type { ChangeFacts } from '../facts/types/change'
import type { Draft } from './rule'

const MESSAGES = {
  policy: (names: Text): Text =>
    text`This change edits the policy in ${names}. This review still uses the base commit's; the new one holds from the merge on.`,
  stack: (names: Text): Text =>
    text`This change edits how ${names} is planned, and this review uses the new settings. Check that they are still those of the apply.`,
  workflow: (names: Text): Text =>
    text`This change edits ${names}, the workflow that runs this review, and so could alter its result.`,
}

export function gateChanged({ gate }: ChangeFacts): Draft[] {
  return [...groupBy(gate, ({ kind }) => kind)].map(([kind, edits]) => {
    const names = edits.map(({ name }) => name)
    return {
      rule: 'gate-changed',
      subject: [kind, ...names].join(),
      message: MESSAGES[kind](codeList(names)),
      place: { file: edits[0].file, line: 1 },
    }
  })
}
