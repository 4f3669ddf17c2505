// What a plan does that no count of destroys shows, and that still deserves a word.
import type { Place } from '../../common/errors'

export interface Remark {
  address: string
  type: string
  place?: Place
  /** Attributes, or other addresses, depending on the list that it is in. */
  about: string[]
}

/** Something that an update or a create does to what is stored, or to who has access. */
export interface Harm {
  address: string
  type: string
  place?: Place
  attribute: string
  /** In planward's own words: "deletes log events older than 14 days". */
  effect: string
  /** The first of the plan's own words for what is hit. Empty where values are not shown. */
  items: string[]
  itemCount: number
  /** Changes with the values, so that an approval covers only those that were approved. */
  digest: string
  /** Nothing shows that anything is lost, only that it may be. */
  isUnsure?: boolean
}

export interface HarmFacts {
  dataLosses: Harm[]
  accessRemoved: Harm[]
  accessWidened: Harm[]
}

/**
 * How an object that is deleted also stays. `overwritten` is a `create_before_destroy` whose create
 * writes over the old object, and `move-ignored` a `moved` block whose target is taken.
 */
export type Twinship = 'kept' | 'imported' | 'created' | 'deposed' | 'overwritten' | 'move-ignored'

/** A destroy that deletes a real object which the plan also keeps, imports or creates. */
export interface SameObject {
  address: string
  how: Twinship
  /** The address under which the object is meant to live on. */
  twin: string
  place?: Place
  /** What a `removed` block has to name. Absent where none can, as for one key of a `for_each`. */
  release?: string
  /** A `removed` block for it is there already, and destroys. */
  hasRemovedBlock?: boolean
  /** The twin's create would fail on the object that stays, so it has to be imported. */
  needsImport?: boolean
  importId?: string
  /** Whether a plan with the fix keeps the object. Absent if none was made. */
  isProved?: boolean
}

export interface RemarkFacts extends HarmFacts {
  sameObjects: SameObject[]
  /** Deleted outside Terraform, and about to be created again. */
  vanished: (Remark & { ignoresChanges: boolean })[]
  /** Changed outside Terraform, at the attributes that the plan overwrites. */
  reverted: Remark[]
  /** Data sources that the `depends_on` of `about` holds back, with what changes because of it. */
  deferredReads: (Remark & { affected: string[] })[]
  /** Objects that lose the safeguards in `about`. */
  unprotected: Remark[]
  /** Objects that are destroyed while the protection in `about` is on. */
  guarded: Remark[]
  /** Replacements that create first, under a name that is taken. */
  nameClashes: Remark[]
  failedChecks: Remark[]
  forgotten: Remark[]
  unknownActions: Remark[]
}

export const NO_REMARKS: RemarkFacts = {
  dataLosses: [],
  accessRemoved: [],
  accessWidened: [],
  sameObjects: [],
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
