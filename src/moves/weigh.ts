// Weighs one candidate: its values, its parents, its address, its users and its siblings.
import type { Change } from '../plan/plan'
import { type Candidate, hasClue } from './evidence'
import { isGeneratedSecret } from './identity'
import { mayBeRotation } from './rotation'
import type { Scales } from './scales'
import { Journey } from './weigh-address'
import { weighSiblings, weighUsers } from './weigh-company'
import { weighValues } from './weigh-values'

/** Unless `isThorough`, it stops at a conflict, or at a name that settles the matter. */
export function weigh(old: Change, next: Change, scales: Scales, isThorough: boolean): Candidate {
  const fit = scales.fit(old, next)
  const declared = scales
    .declared()
    .get(next)
    ?.find((pair) => pair.old === old)
  const candidate: Candidate = {
    old,
    next,
    clues: declared ? [declared.clue] : [],
    doubts: [...fit.doubts],
    conflicts: [...fit.conflicts],
    edited: fit.edited,
  }
  if (candidate.conflicts.length > 0 && !isThorough) return candidate
  weighValues(candidate, fit, scales)
  const isCertain = hasClue(candidate, 'unique-name', 'import')
  if ((isCertain || candidate.conflicts.length > 0) && !isThorough) return candidate
  const journey = new Journey(candidate, scales.pairing)
  journey.weigh()
  if (isCertain) return candidate
  weighUsers(candidate, scales)
  weighSiblings(candidate, journey, scales)
  if (isGeneratedSecret(next) && mayBeRotation(candidate, journey, scales)) {
    candidate.doubts.push({ kind: 'may-be-rotation' })
  }
  return candidate
}
