// Who uses an object. Twins whose users have nothing to do with each other serve different ends.
import { once } from '../common/collections'
import { evaluateArgument } from '../hcl/evaluate'
import type { Reference, Value } from '../hcl/values'
import { ROOT_MODULE } from '../plan/address'
import { child, type Json, marksAnything, valueAt } from '../plan/json'
import type { Change, ValueChange } from '../plan/plan'
import { compare } from './compare'
import { leavesOf, type Pairing } from './pairing'
import { familyOf } from './roles'
import { MOST_PER_KEY } from './search'

/** A resource, or an output of the root module. */
type User = Change | ValueChange

const SHORTEST_TELLING = 8
const isResource = (user: User): user is Change => 'address' in user

/** What each root output that is not known yet is made of. */
export function unknownOutputs({
  input: { plan, head },
}: Pairing): { name: string; output: ValueChange; value: Value }[] {
  const root = head.scope(ROOT_MODULE)
  return [...plan.outputs].flatMap(([name, output]) => {
    const block = marksAnything(output.unknown) ? root?.module.source.outputs.get(name) : undefined
    return block && root
      ? [{ name, output, value: evaluateArgument(block, 'value', root) ?? null }]
      : []
  })
}

export class Users {
  private readonly ofNew = once(() => {
    const { pairing } = this
    const uses = new Map<Change, { user: User; reference: Reference }[]>()
    const note = (user: User, value: Value): void => {
      for (const reference of pairing.wants.head.waitsFor(value))
        uses.getOrInsert(reference.change, []).push({ user, reference })
    }
    for (const user of pairing.input.plan.changes) {
      if (user.managed && user.after && user.action !== 'none')
        for (const { value, isPlain } of pairing.wants.of(user)) if (!isPlain) note(user, value)
    }
    for (const { output, value } of unknownOutputs(pairing)) note(output, value)
    return uses
  })

  /** The objects and outputs that change, by each longer string that they held. */
  private readonly holders = once(() => {
    const { changes, outputs } = this.pairing.input.plan
    const holders = new Map<string, User[]>()
    for (const user of [...changes, ...outputs.values()]) {
      if (user.action !== 'none')
        for (const leaf of new Set(leavesOf(user.before)))
          if (leaf.length >= SHORTEST_TELLING) holders.getOrInsert(leaf, []).push(user)
    }
    return holders
  })

  constructor(private readonly pairing: Pairing) {}

  /** Those that held a value which the provider made for `old`. One that many hold, such as an account's id, is not its own. */
  private ofOld(old: Change, next: Change): User[] {
    const made = Object.entries(old.before ?? {}).filter(
      ([name]) =>
        child(next.unknown, name) === true &&
        this.pairing.wants.of(next).every(({ facet }) => facet.attribute !== name),
    )
    const holders = made.map(([, value]) =>
      typeof value === 'string' ? (this.holders().get(value) ?? []) : [],
    )
    const isOwn = (users: User[]): boolean =>
      users.length <= MOST_PER_KEY &&
      !users.some((user) => user !== old && isResource(user) && user.type === old.type)
    return holders
      .filter(isOwn)
      .flat()
      .filter((user) => user !== old)
  }

  private couldBeOne(before: User, after: User, oldValue: Json | undefined): boolean {
    if (before === after) return true
    // An output may be renamed along with what it shows.
    if (!isResource(before) || !isResource(after))
      return (
        !isResource(before) &&
        !isResource(after) &&
        before.action === 'delete' &&
        leavesOf(before.before).includes(String(oldValue))
      )
    const { pairing } = this
    if (pairing.byNew.has(after)) return pairing.byNew.get(after)?.old === before
    return (
      pairing.olds.has(before) &&
      pairing.news.has(after) &&
      familyOf(before.type) === familyOf(after.type) &&
      !compare(before, after, pairing).veto
    )
  }

  serveOthers(old: Change, next: Change): boolean {
    const uses = this.ofNew().get(next)?.slice(0, MOST_PER_KEY) ?? []
    const earlier = uses.length > 0 ? this.ofOld(old, next) : []
    // A user that stays may hold the old value inside a longer string, where it is not found.
    const isOpen = uses.some(
      ({ user }) =>
        user.action !== 'create' &&
        !earlier.includes(user) &&
        leavesOf(user.before).some((leaf) =>
          leavesOf(old.before).some((own) => own.length >= SHORTEST_TELLING && leaf.includes(own)),
        ),
    )
    return (
      earlier.length > 0 &&
      !isOpen &&
      !uses.some(({ user, reference }) =>
        earlier.some((before) =>
          this.couldBeOne(before, user, valueAt(old.before, reference.path)),
        ),
      )
    )
  }
}
