import type { ChangeFacts } from '../facts/types/change'
import { gateChanged } from './gate-changed'
import type { Draft } from './rule'

/** The findings that belong to no stack. At apply time, edits of the gate have been merged. */
export function applyWholeChangeRules(change: ChangeFacts, isApplying: boolean): Draft[] {
  return isApplying ? [] : gateChanged(change)
}
