// Pairs objects by their own values, including those that follow from references to objects already paired.
import { groupBy } from '../common/collections'
import { isKnown, isValueObject, type Value } from '../hcl/values'
import { child, isEmpty, isObject } from '../plan/json'
import type { Change } from '../plan/plan'
import { predict } from './agreement'
import {
  areTwins,
  compare,
  type Comparison,
  evidenceFrom,
  isSize,
  isSizeValue,
  movedTarget,
} from './compare'
import { oldValue } from './old-object'
import type { Pair, Pairing } from './pairing'
import { type Facet, familyOf, type Role } from './roles'
import { type Context, pairByKeys, type Pass } from './search'
import { containsPiece, hashKey } from './spelling'
import type { Want } from './wanted'

/** Gives the facets that make two objects one, or nothing. */
type Judge = (
  old: Change,
  next: Change,
  comparison: Comparison,
  context: Context,
) => Want[] | undefined

interface Shape {
  family: string
  facets: Facet[]
  keys: Map<Change, string>
}

/** Groups the new objects by which facets they know, since only those can be looked up among the old. */
function shapesOf(pairing: Pairing, isUsed: Search['uses'], needs: Role | undefined): Shape[] {
  const shapes = new Map<string, Shape>()
  for (const next of pairing.news) {
    const facets: Facet[] = []
    let [title, key] = [familyOf(next.type), '']
    const add = (facet: Facet, wanted: Value): void => {
      if (isValueObject(wanted) && !isKnown(wanted)) {
        // The known entries of a map can be looked up while others still wait.
        for (const [name, item] of Object.entries(wanted))
          add({ ...facet, title: `${facet.title}.${name}`, path: [...facet.path, name] }, item)
      } else if (
        isKnown(wanted) &&
        !isEmpty(wanted) &&
        !isSizeValue(wanted, facet) &&
        !(Array.isArray(wanted) && typeof wanted[0] === 'object')
      ) {
        facets.push(facet)
        title += ` ${facet.title}`
        key += `${hashKey(wanted, facet)}\n`
      }
    }
    for (const { facet, value, isPlain } of pairing.wants.of(next))
      if (isUsed(facet, next, pairing)) add(facet, isPlain ? value : predict(value, pairing))
    if (facets.length === 0 || (needs && !facets.some((facet) => facet.role === needs))) continue
    shapes
      .getOrInsertComputed(title, () => ({ family: familyOf(next.type), facets, keys: new Map() }))
      .keys.set(next, key)
  }
  return [...shapes.values()]
}

/** Whether each object that a pair still waits for has a twin where the old object points. */
function canWait(old: Change, comparison: Comparison, { pairing, siblings }: Context): boolean {
  return comparison.pending.every(({ facet, value }) =>
    pairing.wants.head.waitsFor(value).every(({ change, path }) => {
      if (!change.managed || pairing.stateOf(change)) return true
      const isTwin = (held: Change): boolean =>
        pairing.olds.has(held) &&
        areTwins(held, compare(held, change, pairing)) &&
        !siblings.standing(held, change).vetoed
      return (
        pairing.news.has(change) &&
        pairing.heldIn(oldValue(old, facet), change.type, path).slice(0, 4).some(isTwin)
      )
    }),
  )
}

interface Search {
  uses: (facet: Facet, next: Change, pairing: Pairing) => boolean
  needs?: Role
  /** Objects that stay are rivals too: a value that they share is not rare. */
  mustBeRare: boolean
  judge: Judge
}

