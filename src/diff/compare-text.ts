// Compares two texts line by line, and keeps a few lines around each edit.
import { diffArrays } from 'diff'
import type { Shown } from '../secrets/concealed'
import type { Difference, TextLine } from './difference'

const CONTEXT = 3
/** Past this many edits, a text is shown as removed and added whole, which bounds the time. */
const MOST_EDITS = 1000

function signed(sign: '+' | '-' | ' ', lines: Shown[]): TextLine[] {
  return lines.map(({ text }) => ({ sign, text }))
}

/** Of a run of unchanged lines, those that stand next to an edit. */
function context(lines: Shown[], isFirst: boolean, isLast: boolean): TextLine[] {
  const [head, tail] = [isFirst ? 0 : CONTEXT, isLast ? 0 : CONTEXT]
  const skipped = lines.length - head - tail
  if (skipped <= 1) return signed(' ', lines)
  return [
    ...signed(' ', lines.slice(0, head)),
    { skipped },
    ...signed(' ', lines.slice(head + skipped)),
  ]
}

export function compareText(before: Shown[], after: Shown[]): Difference {
  const comparator = (a: Shown, b: Shown): boolean => a.id === b.id
  const runs = diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS })
  if (!runs) return { kind: 'text', lines: [...signed('-', before), ...signed('+', after)] }
  if (!runs.some((run) => run.added || run.removed)) return { kind: 'hidden', reason: 'formatting' }
  const lines = runs.flatMap(({ added, removed, value }, at) => {
    if (added || removed) return signed(added ? '+' : '-', value)
    return context(value, at === 0, at === runs.length - 1)
  })
  return { kind: 'text', lines }
}
