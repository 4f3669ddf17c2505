// Turns what the matcher found into facts, which hold no secret.
import { groupBy, unique } from '../../common/collections'
import type { Pair } from '../../moves/evidence'
import { formatKey, formatSteps, quote } from '../../plan/address'
import type { Change, Plan } from '../../plan/plan'
import { placeAt, type PlannedStack } from '../planned-stack'
import type { LossMoveFacts, MoveFact, MoveFacts, ShiftFact } from '../types/moves'
import { keptPairs, type MoveAnalysis } from './analysis'
import { planFixes } from './fixes'
import { identityOf, importIdOf } from './identity'
import { describeQuestions, explainAddresses } from './questions'
import { evidenceFor } from './reasons'

/** Gives the edited attributes of a pair that are known to force a replacement in this plan. */
function forcingFinder({ changes }: Plan): (pair: Pair) => string[] {
  const forcing = new Set(
    changes.flatMap(({ type, replacePaths }) =>
      replacePaths.filter((path) => path.length === 1).map(([name]) => `${type} ${name}`),
    ),
  )
  return ({ next, edited }) =>
    unique(edited.map(({ name }) => name)).filter((name) => forcing.has(`${next.type} ${name}`))
}

function whyUnproved(
  { stack }: PlannedStack,
  { proof, unproved }: MoveAnalysis,
): string | undefined {
  if (proof) return undefined
  return (
    unproved ?? (stack.planFile ? 'a saved plan cannot be planned again' : 'no second plan was run')
  )
}

function describePairs(
  planned: PlannedStack,
  analysis: MoveAnalysis,
  withRootFixes: boolean,
): Pick<MoveFacts, 'moves' | 'fixes' | 'rootFixes' | 'withdrawn' | 'unproved'> {
  const { proof } = analysis
  const pairs = keptPairs(analysis)
  const fixes = planFixes(planned, analysis, pairs)
  const fixOf = new Map<Pair, number>()
  for (const [index, fix] of fixes.entries()) {
    for (const pair of fix.pairs.flat()) fixOf.set(pair, index)
  }
  const forcingOf = forcingFinder(planned.plan)
  const outcomeOf = (pair: Pair): Pick<MoveFact, 'status' | 'forcing'> => {
    const forcing = proof ? proof.stillDestroys.get(pair) : forcingOf(pair)
    if (proof) return { status: forcing ? 'still-destroys' : 'verified', forcing }
    return { status: 'likely', forcing: forcing?.length ? forcing : undefined }
  }
  const moves = pairs.map((pair): MoveFact => ({
    from: pair.old.previousAddress ?? pair.old.address,
    to: pair.next.address,
    type: pair.old.type,
    evidence: evidenceFor(pair, planned),
    fix: fixOf.get(pair),
    ...outcomeOf(pair),
  }))
  const isShared = fixes.some(
    ({ fact }) => 'blocks' in fact && fact.blocks.some((block) => block.within !== ''),
  )
  const rootFixes =
    withRootFixes && isShared ? planFixes(planned, analysis, pairs, true) : undefined
  return {
    moves,
    fixes: fixes.map(({ fact }) => fact),
    rootFixes: rootFixes?.map(({ fact }) => fact),
    withdrawn: [...(proof?.withdrawn ?? [])].map(([{ old, next }, why]) => ({
      from: old.address,
      to: next.address,
      why,
    })),
    unproved: whyUnproved(planned, analysis),
  }
}

function describeShifts(planned: PlannedStack, analysis: MoveAnalysis): ShiftFact[] {
  const { concealer } = planned
  return analysis.shifts.map((shifts) => ({
    attribute: shifts[0].attribute,
    updated: shifts.flatMap(({ changes }) =>
      changes
        .filter((change) => change.action === 'update' || change.action === 'none')
        .map((change) => change.address),
    ),
    blocks: shifts.map(({ module, block, survivors, forEach }) => {
      // The keys are values from the list, so they are shown only as values are.
      const keyOf = (key: string, index: number): string =>
        concealer.showValues && key !== '' ? quote(concealer.secrets.scrub(key)) : `"KEY_${index}"`
      const steps = [...module.steps, { block, key: undefined }]
      const moves = survivors.map(({ index, key }) => ({
        from: block + formatKey(index),
        to: `${block}[${keyOf(key, index)}]`,
      }))
      return {
        address: formatSteps(steps),
        name: block,
        place: placeAt(planned, steps, 'count'),
        forEach,
        moves,
      }
    }),
  }))
}

function moduleCalls({ head }: PlannedStack): MoveFacts['modules'] {
  const calls = groupBy(head.configuration.modules(), (module) => module.directory)
  return Object.fromEntries(
    [...calls].map(([directory, modules]) => [directory, modules.map(({ path }) => path)]),
  )
}

/** `isOneOfMany` adds what the rules between stacks need. */
export function describeMoves(
  planned: PlannedStack,
  analysis: MoveAnalysis,
  { isOneOfMany, explain }: { isOneOfMany: boolean; explain: string[] },
): MoveFacts {
  const unpaired = isOneOfMany ? analysis.match.unpairedNews() : []
  return {
    ...describePairs(planned, analysis, isOneOfMany),
    questions: describeQuestions(planned, analysis.match),
    explanations: explainAddresses(planned, analysis, explain),
    shifts: describeShifts(planned, analysis),
    modules: isOneOfMany ? moduleCalls(planned) : {},
    arrivals: unpaired.map((next) => ({
      address: next.address,
      identity: identityOf(next, 'after'),
    })),
  }
}

/** A look-alike that only its users or siblings rule out is not worth a sentence. */
function describeLookAlike(candidate: Pair | undefined): LossMoveFacts['lookAlike'] {
  const attributes = candidate?.conflicts.flatMap((conflict) => conflict.attributes ?? []) ?? []
  const differing = attributes.find(({ role }) => role === 'name') ?? attributes[0]
  return candidate && differing && { address: candidate.next.address, differs: differing.title }
}

/** Gives, for each destroyed object, what the search for moves made of it. */
export function lossDescriber(
  { concealer }: PlannedStack,
  analysis: MoveAnalysis,
  isOneOfMany: boolean,
): (change: Change, isBlockGone: boolean) => LossMoveFacts {
  const { match, proof, cures, shifts } = analysis
  const pairs = keptPairs(analysis)
  const moveOf = new Map(pairs.map(({ old }, index) => [old, index]))
  const questionOf = new Map([...match.questions.keys()].map((old, index) => [old, index]))
  const shiftOf = new Map(
    shifts.flatMap((group, index) =>
      group.flatMap(({ changes }) => changes.map((change) => [change, index] as const)),
    ),
  )
  /** The second plan has the last word on what the moves cure. */
  const curingMove = (change: Change): number | undefined => {
    if (proof?.destroyed.has(change.address)) return undefined
    return moveOf.get(cures.get(change) ?? change) ?? (proof && pairs.length > 0 ? 0 : undefined)
  }
  return (change, isBlockGone) => {
    const move = change.action === 'replace' ? curingMove(change) : moveOf.get(change)
    if (move !== undefined) return { move }
    const shift = shiftOf.get(change)
    if (change.action === 'replace') return { shift }
    const id = importIdOf(change)
    const canLeave = isOneOfMany && isBlockGone && change.before
    return {
      shift,
      question: questionOf.get(change),
      lookAlike: describeLookAlike(match.lookAlikeOf(change)),
      identity: canLeave ? identityOf(change, 'before') : undefined,
      importId:
        id !== undefined && concealer.showValues && concealer.secrets.scrub(id) === id
          ? id
          : undefined,
    }
  }
}
