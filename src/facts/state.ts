// Which state a stack was planned against, and how much of the stack the plan covers.
import { isDeepStrictEqual } from 'node:util'
import { mentions } from '../engine/requests'
import type { Tree } from '../git/tree'
import { type Configuration, placeOf } from '../hcl/configuration'
import { backendOf } from '../hcl/module'
import { squeeze } from '../hcl/syntax'
import type { Plan } from '../plan/plan'
import type { StackSources } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import {
  type Backend,
  backendIn,
  locate,
  stateIn,
  type StateLocation,
  workspaceOf,
} from '../stacks/state'
import { type BasePlan, editedWorkflow, stackAtBase } from './base-plan'
import { hasEmptyState, type PlannedStack } from './planned-stack'
import type { Doubt, EmptyState, StateChange, StateFacts, StateLabel } from './types/state'

/** A stack on one side of the change. */
interface Side {
  tree: Tree
  stack: Stack
  sources: StackSources
}

function labelOf({ label }: StateLocation, { concealer }: PlannedStack): StateLabel | undefined {
  if (!concealer.showValues) return undefined
  const settings = label.settings.map(([name, value]): [string, string] => [
    name,
    concealer.secrets.scrub(value),
  ])
  return { backend: label.backend, settings }
}

/** The backend that `init` recorded is exact. The files stand in for it where there is none. */
function locationOf(planned: PlannedStack): StateLocation | undefined {
  const { stack, revisions, headSources, settings } = planned
  // Terragrunt makes a local path absolute, which says nothing on another machine.
  const isPortable = !(headSources?.unit && settings?.backend.type === 'local')
  if (settings && isPortable && !settings.avoidedBackend) {
    return locate(settings.backend as Backend, stack.directory, settings.workspace)
  }
  return headSources && stateIn(revisions.head, stack, headSources)
}

function whyPartial({ plan, settings }: PlannedStack): StateFacts['partial'] {
  const hasFlag = (flag: RegExp): boolean => settings?.args.some((arg) => flag.test(arg)) ?? false
  const reasons: StateFacts['partial'] = []
  if (!plan.complete || hasFlag(/^--?(?:target|exclude)/)) reasons.push('targeted')
  if (hasFlag(/^--?refresh=false$/)) reasons.push('unrefreshed')
  if (settings?.mockedUnits.length) reasons.push('mocked')
  return reasons
}

function createdIn(plan: Plan): string[] {
  return plan.changes.filter(({ action }) => action === 'create').map(({ address }) => address)
}

/** The resources and module calls of a configuration, without instance keys. */
function blocksIn(configuration: Configuration): Set<string> {
  const addresses = configuration
    .modules()
    .flatMap(({ path, source }) =>
      [...source.declared]
        .filter(([, block]) => block.type !== 'data')
        .map(([name]) => path + name),
    )
  return new Set(addresses)
}

/** What the change would destroy if the objects exist: by the engine where it planned the base, else by the files. */
function removedBy(plan: Plan, base: Side, head: Side, basePlan: BasePlan | undefined): string[] {
  if (basePlan?.plan) return createdIn(basePlan.plan).filter((one) => !plan.byAddress.has(one))
  return [...blocksIn(base.sources.configuration).difference(blocksIn(head.sources.configuration))]
}

function workspaceDoubts({ stack, settings, revisions, headSources }: PlannedStack): Doubt[] {
  const workspace = settings?.workspace ?? workspaceOf(stack) ?? 'default'
  const others = settings?.workspaces?.filter((name) => name !== workspace) ?? []
  if (workspace === 'default') {
    if (others.length > 0) return [{ kind: 'workspaces', others }]
    const usesIt =
      headSources && mentions(revisions.head, headSources.configuration, 'terraform.workspace')
    return usesIt ? [{ kind: 'uses-workspace' }] : []
  }
  // Where the engine was asked for the workspaces, the others are reviewed as well.
  const named = stack.workspaces ? [] : others.filter((name) => name !== 'default')
  return named.length > 0 ? [{ kind: 'workspaces', others: named }] : []
}

