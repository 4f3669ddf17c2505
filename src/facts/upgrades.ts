// Providers and modules whose version the change alters.
import { once } from '../common/collections'
import { join } from '../common/paths'
import { LOCK_FILE } from '../engine/data-directory'
import type { Tree } from '../git/tree'
import { parseFile } from '../hcl/module'
import { type Block, literalOf, squeeze } from '../hcl/syntax'
import { withoutKeys } from '../plan/address'
import { type Change, stepsOf } from '../plan/plan'
import type { PlannedStack } from './planned-stack'
import type { Loss } from './types/losses'

function lockedVersions(tree: Tree, directory: string): Map<string, string> {
  const providers = parseFile(tree, join(directory, LOCK_FILE))?.blocks ?? []
  return new Map(
    providers.map((block) => [
      block.labels[0]?.split('/').at(-1) ?? '',
      String(literalOf(block, 'version')),
    ]),
  )
}

function releaseOf(call: Block | undefined): string | undefined {
  const release = literalOf(call, 'version') ?? literalOf(call, 'source')
  return typeof release === 'string' ? (/[?&]ref=([^&]+)/.exec(release)?.[1] ?? release) : undefined
}

export function upgradeFinder(planned: PlannedStack): (change: Change) => Loss['upgrade'] {
  const { base, head, revisions, stack, concealer } = planned
  const locks = once(() => [
    revisions.base && lockedVersions(revisions.base.tree, (stack.before ?? stack).directory),
    lockedVersions(revisions.head, stack.directory),
  ])
  const upgrade = (
    name: string,
    from: string | undefined,
    to: string | undefined,
  ): Loss['upgrade'] =>
    from && to && from !== to
      ? { name, from: concealer.secrets.scrub(from), to: concealer.secrets.scrub(to) }
      : undefined
  return (change) => {
    if (!base) return undefined
    for (let depth = 1; depth <= change.module.steps.length; depth++) {
      const call = change.module.steps.slice(0, depth)
      const found = upgrade(
        withoutKeys(call),
        releaseOf(base.configuration.block(call)),
        releaseOf(head.configuration.block(call)),
      )
      if (found) return found
    }
    const [before, after] = [base, head].map((side) => side.configuration.block(stepsOf(change)))
    const provider = change.type.split('_')[0] ?? ''
    const isUntouched =
      change.action === 'replace' && squeeze(before?.text) === squeeze(after?.text)
    return isUntouched
      ? upgrade(`provider ${provider}`, locks()[0]?.get(provider), locks()[1]?.get(provider))
      : undefined
  }
}
