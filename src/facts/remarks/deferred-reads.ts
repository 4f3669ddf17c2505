// Data sources that wait for the apply only because of a `depends_on`.
import type { Causes } from '../../moves/consequences'
import { formatSteps, type Step } from '../../plan/address'
import { type Change, stepsOf } from '../../plan/plan'
import { placeAt, type PlannedStack } from '../planned-stack'
import type { RemarkFacts } from '../types/remarks'

/** With these reasons, the read would wait without any `depends_on`. */
const UNAVOIDABLE = ['read_because_config_unknown', 'read_because_check_nested']

/** The data source itself, or the nearest module call around it, that has a `depends_on`. */
function holderOf({ head }: PlannedStack, read: Change): Step[] | undefined {
  const steps = stepsOf(read)
  return steps
    .map((_, at) => steps.slice(0, steps.length - at))
    .find((part) => head.configuration.block(part)?.attributes.has('depends_on'))
}

export function describeDeferredReads(
  planned: PlannedStack,
  causes: Causes,
): RemarkFacts['deferredReads'] {
  const { changes } = planned.plan
  const reads = changes.filter(
    ({ action, reason = '' }) => action === 'read' && !UNAVOIDABLE.includes(reason),
  )
  if (reads.length === 0) return []
  const waiting = new Map<Change, string[]>()
  for (const change of changes) {
    if (change.action !== 'update' && change.action !== 'replace') continue
    for (const cause of causes.ofAnyAttribute(change))
      waiting.getOrInsert(cause, []).push(change.address)
  }
  return reads.flatMap((read) => {
    const affected = waiting.get(read)
    const holder = affected && holderOf(planned, read)
    if (!affected || !holder) return []
    const place = placeAt(planned, holder, 'depends_on')
    return [
      { address: read.address, type: read.type, about: [formatSteps(holder)], place, affected },
    ]
  })
}
