import { fullMessage } from '../../src/report/json'
import { factsOf, judged, planOf } from '../support/plans'

/** The findings of a plan, each with all its words in `says`. */
export async function findingsOf(changes, { drift = [], policy, approvals, ...options } = {}) {
  const facts = await factsOf(planOf(changes, { resource_drift: drift }), options)
  const { findings } = judged(facts, { policy, approvals }).stacks[0]
  return findings.map((finding) => ({ ...finding, says: fullMessage(finding) }))
}

/** "error: On `a.b`, …" for each finding of one rule. */
export async function saidBy(rule, changes, options = {}) {
  const findings = await findingsOf(changes, options)
  return findings.filter((one) => one.rule === rule).map((one) => `${one.severity}: ${one.says}`)
}

/** `at('a.b', 1)` is the values of a resource with `a { b = 1 }`. */
export function at(path, value) {
  const [name, ...rest] = path.split('.')
  return { [name]: rest.length > 0 ? [at(rest.join('.'), value)] : value }
}
