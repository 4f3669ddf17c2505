// For objects with no telling values of their own: where their siblings went, and what the source says.
import { distance } from 'fastest-levenshtein'
import { addTo, cached, groupBy, isDefined, unique } from '../common/collections'
import { formatKey, formatSteps, type Key, nameOf, type Step, withoutKeys } from '../plan/address'
import { stringsIn } from '../plan/json'
import { blockAddress, type Change, stepsOf } from '../plan/plan'
import { placeAtBase, placeOf } from '../source/configuration'
import { hasMovedBlocks, mentionsOf } from '../source/refactorings'
import { squeeze } from '../source/syntax'
import { isKnown } from '../source/values'
import { areIdentical, areTwins, compare, stepsAtBase } from './compare'
import { LookAlikes } from './look-alikes'
import type { Evidence, Pair } from './pairing'
import { familyOf } from './roles'
import { type Context, MOST_PER_KEY, pairByKeys, type Pass, unrivalled } from './search'

const keyText = (keys: Key[]): string => keys.map(formatKey).join('')
const keysOf = (change: Change): Key[] => stepsOf(change).map((step) => step.key)
const normalName = (name: string): string => name.toLowerCase().replace(/[^a-z\d]+/g, '_')

function combinations(choices: Key[][]): Key[][] {
  return choices.reduce<Key[][]>((lists, keys) => lists.flatMap((list) => keys.map((key) => [...list, key])).slice(0, MOST_PER_KEY), [[]])
}

/** A module, key or name that firm pairs have rewritten takes their siblings along, edits and all. */
export const byRewrite: Pass = ({ pairing, siblings }) => {
  const modulesFor = new Map<Change['module'], string[]>()
  return pairByKeys({
    olds: pairing.olds,
    news: pairing.news,
    keysOfNew: (next) => [next.module.prefix + next.block + formatKey(next.key)],
    keysOfOld: (old) => {
      const prefixes = cached(modulesFor, old.module, () => [old.module.prefix, ...siblings.modulesFor(old.module)])
      const keys =
        old.key === undefined ? [undefined, 0] : [old.key, ...siblings.keysFor(old.module, old.key), ...(old.key === 0 ? [undefined] : [])]
      return [...prefixes.flatMap((prefix) => keys.map((key) => prefix + old.block + formatKey(key))), ...siblings.addressesFor(old)]
    },
    propose: (old, next) => {
      const { veto, binding, edited } = compare(old, next, pairing)
      if (veto || binding.length > 0) return undefined
      const { support, vetoed } = siblings.standing(old, next)
      const isRelabelled = edited.some((facet) => facet.role === 'label') && edited.some((facet) => facet.role === 'setting')
      return support === 0 || vetoed || isRelabelled
        ? undefined
        : { old, next, evidence: [{ kind: 'siblings', count: support }], firm: false, edited }
    },
  })
}

interface TwinSearch {
  kind: Exclude<Evidence, { kind: 'values' | 'follows' | 'user' | 'siblings' | 'deleted-block' | 'mistyped-block' }>['kind']
  keysOfOld(old: Change, context: Context): string[]
  keysOfNew(next: Change, context: Context): string[]
  /** Whether the key alone says enough, also where both blocks are there before and after. */
  isTelling?: boolean
}

function twinSearch({ kind, keysOfOld, keysOfNew, isTelling = false }: TwinSearch): Pass {
  return (context) => {
    const { pairing } = context
    const lookAlikes = new LookAlikes(context)
    const inFamily = (change: Change, keys: string[]): string[] => keys.map((key) => `${familyOf(change.type)} ${key}`)
    return pairByKeys({
      olds: pairing.olds,
      news: pairing.news,
      keysOfOld: (old) => inFamily(old, keysOfOld(old, context)),
      keysOfNew: (next) => inFamily(next, keysOfNew(next, context)),
      propose: (old, next) => {
        const comparison = compare(old, next, pairing)
        if (comparison.pending.length > 0 || !areTwins(old, comparison)) return undefined
        const isSameBlock = blockAddress(old) === blockAddress(next)
        if (!isSameBlock && !areIdentical(comparison) && context.siblings.standing(old, next).support === 0) return undefined
        if (lookAlikes.areApart(old, next) || !(isTelling || isSameBlock || lookAlikes.isBlockReplaced(old, next))) return undefined
        const hasKey = keysOf(old).some((key) => typeof key === 'string')
        const reason =
          kind !== 'same-body' ? kind : isSameBlock ? 'same-block' : hasKey ? 'key' : old.block === next.block ? 'same-name' : kind
        return { old, next, evidence: [{ kind: reason }], firm: false, edited: comparison.edited }
      },
    })
  }
}

