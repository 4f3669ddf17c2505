import type { PolicySettings } from './policy-schema'
import { type RuleName, RULES } from './rules'

/** For a policy that cannot be trusted to loosen anything: only what it makes stricter. */
export function onlyStricter({ protect, rules = {}, approvers }: PolicySettings): PolicySettings {
  const isStricter = ([rule, severity]: [string, string]): boolean =>
    severity === 'error' ||
    (severity === 'warning' && RULES[rule as RuleName].severity === 'notice')
  return { protect, approvers, rules: Object.fromEntries(Object.entries(rules).filter(isStricter)) }
}
