// What a plan deletes or replaces, and why.
import type { Place } from '../../common/errors'
import type { LossMoveFacts } from './moves'

/** A commit on the base branch. */
export interface CommitFact {
  id: string
  subject: string
}

/** Why an object is deleted. `subject` is the outermost thing that is gone: a module, a block or one key. */
export type Removal = { subject: string; place?: Place } &
  /** A `removed` block asks for the destroy. */
  (
    | { kind: 'declared' }
    /** A failed `create_before_destroy` left it behind. */
    | { kind: 'deposed' }
    /** The state holds it, and no recent commit declared it. */
    | { kind: 'foreign' }
    /** The base branch gained it after this branch left. */
    | { kind: 'stale' }
    /** A commit on the base branch removed it, and that is not applied yet. */
    | { kind: 'pending' }
    /** It is still declared, as in a plan made with `-destroy`. */
    | { kind: 'unexplained' }
    /** Its block is gone. `checked` says that the base commit was seen to have it. */
    | { kind: 'block'; checked: boolean; isFileDeleted?: boolean }
    /** The change deletes the `removed` block that would have let go of it. */
    | { kind: 'unprotected' }
    /** `count` or `for_each` no longer gives its key. */
    | {
        kind: 'key'
        repetition: 'count' | 'for_each' | 'single'
        /** False where the block went from one of these to another. */
        wasRepetition: boolean
        expression?: string
        instances?: number
        absentAtBase: boolean
      }
    /** A `moved` block sends it to an address that is not declared. */
    | { kind: 'misdirected'; from: string }
  )

/** An attribute whose change forces a replacement. */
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
  /** What its `replace_triggered_by` lists, where that is the reason. */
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
