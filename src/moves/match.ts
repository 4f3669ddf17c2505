// Sorts a plan's destroys into moves, questions and plain destroys.
import { groupBy, isSome, once, sole, type Some } from '../common/collections'
import type { Json } from '../plan/json'
import { blockAddress, type Change } from '../plan/plan'
import { familyOf } from './attributes'
import { byLikelihood, type Candidate, hasClue, hasDoubt, strengthOf } from './evidence'
import type { Fit } from './fit'
import type { MatchInput } from './pairing'
import { wordsIn } from './placement'
import { Solver } from './solve'
import { weigh } from './weigh'

export interface Match {
  input: MatchInput
  pairs: Candidate[]
  /** The destroys that may be moves, each with its candidates, the likeliest first. */
  questions: Map<Change, Some<Candidate>>
  /** For a plain destroy, the one create that resembles it, with what rules it out. */
  lookAlikeOf(old: Change): Candidate | undefined
  /** Every create of a destroy's type, weighed against it, the likeliest first. */
  explain(old: Change): Candidate[]
  /** The destroyed objects whose id, password or other generated value stands in a value. */
  ownersOf(value: Json | undefined): Change[]
  isReferredTo(next: Change): boolean
  unpairedNews(): Change[]
  fit(old: Change, next: Change): Fit
  weigh(old: Change, next: Change): Candidate
}

const MOST_CANDIDATES = 6

/** How many words the two addresses share. It orders candidates, and never makes a move. */
function sharedWords({ old, next }: Candidate, { pairing }: Solver): number {
  const [before, after] = [pairing.before.of(old), pairing.after.of(next)]
  return wordsIn(before).intersection(wordsIn(after)).size
}

/** Worth the author's time: something speaks for it, or nothing speaks against it. */
function isPlausible(candidate: Candidate, fit: Fit, keepsKeys: Set<string>): boolean {
  if (candidate.conflicts.length > 0) return false
  if (hasDoubt(candidate, 'other-users') && hasDoubt(candidate, 'other-siblings')) return false
  if (strengthOf(candidate) > 2) return true
  if (hasDoubt(candidate, 'other-arguments')) return false
  // In a block that keeps other keys, keys come and go as a matter of course.
  if (hasDoubt(candidate, 'other-key') && keepsKeys.has(blockAddress(candidate.old))) return false
  const isBaseless =
    !hasDoubt(candidate, 'open-parent', 'unknown-parent') && strengthOf(candidate) === 0
  const isReplaced = fit.differences.some(
    ({ how, attribute }) => how === 'replaced' && attribute.role !== 'tag',
  )
  return !hasDoubt(candidate, 'may-be-elsewhere') && !(isBaseless && isReplaced)
}

/** The new objects that are left for each old one. Of a crowd of twins, a few stand for all. */
function leftovers(solver: Solver): Map<Change, Set<Change>> {
  const { pairing, scales } = solver
  const left = new Map<Change, Set<Change>>()
  for (const old of pairing.olds) {
    if (pairing.isFree(old))
      left.set(old, new Set(solver.rivalsOf(old).slice(0, 4 * MOST_CANDIDATES)))
  }
  const free = [...(left.size > 0 ? pairing.news : [])].filter(
    (next) => pairing.isFree(next) && !next.importing,
  )
  for (const [crowd, news] of groupBy(free, (next) => scales.candidates.of(next).crowd)) {
    const olds = crowd.filter((old) => left.has(old))
    for (const [at, old] of olds.entries()) {
      const wanted = Math.min(news.length, 3) - (left.get(old)?.size ?? 0)
      for (let step = 0; step < wanted; step++)
        left.get(old)?.add(news[(at + step) % news.length] ?? news[0])
    }
  }
  return left
}

