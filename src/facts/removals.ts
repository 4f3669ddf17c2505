// Why an object is deleted, as far as the sources and the history can say.
import { placeAtBase, placeOf } from '../hcl/configuration'
import { type Presence, repetitionOf, repetitionOfKey } from '../hcl/evaluation'
import { mentionsOf, removedBlockFor } from '../hcl/refactorings'
import { formatSteps, type Step, withLastKey, withoutKeys } from '../plan/address'
import { type Change, stepsAtBase, stepsOf } from '../plan/plan'
import type { History } from './history'
import { placeAt, type PlannedStack } from './planned-stack'
import type { CommitFact, Removal } from './types/losses'

export interface Explanation {
  removal: Removal
  /** The commit on the base branch that seems to have removed the object. origin.ts checks that. */
  commit?: CommitFact
  /** The base commit declares the object and this change does not, so no plan needs to show it. */
  isOwnDoing?: boolean
}

/** The first part of an address that the configuration lacks: a whole block, or one key of it. */
type Gap = Extract<Presence, { step: number }>

const KEY_IS_GONE = /_(?:count_index|each_key|wrong_repetition|enabled_false)$/

function isGap(presence: Presence | undefined): presence is Gap {
  return presence?.is === 'no-block' || presence?.is === 'no-key'
}

/** Where keys cannot be worked out from the sources, the engine's reason says which one is gone. */
function gapAtHead({ head, plan }: PlannedStack, change: Change): Gap | undefined {
  const steps = stepsOf(change)
  const presence = head.presence(steps)
  if (isGap(presence)) return presence
  const last = steps.length - 1
  if (change.reason === 'delete_because_no_resource_config') return { is: 'no-block', step: last }
  if (KEY_IS_GONE.test(change.reason ?? '')) return { is: 'no-key', step: last }
  if (change.reason !== 'delete_because_no_module') return undefined
  const isGone = ({ block, key }: Step, at: number): boolean =>
    !head.plannedKeys(plan.modules.of(steps.slice(0, at)), block)?.includes(key)
  const step = change.module.steps.findIndex(isGone)
  if (step < 0) return undefined
  return { is: presence.is === 'unknown' ? 'no-block' : 'no-key', step }
}

/** `gone` ends with the key that `count` or `for_each` no longer gives. */
function keyRemoval(planned: PlannedStack, gone: Step[], absentAtBase: boolean): Removal {
  const { head, plan, concealer } = planned
  const block = head.configuration.block(gone)
  const was = repetitionOfKey(gone.at(-1)?.key)
  const repetition = block ? repetitionOf(block) : was
  const written = block?.attributes.get(repetition)?.text
  const isShown = written && concealer.showValues && !written.includes('\n')
  const instances = block && head.scope(plan.modules.of(gone.slice(0, -1)))?.expand(block)?.size
  const isWholeBlock = instances === 0 || repetition !== was
  return {
    kind: 'key',
    subject: formatSteps(isWholeBlock ? withLastKey(gone, undefined) : gone),
    place: placeAt(planned, gone, repetition),
    repetition,
    wasRepetition: repetition === was,
    expression: isShown ? concealer.secrets.scrub(written) : undefined,
    instances,
    absentAtBase,
  }
}

/** A `moved` block that sends the object to an address which was never declared. */
function misdirection(
  { head, base }: PlannedStack,
  change: Change,
  subject: string,
): Removal | undefined {
  const from = change.previousAddress
  if (!from || change.reason !== 'delete_because_no_move_target') return undefined
  const steps = stepsOf(change)
  const [mention] = mentionsOf(head.configuration, steps, 'to')
  const targetAtBase = [...stepsAtBase(change).slice(0, -1), ...steps.slice(-1)]
  if (!mention || base?.configuration.block(targetAtBase)) return undefined
  return { kind: 'misdirected', subject, from, place: placeOf(mention.block) }
}

