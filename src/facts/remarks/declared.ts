// Which entries of a list its own block has declared. The state says so only until a refresh is
// saved, so the base commit's sources are asked as well.
import type { Block } from '../../hcl/syntax'
import { isKnown } from '../../hcl/values'
import { type Change, stepsAtBase, stepsOf } from '../../plan/plan'
import type { Grants } from '../../plan/resource-types-format'
import { blocksNamed } from '../changed-references'
import type { PlannedStack } from '../planned-stack'
import { type Grant, grantsIn, listPaths } from './grants'
import { attributeOf } from './values'

export function hasArgument(block: Block | undefined, attribute: string): boolean {
  return block?.attributes.has(attribute) === true || blocksNamed(block, attribute).length > 0
}

/** Until a block has inline rules, the state merely notes those that others have added. */
export function startsToDeclare(planned: PlannedStack, change: Change, grants: Grants): boolean {
  const old = planned.base?.configuration.block(stepsAtBase(change))
  const now = old?.file && planned.head.configuration.block(stepsOf(change))
  if (!old || !now) return false
  const attributes = listPaths(grants).map(attributeOf)
  return (
    !attributes.some((name) => hasArgument(old, name)) &&
    attributes.some((name) => hasArgument(now, name))
  )
}

/** What tells one entry from the next in a list, in words that a provider does not rewrite. */
export function nameOf({ who, what }: Grant, { owns }: Grants): string {
  return (owns?.includes('who') ? what : who).toLowerCase()
}

/** The names in the list as the base commit writes it. Undefined where that shows nothing. */
export function namesAtBase(
  { base }: PlannedStack,
  change: Change,
  grants: Grants,
): Set<string> | undefined {
  if (!base || change.previousAddress) return undefined
  const written = { ...change.before }
  for (const attribute of listPaths(grants).map(attributeOf)) {
    const value = base.argument(change.module, change, attribute) ?? null
    if (!isKnown(value)) return undefined
    written[attribute] = value
  }
  const [declared, real, planned] = [written, change.before, change.after].map(
    (values) => new Set(grantsIn(change, grants, values).map((grant) => nameOf(grant, grants))),
  )
  if (!declared?.size || !real || !planned) return undefined
  // Names that the real list lacks are spelled otherwise there. And if the change leaves the list as
  // it is, an earlier commit or a variable from outside may be what drops an entry.
  const isTelling = declared.isSubsetOf(real) && declared.symmetricDifference(planned).size > 0
  return isTelling ? declared : undefined
}
