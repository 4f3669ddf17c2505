// Plans again in the private mirror with the fix, to prove it.
import { unique } from '../../common/collections'
import { type Diagnostic, ReviewError } from '../../common/errors'
import { code } from '../../common/prose'
import type { Session } from '../../engine/session'
import { LINES_PER_BLOCK } from '../../hcl/write'
import type { Pair } from '../../moves/evidence'
import type { Witness } from '../../moves/pairing'
import { readTrial } from '../../moves/trial'
import { destroyedIn, destroys, type Plan } from '../../plan/plan'
import { readPlan } from '../../plan/read'
import type { PlannedStack } from '../planned-stack'
import type { Progress } from '../planner'
import { type MoveAnalysis, type Proof, withWitnesses } from './analysis'
import { overlayOf, planFixes, type PlannedFix } from './fixes'
import { askEngine } from './trials'

const MOST_ATTEMPTS = 3

/** The pairs of the block that an error points at. New blocks stand at the end of their file. */
function pointedAt(
  { place }: Diagnostic,
  { fact, pairs }: PlannedFix,
  text = '',
): Pair[] | undefined {
  if (place?.file !== fact.file) return undefined
  if (!('blocks' in fact)) return Math.abs(place.line - fact.line) <= 2 ? pairs[0] : undefined
  const linesFromEnd = text.split('\n').length - 1 - place.line
  return pairs[pairs.length - 1 - Math.floor(linesFromEnd / LINES_PER_BLOCK)]
}

/** The pairs whose blocks the engine's errors point at, by line or by address. */
function blamed(
  error: ReviewError,
  fixes: PlannedFix[],
  files: Map<string, string>,
): Map<Pair, string> {
  const rejected = new Map<Pair, string>()
  for (const diagnostic of error.diagnostics) {
    const { summary, detail } = diagnostic
    const isNamed = ({ old, next }: Pair): boolean =>
      /\bmove/i.test(summary + detail) &&
      [old, next].some(({ address }) => detail.includes(address))
    for (const fix of fixes) {
      const pairs =
        pointedAt(diagnostic, fix, files.get(fix.fact.file)) ??
        fix.pairs.filter((group) => group.some(isNamed)).flat()
      for (const pair of pairs) rejected.set(pair, summary)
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
    const from = change?.previousAddress
    if (!from || ![pair.old.previousAddress, pair.old.address].includes(from)) {
      withdrawn.set(pair, 'the engine did not make this move')
    } else if (destroys(change)) {
      const paths = change.replacePaths.map((path) => concealer.safePath(change, path))
      stillDestroys.set(pair, unique(paths.map((path) => concealer.showPath(path))))
    }
  }
  return { stillDestroys, withdrawn, destroyed: destroyedIn(second) }
}

/** The users to which the moves would hand another object's value, unless its name vouches for it. */
function crossings(second: Plan, { match }: MoveAnalysis, pairs: Pair[]): Witness[] {
  const isNamed = ({ clues }: Pair): boolean =>
    clues.some(({ kind }) => kind === 'unique-name' || kind === 'import')
  const holders = new Map(
    pairs.filter((pair) => !isNamed(pair)).map(({ old, next }) => [next, old]),
  )
  if (holders.size === 0) return []
  return readTrial(second, match, pairs).witnesses.filter(
    ({ old, next }) =>
      (holders.get(next) ?? old) !== old && match.fit(old, next).conflicts.length === 0,
  )
}

/**
 * The same moves with `proof`, or with the reason in `unproved`. A move is proved when the engine
 * makes it, the object stays, and no user that stays is handed another object's value.
 */
export async function proveMoves(
  planned: PlannedStack,
  unasked: MoveAnalysis,
  session: Session,
  progress: Progress,
): Promise<MoveAnalysis> {
  let moves = await askEngine(planned, unasked, session, progress)
  if (moves.match.pairs.length === 0) return moves
  progress(planned.stack, 'planning again with the moved blocks')
  const withdrawn = new Map<Pair, string>()
  const scrub = (text: string): string => planned.concealer.secrets.scrub(text)
  const remaining = (): Pair[] => moves.match.pairs.filter((pair) => !withdrawn.has(pair))
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && remaining().length > 0; attempt++) {
    const pairs = remaining()
    const fixes = planFixes(planned, moves, pairs)
    const files = overlayOf(fixes, planned)
    try {
      const second = readPlan(await session.replan(files, planned.plan))
      const crossed = crossings(second, moves, pairs)
      if (crossed.length === 0)
        return { ...moves, proof: readProof(second, pairs, withdrawn, planned) }
      moves = withWitnesses(planned, moves, crossed)
      withdrawn.clear()
    } catch (error) {
      if (!(error instanceof ReviewError)) throw error
      const rejected = blamed(error, fixes, files)
      if (rejected.size === 0 && withdrawn.size > 0) break
      const summary = scrub(error.diagnostics[0]?.summary ?? error.message)
      if (rejected.size === 0)
        return { ...moves, unproved: `the second plan failed with ${code(summary)}` }
      for (const [pair, why] of rejected) withdrawn.set(pair, scrub(why))
    }
  }
  for (const pair of remaining()) withdrawn.set(pair, 'the second plan kept failing')
  return {
    ...moves,
    proof: { stillDestroys: new Map(), withdrawn, destroyed: destroyedIn(planned.plan) },
  }
}
