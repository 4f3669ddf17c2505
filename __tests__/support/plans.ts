// Small plans, written as `show -json` would.
import path from 'node:path'
import { analyse } from '../../src/collect/analysis'
import { describe as describeFacts } from '../../src/collect/describe'
import { openSubject } from '../../src/collect/subject'
import { Concealer } from '../../src/plan/conceal'
import { readPlan } from '../../src/plan/read'
import { Secrets } from '../../src/plan/secrets'
import { judge } from '../../src/policy/judge'
import { Policy } from '../../src/policy/policy'
import { localRevisions, withoutRepository } from '../../src/source/revisions'
import { plainStack } from '../../src/stacks/stack'
import { folder } from './folders'

export const change = (address, actions, before, after, inner = {}, outer = {}) => ({
  address,
  mode: 'managed',
  change: { actions, before, after, ...inner },
  ...outer,
})
export const create = (address, after, inner = {}) => change(address, ['create'], null, after, { after_unknown: { id: true }, ...inner })
export const destroy = (address, before, inner = {}, reason = 'delete_because_no_resource_config') =>
  change(address, ['delete'], before, null, inner, { action_reason: reason })
export const update = (address, before, after, inner = {}) => change(address, ['update'], before, after, inner)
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
  { root, base = 'main', directory = '.', name = 'root', showValues = true, environment = {}, hide = [] } = {},
) {
  const plan = readPlan(text)
  const secrets = new Secrets()
  secrets.learnFromEnvironment(environment)
  secrets.learnFromPlan(plan)
  const revisions = root ? localRevisions(root, base) : withoutRepository((nowhere ??= folder()))
  const subject = await openSubject(
    { stack: { ...plainStack(directory), name }, revisions, plan, concealer: new Concealer(secrets, showValues) },
    undefined,
  )
  return describeFacts(analyse(subject), { budget: 1e6, hide, isOneOfMany: true })
}

export function judged(stacks, { policy = {}, approvals = [], failOn = 'error', isApplying = false } = {}) {
  const facts = { stacks: [stacks].flat(), bystanders: [], removedStacks: [], gate: [], limits: [] }
  return judge(facts, { policy: new Policy(policy), approvals, failOn, isApplying })
}

export const rulesOf = (report) => report.stacks.flatMap((stack) => stack.findings.map(({ rule, severity }) => `${rule} ${severity}`))
