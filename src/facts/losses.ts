// One `Loss` for each object that the plan deletes or replaces.
import { blockOf } from '../hcl/syntax'
import { sameMeaning } from '../plan/meaning'
import { type Change, destroys, type Plan, stepsOf } from '../plan/plan'
import { isThrowAway } from '../plan/resource-types'
import type { Analysis } from './analysis'
import { changedLine } from './changed-line'
import { forcingOf } from './forcing'
import { lossDescriber } from './moves/describe'
import { originOf } from './origin'
import { parentOfDelete, parentOfReplacement } from './parents'
import { stakesOf } from './stakes'
import type { CommitFact, Loss } from './types/losses'
import { upgradeFinder } from './upgrades'

/** The replaced objects whose forcing attribute somebody changed outside Terraform. */
function replacedThroughDrift({ drift, byAddress }: Plan): Set<string> {
  const forces = ({ address, before, after }: Change): boolean | undefined =>
    byAddress
      .get(address)
      ?.replacePaths.some(([name = '']) => !sameMeaning(before?.[name], after?.[name]))
  return new Set(drift.filter(forces).map(({ address }) => address))
}

/** What `replace_triggered_by` lists, on one line. */
function triggersOf(change: Change, { planned }: Analysis): string | undefined {
  if (change.reason !== 'replace_by_triggers') return undefined
  const lifecycle = blockOf(planned.head.configuration.block(stepsOf(change)), 'lifecycle')
  const written = lifecycle?.attributes.get('replace_triggered_by')?.text
  return written?.replace(/^\[\s*|,?\s*\]$/g, '').replace(/\s+/g, ' ')
}

/** Whose change a loss is. A suspected commit is dropped once the engine has cleared the base. */
function blame(
  change: Change,
  suspect: CommitFact | undefined,
  { planned, basePlan }: Analysis,
): Pick<Loss, 'origin' | 'commit'> {
  const origin = originOf(planned, basePlan?.plan, change, suspect !== undefined)
  return { origin, commit: origin === 'change' ? undefined : suspect }
}

function describeDelete(change: Change, analysis: Analysis): Partial<Loss> {
  const { removal, commit: suspect, isOwnDoing } = analysis.removalOf(change)
  const { origin, commit } = blame(change, suspect, analysis)
  const isPending = commit && origin === 'base'
  return {
    // The subject stays, so that the finding keeps the id under which it was approved.
    removal: isPending ? { kind: 'pending', subject: removal.subject } : removal,
    commit,
    origin: origin ?? (isOwnDoing ? 'change' : undefined),
    parent: parentOfDelete(change, analysis)?.address,
  }
}

function describeReplacement(
  change: Change,
  analysis: Analysis,
  hasDrifted: boolean,
): Partial<Loss> {
  const { planned, history } = analysis
  const parent = parentOfReplacement(change, analysis)
  const hasOwnCause = !parent && !isThrowAway(change.type, 'replace')
  const suspect = hasOwnCause ? history.causeOfReplacement(change) : undefined
  const { origin, commit } = blame(change, suspect, analysis)
  const isUnexplained = !parent && !suspect && !hasDrifted && origin !== 'change'
  return {
    forcing: forcingOf(change, analysis),
    place: changedLine(planned, change, change.replacePaths[0]?.[0]?.toString()),
    triggers: triggersOf(change, analysis),
    movedFrom: change.previousAddress,
    imported: change.importing && true,
    parent: parent?.address,
    commit,
    origin,
    isCodeUnchanged: (isUnexplained && history.wantsTheSameAtBase(change)) || undefined,
  }
}

/** A destroy that a move would prevent needs no cause, only its past. */
function describeMoved(change: Change, analysis: Analysis): Partial<Loss> {
  if (!analysis.planned.base || change.action !== 'delete') return {}
  const { removal, commit } = analysis.removalOf(change)
  return {
    ...blame(change, commit, analysis),
    isReleased: removal.kind === 'declared' || undefined,
  }
}

export function describeLosses(analysis: Analysis, isOneOfMany: boolean): Loss[] {
  const { planned } = analysis
  const moveFactsOf = lossDescriber(planned, analysis.moves, isOneOfMany)
  const upgradeOf = upgradeFinder(planned)
  const drifted = replacedThroughDrift(planned.plan)

  function causeOf(change: Change): Partial<Loss> {
    const moveFacts = moveFactsOf(change, false)
    if (moveFacts.move !== undefined) return { ...moveFacts, ...describeMoved(change, analysis) }
    if (change.action === 'replace')
      return { ...moveFacts, ...describeReplacement(change, analysis, drifted.has(change.address)) }
    const deleted = describeDelete(change, analysis)
    return { ...moveFactsOf(change, deleted.removal?.kind === 'block'), ...deleted }
  }

  return planned.plan.changes
    .filter((change) => change.managed && destroys(change))
    .map((change): Loss => {
      const { address, type, reason } = change
      const action = change.action === 'replace' ? 'replace' : 'delete'
      const cause = causeOf(change)
      const upgrade = cause.origin === 'base' ? undefined : upgradeOf(change)
      return { address, type, action, reason, forcing: [], upgrade, ...stakesOf(change), ...cause }
    })
}
