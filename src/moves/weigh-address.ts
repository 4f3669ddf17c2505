// What the two addresses, and the sources around them, say for and against a candidate.
import { once } from '../common/collections'
import type { Evaluation } from '../hcl/evaluation'
import { isLocalSource } from '../hcl/module'
import { literalOf, squeeze } from '../hcl/syntax'
import { formatKey, type Step } from '../plan/address'
import type { Candidate } from './evidence'
import type { Pairing } from './pairing'
import { type Instance, type Placement, wordsIn, wordsWith } from './placement'
import { isGeneration, wordsOf } from './spelling'

const SORTS = /^(?:password|passwd|pass|pw|secret|token|key|id|suffix|credential|random)s?$/
const VENDORED = /\/(?:vendor(?:ed)?|third[-_]party)\//
const META_ARGUMENTS = new Set(['source', 'version', 'count', 'for_each'])

/** The arguments of the module call that holds an object, as far as they are known texts. */
function callArguments(sources: Evaluation, steps: Step[]): Map<string, string> {
  const [owner, call] = [sources.modules.of(steps.slice(0, -2)), steps.at(-2)]
  const given = new Map<string, string>()
  for (const name of sources.configuration.block(steps.slice(0, -1))?.attributes.keys() ?? []) {
    const value = call && !META_ARGUMENTS.has(name) && sources.argument(owner, call, name)
    if (typeof value === 'string') given.set(name, value)
  }
  return given
}

function standForTheSame(a: Instance, b: Instance): boolean {
  if (a.item !== undefined && a.item === b.item) return true
  return a.ownTexts.some((text) => b.ownTexts.includes(text))
}

/** Whether the other address spells this key: `["orders"]` as `orders_db`, or a pair as `"a-b"`. */
function isSpelledIn({ texts, ownTexts }: Instance, words: Set<string>): boolean {
  const isThere = (text: string): boolean => {
    const own = wordsOf(text)
    return own.length > 0 && own.every((word) => words.has(word))
  }
  return ownTexts.some(isThere) || isThere(texts.join(' '))
}

/** The words of an address, without the names that the other has too. */
function ownWords(placement: Placement, other: Placement): Set<string> {
  const own = placement.names.filter((name) => !other.names.includes(name))
  return own.length === placement.names.length ? wordsIn(placement) : wordsWith(own, placement)
}

const keyTexts = ({ instances }: Placement): string =>
  instances.flatMap(({ texts }) => texts).join('-')

/** One candidate's way from its old address to its new one. */
export class Journey {
  readonly from: Placement
  readonly to: Placement
  /** The groups that it leaves, and those that it joins. */
  private readonly left: string[]
  private readonly joined: string[]
  private readonly words: () => [Set<string>, Set<string>]

  constructor(
    private readonly candidate: Candidate,
    private readonly pairing: Pairing,
  ) {
    const [from, to] = [pairing.before.of(candidate.old), pairing.after.of(candidate.next)]
    this.from = from
    this.to = to
    this.left = from.groups.filter((group) => !to.groups.includes(group))
    this.joined = to.groups.filter((group) => !from.groups.includes(group))
    this.words = once(() => [ownWords(from, to), ownWords(to, from)])
  }

  /** The most pairs that went from one of these groups to one of those. */
  travellers(left = this.left, joined = this.joined): number {
    let most = 0
    for (const to of joined) {
      for (const from of left) most = Math.max(most, this.pairing.travellers(from, to))
    }
    return most
  }

  /** An index says who an object is only where the same `count` gives the same number of them. */
  private keepsIndex(old: Instance, next: Instance): boolean {
    if (old.key !== next.key || old.size !== next.size || (old.item && next.item)) return false
    const { base, head } = this.pairing.input
    const depth = this.to.steps.findIndex(({ key }) => key === next.key)
    const count = literalOf(head.configuration.block(this.to.steps.slice(0, depth + 1)), 'count')
    return base !== undefined || count !== undefined
  }