/** The keys that each step's index stood for, where `count` was the length of a list. */
function listedKeys(old: Change, { pairing }: Context): Key[][] {
  const { base, plan } = pairing.input
  const steps = stepsAtBase(old)
  const choices = steps.map(({ block, key }, depth): Key[] => {
    const item = typeof key === 'number' ? base?.countedList(plan.modules.of(steps.slice(0, depth)), block)?.items[key] : undefined
    return item === undefined || !isKnown(item) ? [key] : typeof item === 'number' ? [String(item)] : unique(stringsIn(item))
  })
  return choices.some((keys, depth) => keys[0] !== steps[depth]?.key) ? combinations(choices) : []
}

/** The object's own keys, and those that firm siblings have turned them into. */
function possibleKeys(old: Change, { pairing, siblings }: Context): Key[][] {
  const steps = stepsOf(old)
  const ownerOf = (depth: number): Change['module'] => pairing.input.plan.modules.of(steps.slice(0, depth))
  return combinations(steps.map(({ key }, depth) => (key === undefined ? [key] : [key, ...siblings.keysFor(ownerOf(depth), key)])))
}

/** From the narrowest place to look to the widest. */
function widening(kind: TwinSearch['kind'], keysFor: (old: Change, context: Context) => Key[][], spell = keyText): TwinSearch[] {
  const within = (placesOfOld: (old: Change, context: Context) => string[], placesOfNew = placesOfOld): TwinSearch => ({
    kind,
    keysOfOld: (old, context) => keysFor(old, context).flatMap((keys) => placesOfOld(old, context).map((place) => place + spell(keys))),
    keysOfNew: (next, context) => placesOfNew(next, context).map((place) => place + spell(keysOf(next))),
  })
  const textOf = (side: 'base' | 'head', steps: Step[], { pairing }: Context): string[] => {
    const blocks = [steps.slice(0, -1), steps].map((part) => pairing.input[side]?.configuration.block(part))
    return blocks[1]?.file ? [`${steps.at(-1)?.block.split('.')[0]} ${blocks.map((block) => squeeze(block?.text)).join(' ')}`] : []
  }
  const samePlace = (change: Change): string[] => [change.block, change.module.path]
  return [
    within((change) => [blockAddress(change)]),
    // Renamed in place, or moved under the same name: where both would fit, neither is taken.
    within(
      (old, { siblings }) => [...samePlace(old), ...siblings.modulesFor(old.module)],
      (next) => [...samePlace(next), next.module.prefix],
    ),
    within((change) => [`${change.module.steps[0]?.block} ${change.block}`]),
    within(
      (old, context) => textOf('base', stepsAtBase(old), context).map((text) => `${old.block} ${text}`),
      (next, context) => textOf('head', stepsOf(next), context).map((text) => `${next.block} ${text}`),
    ),
    within(
      (old, context) => textOf('base', stepsAtBase(old), context),
      (next, context) => textOf('head', stepsOf(next), context),
    ),
    within(() => ['']),
  ]
}

/** Copies folded into a `for_each` keep their names as keys, and the other way round. */
function namesAndKeys(change: Change, wanted: 'names' | 'keys'): string[] {
  const steps = stepsOf(change)
  const words = steps.flatMap((step) =>
    wanted === 'names' ? (step.key === undefined ? [nameOf(step)] : []) : typeof step.key === 'string' ? [step.key] : [],
  )
  return words.flatMap((word) => [normalName(word), ...(wanted === 'names' ? normalName(word).split('_') : [])])
}

const nameAsKey = (oldSide: 'names' | 'keys', newSide: 'names' | 'keys', sameBlock: boolean): TwinSearch => {
  const keys = (change: Change, side: 'names' | 'keys'): string[] =>
    unique(namesAndKeys(change, side)).map((word) => (sameBlock ? `${change.block} ${word}` : word))
  return { kind: 'name-as-key', keysOfOld: (old) => keys(old, oldSide), keysOfNew: (next) => keys(next, newSide), isTelling: true }
}

