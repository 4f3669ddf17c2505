// What is at stake when an object is deleted or replaced.
import type { Change } from '../plan/plan'
import { holdsData } from '../plan/resource-types'

export interface Stakes {
  /** What is gone for good with the object, such as "every object in it". Absent unless known. */
  lostWith?: string
  /** The provider replaces a rule or a grant only in order to edit it, so nothing is lost. */
  isEdit?: true
}

export function stakesOf(change: Change): Stakes {
  return { lostWith: holdsData(change.type) ? 'its data' : undefined }
}
