// Decides which destroys and creates are one object.
import { sole } from '../common/collections'
import type { Change } from '../plan/plan'
import {
  byLikelihood,
  type Candidate,
  CLUES,
  doubtOf,
  firmnessOf,
  hasClue,
  strengthOf,
} from './evidence'
import type { Slots } from './links'
import { type MatchInput, Pairing, type Witness } from './pairing'
import { isResource } from './users'
import { Scales } from './scales'
import { weigh } from './weigh'

/** The strongest candidates are settled first, since each pair is evidence about others. */
const LEVELS = [CLUES['unique-name'], CLUES.name, CLUES.parent, CLUES.user, 0]
/** A move needs more than a tie-breaker. */
const WEAKEST = 2
/** How many rivals of a rival are woken. More than that beat none of the others. */
const MOST_WOKEN = 32
const MOST_SWEEPS = 3

export class Solver {
  readonly pairing: Pairing
  readonly scales: Scales
  readonly pairs: Candidate[] = []
  /** For each new object, the old ones that it could be, and the other way round. */
  private readonly rivals = new Map<Change, Set<Change>>()
  /** The new objects about which something was learnt since they were last weighed. */
  private readonly woken = new Set<Change>()
  private readonly crowded = new Set<Change>()
  private readonly waiting = LEVELS.map(() => new Set<Change>())
  private told = 0

  constructor(input: MatchInput) {
    this.pairing = new Pairing(input)
    this.scales = new Scales(this.pairing)
  }

  /** The free objects on the other side whose values do not rule them out. */
  rivalsOf(change: Change): Change[] {
    const free: Change[] = []
    for (const other of this.rivals.get(change) ?? [])
      if (this.pairing.isFree(other)) free.push(other)
    return free
  }

  private propose(old: Change, next: Change): boolean {
    if (!this.pairing.isFree(old) || !this.pairing.isFree(next) || old.after) return false
    if (this.scales.differ(old, next)) return false
    this.rivals.getOrInsertComputed(old, () => new Set()).add(next)
    this.rivals.getOrInsertComputed(next, () => new Set()).add(old)
    return true
  }

  private lookUp(next: Change): void {
    if (!this.pairing.isFree(next)) return
    this.waiting[0]?.add(next)
    this.scales.candidates.forget(next)
    for (const { old } of this.scales.declared().get(next) ?? []) this.propose(old, next)
    if (next.importing) return
    for (const old of this.scales.candidates.of(next).found) this.propose(old, next)
  }

  private hear(witness: Witness): void {
    const isHeard = this.propose(witness.old, witness.next) && this.pairing.addWitness(witness)
    if (isHeard) this.woken.add(witness.next)
  }

  /** A slot that held one old object and refers to one new object says that they are one. */
  private hearSlots({ links }: Pick<Slots, 'links'>, user: string, movesToo: boolean): void {
    const isFree = (change: Change): boolean => this.pairing.isFree(change)
    for (const { held, targets, attribute } of links) {
      const [old, next] = [sole(held.filter(isFree)), sole(targets.filter(isFree))]
      // A slot that can hold any of several objects does not point at the last one that is left.
      if (!old || !next || targets.length > held.length) continue
      this.hear({ old, next, user, isFirm: movesToo || attribute.role === 'name' })
    }
  }

  private hearUsersThatStay(): void {
    const { plan, excluded, witnesses = [] } = this.pairing.input
    for (const witness of witnesses) this.hear(witness)
    for (const user of plan.changes) {
      const stays = user.action === 'update' || user.action === 'replace'
      if (stays && !excluded.has(user))
        this.hearSlots(this.scales.fit(user, user), user.address, false)
    }
    for (const { name, slots } of this.scales.users.outputs().values()) {
      this.hearSlots(slots, `output.${name}`, false)
    }
  }

