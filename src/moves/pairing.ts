// What is settled so far: the pairs, what their users testify, and where their groups went.
import { increment } from '../common/collections'
import type { Evaluation } from '../hcl/evaluation'
import type { Change, Plan } from '../plan/plan'
import type { Candidate } from './evidence'
import { Placements } from './placement'
import { Stored } from './stored'

/** A user that held a value of `old` and will hold that of `next`, in the same slot. */
export interface Witness {
  old: Change
  next: Change
  user: string
  /** The user changes its own address too, or is named after the value. */
  isFirm?: boolean
  /** A plan of the engine showed it, where the others are read from the sources. */
  isFromEngine?: boolean
}

export interface MatchInput {
  plan: Plan
  head: Evaluation
  base: Evaluation | undefined
  /** Destroys and creates that something else explains. */
  excluded: Set<Change>
  /** What trial plans of the engine have shown. */
  witnesses?: Witness[]
}

/** A group that gathers objects from more places than this points to none of them. */
const MOST_ORIGINS = 8

export class Pairing {
  /** The destroys and the creates that may be moves, whether paired or not. */
  readonly olds = new Set<Change>()
  readonly news = new Set<Change>()
  readonly stored: Stored
  readonly before: Placements
  readonly after: Placements
  private readonly free: Set<Change>
  /** Each pair, under both of its objects. */
  private readonly pairs = new Map<Change, Candidate>()
  private readonly witnesses = new Map<Change, Map<Change, Witness>>()
  private readonly origins = new Map<string, Map<string, number>>()

  constructor(readonly input: MatchInput) {
    const { plan, head, base, excluded } = input
    this.stored = new Stored(plan, base)
    this.before = new Placements(plan, 'before', base)
    this.after = new Placements(plan, 'after', head)
    // An object that was deleted by hand comes back as a plain create.
    const vanished = plan.drift.filter(({ action }) => action === 'delete')
    const recreated = new Set(vanished.map(({ address }) => address))
    for (const change of plan.changes) {
      if (!change.managed || change.deposed || excluded.has(change)) continue
      if (change.action === 'delete' && change.before) this.olds.add(change)
      const isNew = change.action === 'create' && !recreated.has(change.address)
      if (isNew || change.importing) this.news.add(change)
    }
    this.free = this.olds.union(this.news)
  }

  add(pair: Candidate): void {
    this.pairs.set(pair.old, pair).set(pair.next, pair)
    this.free.delete(pair.old)
    this.free.delete(pair.next)
  }

  pairOf(change: Change): Candidate | undefined {
    return this.pairs.get(change)
  }

  isFree(change: Change): boolean {
    return this.free.has(change)
  }

  /** What an object in the state becomes: its partner, or itself if it keeps its address. */
  destinationOf(stored: Change): Change | undefined {
    return stored.after ? stored : this.pairs.get(stored)?.next
  }

  /** The object in the state that a planned one continues. */
  originOf(planned: Change): Change | undefined {
    return this.pairs.get(planned)?.old ?? (planned.before && planned)
  }

  /** Returns whether it says something new. */
  addWitness(witness: Witness): boolean {
    const known = this.witnessesOf(witness.old).get(witness.next)
    if (known && (known.isFirm || !witness.isFirm)) return false
    this.witnesses.getOrInsert(witness.old, new Map()).set(witness.next, witness)
    this.witnesses.getOrInsert(witness.next, new Map()).set(witness.old, witness)
    return true
  }

  /** By the object on the other side. */
  witnessesOf(change: Change): ReadonlyMap<Change, Witness> {
    return this.witnesses.get(change) ?? NOBODY
  }

  /** Notes that a pair went from its groups to others. Returns the groups for which that is news. */
  addJourneys({ old, next }: Candidate): string[] {
    const [from, to] = [this.before.of(old).groups, this.after.of(next).groups]
    const left = from.filter((group) => !to.includes(group))
    return to.filter((group) => {
      if (from.includes(group)) return false
      const origins = this.origins.getOrInsertComputed(group, () => new Map())
      const known = origins.size
      for (const origin of left) increment(origins, origin)
      return origins.size > known && known <= MOST_ORIGINS
    })
  }

  /** How many pairs went from one group to another. */
  travellers(from: string, to: string): number {
    return this.origins.get(to)?.get(from) ?? 0
  }

  originsOf(group: string): string[] {
    const origins = this.origins.get(group)?.keys() ?? [].values()
    return origins.take(MOST_ORIGINS).toArray()
  }
}

const NOBODY = new Map<Change, Witness>()
