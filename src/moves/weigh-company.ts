// What the objects around a candidate say: those that use it, and those that stand beside it.
import { sole } from '../common/collections'
import { formatKey } from '../plan/address'
import type { Change } from '../plan/plan'
import { familyOf } from './attributes'
import { type Candidate, hasClue } from './evidence'
import type { Link, Slots } from './links'
import { SAMPLE, type Scales } from './scales'
import { isResource, type User } from './users'
import type { Journey } from './weigh-address'

/** The object itself, or its author, says who it is. Its company can then only raise a doubt. */
function speaksForItself(candidate: Candidate): boolean {
  return hasClue(candidate, 'name', 'values', 'lone-values', 'deleted-block', 'mistyped-block')
}

/** The slots of one user, as it was and as it will be. Undefined if these cannot be one user. */
function slotsOf(before: User, after: User, scales: Scales): Slots | undefined {
  if (!isResource(before) || !isResource(after)) {
    return before === after ? scales.users.outputs().get(after)?.slots : undefined
  }
  const { pairing } = scales
  if (pairing.destinationOf(before) === after) return scales.fit(before, after)
  const areFree = pairing.isFree(before) && pairing.isFree(after)
  const mayPair = areFree && familyOf(before.type) === familyOf(after.type)
  return mayPair && !scales.differ(before, after) ? scales.fit(before, after) : undefined
}

/** Both have users, and none of them goes on using the object in the same slot. */
function servesOthers({ old, next }: Candidate, scales: Scales): boolean {
  const now = scales.users.ofNew(next).values().take(SAMPLE).toArray()
  const earlier = now.length > 0 ? scales.users.ofOld(old) : []
  const leadsOn = ({ held, targets }: Link): boolean =>
    held.includes(old) && (targets.length === 0 || targets.includes(next))

  function goesOn(user: User): boolean {
    // An output may be renamed along with what it shows.
    if (!isResource(user) && user.action === 'delete') return now.some((one) => !isResource(one))
    const destination = isResource(user) ? scales.pairing.destinationOf(user) : user
    return (destination ? [destination] : now).some((after) => {
      const slots = slotsOf(user, after, scales)
      return slots && (slots.unknown.length > 0 || slots.links.some(leadsOn))
    })
  }

  return earlier.length > 0 && earlier.length <= SAMPLE && !earlier.some(goesOn)
}

export function weighUsers(candidate: Candidate, scales: Scales): void {
  const { old, next, clues, doubts, conflicts } = candidate
  const witness = scales.pairing.witnessesOf(old).get(next)
  if (witness) clues.push({ kind: witness.isFirm ? 'close-user' : 'user', address: witness.user })
  const against = [old, next]
    .flatMap((change) => scales.pairing.witnessesOf(change).values().take(SAMPLE).toArray())
    .filter((other) => other !== witness)
  const crossed = against.find((other) => other.isFromEngine)
  if (crossed) doubts.push({ kind: 'crossed', address: crossed.user })
  else if (against[0]) doubts.push({ kind: 'users-disagree', address: against[0].user })
  else if (!witness && servesOthers(candidate, scales)) {
    const reasons = speaksForItself(candidate) || hasClue(candidate, 'parent') ? doubts : conflicts
    reasons.push({ kind: 'other-users' })
  }
}

/** The old objects of one group whose counterparts in another group are other objects. */
function objectorsTo(from: string, to: string, scales: Scales): Change[] {
  const olds = scales.oldsByGroup().get(from)?.slice(0, SAMPLE) ?? []
  const news = scales.newsByGroup().get(to)?.slice(0, SAMPLE) ?? []
  const placeOf = ({ block, key }: Change): string => block + formatKey(key)
  return olds.filter((old) => {
    const ofType = (changes: Change[]): Change[] => changes.filter(({ type }) => type === old.type)
    const namesake = sole(ofType(news).filter((next) => placeOf(next) === placeOf(old)))
    const next = namesake ?? (ofType(olds).length === 1 ? sole(ofType(news)) : undefined)
    return next !== undefined && scales.differ(old, next)
  })
}

/** When `module.blue` gives way to `module.green`, the databases' names show it for the passwords. */
export function weighSiblings(candidate: Candidate, journey: Journey, scales: Scales): void {
  const { old, next, doubts, conflicts } = candidate
  const { pairing } = scales
  const routes = [
    [journey.from.closest, journey.to.closest],
    [old.module.prefix, next.module.prefix],
  ] as const
  for (const [from, to] of routes) {
    // The root, or a module that is merely around the other, is no group of siblings.
    if (from.startsWith(to) || to.startsWith(from)) continue
    const objectors = scales.objectors
      .getOrInsertComputed(`${from}\n${to}`, () => objectorsTo(from, to, scales))
      .filter((other) => !pairing.pairOf(other))
    const travellers = pairing.travellers(from, to)
    if (objectors.length === 0 || objectors.length < travellers) continue
    const reasons = speaksForItself(candidate) || travellers > 0 ? doubts : conflicts
    return void reasons.push({ kind: 'other-siblings', address: objectors[0]?.address })
  }
}