  /** A new pair wakes its parents, its children, its siblings and its rivals, and nothing else. */
  private tell(pair: Candidate): void {
    const { old, next } = pair
    this.hearSlots(this.scales.fit(old, next), next.address, true)
    for (const user of this.scales.users.ofNew(next)) if (isResource(user)) this.woken.add(user)
    for (const rival of this.rivalsOf(old)) this.woken.add(rival)
    for (const other of this.rivalsOf(next)) {
      const rivals = this.rivals.get(other)?.values().take(MOST_WOKEN) ?? []
      for (const rival of rivals) this.woken.add(rival)
    }
    // A pair that rests on addresses alone cannot vouch for its siblings.
    if (firmnessOf(pair) === 0) return
    for (const group of this.pairing.addJourneys(pair)) {
      for (const sibling of this.scales.newsByGroup().get(group) ?? []) this.woken.add(sibling)
    }
  }

  private beatsRivals(best: Candidate, others: Candidate[]): boolean {
    const isBeaten = (rival: Candidate): boolean =>
      rival.conflicts.length > 0 || byLikelihood(best, rival) < 0
    return (
      others.every(isBeaten) &&
      this.rivalsOf(best.old).every(
        (next) => next === best.next || isBeaten(weigh(best.old, next, this.scales, true)),
      )
    )
  }

  /** A pair is a move when it has no conflict, its clues outweigh its doubts, and it beats every rival. */
  private decide(next: Change, level: number): void {
    const olds = this.rivalsOf(next)
    const hasRivals = olds.length > 1 || olds.some((old) => (this.rivals.get(old)?.size ?? 0) > 1)
    const [best, ...others] = olds
      .map((old) => weigh(old, next, this.scales, hasRivals))
      .filter(({ conflicts }) => conflicts.length === 0)
      .sort(byLikelihood)
    if (!best) return
    const own = LEVELS.findIndex((least) => firmnessOf(best) >= least)
    if (own > level) return void this.waiting[own]?.add(next)
    const doubts = best.doubts.filter(({ kind }) => kind !== 'open-parent')
    const isEnough = strengthOf(best) >= WEAKEST && strengthOf(best) > doubtOf({ doubts })
    if (!isEnough || !this.beatsRivals(best, others)) return
    if (doubts.length < best.doubts.length) {
      // It is one object if its parents are, and that is evidence about them.
      const isFirm = firmnessOf(best) > 0 || hasClue(best, 'settings')
      if (isFirm) this.hearSlots(this.scales.fit(best.old, next), next.address, true)
      return
    }
    this.pairing.add(best)
    this.pairs.push(best)
  }

  private get isDone(): boolean {
    const { olds, news } = this.pairing
    return this.pairs.length === Math.min(olds.size, news.size)
  }

  /** Looks up the woken objects. Those with many namesakes wait until the certain pairs are made. */
  private lookUpWoken(): void {
    const { candidates } = this.scales
    for (const next of this.woken) {
      if (candidates.isCrowded(next)) this.crowded.add(next)
      else this.lookUp(next)
    }
    this.woken.clear()
    if (this.waiting[0]?.size) return
    for (const next of this.crowded) this.lookUp(next)
    this.crowded.clear()
  }

  solve(): this {
    if (this.isDone) return this
    this.hearUsersThatStay()
    // A pair can also lift a doubt far away, as that of a user's sibling, so what is left gets another look.
    for (let sweep = 0, known = -1; sweep < MOST_SWEEPS && known < this.pairs.length; sweep++) {
      known = this.pairs.length
      for (const next of this.pairing.news) if (this.pairing.isFree(next)) this.woken.add(next)
      this.work()
    }
    return this
  }

  private work(): void {
    while (!this.isDone) {
      for (const pair of this.pairs.slice(this.told)) this.tell(pair)
      this.told = this.pairs.length
      this.lookUpWoken()
      const level = this.waiting.findIndex((news) => news.size > 0)
      if (level < 0) break
      const news = [...(this.waiting[level] ?? [])]
      this.waiting[level]?.clear()
      for (const next of news) if (this.pairing.isFree(next)) this.decide(next, level)
    }
  }
}
