import { cached, type Some } from '../common/collections'
import { Causes, predictCures } from '../moves/consequences'
import { findShifts, type Shift } from '../moves/index-shift'
import { findMoves, type Match } from '../moves/match'
import type { Pair } from '../moves/pairing'
import { across, type Change } from '../plan/plan'
import { History } from './history'
import { type Explanation, explainRemoval } from './removals'
import type { Subject } from './subject'

/** What a second plan showed. */
export interface Proof {
  /** The attributes that still force a moved object's replacement. */
  stillDestroys: Map<Pair, string[]>
  withdrawn: Map<Pair, string>
  /** The addresses that the second plan still deletes or replaces. */
  destroyed: Set<string>
}

/** What has been worked out about one plan. It still holds the plan's values. */
export interface Analysis extends Subject {
  shifts: Some<Shift>[]
  match: Match
  causes: Causes
  history: History
  /** Replacements that the moves should cure, each with the destroyed object that it hangs on. */
  cures: Map<Change, Change>
  removalOf(change: Change): Explanation
  proof?: Proof
  /** Why there is no proof. */
  unproved?: string
  /** The addresses that the base commit's plan destroys too. */
  destroyedAtBase?: Set<string>
}

export function analyse(subject: Subject): Analysis {
  const { plan, head, base, concealer } = subject
  const history = new History(subject)
  const explanations = new Map<Change, Explanation>()
  const removalOf = (change: Change): Explanation => cached(explanations, change, () => explainRemoval(subject, history, change))
  const shifts = findShifts(plan, head, base)
  // On a branch that is behind, a rename that main has applied looks like the opposite rename.
  const stale = base ? plan.changes.filter((change) => change.action === 'delete' && removalOf(change).removal.kind === 'stale') : []
  const match = findMoves({ plan, head, base, excluded: new Set([...shifts.flat().flatMap((shift) => shift.changes), ...stale]) })
  for (const { old, next, edited } of match.pairs) if (edited.length > 0) concealer.secrets.learnFromChange(across(old, next))
  const causes = new Causes(plan, match.pairing)
  return { ...subject, shifts, match, causes, history, removalOf, cures: predictCures(plan, match.pairing, causes) }
}
