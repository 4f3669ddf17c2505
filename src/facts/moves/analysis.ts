import type { Some } from '../../common/collections'
import { Causes, predictCures } from '../../moves/consequences'
import { findShifts, type Shift } from '../../moves/index-shift'
import { findMoves, type Match } from '../../moves/match'
import type { Pair } from '../../moves/pairing'
import { across, type Change } from '../../plan/plan'
import type { PlannedStack } from '../planned-stack'

/** What a second plan showed. */
export interface Proof {
  /** The attributes that still force a moved object's replacement. */
  stillDestroys: Map<Pair, string[]>
  withdrawn: Map<Pair, string>
  /** The addresses that the second plan still deletes or replaces. */
  destroyed: Set<string>
}

/** Which of a plan's destroys are moves, and what follows from that. */
export interface MoveAnalysis {
  readonly shifts: Some<Shift>[]
  readonly match: Match
  readonly causes: Causes
  /** Replacements that the moves should cure, each with the destroyed object that it hangs on. */
  readonly cures: Map<Change, Change>
  readonly proof?: Proof
  /** Why a second plan gave no proof. */
  readonly unproved?: string
}

/** `notMoves` are destroys that are known to have another cause. */
export function analyseMoves(planned: PlannedStack, notMoves: Change[]): MoveAnalysis {
  const { plan, head, base, concealer } = planned
  const shifts = findShifts(plan, head, base)
  const excluded = new Set([...shifts.flat().flatMap((shift) => shift.changes), ...notMoves])
  const match = findMoves({ plan, head, base, excluded })
  for (const { old, next, edited } of match.pairs) {
    if (edited.length > 0) concealer.secrets.learnFromChange(across(old, next))
  }
  const causes = new Causes(plan, match.pairing)
  return { shifts, match, causes, cures: predictCures(plan, match.pairing, causes) }
}

export function keptPairs({ match, proof }: MoveAnalysis): Pair[] {
  return proof?.withdrawn.size
    ? match.pairs.filter((pair) => !proof.withdrawn.has(pair))
    : match.pairs
}

/** The destroys and replacements that the offered blocks would prevent. */
export function savedByMoves(moves: MoveAnalysis): Set<Change> {
  return new Set([...keptPairs(moves).map(({ old }) => old), ...moves.cures.keys()])
}
