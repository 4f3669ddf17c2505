import type { Change } from '../../plan/plan'
import { changedLine } from '../changed-line'
import type { PlannedStack } from '../planned-stack'
import type { Remark } from '../types/remarks'

/** A remark on an object, which points at the line of `attribute` if there is one. */
export function remark(
  planned: PlannedStack,
  change: Change,
  about: string[],
  attribute?: string,
): Remark {
  const { address, type } = change
  return { address, type, about, place: changedLine(planned, change, attribute) }
}

/** A remark on each object for which `attributesOf` names any. */
export function remarksOn(
  planned: PlannedStack,
  changes: Change[],
  attributesOf: (change: Change) => string[],
): Remark[] {
  return changes.flatMap((change) => {
    const attributes = attributesOf(change)
    return attributes.length > 0 ? [remark(planned, change, attributes, attributes[0])] : []
  })
}
