export type Severity = 'error' | 'warning' | 'notice'

/** Every rule with its default severity and its heading, the worst first. */
export const RULES = {
  'shared-state': { severity: 'error', title: 'shared state' },
  'empty-state': { severity: 'error', title: 'empty state' },
  'unknown-action': { severity: 'error', title: 'unknown action' },
  'missing-moved': { severity: 'error', title: 'missing `moved` block' },
  'index-shift': { severity: 'error', title: 'list index shift' },
  'cross-stack-move': { severity: 'error', title: 'move between stacks' },
  'foreign-destroy': { severity: 'error', title: 'destroy of an undeclared object' },
  'stale-branch': { severity: 'error', title: 'branch is behind' },
  'unexpected-destroy': { severity: 'error', title: 'destroy' },
  'unexpected-replace': { severity: 'error', title: 'replacement' },
  'same-object': { severity: 'error', title: 'one object under two addresses' },
  'data-loss': { severity: 'error', title: 'data loss' },
  'access-removed': { severity: 'error', title: 'access removed' },
  'unreviewed-file': { severity: 'error', title: 'changed file that nothing planned' },
  'unknown-output': { severity: 'error', title: 'output not known yet' },
  'stack-removed': { severity: 'error', title: 'stack removed' },
  'access-widened': { severity: 'warning', title: 'access widened' },
  'drift-recreate': { severity: 'warning', title: 'deleted outside Terraform' },
  'pending-destroy': { severity: 'warning', title: 'destroy merged earlier' },
  'apply-will-fail': { severity: 'warning', title: 'apply will fail' },
  'deferred-read': { severity: 'warning', title: 'data source waits for apply' },
  'protection-removed': { severity: 'warning', title: 'protection removed' },
  'drift-revert': { severity: 'warning', title: 'outside change undone' },
  'partial-plan': { severity: 'warning', title: 'partial plan' },
  'gate-changed': { severity: 'warning', title: 'review settings changed' },
  'declared-destroy': { severity: 'notice', title: 'declared destroy' },
  'apply-order': { severity: 'notice', title: 'order of applies' },
  forgotten: { severity: 'notice', title: 'leaves the state' },
} as const satisfies Record<string, { severity: Severity; title: string }>

export type RuleName = keyof typeof RULES
export const RULE_NAMES = Object.keys(RULES) as [RuleName, ...RuleName[]]
export const SEVERITIES: Severity[] = ['error', 'warning', 'notice']