/** A block with one instance that changes how it repeats. One key giving way to another is not that. */
const bySoleInstance: Pass = (context) => {
  const { olds, news } = context.pairing
  const only = (changes: Iterable<Change>): Set<Change> =>
    new Set([...groupBy(changes, blockAddress).values()].filter((group) => group.length === 1).flat())
  const [soleOlds, soleNews] = [only(olds), only(news)]
  const shape = (change: Change): string =>
    keysOf(change)
      .map((key) => (typeof key === 'string' ? 'key' : ''))
      .join('')
  const searches = [blockAddress, (change: Change): string => change.block, (): string => ''].map((place) =>
    twinSearch({
      kind: 'same-body',
      keysOfOld: (old) => (soleOlds.has(old) ? [place(old)] : []),
      keysOfNew: (next) => (soleNews.has(next) ? [place(next)] : []),
    }),
  )
  for (const search of searches) {
    const pairs = search(context).filter(({ old, next }) => shape(old) !== shape(next))
    if (pairs.length > 0) return pairs
  }
  return []
}

/** What the author's own `moved` blocks say: one that this change deleted, or one that is a slip away from right. */
export const byMovedBlocks: Pass = ({ pairing }) => {
  const { base, head } = pairing.input
  const candidates: [Change, Change, Evidence][] = []
  const isSlip = (a: string, b: string): boolean => distance(a, b) <= 2
  const news = new Map([...pairing.news].map((next) => [next.address, next]))
  const few = (changes: Iterable<Change>): Map<string, Change[]> =>
    new Map([...groupBy(changes, (change) => familyOf(change.type))].filter(([, group]) => group.length <= MOST_PER_KEY))
  for (const old of base && hasMovedBlocks(base.configuration) ? pairing.olds : []) {
    for (const { otherEnd, block } of base ? mentionsOf(base.configuration, stepsAtBase(old), 'from') : []) {
      const onward = mentionsOf(head.configuration, otherEnd, 'from').map((mention) => mention.otherEnd)
      const next = [otherEnd, ...onward].map((steps) => news.get(formatSteps(steps))).find(isDefined)
      if (next) candidates.push([old, next, { kind: 'deleted-block', place: placeAtBase(block) }])
    }
  }
  if (hasMovedBlocks(head.configuration)) {
    const [oldsByFamily, newsByFamily] = [few(pairing.olds), few(pairing.news)]
    const isSlipOfName = (a: Step[], b: Step[]): boolean =>
      keyText(a.map(({ key }) => key)) === keyText(b.map(({ key }) => key)) && isSlip(withoutKeys(a), withoutKeys(b))
    const slips = new Map<Change, [Change, Evidence][]>()
    for (const next of pairing.news) {
      for (const { otherEnd, block } of mentionsOf(head.configuration, stepsOf(next), 'to')) {
        const near = (oldsByFamily.get(familyOf(next.type)) ?? []).filter((old) => isSlipOfName(stepsOf(old), otherEnd))
        for (const old of near) addTo(slips, old, [next, { kind: 'mistyped-block', place: placeOf(block) }])
      }
    }
    for (const old of pairing.olds) {
      const [mention] = old.previousAddress ? mentionsOf(head.configuration, stepsOf(old), 'to') : []
      const near = (mention && newsByFamily.get(familyOf(old.type))?.filter((next) => isSlipOfName(stepsOf(old), stepsOf(next)))) ?? []
      for (const next of near) addTo(slips, old, [next, { kind: 'mistyped-block', place: placeOf(mention?.block) }])
    }
    for (const [old, found] of slips) for (const [next, evidence] of found) candidates.push([old, next, evidence])
  }
  return unrivalled(
    candidates.flatMap(([old, next, evidence]): Pair[] => {
      const { veto, binding, edited } = compare(old, next, pairing)
      return veto || binding.length > 0 ? [] : [{ old, next, evidence: [evidence], firm: false, edited }]
    }),
  )
}

export const LIST_PASSES = widening('list', listedKeys).map(twinSearch)

export const SOURCE_PASSES = [
  ...widening('same-body', possibleKeys).map(twinSearch),
  ...[true, false].flatMap((sameBlock) => [nameAsKey('names', 'keys', sameBlock), nameAsKey('keys', 'names', sameBlock)]).map(twinSearch),
  // Gaining or losing `count` adds or drops a [0].
  ...widening('same-body', possibleKeys, (keys) => keyText(keys.filter((key) => key !== 0))).map(twinSearch),
  bySoleInstance,
]
