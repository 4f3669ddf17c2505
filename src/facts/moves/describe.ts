import { groupBy, unique } from '../../common/collections'
import { code, count } from '../../common/prose'
import { isSize } from '../../moves/compare'
import type { Evidence, Pair } from '../../moves/pairing'
import { formatKey, formatSteps, quote } from '../../plan/address'
import { across, type Change } from '../../plan/plan'
import { placeAt, type PlannedStack } from '../planned-stack'
import type { LossMoveFacts, MoveFact, MoveFacts, ShiftFact } from '../types/moves'
import { keptPairs, type MoveAnalysis } from './analysis'
import { planFixes } from './fixes'
import { identityOf, importIdOf } from './identity'

const MOST_VALUES = 3
const SENTENCES = {
  list: 'the item at the old index of the list is the new key',
  key: 'same key, and nothing else differs',
  'name-as-key': 'the name of one is the key of the other, and nothing else differs',
  'same-block': 'the same block declares both, and nothing else differs',
  'same-name': 'same resource name in another module, and nothing else differs',
  'same-arguments': 'its module is called with the same arguments, and nothing else differs',
  import: 'an `import` block adopts the same object at the new address',
  'same-body': 'its block left as a block with the same arguments came',
  'deleted-block': 'a `moved` block that this change deleted said so',
  'mistyped-block': 'a `moved` block almost says so',
}

function spellEvidence(
  evidence: Evidence,
  { old, next }: Pair,
  { concealer }: PlannedStack,
): string[] {
  switch (evidence.kind) {
    case 'values':
      return evidence.facets.slice(0, MOST_VALUES).map(({ title, path }) => {
        const value = concealer.inSentence(concealer.side(across(old, next), 'before', path))
        return value === undefined || value === 'null'
          ? `same \`${title}\``
          : `same \`${title}\`: ${code(value)}`
      })
    case 'follows':
      return [
        `its \`${evidence.facet.title}\` refers to ${code(evidence.target.address)}, which moves too`,
      ]
    case 'user':
      return [`${code(evidence.user)} held the old object's value and now refers to the new one`]
    case 'siblings':
      return [`${count(evidence.count, 'other object')} made the same move`]
    default:
      return [SENTENCES[evidence.kind]]
  }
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
  fixes.forEach((fix, index) =>
    fix.pairs.forEach((group) => group.forEach((pair) => fixOf.set(pair, index))),
  )
  const moves = pairs.map((pair): MoveFact => {
    const evidence = pair.evidence.flatMap((one) => spellEvidence(one, pair, planned))
    if (pair.edited.length > 0)
      evidence.push(
        `also edited: ${unique(pair.edited.map(({ attribute }) => attribute))
          .map(code)
          .join(', ')}`,
      )
    const doubtful = proof
      ? []
      : pair.edited.filter((facet) => facet.role !== 'label' && !isSize(pair.old, facet))
    const forcing = proof?.stillDestroys.get(pair)
    const status = forcing ? 'still-destroys' : proof ? 'verified' : 'likely'
    return {
      from: pair.old.previousAddress ?? pair.old.address,
      to: pair.next.address,
      type: pair.old.type,
      status,
      evidence,
      forcing:
        forcing ?? (doubtful.length > 0 ? doubtful.map(({ attribute }) => attribute) : undefined),
      fix: fixOf.get(pair),
    }
  })
  const isShared = fixes.some(
    ({ fact }) => 'blocks' in fact && fact.blocks.some((block) => block.within !== ''),
  )
  return {
    moves,
    fixes: fixes.map(({ fact }) => fact),
    rootFixes:
      withRootFixes && isShared
        ? planFixes(planned, analysis, pairs, true).map(({ fact }) => fact)
        : undefined,
    withdrawn: [...(proof?.withdrawn ?? [])].map(([{ old, next }, why]) => ({
      from: old.address,
      to: next.address,
      why,
    })),
    unproved: proof
      ? undefined
      : (analysis.unproved ??
        (planned.stack.planFile
          ? 'a saved plan cannot be planned again'
          : 'no second plan was run')),
  }
}

function describeShifts(planned: PlannedStack, analysis: MoveAnalysis): ShiftFact[] {
  const { concealer } = planned
  return analysis.shifts.map((shifts) => ({
    attribute: shifts[0].facet,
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
  { isOneOfMany }: { isOneOfMany: boolean; explain: string[] },
): MoveFacts {
  const unpaired = isOneOfMany ? [...analysis.match.pairing.news] : []
  return {
    ...describePairs(planned, analysis, isOneOfMany),
    questions: [],
    shifts: describeShifts(planned, analysis),
    modules: isOneOfMany ? moduleCalls(planned) : {},
    arrivals: unpaired.map((next) => ({
      address: next.address,
      identity: identityOf(next, next.after ?? {}),
    })),
  }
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
    const refused = match.refused.get(change)
    const id = importIdOf(change)
    const canLeave = isOneOfMany && isBlockGone && change.before
    return {
      shift,
      candidates: match.undecided.get(change)?.map((next) => next.address),
      lookAlike: refused && { address: refused.next.address, differs: refused.facet?.title },
      identity: canLeave ? identityOf(change, canLeave) : undefined,
      importId:
        id !== undefined && concealer.showValues && concealer.secrets.scrub(id) === id
          ? id
          : undefined,
    }
  }
}
