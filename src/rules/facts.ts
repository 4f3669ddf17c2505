// All that the rules and the report get to see of a plan. Facts are plain JSON and hold no secret, so a matrix can pass
// them between jobs. A value is absent where values are not shown.
import type { Diagnostic, Place } from '../common/errors'
import type { Action } from '../plan/plan'

export interface Counts {
  create: number
  update: number
  replace: number
  destroy: number
  move: number
  import: number
  forget: number
}

export const NO_COUNTS: Counts = { create: 0, update: 0, replace: 0, destroy: 0, move: 0, import: 0, forget: 0 }

/** A commit on the base branch. */
export interface CommitFact {
  id: string
  subject: string
}

/** Why an object is deleted. `subject` is the outermost thing that is gone: a module, a block or one key. */
export type Removal = { subject: string; place?: Place } & (
  | { kind: 'declared' | 'deposed' | 'foreign' | 'stale' | 'pending' | 'unexplained' }
  | { kind: 'block'; checked: boolean }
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
export interface Loss {
  address: string
  type: string
  action: 'delete' | 'replace'
  place?: Place
  removal?: Removal
  /** The engine's `action_reason`. */
  reason?: string
  forcing: Forcing[]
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
  /** Whether this change causes it, or the base commit plans it too. */
  origin?: 'change' | 'base'
  commit?: CommitFact
  /** A provider or module whose version changed. */
  upgrade?: { name: string; from: string; to: string }
  /** A new object that resembles it, and the attribute that tells them apart. */
  lookAlike?: { address: string; differs?: string }
  candidates?: string[]
  /** The index in `moves` of the move that takes care of it. */
  move?: number
  /** The index in `shifts` of the shift that it is part of. */
  shift?: number
  /** Digests of what names it, to find it among another stack's creates. */
  identity?: Identity
  importId?: string
}

export interface Identity {
  key: string
  /** Nothing but its place in the code names it. */
  isWeak: boolean
  places: Record<string, string>
}

export interface MoveFact {
  from: string
  to: string
  type: string
  status: 'verified' | 'likely' | 'still-destroys'
  evidence: string[]
  /** What still forces a replacement or, for a move that is not proved, what may. */
  forcing?: string[]
  /** The index in `fixes`. */
  fix?: number
}

export interface BlockFact {
  from: string
  to: string
  /** The path of the module that holds it, such as `module.a.`. */
  within: string
  place?: Place
  deletedBlock?: Place
}

export type FixFact = { file: string; blocks: BlockFact[] } | { file: string; line: number; replace: string; with: string }

export interface ShiftFact {
  attribute?: string
  updated: string[]
  blocks: { address: string; name: string; place?: Place; forEach?: string; moves: { from: string; to: string }[] }[]
}

export interface Remark {
  address: string
  type: string
  place?: Place
  /** Attributes, or other addresses, depending on the list that it is in. */
  about: string[]
}

export interface DiffFact {
  address: string
  action: Action | 'output'
  lines: string[]
}

export interface StackFacts {
  name: string
  directory: string
  reason?: string
  error?: { message: string; diagnostics: Diagnostic[] }
  /** What could not be checked, as sentences. */
  limits: string[]
  counts: Counts
  hasChanges: boolean
  /** The plan destroys everything, and the configuration declares nothing. */
  isEmptied?: boolean
  state?: { key: string; label: string }
  losses: Loss[]
  moves: MoveFact[]
  fixes: FixFact[]
  /** The same moves written in the root module only, for when a shared module cannot hold them. */
  rootFixes?: FixFact[]
  /** Undefined if the moves were proved, and otherwise why they were not. */
  unproved?: string
  /** Moves whose block the engine rejected. */
  withdrawn: { from: string; to: string; why: string }[]
  /** The paths at which each folder's module is called. */
  modules: Record<string, string[]>
  shifts: ShiftFact[]
  /** Creates that another stack's destroys could match. */
  arrivals: { address: string; identity: Identity }[]
  /** The state holds nothing, though the base commit declared these. */
  emptyState?: { addresses: string[]; changed: string[]; from?: string; place?: Place }
  vanished: (Remark & { ignoresChanges: boolean })[]
  reverted: Remark[]
  deferredReads: (Remark & { affected: string[] })[]
  unprotected: Remark[]
  guarded: Remark[]
  nameClashes: Remark[]
  failedChecks: Remark[]
  forgotten: Remark[]
  unknownActions: Remark[]
  partial: ('targeted' | 'unrefreshed' | 'mocked')[]
  diffs: DiffFact[]
  /** Updates that only look like changes. */
  cosmetic: string[]
  /** Changes for whose diff there was no room. */
  undiffed: number
}

/** What is known of the change as a whole. */
export interface ChangeFacts {
  commit?: string
  base?: string
  stacks: StackFacts[]
  /** Stacks that are not reviewed, with their state where it is known. */
  bystanders: { name: string; directory: string; key: string | undefined }[]
  removedStacks: { name: string; directory: string; isDeleted: boolean; declared: string[] }[]
  gate: { kind: 'policy' | 'stack' | 'workflow'; name: string; file: string }[]
  limits: string[]
}

export function emptyFacts({ name, directory, reason }: Pick<StackFacts, 'name' | 'directory' | 'reason'>): StackFacts {
  const moving = { losses: [], moves: [], fixes: [], withdrawn: [], modules: {}, shifts: [], arrivals: [] }
  const remarks = {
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
  return {
    name,
    directory,
    reason,
    limits: [],
    counts: NO_COUNTS,
    hasChanges: false,
    ...moving,
    ...remarks,
    partial: [],
    diffs: [],
    cosmetic: [],
    undiffed: 0,
  }
}