/** How the state's location differs between the two sides: surely, or perhaps. */
function compareLocations(base: Side, head: Side): { changed: StateChange[]; doubts: Doubt[] } {
  const [from, to] = [base, head].map(({ tree, stack, sources }) => stateIn(tree, stack, sources))
  const [before, after] = [base, head].map(({ tree, stack, sources }) => [
    JSON.stringify(backendIn(tree, stack, sources)),
    squeeze(backendOf(sources.configuration.root.source)?.text),
  ])
  const isEdited = !isDeepStrictEqual(before, after)
  const changed: StateChange[] = []
  const { directory } = base.stack
  if (directory !== head.stack.directory) changed.push({ kind: 'folder', from: directory })
  if (workspaceOf(base.stack) !== workspaceOf(head.stack)) changed.push({ kind: 'workspace' })

  const isElsewhere = from && to ? from.key !== to.key : isEdited || changed.length > 0
  if (isElsewhere)
    return { changed: changed.length > 0 ? changed : [{ kind: 'backend' }], doubts: [] }
  if (!from || !to) return { changed: [], doubts: [{ kind: 'backend-unknown' }] }
  // Other credentials or another region can reach another place of the same name.
  const hasOtherSettings = isEdited || !isDeepStrictEqual(base.stack.env, head.stack.env)
  return { changed: [], doubts: hasOtherSettings ? [{ kind: 'backend-edited' }] : [] }
}

/** Undefined where the base commit lacks the stack, or declared nothing in it. */
function baseSideOf({ stack, revisions, baseSources: sources }: PlannedStack): Side | undefined {
  const earlier = stackAtBase(stack, revisions)
  if (!revisions.base || !earlier || !sources) return undefined
  const couldHaveObjects = sources.unit !== undefined || blocksIn(sources.configuration).size > 0
  return couldHaveObjects ? { tree: revisions.base.tree, stack: earlier, sources } : undefined
}

/** Whether the state is empty although the base commit could have put objects into it. */
export function isUnexpectedlyEmpty(planned: PlannedStack): boolean {
  return hasEmptyState(planned.plan) && baseSideOf(planned) !== undefined
}

function sinceBase(
  planned: PlannedStack,
  base: Side,
  head: Side,
  basePlan: BasePlan | undefined,
): EmptyState {
  const { plan, revisions } = planned
  const { changed, doubts } = compareLocations(base, head)
  const file = editedWorkflow(revisions)
  if (file) doubts.push({ kind: 'workflow', file })
  if (basePlan?.failure) doubts.push({ kind: 'base-unplanned' })
  const removed = removedBy(plan, base, head, basePlan)
  if (removed.length > 0) doubts.push({ kind: 'removed', addresses: removed })
  const from = stateIn(base.tree, base.stack, base.sources)
  return {
    addresses: createdIn(plan),
    existed: true,
    changed,
    doubts: [...workspaceDoubts(planned), ...doubts],
    from: from && labelOf(from, planned),
  }
}

function describeEmptyState(
  planned: PlannedStack,
  basePlan: BasePlan | undefined,
): EmptyState | undefined {
  const { plan, stack, revisions, headSources: sources, settings } = planned
  if (!hasEmptyState(plan)) return undefined
  const head = sources && { tree: revisions.head, stack, sources }
  const base = baseSideOf(planned)
  // A new stack's state is empty by rights. Without a base commit, it is not known to be new.
  const doubts = revisions.base ? [] : workspaceDoubts(planned)
  const found =
    base && head
      ? sinceBase(planned, base, head, basePlan)
      : { addresses: createdIn(plan), changed: [], doubts }
  const place = placeOf(backendOf(sources?.configuration.root.source))
  if (settings?.avoidedBackend) {
    return {
      ...found,
      place,
      unopened: (head && backendIn(head.tree, stack, head.sources)?.type) ?? 'remote',
    }
  }
  return isWorthTelling(found) ? { ...found, place } : undefined
}

function isWorthTelling({ addresses, existed = false, doubts = [] }: EmptyState): boolean {
  // A stack that creates nothing, as with `count = 0` throughout, has an empty state by rights.
  if (addresses.length === 0)
    return doubts.some(({ kind }) => kind === 'removed' || kind === 'base-unplanned')
  return existed || doubts.length > 0
}

export function describeState(planned: PlannedStack, basePlan?: BasePlan): StateFacts {
  const location = locationOf(planned)
  return {
    state: location && { key: location.key, label: labelOf(location, planned) },
    emptyState: describeEmptyState(planned, basePlan),
    partial: whyPartial(planned),
  }
}
