// Whether a new setting lands on something that exists. An expiry on a bucket that is created with
// it deletes nothing, and a binding on such a bucket has nobody to evict.
import { groupBy, once } from '../../common/collections'
import type { JsonObject } from '../../plan/json'
import { type Change, isUnknown } from '../../plan/plan'
import { kindOf, knowledgeOf } from '../../plan/resource-types'
import type { Analysis } from '../analysis'
import { holds, lastSegment } from './values'

/** Where an object lives. Two objects of one name are the same only if these agree. */
const PLACES = ['project', 'region', 'location', 'zone', 'namespace', 'resource_group_name']

/** What the `_iam_` resources hold besides their parent's name. */
const NOT_A_LINK = new Set([...PLACES, 'id', 'etag', 'role', 'member', 'policy_data'])

/** The attributes that name an object's parent. */
export function linksOf({ type, before, after, unknown }: Change): string[] {
  const by = knowledgeOf(type)?.on?.by
  if (by) return [by]
  const values = { ...(unknown as JsonObject), ...(after ?? before) }
  const links = Object.keys(values).filter((name) => {
    const isSet = typeof values[name] === 'string' || values[name] === true
    return isSet && !NOT_A_LINK.has(name) && name !== 'members' && name !== 'deletion_policy'
  })
  return links.length > 0 ? links.sort() : ['project']
}

/** `google_project` for `google_project_iam_member`. */
export function stemOf(type: string): string {
  return kindOf(type).replace(/_iam_(?:member|binding|policy)$/, '')
}

/** False only where both say where they live, and differ. */
export function inSamePlace(one: JsonObject = {}, other: JsonObject = {}): boolean {
  return PLACES.every((name) => {
    const [here, there] = [one[name], other[name]]
    if (typeof here !== 'string' || typeof there !== 'string' || !here || !there) return true
    return lastSegment(here).toLowerCase() === lastSegment(there).toLowerCase()
  })
}

function handlesOf(type: string, values: JsonObject | undefined): string[] {
  const own = knowledgeOf(type)?.names?.at(-1) ?? 'name'
  return [own, 'name', 'id', 'arn', 'bucket', 'email']
    .map((name) => values?.[name])
    .filter((handle) => typeof handle === 'string')
    .map(lastSegment)
}

export class Parents {
  private readonly byKind = once(() =>
    groupBy(this.analysis.planned.plan.changes, (change) =>
      change.managed && !change.deposed ? kindOf(change.type) : undefined,
    ),
  )
  private readonly hasReads = once(() =>
    this.analysis.planned.plan.changes.some(({ action }) => action === 'read'),
  )
  private readonly byHandle = new Map<string, Map<string, Change[]>>()

  constructor(private readonly analysis: Analysis) {}

  /** Whether the table calls it a setting or a part of an object that is there before the apply. */
  landsOnExisting(change: Change): boolean {
    const on = knowledgeOf(change.type)?.on
    if (!on || !holds(on.when, change.after)) return false
    const unknown = linksOf(change).filter((name) => isUnknown(change, name))
    if (unknown.length > 0) return unknown.every((name) => this.waitsOnlyForReads(change, name))
    const parents = this.of(change)
    // A parent that is both destroyed and created lacks a `moved` block, and is meant to stay.
    const isOld = ({ before, action }: Change): boolean =>
      before !== undefined && action !== 'replace'
    return parents.length === 0 || parents.some(isOld)
  }

  /** The entries of the plan that the change names as its parent. */
  of(change: Change): Change[] {
    const kind = kindOf(knowledgeOf(change.type)?.on?.type ?? stemOf(change.type))
    const index = this.byHandle.getOrInsertComputed(kind, () => this.indexOf(kind))
    return linksOf(change)
      .map((name) => change.after?.[name])
      .filter((link) => typeof link === 'string')
      .flatMap((link) => index.get(lastSegment(link)) ?? index.get(link.split('@')[0] ?? '') ?? [])
      .filter((parent) => inSamePlace(parent.after ?? parent.before, change.after))
  }

  private indexOf(kind: string): Map<string, Change[]> {
    const index = new Map<string, Change[]>()
    for (const change of this.byKind().get(kind) ?? []) {
      for (const handle of new Set(handlesOf(change.type, change.after ?? change.before)))
        index.getOrInsert(handle, []).push(change)
    }
    return index
  }

  /** A data source finds what exists, even if it is only read at apply. */
  private waitsOnlyForReads(change: Change, attribute: string): boolean {
    if (!this.hasReads()) return false
    const awaited = this.analysis.moves.causes.of(change, [attribute])
    return awaited.length > 0 && awaited.every((other) => !other.managed)
  }
}
