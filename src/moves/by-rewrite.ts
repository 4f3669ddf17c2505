import { formatKey } from '../plan/address'
import type { Change } from '../plan/plan'
import { areTwins, compare } from './compare'
import { pairByKeys, type Pass } from './search'
import { closestGroup } from './siblings'

/** A module, key or name that firm pairs have rewritten takes their siblings along, edits and all. */
export const byRewrite: Pass = ({ pairing, siblings, lookAlikes }) => {
  const modulesFor = new Map<Change['module'], string[]>()
  return pairByKeys({
    olds: pairing.olds,
    news: pairing.news,
    keysOfNew: (next) => [next.module.prefix + next.block + formatKey(next.key)],
    keysOfOld: (old) => {
      const prefixes = modulesFor.getOrInsertComputed(old.module, () => [
        old.module.prefix,
        ...siblings.modulesFor(old.module),
      ])
      const keys =
        old.key === undefined
          ? [undefined, 0]
          : [
              old.key,
              ...siblings.keysFor(old.module, old.key),
              ...(old.key === 0 ? [undefined] : []),
            ]
      return [
        ...prefixes.flatMap((prefix) => keys.map((key) => prefix + old.block + formatKey(key))),
        ...siblings.addressesFor(old),
      ]
    },
    propose: (old, next) => {
      const { veto, binding, edited } = compare(old, next, pairing)
      if (veto || binding.length > 0) return undefined
      const { support, vetoed } = siblings.standing(old, next)
      const isRelabelled =
        edited.some((facet) => facet.role === 'label') &&
        edited.some((facet) => facet.role === 'setting')
      return support === 0 || vetoed || isRelabelled || lookAlikes.standForOtherItems(old, next)
        ? undefined
        : { old, next, evidence: [{ kind: 'siblings', count: support }], firm: false, edited }
    },
  })
}

/** Where a module became a key, or a key a module, a twin under another name follows its siblings. */
export const byRegrouping: Pass = ({ pairing, siblings, lookAlikes }) =>
  pairByKeys({
    olds: pairing.olds,
    news: pairing.news,
    keysOfNew: (next) => [`${next.type} ${closestGroup(next)}`],
    keysOfOld: (old) => {
      const destination = siblings.destinationOf(old)
      return destination ? [`${old.type} ${destination.group}`] : []
    },
    propose: (old, next) => {
      const comparison = compare(old, next, pairing)
      if (!areTwins(old, comparison) || comparison.pending.length > 0) return undefined
      if (lookAlikes.areApart(old, next) || !lookAlikes.isBlockReplaced(old, next)) return undefined
      const evidence = [
        { kind: 'siblings' as const, count: siblings.destinationOf(old)?.count ?? 0 },
      ]
      return { old, next, evidence, firm: false, edited: comparison.edited }
    },
  })
