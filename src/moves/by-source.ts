// For twins, which have no telling values of their own: what their keys, their names and their blocks say.
import { groupBy, unique } from '../common/collections'
import type { Evaluation } from '../hcl/evaluation'
import { squeeze } from '../hcl/syntax'
import { formatKey, type Key, nameOf, type Step } from '../plan/address'
import { stringsIn } from '../plan/json'
import { blockAddress, type Change, stepsOf } from '../plan/plan'
import { areIdentical, areTwins, compare } from './compare'
import { callArguments, listAt } from './look-alikes'
import { stepsAtBase } from './old-object'
import type { Likeness } from './pairing'
import { familyOf } from './roles'
import { type Context, MOST_PER_KEY, pairByKeys, type Pass } from './search'

const keyText = (keys: Key[]): string => keys.map(formatKey).join('')
const keysOf = (change: Change): Key[] => [
  ...change.module.steps.map((step) => step.key),
  change.key,
]
const normalName = (name: string): string => name.toLowerCase().replace(/[^a-z\d]+/g, '_')

function combinations(choices: Key[][]): Key[][] {
  if (choices.every((keys) => keys.length === 1)) return [choices.map((keys) => keys[0])]
  return choices.reduce<Key[][]>(
    (lists, keys) =>
      lists.flatMap((list) => keys.map((key) => [...list, key])).slice(0, MOST_PER_KEY),
    [[]],
  )
}

interface TwinSearch {
  kind: Likeness
  keysOfOld(old: Change, context: Context): string[]
  keysOfNew(next: Change, context: Context): string[]
  /** Whether the key alone says enough, also where both blocks are there before and after. */
  isTelling?: boolean
}

function twinSearch({ kind, keysOfOld, keysOfNew, isTelling = false }: TwinSearch): Pass {
  return (context) => {
    const { pairing, lookAlikes } = context
    const inFamily = (change: Change, keys: string[]): string[] =>
      keys.map((key) => `${familyOf(change.type)} ${key}`)
    return pairByKeys({
      olds: pairing.olds,
      news: pairing.news,
      keysOfOld: (old) => inFamily(old, keysOfOld(old, context)),
      keysOfNew: (next) => inFamily(next, keysOfNew(next, context)),
      propose: (old, next) => {
        const comparison = compare(old, next, pairing)
        if (comparison.pending.length > 0 || !areTwins(old, comparison)) return undefined
        const isSameBlock = blockAddress(old) === blockAddress(next)
        const hasKey = keysOf(old).some((key) => typeof key === 'string')
        const keepsKey = hasKey && keyText(keysOf(old)) === keyText(keysOf(next))
        if (
          !isSameBlock &&
          !keepsKey &&
          !areIdentical(comparison) &&
          context.siblings.standing(old, next).support === 0
        )
          return undefined
        if (
          lookAlikes.areApart(old, next) ||
          !(isTelling || isSameBlock || lookAlikes.isBlockReplaced(old, next))
        )
          return undefined
        const reason =
          kind !== 'same-body'
            ? kind
            : isSameBlock
              ? 'same-block'
              : hasKey
                ? 'key'
                : old.block === next.block
                  ? 'same-name'
                  : kind
        return { old, next, evidence: [{ kind: reason }], firm: false, edited: comparison.edited }
      },
    })
  }
}

/** An address's keys with each index replaced by the item that it stands for. Empty where no `count` is the length of a list. */
function listedKeys(side: Evaluation | undefined, steps: Step[]): Key[][] {
  if (!side || !steps.some(({ key }) => typeof key === 'number')) return []
  const choices = steps.map(({ key }, depth): Key[] => {
    const item = listAt(side, steps, depth)?.[Number(key)]
    return item === undefined
      ? [key]
      : typeof item === 'number'
        ? [String(item)]
        : unique(stringsIn(item))
  })
  return choices.some((keys, depth) => keys[0] !== steps[depth]?.key) ? combinations(choices) : []
}

/** The object's own keys, and those that firm siblings have turned them into. */
function possibleKeys(old: Change, { pairing, siblings }: Context): Key[][] {
  const steps = stepsOf(old)
  const ownerOf = (depth: number): Change['module'] =>
    pairing.input.plan.modules.of(steps.slice(0, depth))
  return combinations(
    steps.map(({ key }, depth) =>
      key === undefined ? [key] : [key, ...siblings.keysFor(ownerOf(depth), key)],
    ),
  )
}

type KeysFor = (change: Change, context: Context) => Key[][]

