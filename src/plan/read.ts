// Turns the text of `show -json` into a `Plan`, and says what is wrong with any other text.
import { compareText } from '../common/collections'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { formatKey, type ModuleInstance, ModuleInstances, parseAddress, type Step } from './address'
import type { RawChange, RawPlan, RawStateModule, RawValueChange } from './format'
import { isObject, parseExact } from './json'
import type { Action, Change, Plan, StateObject, ValueChange } from './plan'

/** Node cannot hold a string much longer than this. */
const MAX_PLAN_BYTES = 500_000_000
const MAX_MODULE_DEPTH = 100

const CURE = 'Pass the output of `terraform show -json PLANFILE`, or the plan file itself.'

const ACTIONS = new Map<string, Action>([
  ['no-op', 'none'],
  ['create', 'create'],
  ['read', 'read'],
  ['update', 'update'],
  ['delete', 'delete'],
  ['delete,create', 'replace'],
  ['create,delete', 'replace'],
  ['forget', 'forget'],
  ['create,forget', 'create-and-forget'],
  ['forget,create', 'create-and-forget'],
])

function actionOf(actions: string[]): Action {
  return ACTIONS.get(actions.length === 1 ? String(actions[0]) : String(actions)) ?? 'unknown'
}

export function refuseOversized(bytes: number): void {
  if (bytes <= MAX_PLAN_BYTES) return
  throw new ReviewError(
    `The plan is larger than the limit of ${MAX_PLAN_BYTES / 1e6} MB. Split the stack, or check that this is the right file.`,
  )
}

