// What names an object, as digests that can be compared between stacks.
import { sha256 } from '../../common/bytes'
import { type Attribute, isGenerator, type Role } from '../../moves/attributes'
import { textsByRole } from '../../moves/identity'
import { formatKey } from '../../plan/address'
import { marksAnything, maskAt } from '../../plan/json'
import type { Change } from '../../plan/plan'
import type { Identity } from '../types/moves'

/** What makes the key: the first of these that the object has. */
const TIERS: ((attribute: Attribute) => boolean)[] = [
  ({ isPrefix }) => isPrefix,
  ({ role }) => role === 'name',
  ({ role }) => role === 'locator',
  ({ role }) => role === 'label',
]
const BINDING: Role[] = ['name', 'scope', 'locator']

export function identityOf(change: Change, side: 'before' | 'after'): Identity {
  const binding: Role[] = isGenerator(change.type) ? [...BINDING, 'setting'] : BINDING
  const masks = [change.beforeMask, change.afterMask, change.unknown]
  const known = [...textsByRole(change, side, [...binding, 'label'])].filter(
    ([{ path }]) => !masks.some((mask) => marksAnything(maskAt(mask, path))),
  )
  // A parent's id is unknown where the parent moves along, so it can only speak against a match.
  const own = known.filter(([{ name }]) => !/_(?:id|arn)$/.test(name))
  const telling = TIERS.map((isIn) => own.filter(([attribute]) => isIn(attribute))).find(
    (found) => found.length > 0,
  )
  const digest = (text: string): string => sha256(`${change.type} ${text}`).slice(0, 24)
  const spelled = telling?.map(([{ keys }, text]) => `${keys.join('.')}=${text}`)
  const places = known.filter(([{ role }]) => binding.includes(role))
  return {
    key: digest(spelled?.sort().join('\n') ?? change.block + formatKey(change.key)),
    isWeak: !telling,
    places: Object.fromEntries(
      places.map(([{ keys }, text]) => [digest(keys.join('.')), digest(text)]),
    ),
  }
}

/** Most types import by their `id`. Where that is a key that the provider made up from several parts, they may not. */
export function importIdOf({ before, type }: Change): string | undefined {
  const id = before?.id
  if (
    typeof id !== 'string' ||
    isGenerator(type) ||
    /_(?:attachment|association|membership|security_group_rule|route|permission|target)$/.test(type)
  )
    return undefined
  const isName = Object.entries(before ?? {}).some(([name, value]) => name !== 'id' && value === id)
  const isServiceId =
    /^(?:arn:|https:\/\/|\/subscriptions\/|projects\/|[a-z-]+-[\da-f]{8,17}$|[\da-f-]{36}$|Z[A-Z\d]+$)/.test(
      id,
    )
  return isName || isServiceId ? id : undefined
}
