import path from 'node:path'
import { once } from '../common/collections'
import type { Place } from '../common/errors'
import { fromRoot } from '../common/paths'
import { code, codeList } from '../common/prose'
import { installedModules } from '../engine/data-directory'
import type { Planned } from '../engine/session'
import { changedFiles, type Revisions } from '../git/revisions'
import type { Tree } from '../git/tree'
import { Configuration, type ConfigurationOptions, placeOf } from '../hcl/configuration'
import { evaluateArgument, NOTHING_KNOWN } from '../hcl/evaluate'
import { Evaluation } from '../hcl/evaluation'
import { MODULE_FILE } from '../hcl/module'
import { loadHclParser } from '../hcl/parse'
import { literalOf } from '../hcl/syntax'
import { fromJson, isKnown, type Value } from '../hcl/values'
import { parseAddress, type Step } from '../plan/address'
import { sameMeaning } from '../plan/meaning'
import { destroys, type Plan } from '../plan/plan'
import { Concealer } from '../secrets/conceal'
import type { Secrets } from '../secrets/secrets'
import { couldBeStack, editsUnit, readSources, type StackSources } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import { learnFromSources } from './known-secrets'
import type { PlanRun } from './planner'

/** One stack's plan, with its sources on both sides of the change. */
export interface PlannedStack {
  stack: Stack
  revisions: Revisions
  plan: Plan
  /** How the engine was run. Undefined for a saved plan. */
  settings: Omit<Planned, 'json'> | undefined
  concealer: Concealer
  head: Evaluation
  headSources: StackSources | undefined
  base: Evaluation | undefined
  baseSources: StackSources | undefined
  /** The stack at any commit, with the variables that it would have had there. */
  at(commit: string): Evaluation | undefined
  limits: string[]
}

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

export function hasEmptyState(plan: Plan): boolean {
  const isStored =
    plan.state.some((object) => object.managed) ||
    plan.drift.length > 0 ||
    plan.changes.some((change) => change.managed && change.before && !change.importing)
  return !isStored && plan.changes.some((change) => change.action === 'create')
}

/** Most plans destroy nothing, and then there is little to ask of the sources. */
function needsSources(plan: Plan, revisions: Revisions): boolean {
  const isTelling =
    plan.changes.some((change) => !['none', 'create'].includes(change.action)) ||
    plan.drift.length > 0
  const hadGuard = (file: string): boolean =>
    MODULE_FILE.test(file) &&
    (revisions.base?.tree.read(file)?.includes('prevent_destroy') ?? false)
  const growsByIndex = plan.changes.some(
    (change) => change.action === 'create' && /\[[1-9]\d*\]/.test(change.address),
  )
  return (
    isTelling ||
    (revisions.base !== undefined &&
      (growsByIndex || hasEmptyState(plan) || changedFiles(revisions).some(hadGuard)))
  )
}

/** A saved plan may be from anywhere. Reading it against another stack's files would make every destroy look foreign. */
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

function noBaseLimit({ noBase }: Revisions): string {
  return `There is no base commit (${noBase}), so it was not checked who removed what, or whether the backend or a \`prevent_destroy\` changed.`
}

function describeLimits(
  { revisions, stack, plan }: Pick<PlannedStack, 'revisions' | 'stack' | 'plan'>,
  head: StackSources | undefined,
  base: StackSources | undefined,
): string[] {
  const broken = [head, base].flatMap(
    (sources) =>
      sources?.configuration.modules().flatMap((module) => module.source.brokenFiles) ?? [],
  )
  const isMissing = (sources: StackSources | undefined): string[] =>
    (sources?.configuration.modules() ?? [])
      .filter((module) => module.source.files.length === 0)
      .map((module) => module.path.slice(0, -1) || 'the root module')
  const touched = (paths: string[]): string[] =>
    paths.filter((module) =>
      plan.changes.some(
        (change) => destroys(change) && change.module.path.startsWith(`${module}.`),
      ),
    )
  const missing = touched(isMissing(head))
  return [
    !head &&
      `The sources of this plan are not in ${code(stack.directory)}, so causes, lines and moves rest on the plan alone.`,
    head && !revisions.base && noBaseLimit(revisions),
    broken.length > 0 &&
      `${codeList([...new Set(broken)])} could not be parsed, so there is less evidence for moves and causes.`,
    missing.length > 0 &&
      `The source of ${codeList(missing)} is not installed, so there is less evidence for moves inside it.`,
  ].filter((limit) => typeof limit === 'string')
}

