// What can be said of a policy without a plan.
import { asList, unique } from '../common/collections'
import { code } from '../common/prose'
import type { PolicySettings } from './policy-schema'
import { type RuleName, RULES } from './rules'
import type { Settings } from './schema'

function stricterKeys({ protect, rules = {}, approvers }: PolicySettings): PolicySettings {
  const isStricter = ([rule, severity]: [string, string]): boolean =>
    severity === 'error' ||
    (severity === 'warning' && RULES[rule as RuleName].severity === 'notice')
  return { protect, approvers, rules: Object.fromEntries(Object.entries(rules).filter(isStricter)) }
}

/** For a policy that cannot be trusted to loosen anything: only what it makes stricter. */
export function onlyStricter(policy: PolicySettings): PolicySettings {
  const overrides = policy.overrides?.map((entry) => ({
    stacks: entry.stacks,
    ...stricterKeys(entry),
  }))
  return { ...stricterKeys(policy), overrides }
}

/** Whether an author with write access may approve whatever blocks, in every stack. */
export function letsAuthorsApprove(policy: PolicySettings): boolean {
  return [policy, ...(policy.overrides ?? [])].every(
    ({ protect, approvers = 'writers' }) => approvers === 'writers' && asList(protect).length === 0,
  )
}

const NAME = String.raw`[^\s.[\]"':/,?{}]+`
const KEY = String.raw`(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?`
const ADDRESS = String.raw`^(?:module\.${NAME}${KEY}\.)*${NAME}\.${NAME}${KEY}$`
/** Between them, these complete whatever an address can start with, or end with. */
const ENDINGS = ['', 'x', '.x', 'x.x', ']', '0]', 'n"]']
const SAMPLES = ['module.x[0]', 'module.x["x"]']
const BEGINNINGS = SAMPLES.flatMap((sample) => [...sample].map((_, at) => sample.slice(0, at)))

/** False for `aws_db_instance`, which lacks a name, and for `module.db[prod].*`, which lacks quotes. */
function canMatch(pattern: string): boolean {
  const address = new RegExp(ADDRESS)
  const [start = '', ...rest] = pattern.split('*')
  if (rest.length === 0) return address.test(pattern)
  return (
    ENDINGS.some((ending) => address.test(start + ending)) &&
    BEGINNINGS.some((beginning) => address.test(beginning + rest.at(-1)))
  )
}

/** A sentence for each `protect` pattern that no address can fit, since it protects nothing. */
export function idleProtections(policies: Settings['policy'][]): string[] {
  const patterns = policies
    .flatMap((policy) => [policy, ...(policy?.overrides ?? [])])
    .flatMap((keys) => asList(keys?.protect))
  return unique(patterns)
    .filter((pattern) => !canMatch(pattern))
    .map(
      (pattern) =>
        `The \`protect\` pattern ${code(pattern)} can match no address, so it protects nothing. Write it like \`aws_db_instance.*\` or \`module.db["prod"]\`.`,
    )
}
