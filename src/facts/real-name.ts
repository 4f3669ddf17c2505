// What an object is called outside Terraform, so that a reviewer knows it from the cloud's console.
import { type Path, valueAt } from '../plan/json'
import { type Change, destroys } from '../plan/plan'
import { knowledgeOf } from '../plan/resource-types'
import type { Concealer } from '../secrets/conceal'

const USUAL_NAMES: Path[] = [['metadata', 0, 'name'], ['display_name'], ['tags', 'Name']]
/** A cloud's id helps to find an object. That of a generated value, such as "none", does not. */
const GENERATED = /^(?:random|null|time|tls|terraform)_/

const pathsByType = new Map<string, Path[]>()

/**
 * The best first. Of the attributes that together identify an object, some name its parent: an
 * `aws_eks_node_group` is called by its `node_group_name`, and not by its `cluster_name`.
 */
function namingPaths(type: string): Path[] {
  const known = knowledgeOf(type)?.names ?? []
  const own = known.filter((name) => type.endsWith(`_${name.replace(/_(?:name|id)$/, '')}`))
  const others = known.filter((name) => !/_(?:id|arn)$/.test(name)).reverse()
  return [...own.map((name) => [name]), ['name'], ...others.map((name) => [name]), ...USUAL_NAMES]
}

/** Undefined where it has no name, or where values are not shown. */
export function realNameOf(change: Change, concealer: Concealer): string | undefined {
  const side = change.before ? 'before' : 'after'
  const isName = (path: Path): boolean => {
    const value = valueAt(change[side], path)
    return typeof value === 'string' && value !== ''
  }
  const byId = destroys(change) && !GENERATED.test(change.type) ? [['id']] : []
  const path = [...pathsByType.getOrInsertComputed(change.type, namingPaths), ...byId].find(isName)
  const shape = path && concealer.sides(change, path)[side].shape
  return shape?.kind === 'string' ? shape.text : undefined
}
