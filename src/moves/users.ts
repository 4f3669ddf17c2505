// Who uses an object. Look-alikes whose users have nothing to do with each other serve other ends.
import { groupBy, once } from '../common/collections'
import { evaluateArgument } from '../hcl/evaluate'
import type { Value } from '../hcl/values'
import { ROOT_MODULE } from '../plan/address'
import { marksAnything } from '../plan/json'
import type { Change, ValueChange } from '../plan/plan'
import { attributesOf, familyOf } from './attributes'
import { SlotReader, type Slots } from './links'
import type { Pairing } from './pairing'
import { ValueIndex } from './stored'
import { COMPUTED, plannedValue, unknownNames, writtenUnknownNames } from './values'

/** A resource, or an output of the root module. */
export type User = Change | ValueChange

export const isResource = (user: User): user is Change => 'address' in user

const NOBODY = new Set<User>()
const SHORTEST_TELLING = 8
/** The provider works these out too, but they are the same for many objects. */
const COMMON = /owner|account|region|zone|status|state|type|version/

export class Users {
  /** The root outputs that are not known yet, each with what it is made of and what it held. */
  readonly outputs = once(() => {
    const { plan, head } = this.pairing.input
    const root = head.scope(ROOT_MODULE)
    const outputs = new Map<User, { name: string; value: Value; slots: Slots }>()
    for (const [name, output] of plan.outputs) {
      const block = marksAnything(output.unknown) && root?.module.source.outputs.get(name)
      if (!block || !root) continue
      const value = evaluateArgument(block, 'value', root) ?? null
      const slots = new SlotReader(head, this.pairing.stored)
      slots.read(output.before, value, attributesOf('output').child('value'), true)
      outputs.set(output, { name, value, slots })
    }
    return outputs
  })

  private readonly referrers = once(() => {
    const { plan, head } = this.pairing.input
    const referrers = new Map<Change, Set<User>>()
    const note = (user: User, value: Value): void => {
      for (const { change } of head.waitsFor(value))
        referrers.getOrInsert(change, new Set()).add(user)
    }
    for (const user of plan.changes) {
      if (!user.managed) continue
      for (const name of writtenUnknownNames(head, user)) note(user, plannedValue(head, user, name))
    }
    for (const [output, { value }] of this.outputs()) note(output, value)
    return referrers
  })

  /** The old objects, by the values that the provider made for them. */
  readonly madeValues = once(() => {
    const { input, olds, news } = this.pairing
    const made = new Map<string, string[]>()
    for (const [family, [sample]] of groupBy(news, ({ type }) => familyOf(type))) {
      const isMade = (name: string): boolean =>
        !COMMON.test(name) && plannedValue(input.head, sample, name) === COMPUTED
      made.set(family, unknownNames(sample).filter(isMade))
    }
    return new ValueIndex([...olds], ({ type, before }) =>
      (made.get(familyOf(type)) ?? [])
        .map((name) => before?.[name])
        .filter((value) => typeof value === 'string' && value.length >= SHORTEST_TELLING),
    )
  })

  private readonly holders = once(() => {
    const { input } = this.pairing
    const holders = new Map<Change, User[]>()
    for (const user of [...input.plan.changes, ...input.plan.outputs.values()]) {
      if (user.action === 'none' || user.action === 'read') continue
      for (const old of this.madeValues().ownersOf(user.before)) {
        if (!isResource(user) || user.type !== old.type) holders.getOrInsert(old, []).push(user)
      }
    }
    return holders
  })

  constructor(private readonly pairing: Pairing) {}

  /** Those that will refer to a planned object. */
  ofNew(next: Change): ReadonlySet<User> {
    return this.referrers().get(next) ?? NOBODY
  }

  /** Those that held a value which the provider made for an old object. */
  ofOld(old: Change): User[] {
    return this.holders().get(old) ?? []
  }
}
