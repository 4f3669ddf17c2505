// All that the rules and the report get to see of a plan. Facts are plain JSON and hold no secret,
// so a matrix can pass them between jobs. A value is absent where values are not shown.
import type { Diagnostic } from '../../common/errors'
import { type DiffFacts, NO_DIFFS } from './diffs'
import type { Loss } from './losses'
import { type MoveFacts, NO_MOVES } from './moves'
import { NO_REMARKS, type RemarkFacts } from './remarks'
import { NO_STATE, type StateFacts } from './state'

/** How many managed resources the plan does each thing to. A replacement counts only as one. */
export interface Counts {
  create: number
  update: number
  replace: number
  destroy: number
  move: number
  import: number
  forget: number
}

export const NO_COUNTS: Counts = {
  create: 0,
  update: 0,
  replace: 0,
  destroy: 0,
  move: 0,
  import: 0,
  forget: 0,
}

/** What is known of one stack once it has been planned. */
export interface StackFacts extends MoveFacts, RemarkFacts, StateFacts, DiffFacts {
  name: string
  directory: string
  /** What it was called at the base commit, if that differs. The base's policy knows it so. */
  formerly?: { name: string; directory: string }
  /** Why it was chosen, unless it was named. */
  reason?: string
  /** Which of its settings were inferred from the repository's files, as a sentence. */
  inferred?: string
  /** Why it could not be reviewed. The other facts are then empty. */
  error?: { message: string; diagnostics: Diagnostic[]; configuration?: string }
  /** What could not be checked, as sentences. */
  limits: string[]
  counts: Counts
  hasChanges: boolean
  /** The plan destroys everything, and the configuration declares nothing. */
  isEmptied?: boolean
  /** Equal for two plans that do the same things to the same attributes of the same objects. */
  digest?: string
  losses: Loss[]
  /** Some addresses have a key that holds a secret, and show a stand-in for it. */
  hasHiddenKeys?: boolean
  /** For the policy alone. As a function it is in no JSON, so a matrix's parts lack it. */
  trueAddressOf?: (shown: string) => string
}

export function emptyFacts({
  name,
  directory,
  reason,
  inferred,
}: Pick<StackFacts, 'name' | 'directory' | 'reason' | 'inferred'>): StackFacts {
  return {
    name,
    directory,
    reason,
    inferred,
    limits: [],
    counts: NO_COUNTS,
    hasChanges: false,
    losses: [],
    ...NO_MOVES,
    ...NO_REMARKS,
    ...NO_STATE,
    ...NO_DIFFS,
  }
}