/** From the narrowest place to look to the widest. */
function widening(
  kind: Likeness,
  keysFor: KeysFor,
  newKeysFor: KeysFor = (next) => [keysOf(next)],
  spell = keyText,
): TwinSearch[] {
  const inEach = (places: string[], keyLists: () => Key[][]): string[] => {
    const found: string[] = []
    for (const keys of places.length > 0 ? keyLists() : [])
      for (const place of places) found.push(place + spell(keys))
    return found
  }
  const within = (
    placesOfOld: (old: Change, context: Context) => string[],
    placesOfNew = placesOfOld,
  ): TwinSearch => ({
    kind,
    keysOfOld: (old, context) => inEach(placesOfOld(old, context), () => keysFor(old, context)),
    keysOfNew: (next, context) =>
      inEach(placesOfNew(next, context), () => newKeysFor(next, context)),
  })
  const textOf = (side: 'base' | 'head', steps: Step[], { pairing }: Context): string[] => {
    const blocks = [steps.slice(0, -1), steps].map((part) =>
      pairing.input[side]?.configuration.block(part),
    )
    return blocks[1]?.file
      ? [
          `${steps.at(-1)?.block.split('.')[0]} ${blocks.map((block) => squeeze(block?.text)).join(' ')}`,
        ]
      : []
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
      (old, context) =>
        textOf('base', stepsAtBase(old), context).map((text) => `${old.block} ${text}`),
      (next, context) =>
        textOf('head', stepsOf(next), context).map((text) => `${next.block} ${text}`),
    ),
    within(
      (old, context) => textOf('base', stepsAtBase(old), context),
      (next, context) => textOf('head', stepsOf(next), context),
    ),
    within(() => ['']),
  ]
}

type Words = (change: Change) => string[]

const stringKeys: Words = (change) =>
  keysOf(change).flatMap((key) => (typeof key === 'string' ? [normalName(key)] : []))
const wholeNames: Words = (change) =>
  stepsOf(change).flatMap((step) => (step.key === undefined ? [normalName(nameOf(step))] : []))
const partsOfNames: Words = (change) => wholeNames(change).flatMap((name) => name.split('_'))

/** Copies folded into a `for_each` keep their names as keys, and the other way round. A mere part of a name says less. */
function nameAsKey(names: Words): TwinSearch[] {
  const directions = [
    [names, stringKeys],
    [stringKeys, names],
  ] as const
  return [(change: Change): string => change.block, (): string => ''].flatMap((place) =>
    directions.map(([ofOld, ofNew]) => ({
      kind: 'name-as-key' as const,
      keysOfOld: (old: Change) => unique(ofOld(old)).map((word) => `${place(old)} ${word}`),
      keysOfNew: (next: Change) => unique(ofNew(next)).map((word) => `${place(next)} ${word}`),
      isTelling: names === wholeNames,
    })),
  )
}

function calledWith(side: Evaluation | undefined, steps: Step[]): string[] {
  const given = callArguments(side, steps)
  return given.size > 0 ? [JSON.stringify([steps.at(-1), ...given])] : []
}

const SAME_ARGUMENTS: TwinSearch = {
  kind: 'same-arguments',
  keysOfOld: (old, { pairing }) => calledWith(pairing.input.base, stepsAtBase(old)),
  keysOfNew: (next, { pairing }) => calledWith(pairing.input.head, stepsOf(next)),
}

/** A block with one instance that changes how it repeats. One key giving way to another is not that. */
const bySoleInstance: Pass = (context) => {
  const { olds, news } = context.pairing
  const only = (changes: Iterable<Change>): Set<Change> =>
    new Set(
      [...groupBy(changes, blockAddress).values()].filter((group) => group.length === 1).flat(),
    )
  const [soleOlds, soleNews] = [only(olds), only(news)]
  const shape = (change: Change): string =>
    keysOf(change)
      .map((key) => (typeof key === 'string' ? 'key' : ''))
      .join('')
  const searches = [blockAddress, (change: Change): string => change.block, (): string => ''].map(
    (place) =>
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

export const LIST_PASSES = widening(
  'list',
  (old, { pairing }) => listedKeys(pairing.input.base, stepsAtBase(old)),
  (next, { pairing }) => [keysOf(next), ...listedKeys(pairing.input.head, stepsOf(next))],
).map(twinSearch)

export const SOURCE_PASSES = [
  ...widening('same-body', possibleKeys).map(twinSearch),
  ...[SAME_ARGUMENTS, ...nameAsKey(wholeNames), ...nameAsKey(partsOfNames)].map(twinSearch),
  // Gaining or losing `count` adds or drops a [0].
  ...widening('same-body', possibleKeys, undefined, (keys) =>
    keyText(keys.filter((key) => key !== 0)),
  ).map(twinSearch),
  bySoleInstance,
]
