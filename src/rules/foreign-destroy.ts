import { unique } from '../common/collections'
import { code, codeList, sentences, text } from '../common/prose'
import { removedBlockText } from '../hcl/write'
import { parseAddress, withoutKeys } from '../plan/address'
import type { Rule } from './rule'
import { dataWarning, items, resources, stateLabel, subjectsOf } from './wording'

export const foreignDestroy: Rule = ({ stack, take }) => {
  const losses = take((loss) => loss.removal?.kind === 'foreign')
  if (losses.length === 0) return []
  const blocks = unique(subjectsOf(losses).map((subject) => withoutKeys(parseAddress(subject))))
  const them = losses.length === 1 ? 'it' : 'them'
  return [
    {
      rule: 'foreign-destroy',
      losses,
      message: sentences(
        text`The state holds ${losses.length === 1 ? code(losses[0]?.address ?? '') : resources(losses)} that neither this change nor its base declares, so the plan destroys ${them}.`,
        dataWarning(losses),
        text`Either another configuration writes to the same state${stack.state?.label ? text` (${stateLabel(stack.state.label)})` : ''}, or somebody imported ${them} or applied a branch that was never merged.`,
        text`Check the backend key first: each configuration needs its own.`,
      ),
      details: items(losses, losses[0]?.address),
      snippets: [
        {
          intro: text`To let go of ${them} without destroying anything, add this here, and an \`import\` block where ${losses.length === 1 ? 'it belongs' : 'they belong'}:`,
          hcl: blocks.map(removedBlockText).join('\n'),
        },
      ],
      advice: text`If ${codeList(blocks, 2)} ${blocks.length === 1 ? 'belongs' : 'belong'} to this stack, declare ${blocks.length === 1 ? 'it' : 'them'} instead.`,
    },
  ]
}
