// Who may do what, as single entries that can be compared between types. A role's inline list of
// policies, an attachment and a list of a policy's roles all come down to "this role, this policy".
import { asList } from '../../common/collections'
import type { Json, JsonObject } from '../../plan/json'
import type { Change } from '../../plan/plan'
import { knowledgeOf } from '../../plan/resource-types'
import type { Grants } from '../../plan/resource-types-format'
import { linksOf, stemOf } from './parents'
import { holds, lastSegment, textsAt, valuesAt } from './values'

/** One entry of one list. */
export interface Grant {
  list: string
  /** The object that the list belongs to. */
  on: string
  who: string
  what: string
}

export function grantsOfType(type: string): Grants[] {
  return knowledgeOf(type)?.grants ?? []
}

export function listOf(type: string, grants: Grants): string {
  return grants.list ?? stemOf(type)
}

/** The attributes that name the object which the list belongs to. */
export function holderPaths(change: Change, grants: Grants): string[] {
  return grants.on ?? (knowledgeOf(change.type)?.on ? linksOf(change) : [])
}

/** Every way to take one value from each path. A path that has none is left out. */
function combinations(value: Json | undefined, paths: string[]): string[][] {
  let made: string[][] = [[]]
  for (const path of paths) {
    const texts = textsAt(value, path)
    if (texts.length === 0) continue
    const longer: string[][] = []
    for (const one of made) for (const text of texts) longer.push(one.concat(text))
    made = longer
  }
  return made
}

/** A parent is written now by its name, now by its path or ARN. Azure's ids are whole, in any case. */
export function holdersIn(
  change: Change,
  grants: Grants,
  values: JsonObject | undefined,
): string[] {
  const isAzure = change.type.startsWith('azurerm_')
  return combinations(values, holderPaths(change, grants)).map((names) =>
    (isAzure ? names : names.map(lastSegment)).join(' ').toLowerCase(),
  )
}

/** `-1` is every protocol, and its ports are written as 0, -1 or not at all. */
function spellWhat(parts: string[]): string {
  return parts[0] === '-1' || parts[0] === 'all' ? 'all traffic' : parts.join(' ')
}

/** What Google and AWS leave in a policy for a principal that has been deleted. */
const NOBODY = /^(?:deleted:|A(?:ROA|IDA)[A-Z\d]{12,}$|false$)/

function whoIn(entry: Json, grants: Grants): string[] {
  // A switch such as a rule's `self` stands for somebody only while it is on.
  const names: string[] = []
  for (const path of asList(grants.who)) {
    for (const who of textsAt(entry, path)) {
      if (!NOBODY.test(who)) names.push(who === 'true' ? path : who)
    }
  }
  return names
}

export function grantsIn(change: Change, grants: Grants, values: JsonObject | undefined): Grant[] {
  const list = listOf(change.type, grants)
  const holders = holdersIn(change, grants, values)
  const found: Grant[] = []
  for (const entry of valuesAt(values, grants.each)) {
    if (!holds(grants.when, entry)) continue
    const parts = combinations(entry, grants.what ?? [])
    const granted = parts.filter((one) => one.length > 0 || !grants.what).map(spellWhat)
    for (const who of whoIn(entry, grants))
      for (const on of holders) for (const what of granted) found.push({ list, on, who, what })
  }
  return found
}

/** The entries that a resource of its own, such as a member or an attachment, puts into a list. */
export function ownGrantKeys(change: Change, side: 'before' | 'after'): string[] {
  return grantsOfType(change.type)
    .filter((grants) => !isInline(change.type, grants))
    .flatMap((grants) => grantsIn(change, grants, change[side]))
    .map(keyOf)
}

/** Equal for one entry. Neither mail addresses nor GitHub's logins mind case. */
export function keyOf({ list, on, who, what }: Grant): string {
  return [list, on, who.toLowerCase(), what].join('\n')
}

/** Whether the list stands inline in the object that it belongs to, which then also shows others' entries. */
export function isInline(type: string, grants: Grants): boolean {
  return grants.owns !== undefined && knowledgeOf(type)?.on === undefined
}

/** The paths that hold the list itself, and not the name of whose list it is. */
export function listPaths(grants: Grants): string[] {
  if (grants.each) return [grants.each]
  return grants.owns?.includes('who') ? (grants.what ?? []) : asList(grants.who)
}

/** The paths that the entries are read from. */
export function entryPaths({ each, who, what = [] }: Grants): string[] {
  return each ? [each] : [...asList(who), ...what]
}
