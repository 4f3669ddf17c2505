// Plans again in the private mirror with the fix, to prove it.
import { unique } from '../../common/collections'
import { ReviewError } from '../../common/errors'
import { code } from '../../common/prose'
import type { Session } from '../../engine/session'
import { applyFix, toFix } from '../../hcl/write'
import type { Pair } from '../../moves/pairing'
import { destroyedIn, destroys, type Plan } from '../../plan/plan'
import { readPlan } from '../../plan/read'
import type { PlannedStack } from '../planned-stack'
import type { Progress } from '../planner'
import type { MoveAnalysis, Proof } from './analysis'
import { planFixes, type PlannedFix } from './fixes'

const MOST_ATTEMPTS = 3
const LINES_PER_BLOCK = 5

function overlayOf(fixes: PlannedFix[], { revisions }: PlannedStack): Map<string, string> {
  const files = new Map<string, string>()
  for (const { fact } of fixes)
    files.set(
      fact.file,
      applyFix(files.get(fact.file) ?? revisions.head.read(fact.file) ?? '', toFix(fact)),
    )
  return files
}

/** The pairs whose blocks the engine's errors point at, by line or by address. */
function blamed(
  error: ReviewError,
  fixes: PlannedFix[],
  files: Map<string, string>,
): Map<Pair, string> {
  const rejected = new Map<Pair, string>()
  for (const { summary, detail, place } of error.diagnostics) {
    for (const { fact, pairs } of fixes) {
      const linesFromEnd =
        place?.file === fact.file
          ? (files.get(fact.file)?.split('\n').length ?? 0) - place.line
          : -1
      const pointedAt =
        'blocks' in fact
          ? pairs.length - 1 - Math.floor(linesFromEnd / LINES_PER_BLOCK)
          : Math.abs((place?.line ?? 0) - fact.line) <= 2
            ? 0
            : -1
      const isNamed = ({ old, next }: Pair): boolean =>
        /\bmove/i.test(summary + detail) &&
        [old, next].some(({ address }) => detail.includes(address))
      const groups =
        linesFromEnd >= 0 && pairs[pointedAt]
          ? [pairs[pointedAt]]
          : pairs.filter((group) => group.some(isNamed))
      for (const pair of groups.flat()) rejected.set(pair, summary)
    }
  }
  return rejected
}

function readProof(
  second: Plan,
  pairs: Pair[],
  withdrawn: Map<Pair, string>,
  { concealer }: PlannedStack,
): Proof {
  const stillDestroys = new Map<Pair, string[]>()
  for (const pair of pairs) {
    const change = second.byAddress.get(pair.next.address)
    if (
      !change?.previousAddress ||
      ![pair.old.previousAddress, pair.old.address].includes(change.previousAddress)
    )
      withdrawn.set(pair, 'the engine did not make this move')
    else if (destroys(change))
      stillDestroys.set(
        pair,
        unique(
          change.replacePaths.map((path) => concealer.showPath(concealer.safePath(change, path))),
        ),
      )
  }
  return { stillDestroys, withdrawn, destroyed: destroyedIn(second) }
}

/** The same moves with `proof`, or with the reason in `unproved`. */
export async function proveMoves(
  planned: PlannedStack,
  moves: MoveAnalysis,
  session: Session,
  progress: Progress,
): Promise<MoveAnalysis> {
  if (moves.match.pairs.length === 0) return moves
  progress(planned.stack, 'planning again with the moved blocks')
  const withdrawn = new Map<Pair, string>()
  const scrub = (text: string): string => planned.concealer.secrets.scrub(text)
  for (let attempt = 1; ; attempt++) {
    const pairs = moves.match.pairs.filter((pair) => !withdrawn.has(pair))
    if (pairs.length === 0)
      return {
        ...moves,
        proof: { stillDestroys: new Map(), withdrawn, destroyed: destroyedIn(planned.plan) },
      }
    const fixes = planFixes(planned, moves, pairs)
    const files = overlayOf(fixes, planned)
    try {
      const second = readPlan(await session.replan(files, planned.plan, false))
      return { ...moves, proof: readProof(second, pairs, withdrawn, planned) }
    } catch (error) {
      if (!(error instanceof ReviewError)) throw error
      const rejected = blamed(error, fixes, files)
      if (rejected.size === 0 && withdrawn.size === 0) {
        return {
          ...moves,
          unproved: `the second plan failed with ${code(scrub(error.diagnostics[0]?.summary ?? error.message))}`,
        }
      }
      const isLast = attempt === MOST_ATTEMPTS || rejected.size === 0
      for (const pair of isLast ? pairs : rejected.keys())
        withdrawn.set(pair, scrub(rejected.get(pair) ?? 'the second plan kept failing'))
    }
  }
}
