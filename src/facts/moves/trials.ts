// Asks the engine which twin is which: pair them in any order, plan, and look at their users.
import { ReviewError } from '../../common/errors'
import type { Session } from '../../engine/session'
import { type Candidate, hasClue } from '../../moves/evidence'
import type { Match } from '../../moves/match'
import { readTrial, type Testimony } from '../../moves/trial'
import type { Change } from '../../plan/plan'
import { readPlan } from '../../plan/read'
import type { PlannedStack } from '../planned-stack'
import type { Progress } from '../planner'
import { type MoveAnalysis, withWitnesses } from './analysis'
import { overlayOf, planFixes } from './fixes'

/** A user can only tell where there is one, and where the sources have not already said it. */
function canBeTold(match: Match, candidates: Candidate[]): boolean {
  const isHeard = candidates.some((one) => hasClue(one, 'user', 'close-user'))
  return !isHeard && candidates.some(({ next }) => match.isReferredTo(next))
}

/** One candidate for each question, each new object at most once. `tried` ones come last. */
function guess(match: Match, tried: Candidate[]): Candidate[] {
  const earlier = new Map(tried.map(({ old, next }) => [old, next]))
  const taken = new Set<Change>()
  return [...match.questions].flatMap(([old, candidates]) => {
    const free = candidates.filter(({ next }) => !taken.has(next))
    // Among named objects only the likeliest makes sense, and twins take their turn.
    const turn = free.findIndex(({ next }) => next === earlier.get(old)) + 1
    const candidate = free[turn] ?? free[0]
    if (candidate) taken.add(candidate.next)
    return candidate ?? []
  })
}

/** The same moves, with the questions that the engine could answer answered. At most two plans. */
export async function askEngine(
  planned: PlannedStack,
  moves: MoveAnalysis,
  session: Session,
  progress: Progress,
): Promise<MoveAnalysis> {
  const isWorthIt = ({ match }: MoveAnalysis): boolean =>
    match.questions.values().some((candidates) => canBeTold(match, candidates))

  async function tryOut(known: MoveAnalysis, guesses: Candidate[]): Promise<Testimony | undefined> {
    progress(planned.stack, 'planning again to tell look-alikes apart')
    const pairs = [...known.match.pairs, ...guesses]
    const files = overlayOf(planFixes(planned, known, pairs, true), planned)
    try {
      return readTrial(readPlan(await session.replan(files, planned.plan)), known.match, pairs)
    } catch (error) {
      // The questions then stay open, and go on blocking.
      if (error instanceof ReviewError) return undefined
      throw error
    }
  }

  if (!isWorthIt(moves)) return moves
  const guesses = guess(moves.match, [])
  const first = await tryOut(moves, guesses)
  if (!first) return moves
  const told = withWitnesses(planned, moves, first.witnesses)
  if (!isWorthIt(told)) return told
  // A user that did not change counts only if it does not say the same of another order.
  const others = guess(told.match, guesses)
  const placedAt = new Map(guesses.map(({ old, next }) => [old, next]))
  if (others.every(({ old, next }) => placedAt.get(old) === next)) {
    return withWitnesses(planned, told, first.unchanged)
  }
  const second = await tryOut(told, others)
  if (!second) return told
  const placedAgainAt = new Map(others.map(({ old, next }) => [old, next]))
  const unchanged = [...first.unchanged, ...second.unchanged]
  const tested = unchanged.filter(({ old }) => placedAt.get(old) !== placedAgainAt.get(old))
  const retold = withWitnesses(planned, told, [...second.witnesses, ...tested])
  // An object that sat in one place both times was not tested, so it must have nowhere else to go.
  const lastLeft = unchanged.filter(({ old }) => retold.match.questions.get(old)?.length === 1)
  return withWitnesses(planned, retold, lastLeft)
}
