// What changes, attribute by attribute.
import type { Diagnostic, Place } from '../../common/errors'
import type { Edit } from '../../diff/edits'
import type { Action } from '../../plan/plan'

/** An edit, with the line of the change that causes it. */
export interface EditFact extends Edit {
  place?: Place
}

/** What the plan does to one resource, data source or output. */
export interface DiffFact {
  address: string
  action: Action | 'output' | 'invoke'
  /** What the object is called outside Terraform, such as a bucket's name. */
  name?: string
  movedFrom?: string
  isImported?: boolean
  /** The base commit plans the very same, so this change does not cause it. */
  isOnBase?: boolean
  place?: Place
  /** For a new object, the arguments that it is given. Empty for one that goes. */
  edits: EditFact[]
  /** The whole diff under its heading. Empty where the report has no room for it. */
  lines: string[]
}

export interface DiffFacts {
  /** The riskiest first. */
  diffs: DiffFact[]
  /** What the engine warned of while it planned. */
  warnings: Diagnostic[]
}

export const NO_DIFFS: DiffFacts = { diffs: [], warnings: [] }
