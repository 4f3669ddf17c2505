// An update or a create that deletes what is stored, or the means to recover it.
import { text } from '../common/prose'
import { byAttribute, harmedIn, tell } from './harms'
import type { Rule } from './rule'

export const dataLoss: Rule = ({ stack }) =>
  byAttribute(stack.dataLosses).map((harms) => {
    const [{ isUnsure }] = harms
    return {
      rule: 'data-loss',
      severity: isUnsure ? 'warning' : undefined,
      harmed: harmedIn(harms),
      ...tell(harms, 'deletes stored data, or the means to recover it, on'),
      gist: isUnsure ? 'may delete stored data' : 'deletes stored data or the means to recover it',
      advice: text`The plan shows no destroy for this, and undoing the change later brings nothing back. If it is not meant, keep the old setting. Otherwise copy out what is still needed first.`,
    }
  })