  /** The keys on each side that the other side does not repeat, and that no sibling has led there. */
  private readKeys(): { isRepeated: boolean; gone: Instance[]; come: Instance[] } {
    const [olds, news] = [this.from.instances, this.to.instances]
    const [oldWords, newWords] = this.words()
    const isSame = (old: Instance, next: Instance): boolean =>
      standForTheSame(old, next) || this.keepsIndex(old, next)
    const gone = olds.filter(
      (old) => !news.some((next) => isSame(old, next)) && !isSpelledIn(old, newWords),
    )
    const come = news.filter(
      (next) => !olds.some((old) => isSame(old, next)) && !isSpelledIn(next, oldWords),
    )
    const isShared = ({ group }: Instance): boolean =>
      this.from.groups.includes(group) && this.to.groups.includes(group)
    const repeated = [...olds, ...news].filter((one) => !gone.includes(one) && !come.includes(one))
    // The key of a module that holds both says nothing about which of its objects this is.
    const isAround = (one: Instance): boolean =>
      isShared(one) &&
      this.candidate.old.module === this.candidate.next.module &&
      one.key !== this.candidate.old.key
    return {
      isRepeated: repeated.some((one) => !isAround(one)),
      gone: gone.filter(({ group }) => this.travellers([group], this.joined) === 0),
      come: come.filter(({ group }) => this.travellers(this.left, [group]) === 0),
    }
  }

  private get isSameBlock(): boolean {
    const [from, to] = [this.from.steps, this.to.steps]
    return from.length === to.length && from.every(({ block }, at) => block === to[at]?.block)
  }

  /** A rename takes the old block away and brings the new one. */
  private keepsABlock(): boolean {
    const { base, head } = this.pairing.input
    if (this.isSameBlock) return false
    if (head.configuration.block(this.from.steps)) return true
    if (!base) return this.pairing.before.hasInstances(this.candidate.next)
    // Where the base has only the new block, the rename was merged earlier and is not applied yet.
    return [this.from, this.to].every(({ steps }) => base?.configuration.block(steps))
  }

  /** `key_2026` and `key_2027`, `["blue"]` and `["green"]`, or `backup` and `backup_v2`. */
  get isSuccession(): boolean {
    const said = ({ steps, names }: Placement): Set<string> => {
      const keys = steps.map(({ key }) => (typeof key === 'string' ? key : ''))
      return new Set(wordsOf([...names, ...keys].join()))
    }
    const [old, next] = [said(this.from), said(this.to)]
    const changed = [...old.symmetricDifference(next)].filter((word) => word !== 'v')
    const shape = ({ steps }: Placement): string => steps.map(({ key }) => typeof key).join()
    return shape(this.from) === shape(this.to) && changed.length > 0 && changed.every(isGeneration)
  }

  /** Only a name or a key changes, in the same module and with the same kind of repetition. */
  get isMereRename(): boolean {
    const { old, next } = this.candidate
    return old.module.path === next.module.path && typeof old.key === typeof next.key
  }

  /** `backup` to `backup_fresh`, or `db_a` to `db_b`: the name stays, with another word on it. */
  get variesItsName(): boolean {
    const [old = [], next = []] = [this.from, this.to].map(({ names }) =>
      wordsOf(names.at(-1) ?? ''),
    )
    const kept = old.filter((word, at) => next[at] === word).length
    const isExtended = old.every((word) => next.includes(word)) && next.length > old.length
    const saysWhatItIs = next.every((word) => old.includes(word) || SORTS.test(word))
    return (
      this.isMereRename &&
      !saysWhatItIs &&
      (isExtended || (kept > 0 && kept === old.length - 1 && next.length === old.length))
    )
  }

