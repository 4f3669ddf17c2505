// Plans the base commit in the private mirror, to see whose change a destroy is.
import { ReviewError } from '../common/errors'
import { basename, isInside } from '../common/paths'
import { LOCK_FILE } from '../engine/data-directory'
import type { Overlay } from '../engine/mirror'
import type { Session } from '../engine/session'
import { changedFiles } from '../git/revisions'
import type { Configuration } from '../hcl/configuration'
import { literalOf } from '../hcl/syntax'
import type { Plan } from '../plan/plan'
import { readPlan } from '../plan/read'
import { editsUnit } from '../stacks/sources'
import type { PlannedStack } from './planned-stack'

/** What the engine plans for the base commit, or the sentence that says that it could not. */
export type BasePlan = { plan: Plan; failure?: never } | { plan?: never; failure: string }

function callsOf(configuration: Configuration): string {
  const calls = configuration
    .modules()
    .flatMap(({ path, source }) =>
      [...source.declared].map(([name, block]) => ({ path, name, block })),
    )
  return JSON.stringify(
    calls
      .filter(({ block }) => block.type === 'module')
      .map(({ path, name, block }) => [
        path + name,
        literalOf(block, 'source'),
        literalOf(block, 'version'),
      ])
      .sort(),
  )
}

/** Plans the base commit against the same state. Undefined where the mirror cannot stand for it. */
export async function planBase(
  planned: PlannedStack,
  session: Session,
): Promise<BasePlan | undefined> {
  const { revisions, base, head, stack, headSources, baseSources } = planned
  if (
    !revisions.base ||
    !base ||
    (stack.before?.directory !== undefined && stack.before.directory !== stack.directory)
  )
    return undefined
  const { tree } = revisions.base
  let changed = changedFiles(revisions)
  if (headSources?.unit) {
    // The mirror runs without Terragrunt, so it cannot show what other inputs would have done.
    if ([headSources, baseSources].some((sources) => editsUnit(changed, stack, sources)))
      return undefined
    changed = changed.filter((file) =>
      base.configuration
        .modules()
        .some(({ directory }) => directory !== undefined && isInside(file, directory)),
    )
  }
  const overlay: Overlay = new Map(
    changed.map((file) => [
      file,
      tree.differences.get(file)?.isLink ? (tree.read(file) ?? null) : (tree.bytes(file) ?? null),
    ]),
  )
  const reinstall =
    changed.some((file) => basename(file) === LOCK_FILE && isInside(file, stack.directory)) ||
    callsOf(base.configuration) !== callsOf(head.configuration)
  try {
    return { plan: readPlan(await session.replan(overlay, planned.plan, reinstall)) }
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error
    return {
      failure:
        'The base commit could not be planned against this state, so it is not known whether it plans the same destroys.',
    }
  }
}
