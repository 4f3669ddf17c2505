// A `depends_on` makes a data source wait for the apply, and so changes what uses it.
import { groupBy, unique } from '../common/collections'
import { code, codeList, text } from '../common/prose'
import type { Rule } from './rule'
import { addressesOf, resources } from './wording'

export const deferredRead: Rule = ({ stack }) =>
  [...groupBy(stack.deferredReads, ({ about }) => about[0] ?? '')].map(([holder, reads]) => {
    const affected = unique(reads.flatMap((read) => read.affected))
    const owner =
      holder === reads[0].address
        ? text`its \`depends_on\``
        : text`the \`depends_on\` of ${code(holder)}`
    return {
      rule: 'deferred-read',
      addresses: [...addressesOf(reads), ...affected],
      message: text`${codeList(addressesOf(reads), 3)} cannot be read until apply, because ${owner} names something that this plan changes. So the plan changes ${resources(affected)} that may not need it.`,
      place: reads[0].place,
      details: affected.map((address) => ({ text: code(address) })),
      advice: text`Drop \`depends_on\`, and refer to the one attribute that is really needed. Or pass the value in, in place of looking it up.`,
    }
  })
