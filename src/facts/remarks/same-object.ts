// Destroys that delete a real object which the plan also keeps, imports or creates.
import { reachesElsewhere } from '../../hcl/providers'
import { realObjectKey } from '../../moves/identity'

import { isEmpty, isObject, type Json, valueAt } from '../../plan/json'
import { meaningOf, sameMeaning } from '../../plan/meaning'
import { type Change, destroys, isUnknown, stepsAtBase, stepsOf } from '../../plan/plan'
import { kindOf, knowledgeOf, sameKind } from '../../plan/resource-types'
import type { Analysis } from '../analysis'
import { savedByMoves } from '../moves/analysis'
import type { PlannedStack } from '../planned-stack'
import { outlivesDestroy } from '../stakes'
import { grantsOfType, ownGrantKeys } from './grants'
import { inSamePlace } from './parents'
import { findSuccessors } from './successors'

/** A destroy, and the entry under which the same real object is meant to stay. */
export interface Twins {
  doomed: Change
  /** The destroy itself, where its own create writes over the old object. */
  twin: Change
}

/** Any two entries of one real object agree in these, wherever both have them. */
const LOCATORS = /^(?:arn|self_link|name|path|backend|mount|bucket|database|\w+_(?:id|name|arn))$/
/** An id that no other object anywhere has. */
const GLOBAL_ID = /^(?:arn:|\/subscriptions\/)/

/** An id or a name that more entries share is a placeholder, such as `default`. */
const MOST_NAMESAKES = 64

/** Whether creating it writes over an object of the same name, instead of failing. */
export function overwritesOnCreate({ type, after }: Change): boolean {
  const { names, uniqueName } = knowledgeOf(type) ?? {}
  const isAsked = ['overwrite', 'allow_overwrite', 'overwrite_on_create'].some(
    (name) => after?.[name] === true,
  )
  return (names !== undefined && !uniqueName) || isAsked
}

/** The attributes that name a replaced object, if its successor has the same name in the same place. */
export function keptNames(change: Change): string[] {
  const { names = [] } = knowledgeOf(change.type) ?? {}
  const isKept = (name: string): boolean =>
    !isUnknown(change, name) && sameMeaning(change.before?.[name], change.after?.[name])
  const staysPut = names.every(isKept) && inSamePlace(change.before, change.after)
  return staysPut ? names.filter((name) => meaningOf(change.before?.[name]) !== '') : []
}

/** `create_before_destroy` makes the new object first, and the destroy then deletes that very one. */
function overwritesItself(change: Change): boolean {
  if (change.action !== 'replace' || change.actions[0] !== 'create') return false
  if (overwritesOnCreate(change) && keptNames(change).length > 0) return true
  const isRepeatable =
    /^google_.*_iam_/.test(change.type) && inSamePlace(change.before, change.after)
  const kept = new Set(isRepeatable ? ownGrantKeys(change, 'after') : [])
  return kept.size > 0 && ownGrantKeys(change, 'before').some((key) => kept.has(key))
}

function idKeys({ type, before }: Change): string[] {
  const id = before?.id
  if (typeof id !== 'string' || id === '' || knowledgeOf(type)?.sharesId) return []
  return [`id ${GLOBAL_ID.test(id) ? id.toLowerCase() : `${kindOf(type)} ${id}`}`]
}

function keysOf(change: Change, side: 'before' | 'after'): string[] {
  const name =
    !change.before || knowledgeOf(change.type)?.sharesId ? undefined : realObjectKey(change, side)
  return [
    ...idKeys(change),
    ...(name === undefined ? [] : [`name ${name}`]),
    ...ownGrantKeys(change, side).map((key) => `grant ${key}`),
  ]
}

function differ(one: Json | undefined, other: Json | undefined): boolean {
  if (isEmpty(one) || isEmpty(other)) return false
  return meaningOf(one).toLowerCase() !== meaningOf(other).toLowerCase()
}

/** Two entries in the state can share an id and still be two objects: in two regions, say. */
function areToldApart(doomed: Change, twin: Change): boolean {
  const [one = {}, other = {}] = [doomed.before, twin.before]
  const names = knowledgeOf(doomed.type)?.names?.filter((name) => name !== 'metadata')
  const telling = names ? ['arn', ...names] : Object.keys(one).filter((name) => LOCATORS.test(name))
  const uid = ['metadata', 0, 'uid']
  const [mine, theirs] = [doomed.identity, twin.identity]
  const hasOtherIdentity =
    isObject(mine) && isObject(theirs) && doomed.type === twin.type && differ(mine, theirs)
  return (
    hasOtherIdentity ||
    differ(valueAt(one, uid), valueAt(other, uid)) ||
    (doomed.type === twin.type && telling.some((name) => differ(one[name], other[name]))) ||
    differ(one.arn, other.arn)
  )
}