function search({ uses, needs, mustBeRare, judge }: Search, mayWait: boolean): Pass {
  return (context) => {
    const { pairing } = context
    const free = groupBy(pairing.olds, (old) => familyOf(old.type))
    const propose = (old: Change, next: Change): Pair | undefined => {
      const comparison = compare(old, next, pairing)
      if (comparison.veto || (comparison.binding.length > 0 && !mayWait)) return undefined
      // One that has found its partner is still a rival, unless it kept a switch or a size that this one lacks.
      const kept = (facet: Facet): boolean =>
        isSizeValue(oldValue(old, facet), facet) && !pairing.byOld.get(old)?.edited.includes(facet)
      if (pairing.byOld.has(old) && comparison.edited.some(kept)) return undefined
      // With a parent that cannot be worked out, only an unchanged key says that it is the same one.
      if (comparison.isUnsure && old.key !== next.key) return undefined
      const partly = mayWait
        ? comparison.pending.filter(
            ({ value }) =>
              isValueObject(value) && Object.values(value).some((item) => typeof item === 'string'),
          )
        : []
      const decisive = judge(
        old,
        next,
        partly.length > 0 ? { ...comparison, same: [...comparison.same, ...partly] } : comparison,
        context,
      )
      const mustWait =
        comparison.binding.length > 0 || (comparison.pending.length > 0 && !comparison.named)
      if (
        !decisive?.length ||
        (mustWait && !(mayWait && (!pairing.olds.has(old) || canWait(old, comparison, context))))
      )
        return undefined
      return {
        old,
        next,
        evidence: evidenceFrom(decisive, pairing),
        firm: true,
        waits: mustWait,
        edited: comparison.edited,
      }
    }
    return shapesOf(pairing, uses, needs).flatMap(({ family, facets, keys }) => {
      const keyOf = (old: Change): string =>
        facets.reduce((key, facet) => `${key}${hashKey(oldValue(old, facet), facet)}\n`, '')
      if (!free.has(family)) return []
      return pairByKeys({
        olds: (mustBeRare ? pairing.existing() : free).get(family) ?? [],
        news: keys.keys(),
        keysOfOld: (old) => [keyOf(old)],
        keysOfNew: (next) => [keys.get(next) ?? ''],
        propose,
      }).filter(({ old }) => pairing.olds.has(old))
    })
  }
}

const withRole = (wants: Want[], ...roles: Role[]): Want[] =>
  wants.filter(({ facet }) => roles.includes(facet.role))
const isNameTag = ({ facet }: Want): boolean => facet.title === 'tags.Name'

const byName: Judge = (old, next, { named, clashes, same }, { siblings }) => {
  if (!named || (!clashes && siblings.standing(old, next).vetoed)) return undefined
  const names = withRole(same, 'name')
  return names.length > 0
    ? names
    : same.filter(({ facet }) => !isSize(old, facet) && facet.role !== 'place')
}

/** An address range, a port, a prefix or a Name tag that no other object has. */
const byLocator: Judge = (old, next, comparison, { siblings }) => {
  const nameTag = comparison.same.filter(isNameTag)
  const decisive = [...withRole(comparison.same, 'locator', 'prefix'), ...nameTag]
  if (decisive.length === 0) return undefined
  const isOnlyPorts = decisive.every(({ facet }) => facet.attribute.includes('port'))
  if (
    isOnlyPorts &&
    comparison.edited.some((facet) => facet.role !== 'label' && !isSize(old, facet))
  )
    return undefined
  const { vetoed, support } = siblings.standing(old, next)
  // Under one block and without a vouching sibling, a new key with a new label is a new tenant of the same template.
  const isOtherTenant =
    support === 0 &&
    comparison.edited.some((facet) => facet.role === 'label') &&
    changesOnlyKeys(old, next)
  return (vetoed && nameTag.length === 0) || isOtherTenant ? undefined : decisive
}

function changesOnlyKeys(old: Change, next: Change): boolean {
  const kinds = (change: Change): string =>
    [...change.module.steps, change].map(({ key }) => typeof key).join()
  return (
    old.module.path === next.module.path && old.block === next.block && kinds(old) === kinds(next)
  )
}

/** Tags that are only added say nothing against a pair. */
function losesTag(old: Change, next: Change, { attribute }: Facet): boolean {
  const before =
    attribute === 'tags' || attribute === 'labels' ? old.before?.[attribute] : undefined
  return isObject(before)
    ? Object.keys(before).some((key) => before[key] !== child(next.after?.[attribute], key))
    : !isEmpty(before)
}

