// Collapses moves of instances into the fewest `moved` blocks that mean exactly those moves.
import { compareText, once } from '../common/collections'
import type { CalledModule } from '../hcl/configuration'
import { type Evaluation, repetitionOf, repetitionOfKey } from '../hcl/evaluation'
import { endCovering, hasMovedBlocks, mentionsOf } from '../hcl/refactorings'
import { formatSteps, isModule, isWithin, type ModuleInstance, type Step } from '../plan/address'
import { type Change, isStored, type Plan, stepsOf } from '../plan/plan'
import { entranceOf } from './corrections'
import { Coverage } from './coverage'
import type { Pair } from './evidence'

export interface Block {
  /** The module that holds the block, as one of its calls reaches it. */
  home: CalledModule
  from: Step[]
  to: Step[]
  pairs: Pair[]
}

/** Where the blocks are to go. */
export interface Site {
  plan: Plan
  head: Evaluation
  /** Whether a called module's folder may get blocks. The root module always may. */
  mayHold(directory: string): boolean
}

/** One way to write a move: the block's module, and how many steps at the end of the addresses it leaves unnamed. */
interface Option {
  depth: number
  kept: number
  allKeys: boolean
}

type Candidate = Block & Option

interface Journey {
  from: Step[]
  to: Step[]
  pairs: Pair[]
}

interface Round {
  whole: boolean
  onlyInnermost: boolean
}

/** Whole modules come first, and what is left is written resource by resource. Outer modules are tried only once a block does not fit. */
const ROUNDS: Round[] = [true, false].flatMap((whole) =>
  [true, false].map((onlyInnermost) => ({ whole, onlyInnermost })),
)

const sameStep = (a: Step | undefined, b: Step | undefined): boolean =>
  a !== undefined && a.block === b?.block && a.key === b.key

function sharedDepth({ from, to }: Journey): number {
  let shared = 0
  while (shared < Math.min(from.length, to.length) - 1 && sameStep(from[shared], to[shared]))
    shared++
  return shared
}

function optionsAt({ from, to }: Journey, depth: number, whole: boolean): Option[] {
  const options: Option[] = []
  for (let kept = 0; depth + kept < Math.min(from.length, to.length); kept++) {
    const [last, target] = [from.at(-1 - kept), to.at(-1 - kept)]
    options.push({ depth, kept, allKeys: last?.key === undefined && target?.key === undefined })
    if (last?.key !== undefined && last.key === target?.key)
      options.push({ depth, kept, allKeys: true })
    if (!whole || !sameStep(last, target)) break
  }
  return options
}

function endpoint(steps: Step[], { depth, kept, allKeys }: Option): Step[] {
  return endCovering(steps, depth, steps.length - kept - depth, allKeys)
}

/** The engine refuses a block that moves something into itself, that moves what is still declared, or that shares an end with another. */
function isAccepted(
  { from, to, depth, allKeys, pairs: [pair] }: Candidate,
  head: Evaluation,
): boolean {
  if (!pair) return false
  const [fromText, toText] = [formatSteps(from), formatSteps(to)]
  const holds = (outer: string, inner: string): boolean =>
    allKeys ? isWithin(inner, outer) : inner.startsWith(`${outer}.`)
  if (holds(fromText, toText) || holds(toText, fromText)) return false
  const source = [...pair.old.module.steps.slice(0, depth), ...from]
  const isStillDeclared = allKeys
    ? head.configuration.block(source) !== undefined &&
      head.presence(source.slice(0, -1)).is === 'declared'
    : isModule(from.at(-1)) &&
      pair.old.reason !== 'delete_because_no_module' &&
      head.presence(source).is === 'declared'
  const isTaken = (end: 'from' | 'to', change: Change, text: string): boolean =>
    mentionsOf(head.configuration, stepsOf(change), end).some(
      (mention) => mention.depth === depth && formatSteps(mention[end]) === text,
    )
  return (
    !isStillDeclared && !isTaken('to', pair.next, toText) && !isTaken('from', pair.old, fromText)
  )
}

function dependsOnCaller(
  module: CalledModule,
  text: string | undefined,
  seen = new Set<string>(),
): boolean {
  if (!text || /\b(?:var|data|module)\./.test(text)) return true
  const locals = [...text.matchAll(/\blocal\.([\w-]+)/g)]
    .map(([, name = '']) => name)
    .filter((name) => !seen.has(name) && seen.add(name))
  return locals.some((name) => dependsOnCaller(module, module.source.locals.get(name)?.text, seen))
}

/** A block in a shared module also applies for callers that are not planned here, so its keys must not come from a caller. */
function suitsEveryCaller({ home, from, to, depth }: Candidate): boolean {
  if (depth === 0) return true
  const chosenKeys = [...from, ...to].filter((step) => step.key !== undefined && step.key !== 0)
  const targets = to.filter((step) => step.key !== undefined && step.key !== 0)
  if (chosenKeys.length > 0) {
    const over = (step: Step): string | undefined =>
      home.source.declared.get(step.block)?.attributes.get(repetitionOfKey(step.key))?.text
    return targets.length > 0 && !targets.some((step) => dependsOnCaller(home, over(step)))
  }
  // `x[0]` is gone for every caller only if `x` is, or if it no longer has `count`.
  const declared = from.length === 1 ? home.source.declared.get(from[0]?.block ?? '') : undefined
  return !declared || repetitionOf(declared) !== repetitionOfKey(from[0]?.key)
}

