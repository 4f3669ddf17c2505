import { increment } from '../common/collections'
import type { Change } from '../plan/plan'
import type { LookAlikes } from './look-alikes'
import type { Pair, Pairing } from './pairing'
import type { Siblings } from './siblings'

export interface Context {
  pairing: Pairing
  siblings: Siblings
  lookAlikes: LookAlikes
}

/** One way of finding pairs. It changes nothing, so the order of the plan's entries cannot matter. */
export type Pass = (context: Context) => Pair[]

/** A key that more objects share says too little, and comparing them all would take quadratic time. */
export const MOST_PER_KEY = 24

export function unrivalled<T extends Pick<Pair, 'old' | 'next'>>(proposals: T[]): T[] {
  const claims = new Map<Change, number>()
  for (const { old, next } of proposals) {
    increment(claims, old)
    increment(claims, next)
  }
  return proposals.filter(({ old, next }) => claims.get(old) === 1 && claims.get(next) === 1)
}

export interface Lookup {
  olds: Iterable<Change>
  news: Iterable<Change>
  keysOfOld(old: Change): string[]
  keysOfNew(next: Change): string[]
  propose(old: Change, next: Change): Pair | undefined
}

/** Proposes pairs among objects that share a key, and keeps those that have no rival on either side. */
export function pairByKeys(lookup: Lookup): Pair[] {
  const news = [...lookup.news]
  if (news.length === 0) return []
  const olds = [...lookup.olds]
    .map((old) => ({ old, keys: lookup.keysOfOld(old) }))
    .filter(({ keys }) => keys.length > 0)
  const index = new Map<string, Change[]>()
  for (const next of olds.length > 0 ? news : [])
    for (const key of lookup.keysOfNew(next)) index.getOrInsert(key, []).push(next)
  const proposals: Pair[] = []
  for (const { old, keys } of olds) {
    const buckets = keys.map((key) => index.get(key) ?? [])
    const usable = buckets.filter((bucket) => bucket.length <= MOST_PER_KEY)
    for (const next of usable.length === 1 ? (usable[0] ?? []) : new Set(usable.flat())) {
      const pair = lookup.propose(old, next)
      if (pair) proposals.push(pair)
    }
  }
  return unrivalled(proposals)
}
