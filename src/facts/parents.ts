// Which loss another one follows from, so that one cause is one finding.
import { sole } from '../common/collections'
import { blockOf } from '../hcl/syntax'
import { type Change, stepsOf } from '../plan/plan'
import type { Analysis } from './analysis'

/** An object's own handles, which point at no other object. */
const OWN_HANDLES = new Set(['id', 'arn', 'name'])

/** The replaced object that a replacement follows from, if nothing of its own forces it. */
export function parentOfReplacement(
  change: Change,
  { planned, moves }: Analysis,
): Change | undefined {
  const { causes } = moves
  /** An update, as of `terraform_data`, only passes an unknown value on. */
  function replacedBehind(upstream: Change[], seen: Change[] = []): Change | undefined {
    const replaced = upstream.find((other) => other.action === 'replace')
    if (replaced) return replaced
    const updated = upstream.find((other) => other.action === 'update' && !seen.includes(other))
    return updated && replacedBehind(causes.ofAnyAttribute(updated), [...seen, updated])
  }
  if (change.reason === 'replace_because_tainted' || change.reason === 'replace_by_request')
    return undefined
  const lifecycle = blockOf(planned.head.configuration.block(stepsOf(change)), 'lifecycle')
  if (change.reason === 'replace_by_triggers' && lifecycle)
    return replacedBehind(causes.triggersOf(change, lifecycle))
  const parents = change.replacePaths.map((path) => replacedBehind(causes.of(change, path)))
  return parents.every(Boolean) ? parents[0] : undefined
}

/** The deleted object that a deleted one is a part of, such as the bucket of a bucket's settings. */
export function parentOfDelete(change: Change, { moves }: Analysis): Change | undefined {
  if (change.deposed) return undefined
  const links: string[] = []
  for (const name in change.before) {
    const value = change.before[name]
    if (typeof value === 'string' && value !== '' && !OWN_HANDLES.has(name)) links.push(value)
  }
  const isNamedAfter = (other: Change): boolean => change.type.startsWith(`${other.type}_`)
  // Two settings of one bucket share its id, and neither is a part of the other.
  const isSibling = (other: Change): boolean =>
    other.before?.id === change.before?.id && !isNamedAfter(other)
  const owners = moves.causes
    .destroyedIn(change, links)
    .filter((other) => other.action === 'delete' && other.type !== change.type && !isSibling(other))
  return owners.find(isNamedAfter) ?? sole(owners)
}
