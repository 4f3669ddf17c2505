// Does this change cause a loss, or does the base commit plan it too?
//
// "The base does" lowers a severity and lets an earlier approval count. So it is said only by the
// engine's plan of the base, or by what the base's files spell out. The evaluator has no say here.
import { changedFiles } from '../git/revisions'
import type { Configuration } from '../hcl/configuration'
import { type Block, blockOf, type Expression, literalOf } from '../hcl/syntax'
import type { Key, Step } from '../plan/address'
import { sameJson, valueAt } from '../plan/json'
import { type Change, type Plan, stepsAtBase, stepsOf } from '../plan/plan'
import { editsUnit } from '../stacks/sources'
import type { PlannedStack } from './planned-stack'
import type { Loss } from './types/losses'

/** The keys of `{ a = … }` or `toset(["a"])`, if every one is written out. */
function literalKeys(forEach: Expression): Key[] | undefined {
  let written: Expression[] | undefined
  if (forEach.kind === 'object') written = forEach.entries.map(([key]) => key)
  const list = forEach.kind === 'call' && forEach.name === 'toset' ? forEach.args[0] : undefined
  if (list?.kind === 'tuple') written = list.items
  const keys = written?.map((key) => (key.kind === 'literal' ? key.value : undefined))
  return keys?.every((key) => typeof key === 'string') ? keys : undefined
}

/** Whether a block's own `count` or `for_each` leaves a key out, with no variable in the way. */
function leavesOut(block: Block, key: Key): boolean {
  const count = literalOf(block, 'count')
  // The engine moves an object without a key to index 0 by itself.
  if (typeof count === 'number') return typeof key !== 'string' && (key ?? 0) >= count
  const forEach = block.attributes.get('for_each')?.expression
  const keys = forEach && literalKeys(forEach)
  return keys !== undefined && !keys.includes(key)
}

/** Whether the files lack an object's block, or list its keys without this one. */
function plainlyLacks(configuration: Configuration, address: Step[]): boolean {
  for (const [depth, { block: name, key }] of address.entries()) {
    const module = configuration.module(address.slice(0, depth))
    if (!module?.complete) return false
    const block = module.source.declared.get(name)
    if (!block || leavesOut(block, key)) return true
  }
  return false
}

/** Whether the files write out the very values that force a replacement. */
function plainlyForces(configuration: Configuration, change: Change): boolean {
  const block = configuration.block(stepsOf(change))
  if (!block || blockOf(block, 'lifecycle')?.attributes.has('ignore_changes')) return false
  const isWrittenOut = ([name]: Change['replacePaths'][number]): boolean => {
    const written = literalOf(block, String(name))
    return written !== undefined && sameJson(written, change.after?.[String(name)])
  }
  return change.replacePaths.length > 0 && change.replacePaths.every(isWrittenOut)
}

function isPlainAtBase(planned: PlannedStack, change: Change): boolean {
  const { revisions, stack, base, baseSources } = planned
  if (!base) return false
  const changed = changedFiles(revisions)
  // As on a schedule: the plan at hand is the base commit's.
  if (changed.length === 0) return true
  // Terragrunt can generate blocks that are in no file.
  if (editsUnit(changed, stack.before ?? stack, baseSources)) return false
  if (change.action === 'replace') return plainlyForces(base.configuration, change)
  const addresses = [stepsAtBase(change), stepsOf(change)]
  return addresses.every((address) => plainlyLacks(base.configuration, address))
}

/** The same action and, for a replacement, the same new values in the attributes that force it. */
function plansTheSame(basePlan: Plan, change: Change): boolean {
  const { address, previousAddress = address, action, after, replacePaths } = change
  const atBase = basePlan.byAddress.get(previousAddress) ?? basePlan.byAddress.get(address)
  if (atBase?.action !== action) return false
  return replacePaths.every((path) => sameJson(valueAt(after, path), valueAt(atBase.after, path)))
}

/**
 * Undefined where it is not known. `isSuspected` says that the history has a commit which seems to
 * cause the loss, and no `moved` or `removed` block of the base speaks for the object.
 */
export function originOf(
  planned: PlannedStack,
  basePlan: Plan | undefined,
  change: Change,
  isSuspected: boolean,
): Loss['origin'] {
  if (change.deposed) return undefined
  if (basePlan) return plansTheSame(basePlan, change) ? 'base' : 'change'
  return isSuspected && isPlainAtBase(planned, change) ? 'base' : undefined
}
