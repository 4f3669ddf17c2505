// A generated secret has no identity, and giving its block a new name is also how people rotate it.
// A `moved` block would then keep the leaked value in force, so it takes something firm to move one.
import { commentsAbout } from '../hcl/refactorings'
import type { Change } from '../plan/plan'
import { type Candidate, type Clue, hasClue, strengthOf } from './evidence'
import { SAMPLE, type Scales } from './scales'
import type { Journey } from './weigh-address'

const ROTATION = /rotat(?:e|ed|ion)\b|leak|compromis|expos(?:ed|ure)|re-?issu|regenerat|revok/i
/** What a secret has in common with its own successor. */
const SHARED_WITH_SUCCESSOR: Clue[] = ['user', 'settings', 'same-words', 'same-name']

/** Words in a name or a new comment may turn a move into a question, and never the reverse. */
function readsLikeRotation(candidate: Candidate, journey: Journey, { pairing }: Scales): boolean {
  const { base, head } = pairing.input
  const isLed = hasClue(candidate, 'siblings')
  if (journey.isSuccession) return !(isLed && candidate.old.block === candidate.next.block)
  if (journey.variesItsName && !isLed && !hasClue(candidate, 'name', 'values', 'lone-values'))
    return true
  const isSaid = ROTATION.test(commentsAbout(head.configuration, journey.to.steps))
  return isSaid && !ROTATION.test(commentsAbout(base?.configuration, journey.from.steps))
}

/** Several secrets that get unrelated names at once, each keeping its user, are being tidied up. */
function hasRenamedTwin(old: Change, scales: Scales): boolean {
  const others = scales.oldsByModuleAndType().get(old.module.prefix + old.type) ?? []
  return others
    .slice(0, SAMPLE)
    .some((other) => other.block !== old.block && scales.pairing.witnessesOf(other).size === 1)
}

export function mayBeRotation(candidate: Candidate, journey: Journey, scales: Scales): boolean {
  const { old, clues } = candidate
  if (hasClue(candidate, 'deleted-block', 'mistyped-block')) return false
  if (readsLikeRotation(candidate, journey, scales)) return true
  const firm = clues.filter(({ kind }) => !SHARED_WITH_SUCCESSOR.includes(kind))
  if (strengthOf({ clues: firm }) > 1) return false
  if (!hasClue(candidate, 'user')) return !hasClue(candidate, 'same-name')
  return journey.isMereRename && !hasRenamedTwin(old, scales)
}
