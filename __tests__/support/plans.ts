// Small plans, written as `show -json` would.
import path from 'node:path'
import { analyse } from '../../src/facts/analysis'
import { describe as describeFacts } from '../../src/facts/describe'
import { openStack } from '../../src/facts/planned-stack'
import { changeOf } from '../../src/facts/types/change'
import { readPlan } from '../../src/plan/read'
import { Secrets } from '../../src/secrets/secrets'
import { judge } from '../../src/policy/judge'
import { Policy } from '../../src/policy/policy'
import { localRevisions, withoutRepository } from '../../src/git/revisions'
import { plainStack } from '../../src/stacks/stack'
import { folder } from './folders'

export const change = (address, actions, before, after, inner = {}, outer = {}) => ({
  address,
  mode: 'managed',
  change: { actions, before, after, ...inner },
  ...outer,
})
export const create = (address, after, inner = {}) =>
  change(address, ['create'], null, after, { after_unknown: { id: true }, ...inner })
export const destroy = (
  address,
  before,
  inner = {},
  reason = 'delete_because_no_resource_config',
) => change(address, ['delete'], before, null, inner, { action_reason: reason })
export const update = (address, before, after, inner = {}) =>
  change(address, ['update'], before, after, inner)
export const keep = (address, values) => change(address, ['no-op'], values, values)
export const replace = (address, before, after, paths, inner = {}) =>
  change(
    address,
    ['delete', 'create'],
    before,
    after,
    { replace_paths: paths, ...inner },
    { action_reason: 'replace_because_cannot_update' },
  )

export const planOf = (changes, rest = {}) =>
  JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes: changes, ...rest })

export function planFile(changes, rest = {}) {
  return path.join(folder({ 'plan.json': planOf(changes, rest) }), 'plan.json')
}

let nowhere

/** The facts of a plan, collected in this process. `root` is a repository whose change is compared with `base`. */
export async function factsOf(
  text,
  {
    root,
    base = 'main',
    directory = '.',
    name = 'root',
    showValues = true,
    environment = {},
    hide = [],
  } = {},
) {
  const plan = readPlan(text)
  const secrets = new Secrets()
  secrets.learnFromEnvironment(environment)
  const revisions = root ? localRevisions(root, base) : withoutRepository((nowhere ??= folder()))
  const planned = await openStack(
    { ...plainStack(directory), name },
    { plan },
    revisions,
    secrets,
    showValues,
  )
  return describeFacts(analyse(planned), { budget: 1e6, hide, isOneOfMany: true, explain: [] })
}

export function judged(
  stacks,
  { policy = {}, approvals = [], failOn = 'error', isApplying = false } = {},
) {
  return judge(
    changeOf([stacks].flat()),
    { policy: new Policy(policy), failOn, isApplying },
    approvals,
  )
}

export const rulesOf = (report) =>
  report.stacks.flatMap((stack) =>
    stack.findings.map(({ rule, severity }) => `${rule} ${severity}`),
  )