/** An object whose parent is destroyed for good goes with it, and is no question either. */
function dropOrphans(questions: Match['questions'], solver: Solver): void {
  const waitsFor = (candidate: Candidate): Change[] =>
    candidate.doubts
      .filter(({ kind }) => kind === 'open-parent')
      .flatMap(({ address }) => solver.pairing.input.plan.byAddress.get(address ?? '') ?? [])
  const children = new Map<Change, Change[]>()
  for (const [old, candidates] of questions) {
    for (const parent of candidates.flatMap(waitsFor)) children.getOrInsert(parent, []).push(old)
  }
  const unchecked = [...questions.keys()]
  for (const old of unchecked) {
    const candidates = questions.get(old) ?? []
    const kept = candidates.filter((one) => waitsFor(one).every((parent) => questions.has(parent)))
    if (isSome(kept)) questions.set(old, kept)
    else if (questions.delete(old)) unchecked.push(...(children.get(old) ?? []))
  }
}

/** Puts first, for each destroy, a create that no likelier destroy has put first. */
function shareOut(
  questions: Match['questions'],
  order: (a: Candidate, b: Candidate) => number,
): void {
  const taken = new Set<Change>()
  for (const candidate of [...questions.values()].flat().sort(order)) {
    const { old, next } = candidate
    if (taken.has(old) || taken.has(next)) continue
    taken.add(old).add(next)
    questions.set(old, [
      candidate,
      ...(questions.get(old) ?? []).filter((one) => one !== candidate),
    ])
  }
}

function questionsOf(solver: Solver): Match['questions'] {
  const { plan } = solver.pairing.input
  const questions: Match['questions'] = new Map()
  const keeping = [
    ...plan.changes.filter((change) => change.before && change.after),
    ...solver.pairs.filter((pair) => hasClue(pair, 'key')).map(({ old }) => old),
  ]
  const keepsKeys = new Set(keeping.map(blockAddress))
  const likeness = new Map<Candidate, number>()
  const order = (a: Candidate, b: Candidate): number =>
    byLikelihood(a, b) || (likeness.get(b) ?? 0) - (likeness.get(a) ?? 0)
  for (const [old, news] of leftovers(solver)) {
    const weighed = [...news].map((next) => weigh(old, next, solver.scales, false))
    const plausible = weighed.filter((candidate) =>
      isPlausible(candidate, solver.scales.fit(old, candidate.next), keepsKeys),
    )
    for (const candidate of plausible) likeness.set(candidate, sharedWords(candidate, solver))
    const candidates = plausible.sort(order).slice(0, MOST_CANDIDATES)
    if (isSome(candidates)) questions.set(old, candidates)
  }
  dropOrphans(questions, solver)
  shareOut(questions, order)
  return questions
}

export function findMoves(input: MatchInput): Match {
  const solver = new Solver(input).solve()
  const { pairing, scales, pairs } = solver
  const weighInFull = (old: Change, next: Change): Candidate => weigh(old, next, scales, true)
  const freeNews = once(() => [...pairing.news].filter((next) => pairing.isFree(next)))
  const byType = once(() => groupBy(freeNews(), ({ type }) => familyOf(type)))
  const byBlock = once(() => groupBy(freeNews(), ({ block }) => block))
  return {
    input,
    pairs,
    questions: questionsOf(solver),
    ownersOf: (value) => scales.users.madeValues().ownersOf(value),
    isReferredTo: (next) => scales.users.ofNew(next).size > 0,
    unpairedNews: () => freeNews().filter((next) => !next.importing),
    fit: (old, next) => scales.fit(old, next),
    weigh: weighInFull,
    lookAlikeOf(old) {
      const next = sole(byBlock().get(old.block)) ?? sole(byType().get(familyOf(old.type)))
      return next && pairing.olds.has(old) ? weigh(old, next, scales, false) : undefined
    },
    explain(old) {
      const news = [...pairing.news].filter(({ type }) => familyOf(type) === familyOf(old.type))
      const weighed = news.map(
        (next) =>
          (pairing.pairOf(old)?.next === next && pairing.pairOf(old)) || weighInFull(old, next),
      )
      return weighed.sort(
        (a, b) =>
          Math.sign(a.conflicts.length) - Math.sign(b.conflicts.length) || byLikelihood(a, b),
      )
    },
  }
}
