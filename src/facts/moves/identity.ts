// What names an object, as digests that can be compared between stacks.
import { sha256 } from '../../common/bytes'
import { facetsOfType, isGenerator } from '../../moves/roles'
import { hashKey } from '../../moves/spelling'
import { formatKey } from '../../plan/address'
import { isEmpty, type JsonObject, marksAnything, maskAt, valueAt } from '../../plan/json'
import type { Change } from '../../plan/plan'
import type { Identity } from '../types/moves'

/** The facets that make the key, by the first of these that the object has. */
const TIERS = [['prefix'], ['name'], ['locator'], ['label']]

export function identityOf(change: Change, values: JsonObject): Identity {
  const facetsOf = facetsOfType(change.type)
  const known = Object.keys(values)
    .flatMap(facetsOf)
    .filter(
      ({ path }) =>
        !isEmpty(valueAt(values, path)) &&
        ![change.beforeMask, change.afterMask, change.unknown].some((mask) =>
          marksAnything(maskAt(mask, path)),
        ),
    )
    .sort((a, b) => (a.title < b.title ? -1 : 1))
  // A parent's id is unknown where the parent moves along, so it can only speak against a match.
  const isOwn = ({ attribute }: { attribute: string }): boolean => !/_(?:id|arn)$/.test(attribute)
  const telling = TIERS.map((roles) =>
    known.filter((facet) => roles.includes(facet.role) && isOwn(facet)),
  ).find((facets) => facets.length > 0)
  const compared = known.filter(
    ({ role }) => ['name', 'place', 'locator'].includes(role) || isGenerator(change.type),
  )
  const digest = (text: string): string => sha256(`${change.type} ${text}`).slice(0, 24)
  const spell = (facet: (typeof known)[number]): string =>
    hashKey(valueAt(values, facet.path), facet)
  return {
    key: digest(
      telling
        ? telling.map((facet) => `${facet.title}=${spell(facet)}`).join('\n')
        : change.block + formatKey(change.key),
    ),
    isWeak: !telling,
    places: Object.fromEntries(compared.map((facet) => [facet.title, digest(spell(facet))])),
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
