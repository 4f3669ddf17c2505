// What a plan deletes or replaces, and why.
import type { Place } from '../../common/errors'
import type { LossMoveFacts } from './moves'

/** A commit on the base branch. */
export interface CommitFact {
  id: string
  subject: string
}

/** Why an object is deleted. `subject` is the outermost thing that is gone: a module, a block or one key. */
export type Removal = { subject: string; place?: Place } & (
  | { kind: 'declared' | 'deposed' | 'foreign' | 'stale' | 'pending' | 'unexplained' }
  | { kind: 'block'; checked: boolean; isFileDeleted?: boolean }
  | { kind: 'unprotected' }
  | {
      kind: 'key'
      repetition: 'count' | 'for_each' | 'single'
      wasRepetition: boolean
      expression?: string
      instances?: number
      absentAtBase: boolean
    }
  | { kind: 'misdirected'; from: string }
)

export interface Forcing {
  attribute: string
  before?: string
  after?: string
  /** What the new value waits for. */
  waitsFor?: string
}

/** A managed object that is deleted or replaced. */
export interface Loss extends LossMoveFacts {
  address: string
  type: string
  action: 'delete' | 'replace'
  place?: Place
  removal?: Removal
  /** The engine's `action_reason`. */
  reason?: string
  forcing: Forcing[]
  /** What is gone for good with the object, such as "every object in it". Absent unless known. */
  lostWith?: string
  /** The provider replaces a rule or a grant only in order to edit it, so nothing is lost. */
  isEdit?: true
  triggers?: string
  imported?: boolean
  /** The address that a `moved` block brought it from. */
  movedFrom?: string
  /** A `removed` block names it. */
  isReleased?: boolean
  /** The base commit asks for the same values, and no recent commit changed them. */
  isCodeUnchanged?: boolean
  /** The loss that this one follows from, or belongs with. */
  parent?: string
  /** Whether this change causes it, or the base commit is known to plan it too. */
  origin?: 'change' | 'base'
  /** The commit on the base branch that caused it. Without `origin`, that is only suspected. */
  commit?: CommitFact
  /** A provider or module whose version changed. */
  upgrade?: { name: string; from: string; to: string }
}
