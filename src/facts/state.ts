// Which state a stack was planned against, and how much of the stack the plan covers.
import { placeOf } from '../hcl/configuration'
import { backendOf } from '../hcl/module'
import { squeeze } from '../hcl/syntax'
import {
  type Backend,
  backendIn,
  locate,
  stateIn,
  type StateLocation,
  workspaceOf,
} from '../stacks/state'
import { hasEmptyState, type PlannedStack } from './planned-stack'
import type { StateChange, StateFacts, StateLabel } from './types/state'

function labelOf({ label }: StateLocation, { concealer }: PlannedStack): StateLabel | undefined {
  if (!concealer.showValues) return undefined
  const settings = label.settings.map(([name, value]): [string, string] => [
    name,
    concealer.secrets.scrub(value),
  ])
  return { backend: label.backend, settings }
}

/** The backend that `init` recorded is exact. The files stand in for it where there is none. */
function locationOf({
  stack,
  revisions,
  headSources,
  settings,
}: PlannedStack): StateLocation | undefined {
  // Terragrunt makes a local path absolute, which says nothing on another machine.
  const isPortable = !(headSources?.unit && settings?.backend.type === 'local')
  if (settings && isPortable)
    return locate(settings.backend as Backend, stack.directory, settings.workspace)
  return headSources && stateIn(revisions.head, stack, headSources)
}

function whyPartial({ plan, settings }: PlannedStack): StateFacts['partial'] {
  const hasFlag = (flag: RegExp): boolean => settings?.args.some((arg) => flag.test(arg)) ?? false
  const reasons: StateFacts['partial'] = []
  if (!plan.complete || hasFlag(/^--?(?:target|exclude)/)) reasons.push('targeted')
  if (hasFlag(/^--?refresh=false$/)) reasons.push('unrefreshed')
  if (settings?.usesMockOutputs) reasons.push('mocked')
  return reasons
}

function describeEmptyState(planned: PlannedStack): StateFacts['emptyState'] {
  const { plan, base, stack, revisions, headSources, baseSources } = planned
  if (!base || !baseSources || !headSources || !revisions.base || !hasEmptyState(plan))
    return undefined
  const earlier = stack.before ?? stack
  const existed =
    baseSources.unit !== undefined ||
    [...base.configuration.root.source.declared.values()].some((block) => block.type !== 'data')
  if (!existed) return undefined
  const [from, to] = [
    stateIn(revisions.base.tree, earlier, baseSources),
    stateIn(revisions.head, stack, headSources),
  ]
  const backends = [baseSources, headSources].map(({ configuration }) =>
    backendOf(configuration.root.source),
  )
  const settings = [
    backendIn(revisions.base.tree, earlier, baseSources),
    backendIn(revisions.head, stack, headSources),
  ].map((backend) => JSON.stringify(backend))
  const changed: StateChange[] = []
  if (earlier.directory !== stack.directory)
    changed.push({ kind: 'folder', from: earlier.directory })
  if (workspaceOf(earlier) !== workspaceOf(stack)) changed.push({ kind: 'workspace' })
  const isBackendEdited =
    settings[0] !== settings[1] || squeeze(backends[0]?.text) !== squeeze(backends[1]?.text)
  const isElsewhere = from && to ? from.key !== to.key : isBackendEdited || changed.length > 0
  if (changed.length === 0) changed.push({ kind: 'backend' })
  return {
    addresses: plan.changes
      .filter((change) => change.action === 'create')
      .map((change) => change.address),
    changed: isElsewhere ? changed : [],
    from: from && labelOf(from, planned),
    place: placeOf(backends[1]),
  }
}

export function describeState(planned: PlannedStack): StateFacts {
  const location = locationOf(planned)
  return {
    state: location && { key: location.key, label: labelOf(location, planned) },
    emptyState: describeEmptyState(planned),
    partial: whyPartial(planned),
  }
}
