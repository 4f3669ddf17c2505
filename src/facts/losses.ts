import { groupBy, sole } from '../common/collections'
import { blockOf } from '../hcl/syntax'
import { child, formatPath, isObject, type Json, type Path } from '../plan/json'
import { sameMeaning } from '../plan/meaning'
import { type Change, destroyedIn, destroys, stepsOf } from '../plan/plan'
import { isThrowAway } from '../plan/resource-types'
import { ENCODED } from '../secrets/conceal'
import type { Analysis } from './analysis'
import { lossDescriber } from './moves/describe'
import { placeAt } from './planned-stack'
import type { Forcing, Loss } from './types/losses'
import { upgradeFinder } from './upgrades'

const MOST_FORCING = 5

/** The engine names a whole map or document where one entry in it changed. The values are concealed already. */
function narrow(
  path: Path,
  before: Json | undefined,
  after: Json | undefined,
): { path: Path; before?: Json; after?: Json } {
  const isComparable =
    (isObject(before) && isObject(after)) ||
    (Array.isArray(before) && Array.isArray(after) && before.length === after.length)
  const steps = isComparable ? Object.keys({ ...(before as object), ...(after as object) }) : []
  const step = sole(steps.filter((one) => !sameMeaning(child(before, one), child(after, one))))
  if (step === undefined) return { path, before, after }
  return narrow(
    step === ENCODED ? path : [...path, Array.isArray(before) ? Number(step) : step],
    child(before, step),
    child(after, step),
  )
}

function forcingOf(
  change: Change,
  { planned: { concealer }, moves: { causes } }: Analysis,
): Forcing[] {
  return [...groupBy(change.replacePaths, formatPath).values()]
    .slice(0, MOST_FORCING)
    .map(([whole]) => {
      const safe = concealer.safePath(change, whole)
      const { path, before, after } = narrow(
        safe,
        concealer.side(change, 'before', safe),
        concealer.side(change, 'after', safe),
      )
      const waitsFor = (causes.of(change, path)[0] ?? causes.of(change, whole)[0])?.address
      return {
        attribute: concealer.showPath(path),
        before: concealer.inSentence(before),
        after: concealer.inSentence(after),
        waitsFor,
      }
    })
}

/** A replacement follows from another loss only if nothing of its own forces it. */
function causeOfReplacement(
  change: Change,
  { planned: { head }, moves: { causes } }: Analysis,
): Change | undefined {
  const lostBehind = (upstream: Change[], seen: Change[]): Change | undefined =>
    upstream.find((other) => other.action === 'replace') ??
    upstream
      .filter((other) => other.action === 'update' && !seen.includes(other))
      .map((other) => lostBehind(causes.ofAnyAttribute(other), [...seen, other]))[0]
  if (change.reason === 'replace_because_tainted' || change.reason === 'replace_by_request')
    return undefined
  const lifecycle = blockOf(head.configuration.block(stepsOf(change)), 'lifecycle')
  if (change.reason === 'replace_by_triggers' && lifecycle)
    return lostBehind(causes.triggersOf(change, lifecycle), [])
  const found = change.replacePaths.map((path) => lostBehind(causes.of(change, path), []))
  return found.every(Boolean) ? found[0] : undefined
}

/** The deleted object that this one is a part of, such as the bucket of a bucket's settings. */
function ownerOf(change: Change, { moves: { causes } }: Analysis): Change | undefined {
  const links: string[] = []
  for (const name in change.before) {
    const value = change.before[name]
    if (
      typeof value === 'string' &&
      value !== '' &&
      name !== 'id' &&
      name !== 'arn' &&
      name !== 'name'
    )
      links.push(value)
  }
  const held = causes
    .destroyedIn(change, links)
    .filter((other) => other.action === 'delete' && other.type !== change.type)
  const sharesId = (other: Change): boolean => other.before?.id === change.before?.id
  const owners = held.filter(
    (other) => !sharesId(other) || change.type.startsWith(`${other.type}_`),
  )
  return owners.find((other) => change.type.startsWith(`${other.type}_`)) ?? sole(owners)
}

function isDriftOf(drift: Change, change: Change | undefined): boolean {
  return (
    change?.replacePaths.some(
      ([name = '']) => !sameMeaning(drift.before?.[name], drift.after?.[name]),
    ) ?? false
  )
}

export function describeLosses(analysis: Analysis, isOneOfMany: boolean): Loss[] {
  const { planned, basePlan } = analysis
  const { plan, head } = planned
  const destroyedAtBase = basePlan?.plan && destroyedIn(basePlan.plan)
  const moveFactsOf = lossDescriber(planned, analysis.moves, isOneOfMany)
  const upgradeOf = upgradeFinder(planned)
  const drifted = new Set(
    plan.drift
      .filter((drift) => isDriftOf(drift, plan.byAddress.get(drift.address)))
      .map((drift) => drift.address),
  )

  const describeDelete = (change: Change): Partial<Loss> => {
    const { removal, commit, origin } = analysis.removalOf(change)
    return {
      removal,
      commit,
      origin,
      parent: change.deposed ? undefined : ownerOf(change, analysis)?.address,
      ...moveFactsOf(change, removal.kind === 'block'),
    }
  }
  const describeReplace = (change: Change): Partial<Loss> => {
    const parent = causeOfReplacement(change, analysis)
    const commit =
      parent || isThrowAway(change.type, 'replace')
        ? undefined
        : analysis.history.causeOfReplacement(change)
    const triggers = blockOf(
      head.configuration.block(stepsOf(change)),
      'lifecycle',
    )?.attributes.get('replace_triggered_by')?.text
    return {
      ...moveFactsOf(change, false),
      forcing: forcingOf(change, analysis),
      place: placeAt(planned, stepsOf(change), String(change.replacePaths[0]?.[0])),
      triggers:
        change.reason === 'replace_by_triggers'
          ? triggers?.replace(/^\[\s*|,?\s*\]$/g, '').replace(/\s+/g, ' ')
          : undefined,
      movedFrom: change.previousAddress,
      imported: change.importing && true,
      parent: parent?.address,
      commit,
      origin: commit && 'base',
      isCodeUnchanged:
        !parent &&
        !commit &&
        analysis.history.wantsTheSameAtBase(change) &&
        !drifted.has(change.address)
          ? true
          : undefined,
    }
  }

  return plan.changes
    .filter((change) => change.managed && destroys(change))
    .map((change): Loss => {
      const { address, type, reason } = change
      const action = change.action === 'replace' ? 'replace' : 'delete'
      const { move } = moveFactsOf(change, false)
      if (move !== undefined) {
        const hasHistory = planned.base && action === 'delete'
        const past = hasHistory && {
          commit: analysis.removalOf(change).commit,
          isReleased: analysis.removalOf(change).removal.kind === 'declared' || undefined,
          upgrade: upgradeOf(change),
        }
        return { address, type, action, forcing: [], move, ...past }
      }
      const loss: Loss = {
        address,
        type,
        action,
        reason,
        forcing: [],
        ...(action === 'replace' ? describeReplace(change) : describeDelete(change)),
      }
      if (destroyedAtBase)
        loss.origin =
          destroyedAtBase.has(change.previousAddress ?? address) || destroyedAtBase.has(address)
            ? 'base'
            : 'change'
      if (loss.origin !== 'base') loss.upgrade = upgradeOf(change)
      return loss
    })
}
