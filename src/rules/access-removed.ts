// A resource that owns a whole list, and so removes entries that its own block never declared.
import { sentences, text } from '../common/prose'
import { byAttribute, harmedIn, tell } from './harms'
import type { Rule } from './rule'

export const accessRemoved: Rule = ({ stack }) =>
  byAttribute(stack.accessRemoved).map((harms) => {
    const [{ isUnsure, itemCount }] = harms
    const told = tell(harms, 'removes entries from the lists of')
    const why = text`The resource owns the whole list, and its own block never declared ${itemCount === 1 && harms.length === 1 ? 'that entry' : 'those entries'}.`
    return {
      rule: 'access-removed',
      severity: isUnsure ? 'warning' : undefined,
      harmed: harmedIn(harms),
      ...told,
      message: sentences(told.message, itemCount > 0 && why),
      gist: isUnsure ? 'may remove access' : 'removes access',
      advice:
        itemCount > 0
          ? text`Declare what is to stay, or use a resource that owns only its own entry, such as a member, an attachment or a single rule.`
          : text`Use a resource that owns only its own entry, such as a member or an attachment. Or \`import\` this one, so that the plan shows what the list holds now.`,
    }
  })
