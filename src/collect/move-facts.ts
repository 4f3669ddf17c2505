import { unique } from '../common/collections'
import { code, count } from '../common/prose'
import { isSize } from '../moves/compare'
import type { Evidence, Pair } from '../moves/pairing'
import { formatKey, formatSteps, quote } from '../plan/address'
import { across } from '../plan/plan'
import type { MoveFact, ShiftFact, StackFacts } from '../rules/facts'
import type { Analysis } from './analysis'
import { planFixes } from './fixes'
import { placeAt } from './subject'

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

function spellEvidence(evidence: Evidence, { old, next }: Pair, { concealer }: Analysis): string[] {
  switch (evidence.kind) {
    case 'values':
      return evidence.facets.slice(0, MOST_VALUES).map(({ title, path }) => {
        const value = concealer.inSentence(concealer.side(across(old, next), 'before', path))
        return value === undefined || value === 'null' ? `same \`${title}\`` : `same \`${title}\`: ${code(value)}`
      })
    case 'follows':
      return [`its \`${evidence.facet.title}\` refers to ${code(evidence.target.address)}, which moves too`]
    case 'user':
      return [`${code(evidence.user)} held the old object's value and now refers to the new one`]
    case 'siblings':
      return [`${count(evidence.count, 'other object')} made the same move`]
    default:
      return [SENTENCES[evidence.kind]]
  }
}

export function keptPairs({ match, proof }: Analysis): Pair[] {
  return proof?.withdrawn.size ? match.pairs.filter((pair) => !proof.withdrawn.has(pair)) : match.pairs
}

export function describeMoves(
  analysis: Analysis,
  pairs: Pair[],
  withRootFixes: boolean,
): Pick<StackFacts, 'moves' | 'fixes' | 'rootFixes' | 'withdrawn' | 'unproved'> {
  const { proof, stack } = analysis
  const fixes = planFixes(analysis, pairs)
  const fixOf = new Map<Pair, number>()
  fixes.forEach((fix, index) => fix.pairs.forEach((group) => group.forEach((pair) => fixOf.set(pair, index))))
  const moves = pairs.map((pair): MoveFact => {
    const evidence = pair.evidence.flatMap((one) => spellEvidence(one, pair, analysis))
    if (pair.edited.length > 0) evidence.push(`also edited: ${unique(pair.edited.map(({ attribute }) => code(attribute))).join(', ')}`)
    const doubtful = proof ? [] : pair.edited.filter((facet) => facet.role !== 'label' && !isSize(pair.old, facet))
    const forcing = proof?.stillDestroys.get(pair)
    const status = forcing ? 'still-destroys' : proof ? 'verified' : 'likely'
    return {
      from: pair.old.previousAddress ?? pair.old.address,
      to: pair.next.address,
      type: pair.old.type,
      status,
      evidence,
      forcing: forcing ?? (doubtful.length > 0 ? doubtful.map(({ attribute }) => attribute) : undefined),
      fix: fixOf.get(pair),
    }
  })
  const isShared = fixes.some(({ fact }) => 'blocks' in fact && fact.blocks.some((block) => block.within !== ''))
  return {
    moves,
    fixes: fixes.map(({ fact }) => fact),
    rootFixes: withRootFixes && isShared ? planFixes(analysis, pairs, true).map(({ fact }) => fact) : undefined,
    withdrawn: [...(proof?.withdrawn ?? [])].map(([{ old, next }, why]) => ({ from: old.address, to: next.address, why })),
    unproved: proof
      ? undefined
      : (analysis.unproved ?? (stack.planFile ? 'a saved plan cannot be planned again' : 'no second plan was run')),
  }
}

export function describeShifts(analysis: Analysis): ShiftFact[] {
  const { concealer } = analysis
  return analysis.shifts.map((shifts) => ({
    attribute: shifts[0].facet,
    updated: shifts.flatMap(({ changes }) =>
      changes.filter((change) => change.action === 'update' || change.action === 'none').map((change) => change.address),
    ),
    blocks: shifts.map(({ module, block, survivors, forEach }) => {
      // The keys are values from the list, so they are shown only as values are.
      const keyOf = (key: string, index: number): string =>
        concealer.showValues && key !== '' ? quote(concealer.secrets.scrub(key)) : `"KEY_${index}"`
      const steps = [...module.steps, { block, key: undefined }]
      const moves = survivors.map(({ index, key }) => ({ from: block + formatKey(index), to: `${block}[${keyOf(key, index)}]` }))
      return { address: formatSteps(steps), name: block, place: placeAt(analysis, steps, 'count'), forEach, moves }
    }),
  }))
}
