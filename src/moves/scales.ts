// What weighing a candidate looks things up in. Each part is built when it is first needed.
import { once, sole } from '../common/collections'
import type { Change } from '../plan/plan'
import { Candidates } from './candidates'
import { declaredPairs } from './declared'
import { type Fit, fitOf } from './fit'
import type { Link } from './links'
import type { Pairing } from './pairing'
import type { Placements } from './placement'
import { Users } from './users'

/** Of a large group, or of many users, this many are asked. */
export const SAMPLE = 24

function byGroup(changes: Set<Change>, placements: Placements): Map<string, Change[]> {
  const members = new Map<string, Change[]>()
  for (const change of changes) {
    for (const group of placements.of(change).groups) members.getOrInsert(group, []).push(change)
  }
  return members
}

export class Scales {
  readonly candidates: Candidates
  readonly users: Users
  readonly declared = once(() => declaredPairs(this.pairing))
  readonly oldsByGroup = once(() => byGroup(this.pairing.olds, this.pairing.before))
  readonly newsByGroup = once(() => byGroup(this.pairing.news, this.pairing.after))
  readonly oldsByModuleAndType = once(() =>
    Map.groupBy(this.pairing.olds, (old) => old.module.prefix + old.type),
  )
  /** For two groups, the old objects of the one whose counterparts in the other are not they. */
  readonly objectors = new Map<string, Change[]>()
  private readonly fits = new Map<Change, Map<Change, Fit>>()

  constructor(readonly pairing: Pairing) {
    this.candidates = new Candidates(pairing, (old, next) => this.isFlawless(old, next))
    this.users = new Users(pairing)
  }

  fit(old: Change, next: Change): Fit {
    const byOld = this.fits.getOrInsertComputed(next, () => new Map())
    return byOld.getOrInsertComputed(old, () => fitOf(old, next, this.pairing))
  }

  /** Whether their own values make them two objects. */
  differ(old: Change, next: Change): boolean {
    return this.fit(old, next).conflicts.length > 0
  }

  private isFlawless(old: Change, next: Change): boolean {
    if (!this.pairing.isFree(old) || old.block !== next.block) return false
    const { conflicts, edited, links } = this.fit(old, next)
    return (
      conflicts.length + edited.length === 0 &&
      links.every((link) => this.stateOf(link) !== 'broken')
    )
  }

  /** Whether what a slot held has become what it will hold, or still may. */
  stateOf({ held, targets }: Link): 'kept' | 'open' | 'broken' {
    const { pairing } = this
    const wanted = new Set(targets)
    const arrives = (old: Change): boolean => {
      const destination = pairing.destinationOf(old)
      return destination !== undefined && (wanted.size === 0 || wanted.has(destination))
    }
    if (held.some(arrives)) return 'kept'
    const isFree = (change: Change): boolean => pairing.isFree(change)
    if (!held.some(isFree) || (wanted.size > 0 && !targets.some(isFree))) return 'broken'
    const [old, next] = [sole(held), sole(targets)]
    return old && next && this.differ(old, next) ? 'broken' : 'open'
  }
}
