// The rules about a change as a whole.
import type { ChangeFacts } from '../facts/types/change'
import { gateChanged } from './gate-changed'
import type { Draft } from './rule'
import { stackMayBeRemoved } from './stack-removed'
import { unreviewedFile } from './unreviewed-file'

/** The findings that belong to no stack. At apply time the change is merged, and only the plan counts. */
export function applyWholeChangeRules(change: ChangeFacts, isApplying: boolean): Draft[] {
  if (isApplying) return []
  return [...unreviewedFile(change), ...stackMayBeRemoved(change), ...gateChanged(change)]
}