/** `gone` ends with the resource or module call whose block is no longer there. */
function blockRemoval(planned: PlannedStack, change: Change, gone: Step[]): Explanation {
  const { base } = planned
  const subject = formatSteps(withLastKey(gone, undefined))
  const misdirected = misdirection(planned, change, subject)
  if (misdirected) return { removal: misdirected }
  const [earlier, steps] = [stepsAtBase(change), stepsOf(change)]
  const goneAtBase = earlier.length === steps.length ? earlier.slice(0, gone.length) : earlier
  const place =
    placeAtBase(base?.configuration.block(goneAtBase)) ?? placeAt(planned, gone.slice(0, -1))
  const checked = base?.presence(earlier).is === 'declared'
  const block = base?.configuration.block(gone)
  const isFileDeleted = place?.atBase && planned.revisions.head.read(place.file) === undefined
  const isSingleResource = gone.length === steps.length && block && repetitionOf(block) === 'single'
  return {
    removal: { kind: 'block', subject, checked, place, isFileDeleted },
    isOwnDoing: checked && isSingleResource,
  }
}

function isAbsentAtBase({ base }: PlannedStack, change: Change): boolean {
  return [stepsAtBase(change), stepsOf(change)].every((address) => isGap(base?.presence(address)))
}

/** A `removed` block in this change that asks for the destroy. */
function declaredRemoval({ head }: PlannedStack, steps: Step[]): Removal | undefined {
  const removed = removedBlockFor(head.configuration, steps)
  if (!removed || removed.keeps) return undefined
  const subject = withoutKeys(steps.slice(0, removed.length))
  return { kind: 'declared', subject, place: placeOf(removed.block) }
}

/** The base commit lets go of the object with a `removed` block, and this change deletes that. */
function deletedRelease(
  { head, base }: PlannedStack,
  change: Change,
  subject: string,
): Removal | undefined {
  const release = base && removedBlockFor(base.configuration, stepsAtBase(change))
  if (!release?.keeps || removedBlockFor(head.configuration, stepsOf(change))) return undefined
  return { kind: 'unprotected', subject, place: placeAtBase(release.block) }
}

function explainGap(
  planned: PlannedStack,
  history: History,
  change: Change,
  gap: Gap,
): Explanation {
  const { base } = planned
  const [earlier, steps] = [stepsAtBase(change), stepsOf(change)]
  const gone = steps.slice(0, gap.step + 1)
  const subject = formatSteps(gap.is === 'no-block' ? withLastKey(gone, undefined) : gone)
  const unprotected = deletedRelease(planned, change, subject)
  if (unprotected) return { removal: unprotected, isOwnDoing: true }
  const wasAbsent = isAbsentAtBase(planned, change)
  // A `moved` block that this change deleted still spoke for the object at the base commit.
  const isOlder = wasAbsent && base && mentionsOf(base.configuration, earlier, 'from').length === 0
  if (isOlder && history.isDeclaredAtTip(steps)) return { removal: { kind: 'stale', subject } }
  const commit = isOlder ? history.removalOf(earlier) : undefined
  if (gap.is === 'no-key')
    return { removal: keyRemoval(planned, gone, wasAbsent && !commit), commit }
  const isForeign = isOlder && !commit && base.presence(earlier).is === 'no-block'
  if (isForeign) return { removal: { kind: 'foreign', subject } }
  return { ...blockRemoval(planned, change, gone), commit }
}

export function explainRemoval(
  planned: PlannedStack,
  history: History,
  change: Change,
): Explanation {
  const steps = stepsOf(change)
  const declared = change.deposed ? undefined : declaredRemoval(planned, steps)
  if (declared) return { removal: declared }
  const gap = change.deposed ? undefined : gapAtHead(planned, change)
  if (gap) return explainGap(planned, history, change, gap)
  const kind = change.deposed ? 'deposed' : 'unexplained'
  return { removal: { kind, subject: change.address, place: placeAt(planned, steps) } }
}
