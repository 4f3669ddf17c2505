// What changes, attribute by attribute.
import type { Action } from '../../plan/plan'

export interface DiffFact {
  address: string
  action: Action | 'output'
  lines: string[]
}

export interface DiffFacts {
  diffs: DiffFact[]
  /** Updates that only look like changes. */
  cosmetic: string[]
  /** Changes for whose diff there was no room. */
  undiffed: number
}

export const NO_DIFFS: DiffFacts = { diffs: [], cosmetic: [], undiffed: 0 }
