// The commonest large change: module instances that move whole. Settling them early spares the costlier searches.
import { groupBy, increment } from '../common/collections'
import type { ModuleInstance } from '../plan/address'
import type { Change } from '../plan/plan'
import { compare, evidenceFrom } from './compare'
import type { Pair, Pairing } from './pairing'
import type { Role } from './roles'
import type { Context, Pass } from './search'

const TELLING = new Set<Role>(['name', 'prefix', 'locator', 'label'])

/** The module instances that firm pairs connect one to one, with the number of those pairs. */
function movedModules(
  pairing: Pairing,
): { from: ModuleInstance; to: ModuleInstance; count: number }[] {
  const moved = [...pairing.byNew.values()].filter(
    ({ old, next, firm }) => firm && old.module !== next.module,
  )
  const arrivals = new Map<ModuleInstance, number>()
  for (const { next } of moved) increment(arrivals, next.module)
  return [...groupBy(moved, ({ old }) => old.module)]
    .map(([from, pairs]) => ({ from, to: pairs[0].next.module, count: pairs.length, pairs }))
    .filter(({ from, to, count, pairs }) => {
      return (
        from.parent &&
        to.parent &&
        arrivals.get(to) === count &&
        pairs.every(({ next }) => next.module === to)
      )
    })
}

/** Nothing unless both instances hold the same objects, unedited. Twins within a module are left to what can tell them apart. */
function pairContents(
  olds: Change[],
  news: Change[],
  count: number,
  { pairing, lookAlikes }: Context,
): Pair[] {
  if (olds.length !== news.length) return []
  const ofType = new Map<string, number>()
  for (const { type } of olds) increment(ofType, type)
  const pairs: Pair[] = []
  for (const [at, old] of olds.entries()) {
    // Both lists are in the order of their addresses.
    const next = news[at]
    if (next?.block !== old.block || next.key !== old.key) return []
    if (ofType.get(old.type) !== 1) continue
    const { veto, edited, pending, same, named } = compare(old, next, pairing)
    if (veto || edited.length > 0 || lookAlikes.standForOtherItems(old, next)) return []
    if (pending.length > 0) continue
    const telling = same.filter(
      ({ facet, isPlain }) => TELLING.has(facet.role) || (!isPlain && facet.role === 'link'),
    )
    const evidence = [...evidenceFrom(telling, pairing), { kind: 'siblings' as const, count }]
    pairs.push({ old, next, evidence, firm: named, edited })
  }
  return pairs
}

export const byWholeModule: Pass = (context) => {
  const { pairing } = context
  if (pairing.byNew.size === 0) return []
  const [olds, news] = [pairing.olds, pairing.news].map((changes) =>
    groupBy(changes, (change) => change.module),
  )
  return movedModules(pairing).flatMap(({ from, to, count }) =>
    pairContents(olds?.get(from) ?? [], news?.get(to) ?? [], count, context),
  )
}
