import { code, codeList, count, sentences, text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import { blocksText } from '../hcl/write'
import type { Rule } from './rule'
import { dataFirst, dataWarning, item } from './wording'

export const indexShift: Rule = ({ stack, take }) =>
  stack.shifts.map(({ attribute, updated, blocks }, index) => {
    const direct = take((loss) => loss.shift === index)
    const shifted = new Set(direct.map((loss) => loss.address))
    const losses = [
      ...direct,
      ...take((loss) => loss.action === 'replace' && shifted.has(loss.parent ?? '')),
    ]
    const fate = (loss: Loss): string => (loss.action === 'replace' ? 'replaced' : 'destroyed')
    const names = codeList(blocks.map((block) => block.address))
    return {
      rule: 'index-shift',
      losses,
      addresses: updated,
      message: sentences(
        text`An item entered or left the middle of the list behind the \`count\` of ${names}, so later instances take their neighbour's ${attribute ? code(attribute) : 'place'}.`,
        losses.length > 0 &&
          text`${count(losses.length, 'resource is', 'resources are')} destroyed or replaced.`,
        dataWarning(losses),
        updated.length > 0 &&
          text`${count(updated.length, 'resource is', 'resources are')} kept, but now for another item.`,
      ),
      place: blocks[0]?.place,
      details: [
        ...dataFirst(losses).map((loss) => item(loss, fate(loss))),
        ...updated.map((address) => ({ text: text`${code(address)}: passes to another item` })),
      ],
      snippets: blocks.map(({ name, forEach, moves }) => ({
        intro: text`In ${code(name)}, put ${forEach ? code(`for_each = ${forEach}`) : text`\`for_each\` with the keys below`} in place of \`count\`, use \`each.value\` for the item, and add beside it:`,
        hcl: blocksText(moves),
      })),
      advice: text`A \`moved\` block cannot shift indexes inside one \`count\`, so \`planward fix\` does not write these.`,
    }
  })
