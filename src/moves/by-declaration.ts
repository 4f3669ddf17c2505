// Pairs that the author has all but spelled out.
import { distance } from 'fastest-levenshtein'
import { groupBy, isDefined } from '../common/collections'
import { placeAtBase, placeOf } from '../hcl/configuration'
import { hasMovedBlocks, mentionsOf } from '../hcl/refactorings'
import { formatKey, formatSteps, type Step, withoutKeys } from '../plan/address'
import { type Change, stepsOf } from '../plan/plan'
import { compare } from './compare'
import { stepsAtBase } from './old-object'
import type { Evidence, Pair } from './pairing'
import { familyOf } from './roles'
import { MOST_PER_KEY, pairByKeys, type Pass, unrivalled } from './search'

const MOST_SLIPS = 2

function isSlipOfName(a: Step[], b: Step[]): boolean {
  const keys = (steps: Step[]): string => steps.map(({ key }) => formatKey(key)).join('')
  return keys(a) === keys(b) && distance(withoutKeys(a), withoutKeys(b)) <= MOST_SLIPS
}

/** An `import` block in place of a `moved` block adopts the object at its new address, and destroys it at the old. */
export const byImport: Pass = ({ pairing }) => {
  const identify = ({ type, before }: Change): string[] =>
    before?.id && before.id !== 'none'
      ? [JSON.stringify([type, before.id, before.arn, before.region])]
      : []
  return pairByKeys({
    olds: pairing.olds,
    news: pairing.imports,
    keysOfOld: identify,
    keysOfNew: identify,
    propose: (old, next) =>
      compare(old, next, pairing).veto
        ? undefined
        : { old, next, evidence: [{ kind: 'import' }], firm: true, edited: [] },
  })
}

/** What the author's own `moved` blocks say: one that this change deleted, or one that is a slip away from right. */
export const byMovedBlocks: Pass = ({ pairing }) => {
  const { base, head } = pairing.input
  const candidates: [Change, Change, Evidence][] = []
  const news = new Map([...pairing.news].map((next) => [next.address, next]))
  const few = (changes: Iterable<Change>): Map<string, Change[]> =>
    new Map(
      [...groupBy(changes, (change) => familyOf(change.type))].filter(
        ([, group]) => group.length <= MOST_PER_KEY,
      ),
    )
  for (const old of base && hasMovedBlocks(base.configuration) ? pairing.olds : []) {
    for (const { otherEnd, block } of base
      ? mentionsOf(base.configuration, stepsAtBase(old), 'from')
      : []) {
      const onward = mentionsOf(head.configuration, otherEnd, 'from').map(
        (mention) => mention.otherEnd,
      )
      const next = [otherEnd, ...onward]
        .map((steps) => news.get(formatSteps(steps)))
        .find(isDefined)
      if (next) candidates.push([old, next, { kind: 'deleted-block', place: placeAtBase(block) }])
    }
  }
  if (hasMovedBlocks(head.configuration)) {
    const [oldsByFamily, newsByFamily] = [few(pairing.olds), few(pairing.news)]
    const slips = new Map<Change, [Change, Evidence][]>()
    for (const next of pairing.news) {
      for (const { otherEnd, block } of mentionsOf(head.configuration, stepsOf(next), 'to')) {
        const near = (oldsByFamily.get(familyOf(next.type)) ?? []).filter((old) =>
          isSlipOfName(stepsOf(old), otherEnd),
        )
        for (const old of near)
          slips.getOrInsert(old, []).push([next, { kind: 'mistyped-block', place: placeOf(block) }])
      }
    }
    for (const old of pairing.olds) {
      const [mention] = old.previousAddress
        ? mentionsOf(head.configuration, stepsOf(old), 'to')
        : []
      const near =
        (mention &&
          newsByFamily
            .get(familyOf(old.type))
            ?.filter((next) => isSlipOfName(stepsOf(old), stepsOf(next)))) ??
        []
      for (const next of near)
        slips
          .getOrInsert(old, [])
          .push([next, { kind: 'mistyped-block', place: placeOf(mention?.block) }])
    }
    for (const [old, found] of slips)
      for (const [next, evidence] of found) candidates.push([old, next, evidence])
  }
  return unrivalled(
    candidates.flatMap(([old, next, evidence]): Pair[] => {
      const { veto, binding, edited } = compare(old, next, pairing)
      return veto || binding.length > 0
        ? []
        : [{ old, next, evidence: [evidence], firm: false, edited }]
    }),
  )
}
