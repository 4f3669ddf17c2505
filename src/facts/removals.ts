// Why an object is deleted.
import { placeAtBase, placeOf } from '../hcl/configuration'
import { type Presence, repetitionOf, repetitionOfKey } from '../hcl/evaluation'
import { mentionsOf, removedBlockFor } from '../hcl/refactorings'
import { stepsAtBase } from '../moves/old-object'
import { formatSteps, type Step, withLastKey, withoutKeys } from '../plan/address'
import { type Change, stepsOf } from '../plan/plan'
import type { History } from './history'
import { placeAt, type PlannedStack } from './planned-stack'
import type { Loss, Removal } from './types/losses'

export type Explanation = Pick<Loss, 'commit' | 'origin'> & { removal: Removal }

/** Where keys cannot be worked out from the sources, the engine's reason says which one is gone. */
function presenceAtHead({ head, plan }: PlannedStack, change: Change, steps: Step[]): Presence {
  const presence = head.presence(steps)
  if (presence.is === 'no-block' || presence.is === 'no-key') return presence
  if (change.reason === 'delete_because_no_resource_config')
    return { is: 'no-block', step: steps.length - 1 }
  if (/_(?:count_index|each_key|wrong_repetition|enabled_false)$/.test(change.reason ?? ''))
    return { is: 'no-key', step: steps.length - 1 }
  const isGone = ({ block, key }: Step, at: number): boolean =>
    !head.plannedKeys(plan.modules.of(steps.slice(0, at)), block)?.includes(key)
  const step =
    change.reason === 'delete_because_no_module' ? change.module.steps.findIndex(isGone) : -1
  return step < 0 ? presence : { is: presence.is === 'unknown' ? 'no-block' : 'no-key', step }
}

function keyRemoval(planned: PlannedStack, steps: Step[], absentAtBase: boolean): Removal {
  const { head, plan, concealer } = planned
  const block = head.configuration.block(steps)
  const was = repetitionOfKey(steps.at(-1)?.key)
  const repetition = block ? repetitionOf(block) : was
  const text = block?.attributes.get(repetition)?.text
  const instances = block && head.scope(plan.modules.of(steps.slice(0, -1)))?.expand(block)?.size
  const isWholeBlock = instances === 0 || repetition !== was
  return {
    kind: 'key',
    subject: formatSteps(isWholeBlock ? withLastKey(steps, undefined) : steps),
    place: placeAt(planned, steps, repetition),
    repetition,
    wasRepetition: repetition === was,
    expression:
      text && concealer.showValues && !text.includes('\n')
        ? concealer.secrets.scrub(text)
        : undefined,
    instances,
    absentAtBase,
  }
}

export function explainRemoval(
  planned: PlannedStack,
  history: History,
  change: Change,
): Explanation {
  const { head, base } = planned
  const steps = stepsOf(change)
  if (change.deposed)
    return { removal: { kind: 'deposed', subject: change.address, place: placeAt(planned, steps) } }
  const removed = removedBlockFor(head.configuration, steps)
  if (removed && !removed.keeps)
    return {
      removal: {
        kind: 'declared',
        subject: withoutKeys(steps.slice(0, removed.length)),
        place: placeOf(removed.block),
      },
    }
  const [mention] =
    change.previousAddress && change.reason === 'delete_because_no_move_target'
      ? mentionsOf(head.configuration, steps, 'to')
      : []
  const now = presenceAtHead(planned, change, steps)
  if (now.is === 'declared' || now.is === 'unknown')
    return {
      removal: { kind: 'unexplained', subject: change.address, place: placeAt(planned, steps) },
    }

  const gone = steps.slice(0, now.step + 1)
  const name = formatSteps(now.is === 'no-block' ? withLastKey(gone, undefined) : gone)
  const earlier = stepsAtBase(change)
  const [then, thenAsMoved] = [earlier, steps].map(
    (address) => base?.presence(address).is ?? 'unknown',
  )
  const wasAbsent = [then, thenAsMoved].every(
    (presence) => presence === 'no-block' || presence === 'no-key',
  )
  const release = base && removedBlockFor(base.configuration, earlier)
  if (release?.keeps && !removed)
    return {
      removal: { kind: 'unprotected', subject: name, place: placeAtBase(release.block) },
      origin: 'change',
    }
  // A `moved` block that this change deleted still spoke for the object at the base commit.
  if (wasAbsent && base && mentionsOf(base.configuration, earlier, 'from').length === 0) {
    if (history.isDeclaredAtTip(steps)) return { removal: { kind: 'stale', subject: name } }
    const commit = history.removalOf(earlier)
    if (commit) return { removal: { kind: 'pending', subject: name }, commit, origin: 'base' }
    if (now.is === 'no-block' && then === 'no-block')
      return { removal: { kind: 'foreign', subject: name } }
  }
  if (now.is === 'no-key') return { removal: keyRemoval(planned, gone, wasAbsent) }
  if (
    mention &&
    change.previousAddress &&
    !base?.configuration.block(earlier.slice(0, -1).concat(steps.slice(-1)))
  ) {
    return {
      removal: {
        kind: 'misdirected',
        subject: name,
        from: change.previousAddress,
        place: placeOf(mention.block),
      },
    }
  }
  const place = placeAtBase(
    base?.configuration.block(
      earlier.length === steps.length ? earlier.slice(0, now.step + 1) : earlier,
    ),
  )
  const checked = then === 'declared'
  return {
    removal: {
      kind: 'block',
      subject: name,
      checked,
      place: place ?? placeAt(planned, gone.slice(0, -1)),
    },
    origin:
      checked &&
      base?.configuration.block(gone) &&
      now.step === steps.length - 1 &&
      change.key === undefined
        ? 'change'
        : undefined,
  }
}
