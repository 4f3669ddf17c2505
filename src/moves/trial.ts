// Reads a plan in which objects were moved on trial. Their values are known there, so a user's
// `before` holds the twin that it had, and its `after` the twin that sits where it now refers to.
import { sole, unique } from '../common/collections'
import type { Json } from '../plan/json'
import type { Change, Plan } from '../plan/plan'
import { attributesOf } from './attributes'
import { type Candidate, hasClue } from './evidence'
import type { Match } from './match'
import type { Witness } from './pairing'
import { Leaves, plannedValue, unknownNames } from './values'

export interface Testimony {
  witnesses: Witness[]
  /** A user that did not change. It may take its objects in any order, as from a sorted list. */
  unchanged: Witness[]
}

/** One attribute of a user that was unknown in the first plan, as the trial shows it. */
interface Use {
  user: string
  before: Json | undefined
  after: Json | undefined
  /** The one moved object that it refers to, where the sources say so. */
  target?: Candidate
}

function usesIn(trial: Plan, match: Match, placed: Map<Change, Candidate>): Use[] {
  const { plan, head } = match.input
  const uses: Use[] = []
  for (const { address, managed, before, after } of trial.changes) {
    const user = plan.byAddress.get(address)
    const own = user && placed.get(user)
    // A twin that is itself placed on trial cannot vouch for another.
    const isGuess =
      own !== undefined &&
      !hasClue(own, 'unique-name', 'name', 'values', 'settings') &&
      match.questions.has(own.old)
    if (!managed || !user || !before || !after || isGuess) continue
    for (const name of unknownNames(user)) {
      const targets = head.waitsFor(plannedValue(head, user, name)).map(({ change }) => change)
      if (targets.length === 0 && !head.argument(user.module, user, name)) continue
      const target = sole(unique(targets.flatMap((change) => placed.get(change) ?? [])))
      uses.push({ user: address, before: before[name], after: after[name], target })
    }
  }
  for (const [name, { before, after }] of trial.outputs)
    uses.push({ user: `output.${name}`, before, after })
  return uses.filter(({ before, after }) => before && after)
}

/** Where users hold only a digest, one user's old digest turns up at the twin that made it. */
function byDigests(uses: Use[]): Witness[] {
  const known = uses.filter(({ target }) => target)
  const byNewValue = Map.groupBy(known, ({ after }) => JSON.stringify(after))
  return known.flatMap(({ user, before, target }) => {
    const makers = unique(byNewValue.get(JSON.stringify(before))?.map((use) => use.target) ?? [])
    const maker = sole(makers)
    return maker && target ? [{ old: maker.old, next: target.next, user, isFromEngine: true }] : []
  })
}

/** `placement` are the pairs that the trial's `moved` blocks made. */
export function readTrial(trial: Plan, match: Match, placement: Candidate[]): Testimony {
  const placed = new Map<Change, Candidate>()
  for (const pair of placement) placed.set(pair.old, pair).set(pair.next, pair)
  const uses = usesIn(trial, match, placed)
  const testimony: Testimony = { witnesses: [], unchanged: [] }
  const slot = attributesOf('output').child('value')
  const hashed: Use[] = []
  for (const use of uses) {
    const [before, after] = [new Leaves(use.before, slot), new Leaves(use.after, slot)]
    if (match.ownersOf(use.before).length === 0) hashed.push(use)
    for (const [attribute, texts] of before.texts) {
      const old = sole(match.ownersOf(texts))
      const given = sole(match.ownersOf(after.texts.get(attribute)))
      const next = given && placed.get(given)?.next
      if (!old || !next) continue
      const witness = { old, next, user: use.user, isFromEngine: true }
      testimony[old === given ? 'unchanged' : 'witnesses'].push(witness)
    }
  }
  testimony.witnesses.push(...byDigests(hashed))
  return testimony
}