/** Moves that differ only in what they leave unnamed are looked at once. */
function journeysOf(
  pairs: Pair[],
  whole: boolean,
  entrances: Map<Pair, Step[]>,
  plan: Plan,
): Journey[] {
  if (!whole)
    return pairs.map((pair) => ({
      from: stepsOf(pair.old),
      to: entrances.get(pair) ?? stepsOf(pair.next),
      pairs: [pair],
    }))
  const byModule = new Map<ModuleInstance, Map<ModuleInstance, Journey>>()
  for (const pair of pairs) {
    const { old, next } = pair
    const entrance = entrances.get(pair)
    const target = entrance ? plan.modules.of(entrance.slice(0, -1)) : next.module
    if (!sameStep(old, entrance?.at(-1) ?? next) || !old.module.parent || !target.parent) continue
    const journeys = byModule.getOrInsertComputed(
      old.module,
      () => new Map<ModuleInstance, Journey>(),
    )
    journeys
      .getOrInsertComputed(target, () => ({ from: old.module.steps, to: target.steps, pairs: [] }))
      .pairs.push(pair)
  }
  return [...byModule.values()].flatMap((journeys) => [...journeys.values()])
}

/** Every way to write the journeys, the one that covers most first. */
function candidatesFor(
  journeys: Journey[],
  { head, mayHold }: Site,
  { whole, onlyInnermost }: Round,
): Candidate[] {
  const candidates = new Map<string, Candidate>()
  for (const journey of journeys) {
    for (let depth = sharedDepth(journey); depth >= 0; depth--) {
      const home = head.configuration.module(journey.from.slice(0, depth))
      if (home?.directory === undefined || (depth > 0 && !mayHold(home.directory))) continue
      for (const option of optionsAt(journey, depth, whole)) {
        const [from, to] = [endpoint(journey.from, option), endpoint(journey.to, option)]
        const key = `${home.directory}\n${formatSteps(from)}\n${formatSteps(to)}`
        const candidate = candidates.getOrInsertComputed(key, () => ({
          home,
          from,
          to,
          pairs: [],
          ...option,
        }))
        for (const pair of journey.pairs) candidate.pairs.push(pair)
      }
      if (onlyInnermost) break
    }
  }
  return [...candidates.values()].sort(
    (a, b) =>
      b.pairs.length - a.pairs.length ||
      b.depth - a.depth ||
      b.kept - a.kept ||
      Number(b.allKeys) - Number(a.allKeys),
  )
}

/** One instance, named in full in the root module. That says exactly one move, whatever else there is. */
function isLastResort({ depth, pairs, allKeys }: Candidate, { whole }: Round): boolean {
  return (
    !whole && depth === 0 && pairs.length === 1 && (!allKeys || pairs[0]?.old.key === undefined)
  )
}

/** Gives whether a block moves its own pairs and nothing else, for every caller of its module. */
function exactness(pairs: Pair[], { plan, head }: Site): (block: Candidate) => boolean {
  const stored = new Coverage(plan.changes.filter(isStored), head.configuration)
  const arriving = once(
    () =>
      new Coverage(
        pairs.map(({ next }) => next),
        head.configuration,
      ),
  )
  return ({ home: { directory = '' }, from, to, allKeys, depth, pairs: own }) =>
    stored.count(directory, from, allKeys) === own.length &&
    stored.count(directory, to, allKeys) === 0 &&
    // Under another caller, the same target may be due to get another object.
    (depth === 0 || arriving().count(directory, to, allKeys) <= own.length)
}

/** The fewest blocks that mean exactly these moves. */
export function collapse(pairs: Pair[], site: Site): Block[] {
  if (pairs.length === 0) return []
  const { plan, head } = site
  const chained = hasMovedBlocks(head.configuration) ? pairs : []
  const entrances = new Map(chained.map((pair) => [pair, entranceOf(pair, head.configuration)]))
  // A saved plan can be older than the files, which then hold the block already.
  const isWritten = (pair: Pair): boolean =>
    formatSteps(entrances.get(pair) ?? []) === formatSteps(stepsOf(pair.old))
  const done = new Set(chained.filter(isWritten))
  const chosen = new Map<string, Block>()
  const isExact = exactness(pairs, site)
  for (const round of ROUNDS) {
    const open = pairs.filter((pair) => !done.has(pair))
    for (const block of candidatesFor(
      journeysOf(open, round.whole, entrances, plan),
      site,
      round,
    )) {
      if (block.pairs.some((pair) => done.has(pair))) continue
      const target = `${block.home.directory}\n${formatSteps(block.to)}`
      const fits = (): boolean =>
        !chosen.has(target) && isExact(block) && isAccepted(block, head) && suitsEveryCaller(block)
      if (isLastResort(block, round) || fits()) {
        for (const pair of block.pairs) done.add(pair)
        chosen.set(target, block)
      } else if (round.onlyInnermost) break
    }
  }
  const order = (block: Block): string => `${block.home.directory} ${formatSteps(block.from)}`
  return [...chosen.values()]
    .map((block) => ({ block, at: order(block) }))
    .sort((a, b) => compareText(a.at, b.at))
    .map(({ block }) => block)
}
