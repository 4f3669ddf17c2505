import { groupBy, sole } from '../common/collections'
import type { Pair } from '../moves/pairing'
import { ENCODED } from '../plan/conceal'
import { child, formatPath, isObject, type Json, type Path } from '../plan/json'
import { sameMeaning } from '../plan/meaning'
import { type Change, destroys, stepsOf } from '../plan/plan'
import { isThrowAway } from '../plan/resource-types'
import type { Forcing, Loss } from '../rules/facts'
import { blockOf } from '../source/syntax'
import type { Analysis } from './analysis'
import { identityOf, importIdOf } from './identity'
import { placeAt } from './subject'
import { upgradeFinder } from './upgrades'

const MOST_FORCING = 5

/** The engine names a whole map or document where one entry in it changed. The values are concealed already. */
function narrow(path: Path, before: Json | undefined, after: Json | undefined): { path: Path; before?: Json; after?: Json } {
  const isComparable =
    (isObject(before) && isObject(after)) || (Array.isArray(before) && Array.isArray(after) && before.length === after.length)
  const steps = isComparable ? Object.keys({ ...(before as object), ...(after as object) }) : []
  const step = sole(steps.filter((one) => !sameMeaning(child(before, one), child(after, one))))
  if (step === undefined) return { path, before, after }
  return narrow(step === ENCODED ? path : [...path, Array.isArray(before) ? Number(step) : step], child(before, step), child(after, step))
}

function forcingOf(change: Change, { concealer, causes }: Analysis): Forcing[] {
  return [...groupBy(change.replacePaths, formatPath).values()].slice(0, MOST_FORCING).map(([whole]) => {
    const safe = concealer.safePath(change, whole)
    const { path, before, after } = narrow(safe, concealer.side(change, 'before', safe), concealer.side(change, 'after', safe))
    const waitsFor = (causes.of(change, path)[0] ?? causes.of(change, whole)[0])?.address
    return { attribute: concealer.showPath(path), before: concealer.inSentence(before), after: concealer.inSentence(after), waitsFor }
  })
}

/** A replacement follows from another loss only if nothing of its own forces it. */
function causeOfReplacement(change: Change, { causes, head }: Analysis): Change | undefined {
  const lostBehind = (upstream: Change[], seen: Change[]): Change | undefined =>
    upstream.find((other) => other.action === 'replace') ??
    upstream
      .filter((other) => other.action === 'update' && !seen.includes(other))
      .map((other) => lostBehind(causes.ofAnyAttribute(other), [...seen, other]))[0]
  if (change.reason === 'replace_because_tainted' || change.reason === 'replace_by_request') return undefined
  const lifecycle = blockOf(head.configuration.block(stepsOf(change)), 'lifecycle')
  if (change.reason === 'replace_by_triggers' && lifecycle) return lostBehind(causes.triggersOf(change, lifecycle), [])
  const found = change.replacePaths.map((path) => lostBehind(causes.of(change, path), []))
  return found.every(Boolean) ? found[0] : undefined
}

/** The deleted object that this one is a part of, such as the bucket of a bucket's settings. */
function ownerOf(change: Change, { causes }: Analysis): Change | undefined {
  const links: string[] = []
  for (const name in change.before) {
    const value = change.before[name]
    if (typeof value === 'string' && value !== '' && name !== 'id' && name !== 'arn' && name !== 'name') links.push(value)
  }
  const held = causes.destroyedIn(change, links).filter((other) => other.action === 'delete' && other.type !== change.type)
  const sharesId = (other: Change): boolean => other.before?.id === change.before?.id
  const owners = held.filter((other) => !sharesId(other) || change.type.startsWith(`${other.type}_`))
  return owners.find((other) => change.type.startsWith(`${other.type}_`)) ?? sole(owners)
}

function isDriftOf(drift: Change, change: Change | undefined): boolean {
  return change?.replacePaths.some(([name = '']) => !sameMeaning(drift.before?.[name], drift.after?.[name])) ?? false
}

export function describeLosses(analysis: Analysis, pairs: Pair[], withIdentity: boolean): Loss[] {
  const { plan, match, proof, cures, concealer, destroyedAtBase, head } = analysis
  const moveOf = new Map(pairs.map(({ old }, index) => [old, index]))
  const shiftOf = new Map(
    analysis.shifts.flatMap((shifts, index) => shifts.flatMap(({ changes }) => changes.map((change) => [change, index] as const))),
  )
  const upgradeOf = upgradeFinder(analysis)
  const drifted = new Set(plan.drift.filter((drift) => isDriftOf(drift, plan.byAddress.get(drift.address))).map((drift) => drift.address))

  const describeDelete = (change: Change): Partial<Loss> => {
    const { removal, commit, origin } = analysis.removalOf(change)
    const refused = match.refused.get(change)
    const id = importIdOf(change)
    const canLeave = withIdentity && removal.kind === 'block' && change.before
    return {
      removal,
      commit,
      origin,
      parent: change.deposed ? undefined : ownerOf(change, analysis)?.address,
      candidates: match.undecided.get(change)?.map((next) => next.address),
      lookAlike: refused && { address: refused.next.address, differs: refused.facet?.title },
      identity: canLeave ? identityOf(change, canLeave) : undefined,
      importId: id !== undefined && concealer.showValues && concealer.secrets.scrub(id) === id ? id : undefined,
    }
  }
  const describeReplace = (change: Change): Partial<Loss> => {
    const parent = causeOfReplacement(change, analysis)
    const commit = parent || isThrowAway(change.type, 'replace') ? undefined : analysis.history.causeOfReplacement(change)
    const triggers = blockOf(head.configuration.block(stepsOf(change)), 'lifecycle')?.attributes.get('replace_triggered_by')?.text
    return {
      forcing: forcingOf(change, analysis),
      place: placeAt(analysis, stepsOf(change), String(change.replacePaths[0]?.[0])),
      triggers: change.reason === 'replace_by_triggers' ? triggers?.replace(/^\[\s*|,?\s*\]$/g, '').replace(/\s+/g, ' ') : undefined,
      movedFrom: change.previousAddress,
      imported: change.importing && true,
      parent: parent?.address,
      commit,
      origin: commit && 'base',
      isCodeUnchanged: !parent && !commit && analysis.history.wantsTheSameAtBase(change) && !drifted.has(change.address) ? true : undefined,
    }
  }
  /** The second plan has the last word on what the moves cure. */
  const curingMove = (change: Change): number | undefined => {
    if (proof?.destroyed.has(change.address)) return undefined
    return moveOf.get(cures.get(change) ?? change) ?? (proof && pairs.length > 0 ? 0 : undefined)
  }

  return plan.changes
    .filter((change) => change.managed && destroys(change))
    .map((change): Loss => {
      const { address, type, reason } = change
      const action = change.action === 'replace' ? 'replace' : 'delete'
      const move = action === 'replace' ? curingMove(change) : moveOf.get(change)
      if (move !== undefined) {
        const hasHistory = analysis.base && action === 'delete'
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
        shift: shiftOf.get(change),
        ...(action === 'replace' ? describeReplace(change) : describeDelete(change)),
      }
      if (destroyedAtBase)
        loss.origin = destroyedAtBase.has(change.previousAddress ?? address) || destroyedAtBase.has(address) ? 'base' : 'change'
      if (loss.origin !== 'base') loss.upgrade = upgradeOf(change)
      return loss
    })
}
