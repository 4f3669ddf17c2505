// Safeguards against a destroy: those that a change takes off, and those that will stop its apply.
import { blockOf, literalOf } from '../../hcl/syntax'

import { child, isEmpty, isObject, type Json } from '../../plan/json'
import { blockAddress, type Change, stepsAtBase, stepsOf } from '../../plan/plan'
import { knowledgeOf } from '../../plan/resource-types'
import type { PlannedStack } from '../planned-stack'
import type { RemarkFacts } from '../types/remarks'
import { remarksOn } from './remark'
import { keptNames, overwritesOnCreate } from './same-object'

/** While one of these is on, the service refuses to delete the object. */
const PROTECTION =
  /^(?:(?:enable_)?(?:deletion|delete|termination)_protect(?:ion|ed)(?:_enabled)?|disable_api_termination|purge_protection_enabled)$/
/** While one of these is on, a destroy takes along what would otherwise stop or survive it. */
const RECKLESSNESS =
  /^(?:force_destroy|force_delete|skip_final_(?:snapshot|backup)|delete_contents_on_destroy)$/

/** Settings that say what a destroy does to the data, each with the values that delete it. */
const DELETING: Record<string, Json[]> = {
  deletion_policy: ['DELETE'],
  deletion_allowed: [true],
  persistent_volume_reclaim_policy: ['Delete'],
  recovery_window_in_days: [0],
}
const MAY_BE_SWITCH =
  /protect|^disable_api|^force_|^skip_final|on_destroy$|^deletion_|reclaim|^recovery_w/

const isOn = (value: Json | undefined): boolean =>
  value === true || value === 'ACTIVE' || value === 'ENABLED'

interface Switch {
  name: string
  before: Json | undefined
  after: Json | undefined
}

/** The switches of a resource, and those in a block such as `settings`. */
function switchesOf(before: Json | undefined, after: Json | undefined, isNested = false): Switch[] {
  const switches: Switch[] = []
  const values = isObject(before) ? before : {}
  for (const name in values) {
    const value = values[name]
    if (Array.isArray(value)) {
      if (isNested || value.length !== 1) continue
      switches.push(...switchesOf(value[0], child(child(after, name), 0), true))
    } else if (MAY_BE_SWITCH.test(name)) {
      switches.push({ name, before: value, after: child(after, name) })
    }
  }
  return switches
}

function safeguardsSwitchedOff(change: Change): string[] {
  if (change.action === 'none') return []
  const isLost = ({ name, before, after }: Switch): boolean => {
    if (RECKLESSNESS.test(name)) return !isOn(before) && isOn(after)
    if (PROTECTION.test(name)) return isOn(before) && after !== undefined && !isOn(after)
    const deleting = DELETING[name] ?? []
    return (
      !isEmpty(before) && !deleting.includes(before ?? null) && deleting.includes(after ?? null)
    )
  }
  return switchesOf(change.before, change.after)
    .filter(isLost)
    .map(({ name }) => name)
}

/** Purge protection lets the delete through, and only keeps the deleted object for a while. */
function guardsOf({ before }: Change): string[] {
  return switchesOf(before, undefined)
    .filter(({ name, before: value }) => isOn(value) && PROTECTION.test(name))
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('purge'))
}

function losesPreventDestroy({ base, head }: PlannedStack, change: Change): boolean {
  const old = blockOf(base?.configuration.block(stepsAtBase(change)), 'lifecycle')
  if (literalOf(old, 'prevent_destroy') !== true) return false
  const now = head.configuration.block(stepsOf(change))
  const guard = blockOf(now, 'lifecycle')?.attributes.get('prevent_destroy')
  return now?.file !== undefined && (!guard || guard.text === 'false')
}

function clashingNames(change: Change): string[] {
  const isRefused = knowledgeOf(change.type)?.uniqueName && !overwritesOnCreate(change)
  return isRefused && change.actions[0] === 'create' ? keptNames(change) : []
}

/** `lost` are the objects that the plan destroys, and that no `moved` block would save. */
export function describeProtection(
  planned: PlannedStack,
  lost: Change[],
): Pick<RemarkFacts, 'unprotected' | 'guarded' | 'nameClashes'> {
  const byBlock = new Map<string, boolean>()
  const lostSafeguards = (change: Change): string[] => {
    const switches = safeguardsSwitchedOff(change)
    const isUnguarded =
      planned.base &&
      byBlock.getOrInsertComputed(blockAddress(change), () => losesPreventDestroy(planned, change))
    return isUnguarded ? [...switches, 'prevent_destroy'] : switches
  }
  const kept = planned.plan.changes.filter(
    ({ managed, before, after }) => managed && before && after,
  )
  return {
    unprotected: remarksOn(planned, kept, lostSafeguards),
    guarded: remarksOn(planned, lost, guardsOf),
    nameClashes: remarksOn(planned, lost, clashingNames),
  }
}
