// Plans in the private mirror: with the fix, to prove it, and of the base commit, to see whose destroy it is.
import { unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { basename, isInside } from '../common/paths'
import { code } from '../common/prose'
import type { Overlay } from '../engine/mirror'
import { LOCK_FILE } from '../engine/data-directory'
import type { Session } from '../engine/session'
import type { Pair } from '../moves/pairing'
import { destroys, type Plan } from '../plan/plan'
import { readPlan } from '../plan/read'
import { applyFix, toFix } from '../rules/hcl'
import type { Configuration } from '../source/configuration'
import { changedFiles } from '../source/revisions'
import { literalOf } from '../source/syntax'
import { editsUnit } from '../stacks/sources'
import type { Analysis, Proof } from './analysis'
import { planFixes, type PlannedFix } from './fixes'

const MOST_ATTEMPTS = 3
const LINES_PER_BLOCK = 5

function destroyedIn(plan: Plan): Set<string> {
  return new Set(plan.changes.filter((change) => change.managed && destroys(change)).map((change) => change.address))
}

function overlayOf(fixes: PlannedFix[], { revisions }: Analysis): Map<string, string> {
  const files = new Map<string, string>()
  for (const { fact } of fixes) files.set(fact.file, applyFix(files.get(fact.file) ?? revisions.head.read(fact.file) ?? '', toFix(fact)))
  return files
}

/** The pairs whose blocks the engine's errors point at, by line or by address. */
function blamed(error: ReviewError, fixes: PlannedFix[], files: Map<string, string>): Map<Pair, string> {
  const rejected = new Map<Pair, string>()
  for (const { summary, detail, place } of error.diagnostics) {
    for (const { fact, pairs } of fixes) {
      const linesFromEnd = place?.file === fact.file ? (files.get(fact.file)?.split('\n').length ?? 0) - place.line : -1
      const pointedAt =
        'blocks' in fact
          ? pairs.length - 1 - Math.floor(linesFromEnd / LINES_PER_BLOCK)
          : Math.abs((place?.line ?? 0) - fact.line) <= 2
            ? 0
            : -1
      const isNamed = ({ old, next }: Pair): boolean =>
        /\bmove/i.test(summary + detail) && [old, next].some(({ address }) => detail.includes(address))
      const groups = linesFromEnd >= 0 && pairs[pointedAt] ? [pairs[pointedAt]] : pairs.filter((group) => group.some(isNamed))
      for (const pair of groups.flat()) rejected.set(pair, summary)
    }
  }
  return rejected
}

function readProof(second: Plan, pairs: Pair[], withdrawn: Map<Pair, string>, { concealer }: Analysis): Proof {
  const stillDestroys = new Map<Pair, string[]>()
  for (const pair of pairs) {
    const change = second.byAddress.get(pair.next.address)
    if (!change?.previousAddress || ![pair.old.previousAddress, pair.old.address].includes(change.previousAddress))
      withdrawn.set(pair, 'the engine did not make this move')
    else if (destroys(change))
      stillDestroys.set(pair, unique(change.replacePaths.map((path) => concealer.showPath(concealer.safePath(change, path)))))
  }
  return { stillDestroys, withdrawn, destroyed: destroyedIn(second) }
}

/** Sets `proof`, or `unproved` with the reason. */
export async function proveMoves(analysis: Analysis, session: Session): Promise<void> {
  const withdrawn = new Map<Pair, string>()
  const scrub = (text: string): string => analysis.concealer.secrets.scrub(text)
  for (let attempt = 1; ; attempt++) {
    const pairs = analysis.match.pairs.filter((pair) => !withdrawn.has(pair))
    if (pairs.length === 0) return void (analysis.proof = { stillDestroys: new Map(), withdrawn, destroyed: destroyedIn(analysis.plan) })
    const fixes = planFixes(analysis, pairs)
    const files = overlayOf(fixes, analysis)
    try {
      const second = readPlan(await session.replan(files, analysis.plan, false))
      return void (analysis.proof = readProof(second, pairs, withdrawn, analysis))
    } catch (error) {
      if (!(error instanceof ReviewError)) throw error
      const rejected = blamed(error, fixes, files)
      if (rejected.size === 0 && withdrawn.size === 0) {
        return void (analysis.unproved = `the second plan failed with ${code(scrub(error.diagnostics[0]?.summary ?? error.message))}`)
      }
      const isLast = attempt === MOST_ATTEMPTS || rejected.size === 0
      for (const pair of isLast ? pairs : rejected.keys()) withdrawn.set(pair, scrub(rejected.get(pair) ?? 'the second plan kept failing'))
    }
  }
}

function callsOf(configuration: Configuration): string {
  const calls = configuration.modules().flatMap(({ path, source }) => [...source.declared].map(([name, block]) => ({ path, name, block })))
  return JSON.stringify(
    calls
      .filter(({ block }) => block.type === 'module')
      .map(({ path, name, block }) => [path + name, literalOf(block, 'source'), literalOf(block, 'version')])
      .sort(),
  )
}

/** Sets `destroyedAtBase`, if the base commit can be planned against the same state. */
export async function planBase(analysis: Analysis, session: Session): Promise<void> {
  const { revisions, base, head, stack, headSources, baseSources } = analysis
  if (!revisions.base || !base || (stack.before?.directory !== undefined && stack.before.directory !== stack.directory)) return
  const { tree } = revisions.base
  let changed = changedFiles(revisions)
  if (headSources?.unit) {
    // The mirror runs without Terragrunt, so it cannot show what other inputs would have done.
    if ([headSources, baseSources].some((sources) => editsUnit(changed, stack, sources))) return
    changed = changed.filter((file) =>
      base.configuration.modules().some(({ directory }) => directory !== undefined && isInside(file, directory)),
    )
  }
  const overlay: Overlay = new Map(
    changed.map((file) => [file, tree.differences.get(file)?.isLink ? (tree.read(file) ?? null) : (tree.bytes(file) ?? null)]),
  )
  const reinstall =
    changed.some((file) => basename(file) === LOCK_FILE && isInside(file, stack.directory)) ||
    callsOf(base.configuration) !== callsOf(head.configuration)
  try {
    analysis.destroyedAtBase = destroyedIn(readPlan(await session.replan(overlay, analysis.plan, reinstall)))
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error
    analysis.limits.push('The base commit could not be planned against this state, so it is not known whether it plans the same destroys.')
  }
}