  /** A downloaded module renames its resources in a new version, which is not its caller's doing. */
  private get isInUpgrade(): boolean {
    const { old, next } = this.candidate
    const { configuration } = this.pairing.input.head
    const isDownloaded = (_: Step, depth: number): boolean => {
      const source = literalOf(configuration.block(next.module.steps.slice(0, depth + 1)), 'source')
      return typeof source === 'string' && (!isLocalSource(source) || VENDORED.test(source))
    }
    return old.module === next.module && next.module.steps.some(isDownloaded)
  }

  /** The two calls of its module read the same, but for their names and their repetition. */
  private isCalledAlike(base: Evaluation): boolean {
    const spell = ({ configuration }: Evaluation, { steps }: Placement): string => {
      const attributes = [...(configuration.block(steps.slice(0, -1))?.attributes ?? [])]
      const given = attributes.filter(([name]) => name !== 'count' && name !== 'for_each')
      return given
        .map(([name, { text }]) => `${name}=${squeeze(text)}`)
        .sort()
        .join()
    }
    const before = spell(base, this.from)
    return before !== '' && before === spell(this.pairing.input.head, this.to)
  }

  private weighCall(): void {
    const { base, head } = this.pairing.input
    const { old, next, clues, doubts } = this.candidate
    if (old.module.prefix === next.module.prefix) return
    if (!base) {
      // One tenant's call may have given way to another's, and the plan has only the new arguments.
      const isSwapped = old.block === next.block && old.module.parent === next.module.parent
      const isRenamed = isSwapped && old.module.path !== next.module.path
      if (isRenamed) doubts.push({ kind: 'unknown-arguments' })
      return
    }
    const after = callArguments(head, this.to.steps)
    const shared = [...callArguments(base, this.from.steps)].filter(([name]) => after.has(name))
    if (shared.some(([name, value]) => after.get(name) !== value))
      doubts.push({ kind: 'other-arguments' })
    else if (old.block === next.block && (shared.length > 0 || this.isCalledAlike(base)))
      clues.push({ kind: 'same-arguments' })
  }

  private weighNames(isRepeated: boolean): void {
    const { old, next, clues } = this.candidate
    const [oldWords, newWords] = this.words()
    if (isRepeated) clues.push({ kind: 'key' })
    const isSameText = keyTexts(this.from) === keyTexts(this.to)
    const keys = ({ steps }: Placement): string => steps.map(({ key }) => formatKey(key)).join('')
    if (isRepeated && (isSameText || keys(this.from) === keys(this.to)))
      clues.push({ kind: 'exact-key' })
    if (this.isSameBlock) clues.push({ kind: 'same-block' })
    else if (old.block === next.block) clues.push({ kind: 'same-name' })
    else if (this.isInUpgrade) clues.push({ kind: 'upgrade' })
    if (oldWords.isSubsetOf(newWords) || newWords.isSubsetOf(oldWords))
      clues.push({ kind: 'same-words' })
  }

  /** Adds the clues and doubts of the addresses to the candidate. */
  weigh(): void {
    const { old, next, clues, doubts } = this.candidate
    const { isRepeated, gone, come } = this.readKeys()
    const count = this.travellers()
    const hasText = ({ texts }: Instance): boolean => texts.length > 0
    const isOtherKey = gone.some(hasText) && come.some(hasText)
    const unexplained = [...gone, ...come].filter(({ size }) => size > 1)
    if (isOtherKey) doubts.push({ kind: 'other-key' })
    else if (unexplained.length === 0) {
      this.weighNames(isRepeated)
      if (count > 0) clues.push({ kind: 'siblings', count })
    }
    if (count > 0) return
    // The arguments of a module say who the module is, and nothing about the keys inside it.
    const isOwnKey = ({ key }: Instance): boolean => key === old.key || key === next.key
    if (!isOtherKey && !unexplained.some(isOwnKey)) this.weighCall()
    if (this.isSuccession) doubts.push({ kind: 'successor' })
    if (this.keepsABlock()) doubts.push({ kind: 'block-stays' })
  }
}