export async function openStack(
  stack: Stack,
  { plan, live }: Pick<PlanRun, 'plan' | 'live'>,
  revisions: Revisions,
  secrets: Secrets,
  showValues: boolean,
): Promise<PlannedStack> {
  secrets.learnFromPlan(plan)
  const modules = live?.settings.modules
  const earlier = stack.before ?? stack
  const fromPlan = (name: string): Value | undefined =>
    name in plan.variables ? fromJson(plan.variables[name]) : undefined
  const hasFiles =
    couldBeStack(revisions.head, stack.directory) ||
    (revisions.base !== undefined && couldBeStack(revisions.base.tree, earlier.directory))
  const isWanted = needsSources(plan, revisions)
  if (hasFiles && isWanted) await loadHclParser()

  const directory = path.join(revisions.root, stack.directory)
  const installedAt = once(
    () => modules ?? installedModules(path.join(directory, '.terraform'), directory),
  )
  const installed: ConfigurationOptions['installed'] = (module) => {
    const location = installedAt().get(module)
    return location && fromRoot(revisions.root, location)
  }
  const read =
    hasFiles && isWanted
      ? readSources(revisions.head, stack, { summary: plan.configuration, installed })
      : undefined
  const headSources = read && (!stack.planFile || belongTogether(plan, read)) ? read : undefined
  const configuration =
    headSources?.configuration ??
    new Configuration({
      tree: undefined,
      directories: [stack.directory],
      readsTofuFiles: true,
      summary: plan.configuration,
    })

  const sourcesAt = (tree: Tree): StackSources =>
    readSources(tree, earlier, {
      // What is installed is head's version of a module, which says nothing about another version.
      installed: (module, call) => {
        const now = configuration.block(parseAddress(module.slice(0, -1)))
        return ['source', 'version'].every((name) => literalOf(now, name) === literalOf(call, name))
          ? installed(module, call)
          : undefined
      },
    })
  const written = (sources: StackSources, name: string): Value | undefined => {
    const declaration = sources.configuration.root.source.variables.get(name)
    return (
      sources.variables().get(name) ??
      (declaration && evaluateArgument(declaration, 'default', NOTHING_KNOWN))
    )
  }
  const isUnitEdited = once(() => editsUnit(changedFiles(revisions), stack, headSources))
  const evaluationOf = (sources: StackSources): Evaluation =>
    new Evaluation(sources.configuration, plan.modules, (name) => {
      const [now, planned] = [headSources && written(headSources, name), fromPlan(name)]
      // Where head's files do not explain the plan's value, it came from outside them, and would have at any commit.
      const isFromOutside =
        planned !== undefined &&
        (now === undefined ||
          (isKnown(now) ? !sameMeaning(now, plan.variables[name]) : !isUnitEdited()))
      return isFromOutside ? planned : sources.variables().get(name)
    })

  const baseSources = headSources && revisions.base && sourcesAt(revisions.base.tree)
  const history = new Map<string, Evaluation | undefined>()
  const at = (commit: string): Evaluation | undefined =>
    history.getOrInsertComputed(commit, () => {
      const tree = baseSources && revisions.repository?.treeAt(commit)
      return tree && evaluationOf(commit === revisions.base?.commit ? baseSources : sourcesAt(tree))
    })
  const limits = isWanted
    ? describeLimits({ revisions, stack, plan }, headSources, baseSources)
    : revisions.base
      ? []
      : [noBaseLimit(revisions)]
  const head = new Evaluation(configuration, plan.modules, fromPlan, plan)
  // The state still holds what the base commit's files said.
  if (baseSources && revisions.base)
    learnFromSources(secrets, revisions.base.tree, earlier, baseSources)
  const concealer = new Concealer(secrets, showValues)
  return {
    stack,
    revisions,
    plan,
    settings: live?.settings,
    concealer,
    head,
    headSources,
    baseSources,
    base: revisions.base && at(revisions.base.commit),
    at,
    limits,
  }
}
