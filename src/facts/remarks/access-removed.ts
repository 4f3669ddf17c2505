// A resource that owns a whole list removes whatever else is in it.
import { groupBy, isDefined, once } from '../../common/collections'

import { type JsonObject, sameJson } from '../../plan/json'
import { type Change, destroys, isUnknown } from '../../plan/plan'
import type { Grants } from '../../plan/resource-types-format'

import type { PlannedStack } from '../planned-stack'
import { outlivesDestroy } from '../stakes'
import { grantsByName, ownsListByName } from './conventions'
import { nameOf, namesAtBase, startsToDeclare } from './declared'
import {
  entryPaths,
  type Grant,
  grantsIn,
  grantsOfType,
  holdersIn,
  isInline,
  keyOf,
  listOf,
  listPaths,
  ownGrantKeys,
} from './grants'
import type { Found } from './harm'
import { inSamePlace, type Parents } from './parents'
import { attributeOf, holds, isUnknownAt, textsAt, valuesAt } from './values'

type Field = NonNullable<Grants['owns']>[number]

/** A list as one resource of the plan writes to it. */
interface Writer {
  change: Change
  grants: Grants
}

/** An entry that the state shows, and the resource that shows it. */
interface Entry extends Writer {
  grant: Grant
}

/** The part of a list that a resource owns, such as one role on one project, as a key. */
function scopesOf(
  { change, grants }: Writer,
  values: JsonObject | undefined,
  owns: Field[],
): string[] {
  const valuesOf = {
    on: () => holdersIn(change, grants, values),
    who: () => textsAt(values, grants.who),
    what: () => [(grants.what ?? []).flatMap((path) => textsAt(values, path)).join(' ')],
  }
  return owns.reduce(
    (keys, field) => keys.flatMap((key) => valuesOf[field]().map((value) => `${key}\n${value}`)),
    [''],
  )
}

function scopeOfGrant(grant: Grant, owns: Field[]): string {
  return owns.map((field) => `\n${grant[field]}`).join('')
}

/** A policy that allows `s3:*` still allows `s3:GetObject`. */
function isKept(grant: Grant, declared: Set<string>): boolean {
  const wider = [grant.what, grant.what.replace(/:.*/, ':*'), '*']
  return wider.some((what) => declared.has(keyOf({ ...grant, what })))
}

export class RemovedAccess {
  private readonly writers = once(() => {
    const writers = this.planned.plan.changes
      .filter((change) => change.managed && change.before && !change.deposed)
      .flatMap((change) => grantsOfType(change.type).map((grants) => ({ change, grants })))
    return groupBy(writers, ({ change, grants }) => listOf(change.type, grants))
  })
  private readonly drift = once(
    () => new Map(this.planned.plan.drift.map((drift) => [drift.address, drift])),
  )
  /** What a destroyed member, attachment or policy declared. Its destroy is a finding of its own. */
  private readonly retired = once(() => {
    const gone = this.planned.plan.changes.filter((one) => destroys(one) && !outlivesDestroy(one))
    return new Set(gone.flatMap((change) => ownGrantKeys(change, 'before')))
  })
  private readonly entries = new Map<string, Map<string, Entry[]>>()
  private readonly shownScopes = new Map<string, Set<string>>()

  constructor(
    private readonly planned: PlannedStack,
    private readonly parents: Parents,
  ) {}

  /** `edited` are the paths at which the update differs. */
  ofUpdate(change: Change, edited: string[]): Found[] {
    const listed = grantsOfType(change.type)
    const lists = listed.length > 0 ? listed : edited.map(grantsByName).filter(isDefined)
    const isEdited = (path: string): boolean =>
      !sameJson(change.before?.[attributeOf(path)], change.after?.[attributeOf(path)])
    return lists
      .filter((grants) => grants.owns && holds(grants.while, change.after))
      .filter((grants) => listPaths(grants).some(isEdited))
      .flatMap((grants) => {
        const owner = { change, grants }
        const lost = this.lostOf(owner, [...this.undeclared(owner), ...this.othersIn(owner, false)])
        return lost.length > 0 ? [describe(owner, lost)] : []
      })
  }

  ofCreate(change: Change): Found[] {
    const listed = grantsOfType(change.type)
    if (listed.length === 0) return takeoverByName(change)
    const owners = listed
      .filter((grants) => grants.owns && holds(grants.while, change.after))
      .map((grants) => ({ change, grants }))
    if (owners.length === 0 || !this.parents.landsOnExisting(change)) return []
    const found = owners.flatMap((owner) => {
      const lost = this.lostOf(owner, this.othersIn(owner, true))
      return lost.length > 0 ? [describe(owner, lost)] : []
    })
    const blind = owners.find((owner) => owner.grants.unseen !== 'nothing' && !this.isShown(owner))
    if (!blind) return found
    if (found.length === 0) return [takeover(blind)]
    // Those whom the state names are not all who lose access.
    const effect = 'replaces the whole policy, and among others removes'
    const { terms, isUnsure } = takeover(blind)
    return isUnsure ? found : found.map((one) => ({ ...one, effect, terms }))
  }

  private lostOf({ change, grants }: Writer, entries: Entry[]): Entry[] {
    if (entries.length === 0) return []
    const declared = new Set(grantsIn(change, grants, change.after).map(keyOf))
    return entries.filter(
      ({ grant }) => !isKept(grant, declared) && !this.retired().has(keyOf(grant)),
    )
  }

