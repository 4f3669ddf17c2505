// An expiry that is added, reaches further, or comes sooner.
import { asList } from '../../common/collections'
import { isObject, type Json, type JsonObject } from '../../plan/json'
import type { Change } from '../../plan/plan'
import type { Expiry, Limit, Paths } from '../../plan/resource-types-format'
import { numberIn, secondsIn, spellDate, spellSeconds, timeIn } from './amounts'
import type { Found } from './harm'
import { attributeOf, holds, isUnknownAt, textsAt, valuesAt } from './values'

/** A threshold, or the prefixes, tags or states that a rule is confined to. */
type Bound = number | string[]

/** One rule that deletes: whatever meets all of its limits. */
export interface Deletion {
  expiry: Expiry
  /** By the table's key, such as `age` or `prefix:tag`. */
  limits: Map<string, Bound>
}

const limitOf = (key: string): Limit => key.split(':')[0] as Limit

/** A map of tags, a block with `key` and `value` or one with `name` and `value`, as `key=value`. */
function tagsIn(value: Json): string[] {
  if (!isObject(value)) return []
  const name = value.key ?? value.name
  if ('value' in value && name) return [`${name}=${value.value}`]
  return Object.entries(value).map(([key, item]) => `${key}=${item}`)
}

function thresholdIn(value: Json, limit: Limit, { unit = 'days' }: Expiry): number | undefined {
  if (limit === 'age') return secondsIn(value, unit)
  if (limit === 'date' || limit === 'until') return timeIn(value)
  return numberIn(value) ?? secondsIn(value, unit)
}

/** Undefined where the rule sets no such limit. Providers write 0 for a number that is not set. */
function boundOf(rule: Json, limit: Limit, paths: Paths, expiry: Expiry): Bound | undefined {
  if (limit === 'tags' || limit === 'prefix' || limit === 'suffix' || limit === 'oneOf') {
    const texts = limit === 'tags' ? valuesAt(rule, paths).flatMap(tagsIn) : textsAt(rule, paths)
    const isWild = texts.some((text) => /^(?:any|\*)$/i.test(text)) && limit === 'oneOf'
    return texts.length === 0 || isWild ? undefined : texts.sort()
  }
  return valuesAt(rule, paths)
    .map((value) => thresholdIn(value, limit, expiry))
    .find((amount) => amount !== undefined && amount > 0)
}

function limitsOf(rule: Json, paths: Expiry['only'], expiry: Expiry): [string, Bound][] {
  return Object.entries(paths ?? {}).flatMap(([key, path]): [string, Bound][] => {
    const bound = boundOf(rule, limitOf(key), path, expiry)
    return bound === undefined ? [] : [[key, bound]]
  })
}

export function deletionsIn(values: JsonObject | undefined, expiries: Expiry[]): Deletion[] {
  return expiries
    .filter((expiry) => values && holds(expiry.while, values))
    .flatMap((expiry) =>
      valuesAt(values, expiry.each).flatMap((rule) => {
        const after = limitsOf(rule, expiry.after, expiry)
        if (!holds(expiry.when, rule) || (expiry.after && after.length === 0)) return []
        return [{ expiry, limits: new Map([...after, ...limitsOf(rule, expiry.only, expiry)]) }]
      }),
    )
}

/** Whether all that meets the new limit also met the old one. */
function isWithin(limit: Limit, next: Bound | undefined, old: Bound): boolean {
  if (typeof old === 'number') {
    if (typeof next !== 'number') return false
    return limit === 'smaller' || limit === 'until' ? next <= old : next >= old
  }
  if (!Array.isArray(next)) return false
  if (limit === 'tags') return old.every((tag) => next.includes(tag))
  if (limit === 'prefix') return next.every((one) => old.some((start) => one.startsWith(start)))
  if (limit === 'suffix') return next.every((one) => old.some((end) => one.endsWith(end)))
  return next.every((one) => old.includes(one))
}

function covers(old: Deletion, next: Deletion): boolean {
  return (
    old.expiry.of === next.expiry.of &&
    old.limits
      .entries()
      .every(([key, bound]) => isWithin(limitOf(key), next.limits.get(key), bound))
  )
}

/** A rule with several prefixes is so many rules, each of which another old rule may cover. */
function byPrefix(deletion: Deletion): Deletion[] {
  const prefixes = deletion.limits.get('prefix')
  if (!Array.isArray(prefixes)) return [deletion]
  return prefixes.map((prefix) => ({
    ...deletion,
    limits: new Map(deletion.limits).set('prefix', [prefix]),
  }))
}

function spellLimit([key, bound]: [string, Bound]): string[] {
  if (typeof bound !== 'number') return []
  const limit = limitOf(key)
  if (limit === 'age') return [`older than ${spellSeconds(bound)}`]
  if (limit === 'newest') return [`beyond the newest ${bound}`]
  if (limit === 'date') return [`from ${spellDate(bound)} on`]
  return limit === 'until' ? [`from before ${spellDate(bound)}`] : []
}

function pathsOf({ each, after, only }: Expiry): string[] {
  const paths = Object.values({ ...after, ...only }).flatMap(asList)
  return each ? [each] : paths
}

/** The attributes of the resource on which an expiry depends. */
export function attributesOf(expiry: Expiry): Set<string> {
  return new Set([...pathsOf(expiry), ...Object.keys(expiry.while ?? {})].map(attributeOf))
}

function describe(change: Change, { expiry, limits }: Deletion): Found {
  const isSet = (path: string): boolean => valuesAt(change.after, path).length > 0
  const path = expiry.each ?? attributeOf(pathsOf(expiry).find(isSet) ?? '')
  const filters = [...limits].flatMap(([, bound]) => (Array.isArray(bound) ? bound : []))
  const effect = `deletes ${expiry.of.replace(/ whose .*/, '')} that were kept until now`
  const thresholds = [...limits].flatMap(spellLimit).join(' and ')
  const reach = filters.length > 0 ? ', where they match' : ''
  // A filter that is not known yet reads as none, so the rule may reach less far than it seems to.
  const isUnsure = Object.values(expiry.only ?? {})
    .flatMap(asList)
    .some((filter) => filter.endsWith('tags') && isUnknownAt(change, `${expiry.each}.${filter}`))
  return {
    path,
    effect,
    exactly: `deletes ${expiry.of}${thresholds && ` ${thresholds}`}${reach}`,
    items: filters,
    terms: [...limits],
    isUnsure,
  }
}

/** The rules that delete something which none of the `earlier` ones did. */
export function widenedExpiries(change: Change, expiries: Expiry[], earlier: Deletion[]): Found[] {
  const unknown = expiries.find(({ each }) => each && isUnknownAt(change, attributeOf(each)))
  // An attribute that is only computed is unknown too, but the rules of a setting never are.
  if (unknown?.each && change.after?.[attributeOf(unknown.each)] === undefined) {
    const effect = 'has rules that are not known until apply, and may delete what is stored'
    return unknown.each.includes('.') ? [{ path: unknown.each, effect, isUnsure: true }] : []
  }
  return deletionsIn(change.after, expiries)
    .flatMap(byPrefix)
    .filter((next) => !earlier.some((old) => covers(old, next)))
    .map((deletion) => describe(change, deletion))
}