/** Never quotes the text, as `JSON.parse` does in its errors: a plan holds secrets. */
function whyNotJson(text: string): string {
  if (text.trim() === '')
    return `The plan is empty, so the command that wrote it probably failed. ${CURE}`
  if (text.slice(0, 20).includes('\0')) {
    return "The plan is UTF-16, as PowerShell's `>` writes it. Save it with `| Out-File -Encoding utf8`, or pass the plan file itself."
  }
  if (text.slice(0, 200).includes('"@level"'))
    return `This is the event stream of \`plan -json\`, which holds no values. ${CURE}`
  if (/^\[command\]|^::(debug|set-output)/m.test(text)) {
    return "The plan holds a setup action's log lines. Set `terraform_wrapper: false` (or `tofu_wrapper`), or pass the plan file itself."
  }
  if (/^\s*\{/.test(text))
    return 'The plan is cut off or is not valid JSON. Write it again with `terraform show -json PLANFILE`.'
  return `The plan is not JSON. ${CURE}`
}

function parsePlan(text: string): RawPlan {
  let parsed
  try {
    parsed = parseExact(text)
  } catch {
    throw new ReviewError(whyNotJson(text))
  }
  if (!isObject(parsed)) throw new ReviewError(`This JSON is not a plan. ${CURE}`)
  if ('@level' in parsed) throw new ReviewError(whyNotJson(text))
  if ('lineage' in parsed || 'values' in parsed)
    throw new ReviewError(`This is a state, not a plan. ${CURE}`)
  if (!isObject(parsed.planned_values) && !Array.isArray(parsed.resource_changes))
    throw new ReviewError(`This JSON is not a plan. ${CURE}`)
  const plan = parsed as RawPlan
  if (plan.errored)
    throw new ReviewError(
      'The plan is marked as errored, so it lacks changes. Fix the error that `plan` printed, and plan again.',
    )
  if (!/^[01]\./.test(plan.format_version ?? '1.0')) {
    throw new ReviewError(
      `The plan has format version ${code(String(plan.format_version))}, and only 0.x and 1.x are known. Upgrade planward.`,
    )
  }
  return plan
}

function readValueChange(raw: RawValueChange): ValueChange {
  return {
    action: actionOf(raw.actions ?? []),
    before: raw.before,
    after: raw.after,
    unknown: raw.after_unknown,
    beforeMask: raw.before_sensitive,
    afterMask: raw.after_sensitive,
  }
}

/** Where an object is declared. Parsing its address is slow, and the engines write the parts too. */
function locate(raw: RawChange, modules: ModuleInstances): { module: ModuleInstance; step: Step } {
  const { address, module_address: within, mode, type, name, index } = raw
  const hasModule = within || !address.startsWith('module.')
  const hasKey = index !== undefined || !address.endsWith(']')
  if (type && name && hasModule && hasKey) {
    const block = mode === 'data' ? `data.${type}.${name}` : `${type}.${name}`
    return { module: modules.at(within ?? ''), step: { block, key: index ?? undefined } }
  }
  const steps = parseAddress(address)
  const step = steps.pop()
  if (!step) throw new ReviewError(`A change in the plan has an empty address. ${CURE}`)
  return { module: modules.of(steps), step }
}

function readChange(raw: RawChange, modules: ModuleInstances): Change {
  const change = raw?.change
  if (typeof raw?.address !== 'string' || !Array.isArray(change?.actions)) {
    throw new ReviewError(`A change in the plan has no address or no actions. ${CURE}`)
  }
  const { module, step } = locate(raw, modules)
  return {
    address: raw.address,
    module,
    managed: raw.mode !== 'data' && raw.mode !== 'ephemeral',
    type: raw.type ?? step.block.split('.').at(-2) ?? '',
    block: step.block,
    key: step.key,
    actions: change.actions,
    action: actionOf(change.actions),
    before: isObject(change.before) ? change.before : undefined,
    after: isObject(change.after) ? change.after : undefined,
    unknown: change.after_unknown,
    beforeMask: change.before_sensitive,
    afterMask: change.after_sensitive,
    identity: change.before_identity,
    replacePaths: change.replace_paths ?? [],
    reason: raw.action_reason,
    deposed: raw.deposed,
    previousAddress: raw.previous_address === raw.address ? undefined : raw.previous_address,
    importing: change.importing ?? undefined,
  }
}

/** Terraform 1.0.0 writes only the parts of a drifted object's address. */
function withAddress(raw: RawChange): RawChange {
  if (raw?.address || !raw?.type || !raw.name) return raw
  return {
    ...raw,
    address: [raw.module_address, raw.type, raw.name + formatKey(raw.index)]
      .filter(Boolean)
      .join('.'),
  }
}

function readChanges(raw: RawChange[] | undefined, modules: ModuleInstances): Change[] {
  if (raw && !Array.isArray(raw))
    throw new ReviewError(`The plan's changes are not a list. ${CURE}`)
  return (
    (raw ?? [])
      .map((entry) => readChange(entry, modules))
      // OpenTofu 1.11 lists ephemeral resources, which change nothing.
      .filter((change) => change.managed || change.actions[0] !== 'open')
      // The engines' order varies by version, and no result may depend on it.
      .sort(
        (a, b) =>
          compareText(a.address, b.address) || compareText(a.deposed ?? '', b.deposed ?? ''),
      )
  )
}

function readState(
  module: RawStateModule | undefined,
  objects: StateObject[],
  depth: number,
): StateObject[] {
  if (depth > MAX_MODULE_DEPTH)
    throw new ReviewError(`The plan nests modules deeper than the limit of ${MAX_MODULE_DEPTH}.`)
  for (const { address, mode, values, sensitive_values: mask } of module?.resources ?? []) {
    objects.push({ address, managed: mode !== 'data', values, mask })
  }
  for (const inner of module?.child_modules ?? []) readState(inner, objects, depth + 1)
  return objects
}

function readFailedChecks(plan: RawPlan): Plan['failedChecks'] {
  return (plan.checks ?? [])
    .flatMap((check) => check.instances ?? [{ ...check, problems: [] }])
    .filter((check) => check.status === 'fail' || check.status === 'error')
    .map((check) => ({
      address: check.address?.to_display ?? 'check',
      problems: (check.problems ?? []).map((problem) => problem.message ?? ''),
    }))
}

/** An output that is not known yet has no planned type, so the state's stands in. */
function readOutputTypes(plan: RawPlan): Plan['outputTypes'] {
  const types: Plan['outputTypes'] = new Map()
  for (const outputs of [plan.prior_state?.values?.outputs, plan.planned_values?.outputs]) {
    for (const [name, output] of Object.entries(outputs ?? {})) {
      if (output?.type !== undefined) types.set(name, output.type)
    }
  }
  return types
}

function readValues(raw: RawPlan): Pick<Plan, 'variables' | 'outputs' | 'state' | 'priorOutputs'> {
  const stored = raw.prior_state?.values
  const variables = Object.entries(raw.variables ?? {})
  const outputs = Object.entries(raw.output_changes ?? {})
  return {
    variables: Object.fromEntries(variables.map(([name, variable]) => [name, variable?.value])),
    outputs: new Map(outputs.map(([name, change]) => [name, readValueChange(change)])),
    state: readState(stored?.root_module, [], 0),
    priorOutputs: stored?.outputs,
  }
}

/** Reads the output of `show -json`, from Terraform 0.12 on. */
export function readPlan(text: string): Plan {
  const raw = parsePlan(text)
  const modules = new ModuleInstances()
  const changes = readChanges(raw.resource_changes, modules)
  const byAddress = new Map<string, Change>()
  for (const change of changes) if (!change.deposed) byAddress.set(change.address, change)
  const drift = Array.isArray(raw.resource_drift)
    ? raw.resource_drift.map(withAddress)
    : raw.resource_drift
  return {
    engineVersion: raw.terraform_version,
    complete: raw.complete !== false && !raw.deferred_changes?.length,
    changes,
    byAddress,
    drift: readChanges(drift, modules),
    modules,
    ...readValues(raw),
    outputTypes: readOutputTypes(raw),
    configuration: raw.configuration?.root_module,
    failedChecks: readFailedChecks(raw),
    invokedActions: (raw.action_invocations ?? []).map((action) => action.address ?? 'action'),
  }
}