  /** The entries of the real list that the resource's own block never declared. */
  private undeclared(owner: Writer): Entry[] {
    const { change, grants } = owner
    const isTakenOver = change.importing || startsToDeclare(this.planned, change, grants)
    const stored = this.drift().get(change.address)?.before
    const names = namesAtBase(this.planned, change, grants)
    if (!isTakenOver && !stored && !names) return []
    const inState = stored && new Set(grantsIn(change, grants, stored).map(keyOf))
    const isForeign = (grant: Grant): boolean =>
      inState?.has(keyOf(grant)) === false || names?.has(nameOf(grant, grants)) === false
    return grantsIn(change, grants, change.before)
      .filter((grant) => isTakenOver || isForeign(grant))
      .map((grant) => ({ ...owner, grant }))
  }

  /**
   * The entries in the owner's scope that resources in the state show. Other owners show its own
   * old entries too, so they count only for a create, which has none.
   */
  private othersIn(owner: Writer, withOwners: boolean): Entry[] {
    const { change, grants } = owner
    const { owns = [] } = grants
    const list = listOf(change.type, grants)
    const index = this.entries.getOrInsertComputed(`${list} ${owns} ${withOwners}`, () => {
      const isCounted = (other: Writer): boolean =>
        withOwners || (other.grants.owns?.length ?? Infinity) > owns.length || sharesList(other)
      const entries = (this.writers().get(list) ?? []).filter(isCounted).flatMap((other) =>
        grantsIn(other.change, other.grants, other.change.before).map((grant) => ({
          ...other,
          grant,
        })),
      )
      return groupBy(entries, ({ grant }) => scopeOfGrant(grant, owns))
    })
    return scopesOf(owner, change.after, owns)
      .flatMap((scope) => index.get(scope) ?? [])
      .filter((entry) => entry.change !== change && inSamePlace(entry.change.before, change.after))
      .filter((entry) => withOwners || isStillDeclared(entry))
  }

  /** Whether the state shows the whole of the list, as a role shows its attached policies. */
  private isShown(owner: Writer): boolean {
    const { change, grants } = owner
    const { owns = [] } = grants
    const list = listOf(change.type, grants)
    const shown = this.shownScopes.getOrInsertComputed(`${list} ${owns}`, () => {
      const peers = (this.writers().get(list) ?? []).filter(
        (other) =>
          String(other.grants.owns) === String(owns) &&
          holds(other.grants.while, other.change.before),
      )
      return new Set(peers.flatMap((peer) => scopesOf(peer, peer.change.before, owns)))
    })
    const scopes = scopesOf(owner, change.after, owns)
    return scopes.length > 0 && scopes.every((scope) => shown.has(scope))
  }
}

/** Of the paths that hold a list, the one to point at: the first that the change edits. */
function mainPath({ before, after }: Change, grants: Grants): string {
  const paths = listPaths(grants)
  return (
    paths.find((path) => !sameJson(valuesAt(before, path), valuesAt(after, path))) ?? paths[0] ?? ''
  )
}

const TAKES_OVER = 'takes over the whole list, and removes any entry that it does not declare'

/** An owner is created on a list whose entries nothing shows. */
function takeover({ change, grants }: Writer): Found {
  const isWhole = grants.unseen === 'error'
  return {
    path: mainPath(change, grants),
    effect: isWhole
      ? 'replaces the whole policy, so whoever it does not name loses access'
      : TAKES_OVER,
    terms: grantsIn(change, grants, change.after).map(keyOf).sort(),
    isUnsure: !isWhole,
  }
}

/** The same for a type that the table lacks. An id that is not known yet is that of a new parent. */
function takeoverByName(change: Change): Found[] {
  if (change.before || !ownsListByName(change)) return []
  const names = Object.keys({ ...(change.unknown as JsonObject), ...change.after })
  if (names.some((name) => /_(?:id|arn|name)$/.test(name) && isUnknown(change, name))) return []
  const list = names.find((name) => name === 'policy_data' || Array.isArray(change.after?.[name]))
  return [{ path: list ?? 'id', effect: TAKES_OVER, isUnsure: true }]
}

/** An owner that is told not to be exclusive holds only its own entries. */
function sharesList({ change, grants }: Writer): boolean {
  return !isInline(change.type, grants) && !holds(grants.while, change.before)
}

function isStillDeclared({ change, grants, grant }: Entry): boolean {
  if (change.action === 'none') return true
  return grantsIn(change, grants, change.after).some((one) => keyOf(one) === keyOf(grant))
}

function describe({ change, grants }: Writer, lost: Entry[]): Found {
  const paths = listPaths(grants)
  const isOpen = paths.some((path) => isUnknownAt(change, attributeOf(path)))
  const isUnsure = isOpen && grants.unseen !== 'error'
  const writers = new Map(lost.map((entry) => [entry.change, entry.grants]))
  return {
    path: mainPath(change, grants),
    effect: isOpen ? 'is not known until apply, and may remove' : 'removes',
    items: lost.map(({ grant: { who, what } }) => (what ? `${who}: ${what}` : who)),
    sources: [...writers].flatMap(([other, theirs]) =>
      entryPaths(theirs).map((path) => ({ change: other, path })),
    ),
    isUnsure,
  }
}
