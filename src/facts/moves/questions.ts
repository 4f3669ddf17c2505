// The destroys that only their author can decide, and what `--explain` says about any destroy.
import type { Some } from '../../common/collections'
import { code, text, type Text } from '../../common/prose'
import { entranceOf } from '../../moves/corrections'
import { byLikelihood, type Candidate, DOUBTS } from '../../moves/evidence'
import { isGeneratedSecret } from '../../moves/identity'
import type { Match } from '../../moves/match'
import { formatSteps, isWithin } from '../../plan/address'
import { type Change } from '../../plan/plan'
import type { PlannedStack } from '../planned-stack'
import type { Explanation, Question } from '../types/moves'
import type { MoveAnalysis } from './analysis'
import { fileFor } from './fixes'
import { cluesOf, objectionsTo } from './reasons'

const MOST_EXPLAINED = 50

/** The one thing that most keeps the likeliest candidate from being a move. */
function whyAsked([first, second]: Some<Candidate>): Text {
  const [heaviest] = first.doubts.toSorted((a, b) => DOUBTS[b.kind] - DOUBTS[a.kind])
  const isTie = second !== undefined && byLikelihood(first, second) >= 0
  if (isTie && heaviest?.kind !== 'open-parent')
    return text`several new objects fit it equally well`
  const [objection] = objectionsTo({ ...first, doubts: heaviest ? [heaviest] : [] })
  return objection ?? text`they look alike, and nothing shows that they are one object`
}

export function describeQuestions({ head }: PlannedStack, match: Match): Question[] {
  const { root } = head.configuration
  // In the root module, a block for one instance holds for this stack's objects and no others.
  const file = match.questions.size > 0 && root.directory !== undefined ? fileFor(root) : undefined
  return [...match.questions].map(([old, candidates]) => ({
    from: old.previousAddress ?? old.address,
    candidates: candidates.map(({ next }) => next.address),
    why: String(whyAsked(candidates)),
    because: whyAsked(candidates).spans,
    type: old.type,
    isSecret: isGeneratedSecret(candidates[0].next),
    file,
    blocks: (file ? candidates : []).map((candidate) => ({
      from: old.address,
      to: formatSteps(entranceOf(candidate, head.configuration)),
    })),
  }))
}

function outcomeOf(old: Change, { match, proof, shifts }: MoveAnalysis): string {
  const pair = match.pairs.find((one) => one.old === old)
  const [asked, refusal] = [match.questions.get(old), pair && proof?.withdrawn.get(pair)]
  if (refusal) return `It looks like a move, but ${code(refusal)}.`
  if (pair) return `It moves to ${code(pair.next.address)}.`
  if (asked) return `It may be a move, and only its author knows: ${whyAsked(asked)}.`
  if (shifts.flat().some(({ changes }) => changes.includes(old))) {
    return 'It is part of a list whose indexes shift, which no `moved` block can follow.'
  }
  if (old.action === 'replace') return 'It is replaced at its own address, which no move prevents.'
  return 'It is destroyed: no new object of its type fits it.'
}

/** An address may also be a whole block or module. One that this plan does not destroy gives nothing. */
export function explainAddresses(
  planned: PlannedStack,
  analysis: MoveAnalysis,
  addresses: string[],
): Explanation[] {
  const isWanted = ({ address, previousAddress = address }: Change): boolean =>
    addresses.some((wanted) => isWithin(address, wanted) || isWithin(previousAddress, wanted))
  const destroyed = planned.plan.changes.filter(
    (change) =>
      ['delete', 'replace'].includes(change.action) && !change.deposed && isWanted(change),
  )
  return destroyed.slice(0, MOST_EXPLAINED).map((old) => ({
    address: old.address,
    outcome: outcomeOf(old, analysis),
    candidates: (old.action === 'delete' ? analysis.match.explain(old) : []).map((candidate) => ({
      address: candidate.next.address,
      for: cluesOf(candidate, planned),
      against: objectionsTo(candidate).map(String),
    })),
  }))
}