/** Twins with something that no other object of their type has: a description, a value, or the objects that they join. */
const byRareValue: Judge = (old, next, comparison, { pairing, siblings, lookAlikes }) => {
  if (!areTwins(old, comparison) || comparison.edited.some((facet) => losesTag(old, next, facet)))
    return undefined
  const telling = comparison.same.filter(
    ({ facet }) => facet.attribute === 'tags' || !isSize(old, facet),
  )
  const links = telling.filter(
    ({ facet }) => facet.role === 'link' || facet.attribute.endsWith('_id'),
  )
  const follows = telling.filter(({ value, isPlain }) => !isPlain && movedTarget(value, pairing))
  const isJoint =
    links.length > 1 && comparison.pending.length === 0 && withRole(telling, 'setting').length === 0
  const isOneOfSeveral = (pairing.existing().get(familyOf(old.type)) ?? []).some(
    (other) => other !== old && other.action === 'delete',
  )
  const decisive = [...withRole(telling, 'label'), ...follows, ...(isJoint ? links : [])]
  if (
    decisive.length === 0 &&
    (!isOneOfSeveral || (pairing.olds.has(old) && lookAlikes.areApart(old, next)))
  )
    return undefined
  const { vetoed, doubted } = siblings.standing(old, next)
  return vetoed || doubted
    ? undefined
    : decisive.length > 0
      ? [...new Set(decisive)]
      : telling.filter(({ facet }) => facet.attribute !== 'region')
}

const isAnyOf =
  (...roles: Role[]) =>
  (facet: Facet): boolean =>
    roles.includes(facet.role)
/** Only these links can be hashed, since documents and lists have many spellings. */
const isParent = (facet: Facet): boolean =>
  facet.role === 'place' ||
  (facet.role === 'link' && /_(?:id|arn|name)$|^[a-z]+$/.test(facet.attribute))
const isWhere = (facet: Facet): boolean => isParent(facet) || facet.role === 'locator'

/** Where no attribute is called a name, the id of an object of the type shows which ones make it up. */
function isPartOfId(facet: Facet, next: Change, pairing: Pairing): boolean {
  const [sample] = pairing.existing().get(familyOf(next.type)) ?? []
  const [id, value] = [sample?.before?.id, sample && oldValue(sample, facet)]
  return (
    typeof id === 'string' &&
    typeof value === 'string' &&
    value.length > 1 &&
    containsPiece(id, value)
  )
}

const NAME_SEARCHES: Search[] = [
  { uses: isAnyOf('name'), mustBeRare: false, judge: byName },
  { uses: (facet) => facet.role === 'name' || isWhere(facet), mustBeRare: false, judge: byName },
  { uses: isPartOfId, mustBeRare: false, judge: byName },
]
const VALUE_SEARCHES: Search[] = [
  {
    uses: (facet) => isWhere(facet) || facet.title === 'tags.Name',
    needs: 'label',
    mustBeRare: true,
    judge: byLocator,
  },
  {
    uses: (facet) => isWhere(facet) || facet.role === 'prefix',
    mustBeRare: true,
    judge: byLocator,
  },
  {
    uses: (facet) => isWhere(facet) || isAnyOf('prefix', 'label')(facet),
    needs: 'label',
    mustBeRare: true,
    judge: byLocator,
  },
  { uses: isAnyOf('prefix', 'name', 'place'), needs: 'prefix', mustBeRare: true, judge: byLocator },
  { uses: isAnyOf('locator', 'place'), mustBeRare: true, judge: byLocator },
  {
    uses: (facet) => facet.role !== 'cosmetic' || facet.attribute === 'tags',
    mustBeRare: true,
    judge: byRareValue,
  },
  {
    uses: (facet) => isWhere(facet) || facet.role === 'label',
    mustBeRare: true,
    judge: byRareValue,
  },
  {
    uses: (facet) => facet.role !== 'cosmetic' && facet.role !== 'label',
    mustBeRare: true,
    judge: byRareValue,
  },
]

export const NAME_PASSES = NAME_SEARCHES.map((one) => search(one, false))
export const VALUE_PASSES = VALUE_SEARCHES.map((one) => search(one, false))
/** For objects that refer to twins, which in turn can only be told apart by these users. */
export const WAITING_PASSES = [...NAME_SEARCHES, ...VALUE_SEARCHES].map((one) => search(one, true))
