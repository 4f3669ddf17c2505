// Plans the base commit against the same state, to see whose change a destroy is. "The base does it
// too" lifts a block, so this plan has the base's own files and settings, or there is none.
import { decode } from '../common/bytes'
import { explain, ReviewError } from '../common/errors'
import { join } from '../common/paths'
import { code } from '../common/prose'
import type { Overlay } from '../engine/copy'
import { LOCK_FILE } from '../engine/data-directory'
import { planRequestFor } from '../engine/requests'
import type { Session } from '../engine/session'
import { ExcludedUnit } from '../engine/plan-error'
import { changedFiles, type Revisions } from '../git/revisions'
import type { CommitTree } from '../git/tree'
import { destroys, type Plan } from '../plan/plan'
import { readPlan } from '../plan/read'
import { couldBeStack } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import type { PlannedStack } from './planned-stack'
import type { Progress } from './planner'

/** What the engine plans for the base commit, or the sentence that says that it could not. */
export type BasePlan = { plan: Plan; failure?: never } | { plan?: never; failure: string }

/** The stack with the settings that it had at the base commit. Undefined for a new one. */
export function stackAtBase(stack: Stack, { base }: Revisions): Stack | undefined {
  if (!base || stack.isNew) return undefined
  return stack.before ?? (couldBeStack(base.tree, stack.directory) ? stack : undefined)
}

/** A workflow gives the engine variables and backend settings, and only head's are at hand. */
export function editedWorkflow(revisions: Revisions): string | undefined {
  if (process.env.GITHUB_ACTIONS !== 'true') return undefined
  return changedFiles(revisions).find((file) => /^\.github\/(?:workflows|actions)\//.test(file))
}

/** What turns a copy of the checkout into the base commit. */
function filesOf(tree: CommitTree, { directory }: Stack): Overlay {
  const files: Overlay = new Map()
  // The lock file in the checkout may be one that this run's `init` wrote for head.
  const lock = join(directory, LOCK_FILE)
  files.set(lock, tree.read(lock) ?? null)
  for (const [file, stored] of tree.differences) {
    const bytes = tree.bytes(file)
    if (stored && !bytes) throw new ReviewError(`Its ${code(file)} cannot be read.`)
    files.set(file, bytes && stored?.isLink ? { link: decode(bytes) } : (bytes ?? null))
  }
  return files
}

/** An absolute path is another in the copy, and would be taken for a change that the base makes. */
function dependsOnPlace({ changes }: Plan, root: string): boolean {
  const spelled = JSON.stringify(root).slice(1, -1)
  return changes.some(
    (change) =>
      change.address.includes(spelled) ||
      (destroys(change) && JSON.stringify(change.after ?? null).includes(spelled)),
  )
}

async function planAt(
  tree: CommitTree,
  stack: Stack,
  planned: PlannedStack,
  session: Session,
): Promise<Plan> {
  const workflow = editedWorkflow(planned.revisions)
  if (workflow)
    throw new ReviewError(`Its settings are not known, since ${code(workflow)} changed.`)
  const { isNamed } = session.driver.request
  const request = { ...planRequestFor(tree, stack), isNamed, files: filesOf(tree, stack) }
  const { json, root, mockedUnits } = await session.planBase(request, planned.plan)
  if (mockedUnits.length > 0) throw new ReviewError('Terragrunt took mock outputs for it.')
  const plan = readPlan(json)
  if (dependsOnPlace(plan, root)) throw new ReviewError('It depends on the path of the checkout.')
  return plan
}

/** Undefined where there is no base commit, or it lacks this stack. */
export async function planBase(
  planned: PlannedStack,
  session: Session,
  progress: Progress,
): Promise<BasePlan | undefined> {
  const { revisions, concealer } = planned
  const stack = stackAtBase(planned.stack, revisions)
  if (!revisions.base || !stack || planned.settings?.avoidedBackend) return undefined
  progress(planned.stack, 'planning the base commit')
  try {
    return { plan: await planAt(revisions.base.tree, stack, planned, session) }
  } catch (error) {
    if (error instanceof ExcludedUnit) return undefined
    const first = error instanceof ReviewError ? error.diagnostics[0] : undefined
    const cause = explain(error) + (first ? ` The first error is ${code(first.summary)}.` : '')
    return {
      failure: `The base commit could not be planned against this state, so it is not known whether it plans the same destroys. ${concealer.secrets.scrubMessage(cause, concealer.showValues)}`,
    }
  }
}
