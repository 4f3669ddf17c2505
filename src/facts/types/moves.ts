// Destroys that are really moves, and the blocks that make them so.
import type { Place } from '../../common/errors'
import type { Span } from '../../common/prose'

/** What the search for moves made of one destroyed object. */
export interface LossMoveFacts {
  /** A new object that resembles it, and the attribute that tells them apart. */
  lookAlike?: { address: string; differs?: string }
  /** The index in `questions` of the question about it. */
  question?: number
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

export type FixFact =
  | { file: string; blocks: BlockFact[] }
  | { file: string; line: number; replace: string; with: string }

export interface ShiftFact {
  attribute?: string
  updated: string[]
  blocks: {
    address: string
    name: string
    place?: Place
    forEach?: string
    moves: { from: string; to: string }[]
  }[]
}

/** A destroy that may be a move. Only its author knows. */
export interface Question {
  from: string
  /** The addresses that it may have moved to, the likeliest first. */
  candidates: string[]
  why: string
  /** The same as `why`, for a finding. */
  because: Span[]
  type: string
  /** A generated password, key or token, which a move keeps in force. */
  isSecret: boolean
  /** Where a block would go, and the block for each candidate. None where it cannot be written. */
  file?: string
  blocks: { from: string; to: string }[]
}

/** What `--explain` prints about one address. */
export interface Explanation {
  address: string
  outcome: string
  candidates: { address: string; for: string[]; against: string[] }[]
}

/** The part of a stack's facts that is about moves. */
export interface MoveFacts {
  moves: MoveFact[]
  questions: Question[]
  explanations: Explanation[]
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
}

export const NO_MOVES: MoveFacts = {
  moves: [],
  questions: [],
  explanations: [],
  fixes: [],
  withdrawn: [],
  modules: {},
  shifts: [],
  arrivals: [],
}
