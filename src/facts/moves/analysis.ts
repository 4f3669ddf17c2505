import type { Some } from '../../common/collections'
import { Causes, predictCures } from '../../moves/consequences'
import type { Pair } from '../../moves/evidence'
import { findShifts, type Shift } from '../../moves/index-shift'
import { findMoves, type Match } from '../../moves/match'
import type { Witness } from '../../moves/pairing'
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
  const { plan, head, base } = planned
  const shifts = findShifts(plan, head, base)
  const excluded = new Set([...shifts.flat().flatMap((shift) => shift.changes), ...notMoves])
  const match = findMoves({ plan, head, base, excluded })
  return withMatch(planned, { shifts, causes: new Causes(plan, head) }, match)
}

function withMatch(
  { concealer }: PlannedStack,
  { shifts, causes }: Pick<MoveAnalysis, 'shifts' | 'causes'>,
  match: Match,
): MoveAnalysis {
  for (const { old, next, edited } of match.pairs) {
    if (edited.length > 0) concealer.secrets.learnFromChange(across(old, next))
  }
  return { shifts, match, causes, cures: predictCures(match, causes) }
}

/** Matches again, with what a plan of the engine has shown about who uses which object. */
export function withWitnesses(
  planned: PlannedStack,
  moves: MoveAnalysis,
  heard: Witness[],
): MoveAnalysis {
  const { input } = moves.match
  const witnesses = [...(input.witnesses ?? []), ...heard]
  return heard.length > 0 ? withMatch(planned, moves, findMoves({ ...input, witnesses })) : moves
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