/** A setting or a link often has its parent's id, so across kinds only an import makes a twin. */
function isImportedAsOtherKind(doomed: Change, twin: Change): boolean {
  const isPart = (part: string, whole: string): boolean =>
    part.startsWith(`${whole}_`) ||
    /_(?:association|attachment|policy|rules|config\w*|key)$/.test(part)
  return !!twin.importing && !isPart(doomed.type, twin.type) && !isPart(twin.type, doomed.type)
}

/** Whether a key that two entries share makes them one object. */
function isTwin(doomed: Change, twin: Change, key: string): boolean {
  // A new address of the same type is a move, and `missing-moved` saves it.
  if (!twin.before) return twin.type !== doomed.type
  if (key.startsWith('grant ')) return true
  if (areToldApart(doomed, twin)) return false
  if (key.startsWith('id '))
    return sameKind(doomed.type, twin.type) || isImportedAsOtherKind(doomed, twin)
  // Where names may repeat, as those of DNS zones do, two ids are two objects.
  const isNamedOnce = twin.type !== doomed.type || overwritesOnCreate(twin)
  return isNamedOnce || (knowledgeOf(twin.type)?.names !== undefined && isEmpty(twin.before.id))
}

/** An ARN or a Kubernetes uid names one object, whichever provider configuration reaches it. */
function isInOneAccount({ base, head }: PlannedStack, { doomed, twin }: Twins): boolean {
  const uniqueIn = ({ before }: Change): Json | undefined =>
    before?.arn ?? valueAt(before, ['metadata', 0, 'uid'])
  if (!isEmpty(uniqueIn(doomed)) && uniqueIn(doomed) === uniqueIn(twin)) return true
  if (GLOBAL_ID.test(String(doomed.before?.id)) && twin.before) return true
  if (!base) return true
  const old = { configuration: base.configuration, address: stepsAtBase(doomed) }
  return !reachesElsewhere(old, { configuration: head.configuration, address: stepsOf(twin) })
}

function indexOfSurvivors(changes: Change[], doomed: Change[]): Map<string, Change[]> {
  const kinds = new Set(doomed.map(({ type }) => kindOf(type)))
  const hasGrants = doomed.some(({ type }) => grantsOfType(type).length > 0)
  const index = new Map<string, Change[]>()
  for (const change of changes) {
    if (!change.managed || destroys(change) || change.deposed) continue
    const mayMatch =
      kinds.has(kindOf(change.type)) ||
      change.importing ||
      (hasGrants && grantsOfType(change.type).length > 0)
    if (!mayMatch) continue
    for (const key of keysOf(change, change.after ? 'after' : 'before'))
      index.getOrInsert(key, []).push(change)
  }
  return index
}

/** The entry in the state, or the grant of another type, that is the same object as `doomed`. */
function survivingTwin(
  planned: PlannedStack,
  doomed: Change,
  survivors: Map<string, Change[]>,
): Change | undefined {
  if (survivors.size === 0) return undefined
  for (const key of keysOf(doomed, 'before')) {
    const isSame = (twin: Change): boolean =>
      inSamePlace(doomed.before, twin.before ?? twin.after) &&
      isTwin(doomed, twin, key) &&
      isInOneAccount(planned, { doomed, twin })
    const twin = survivors.get(key)?.slice(0, MOST_NAMESAKES).find(isSame)
    if (twin) return twin
  }
  return undefined
}

export function findTwins({ planned, moves }: Analysis): Twins[] {
  const { changes } = planned.plan
  const saved = savedByMoves(moves)
  const lost = changes.filter(
    (change) =>
      change.managed && destroys(change) && !saved.has(change) && !outlivesDestroy(change),
  )
  if (lost.length === 0) return []
  const survivors = indexOfSurvivors(changes, lost)
  const deleted = lost.filter(({ action, deposed }) => action === 'delete' && !deposed)
  const successors = findSuccessors(deleted, changes)

  return lost.flatMap((doomed): Twins[] => {
    if (overwritesItself(doomed)) return [{ doomed, twin: doomed }]
    const successor = successors.get(doomed)
    if (successor && isInOneAccount(planned, { doomed, twin: successor }))
      return [{ doomed, twin: successor }]
    const twin = survivingTwin(planned, doomed, survivors)
    return twin ? [{ doomed, twin }] : []
  })
}
