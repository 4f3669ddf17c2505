import type { Place } from '../common/errors'
import type { Planned } from '../engine/session'
import { changedFiles, type Revisions } from '../git/revisions'
import { Configuration, placeOf } from '../hcl/configuration'
import { Evaluation } from '../hcl/evaluation'
import { MODULE_FILE } from '../hcl/module'
import { loadHclParser } from '../hcl/parse'
import type { Value } from '../hcl/values'
import type { Step } from '../plan/address'
import type { Change, Plan } from '../plan/plan'
import { Concealer } from '../secrets/conceal'
import type { Secrets } from '../secrets/secrets'
import { couldBeStack, type StackSources } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import { learnFromSources } from './known-secrets'
import { gapsInSources, withoutBase, withoutSources } from './limits'
import type { PlanRun } from './planner'
import { plannedVariable, StackVersions } from './stack-versions'

/** One stack's plan, with its sources on both sides of the change. */
export interface PlannedStack {
  stack: Stack
  revisions: Revisions
  plan: Plan
  /** How the engine was run. Undefined for a saved plan. */
  settings: Omit<Planned, 'json'> | undefined
  concealer: Concealer
  /** The configuration that was planned. Without sources, it is the plan's own summary of it. */
  head: Evaluation
  /** Undefined where the sources are not at hand, or the plan raises no question for them. */
  headSources: StackSources | undefined
  /** The base commit's configuration, with the variables that it would have had. */
  base: Evaluation | undefined
  baseSources: StackSources | undefined
  /** The stack at any commit, with the variables that it would have had there. */
  at(commit: string): Evaluation | undefined
  /** What could not be checked, as sentences. */
  limits: string[]
}

/** The line of an object's block, or of one attribute in it. */
export function placeAt(
  { head }: PlannedStack,
  steps: Step[],
  attribute?: string,
): Place | undefined {
  // Inside a downloaded module, the nearest line that the reader can edit is the module's call.
  for (let length = steps.length; length > 0; length--) {
    const block = head.configuration.block(steps.slice(0, length))
    const place = placeOf(
      block,
      (length === steps.length && block?.attributes.get(attribute ?? '')?.line) || block?.line,
    )
    if (place) return place
  }
  return undefined
}

/** Whether the state holds no managed object. */
export function hasEmptyState(plan: Plan): boolean {
  const isStored =
    plan.state.some((object) => object.managed) ||
    plan.drift.length > 0 ||
    plan.changes.some((change) => change.managed && change.before && !change.importing)
  return !isStored
}

/** Of a repository's many stacks most change nothing, and parsing their sources would be wasted. */
function needsSources(plan: Plan, revisions: Revisions): boolean {
  const { base } = revisions
  // Without a base, there is no changed line to show for a create.
  const isTelling = ({ action }: Change): boolean =>
    action !== 'none' && (action !== 'create' || base !== undefined)
  if (plan.changes.some(isTelling) || plan.drift.length > 0 || hasEmptyState(plan)) return true
  const hadGuard = (file: string): boolean | undefined =>
    MODULE_FILE.test(file) && base?.tree.read(file)?.includes('prevent_destroy')
  return changedFiles(revisions).some(hadGuard)
}

/** A saved plan may be from anywhere. Against another stack's files, every destroy looks foreign. */
function belongTogether(plan: Plan, { configuration: { root }, unit }: StackSources): boolean {
  const planned = [...root.source.declared.values()]
  if (!plan.configuration)
    return plan.changes.some((change) =>
      root.source.declared.has(change.module.steps[0]?.block ?? change.block),
    )
  return (
    unit !== undefined ||
    root.source.brokenFiles.length > 0 ||
    planned.filter((block) => block.file).length * 2 >= planned.length
  )
}

async function openVersions(
  stack: Stack,
  { plan, live }: Pick<PlanRun, 'plan' | 'live'>,
  revisions: Revisions,
): Promise<StackVersions | undefined> {
  const earlier = (stack.before ?? stack).directory
  const hasFiles =
    couldBeStack(revisions.head, stack.directory) ||
    (revisions.base && couldBeStack(revisions.base.tree, earlier))
  if (!hasFiles) return undefined
  await loadHclParser()
  const versions = new StackVersions(stack, revisions, plan, live?.settings)
  return !stack.planFile || belongTogether(plan, versions.head) ? versions : undefined
}

function evaluateHead(
  stack: Stack,
  { plan, live }: Pick<PlanRun, 'plan' | 'live'>,
  sources: StackSources | undefined,
): Evaluation {
  const configuration =
    sources?.configuration ??
    new Configuration({
      tree: undefined,
      directories: [stack.directory],
      readsTofuFiles: true,
      summary: plan.configuration,
    })
  const variable = (name: string): Value | undefined => plannedVariable(plan, name)
  const evaluation = new Evaluation(configuration, plan.modules, variable, plan)
  if (live) evaluation.workspace = live.settings.workspace
  return evaluation
}

/** Puts a plan together with its sources, and learns the secrets of both. */
export async function openStack(
  stack: Stack,
  run: Pick<PlanRun, 'plan' | 'live'>,
  revisions: Revisions,
  secrets: Secrets,
  showValues: boolean,
): Promise<PlannedStack> {
  const { plan } = run
  const { base } = revisions
  secrets.learnFromPlan(plan)
  const isWanted = needsSources(plan, revisions)
  const versions = isWanted ? await openVersions(stack, run, revisions) : undefined
  const baseSources = versions?.base()
  // The state still holds what the base commit's files said.
  if (base && baseSources) learnFromSources(secrets, base.tree, stack.before ?? stack, baseSources)
  const limits = isWanted && !versions ? withoutSources(stack.directory) : withoutBase(revisions)
  if (versions) limits.push(...gapsInSources(plan, versions.head, baseSources))
  return {
    stack,
    revisions,
    plan,
    settings: run.live?.settings,
    concealer: new Concealer(secrets, showValues),
    head: evaluateHead(stack, run, versions?.head),
    headSources: versions?.head,
    base: base && versions?.at(base.commit),
    baseSources,
    at: (commit) => versions?.at(commit),
    limits,
  }
}
