// What a plan does that destroys nothing, and still deserves a word.
import type { Place } from '../../common/errors'

export interface Remark {
  address: string
  type: string
  place?: Place
  /** Attributes, or other addresses, depending on the list that it is in. */
  about: string[]
}

export interface RemarkFacts {
  vanished: (Remark & { ignoresChanges: boolean })[]
  reverted: Remark[]
  deferredReads: (Remark & { affected: string[] })[]
  unprotected: Remark[]
  guarded: Remark[]
  nameClashes: Remark[]
  failedChecks: Remark[]
  forgotten: Remark[]
  unknownActions: Remark[]
}

export const NO_REMARKS: RemarkFacts = {
  vanished: [],
  reverted: [],
  deferredReads: [],
  unprotected: [],
  guarded: [],
  nameClashes: [],
  failedChecks: [],
  forgotten: [],
  unknownActions: [],
}
