// The keys under `policy` in the configuration file.
import * as z from 'zod/mini'
import { RULE_NAMES } from './rules'
import { optional, word, words } from './schema-parts'

const allowance = z.strictObject({
  match: words,
  actions: optional(
    'By default both. Data or access that is lost in place counts as `destroy`.',
    z.array(z.enum(['destroy', 'replace'])),
  ),
  stacks: optional('Globs over stack names. By default every stack.', words),
  reason: optional('Shown beside the finding.', z.string()),
})

/** The keys that can differ from stack to stack. */
const stackKeys = {
  gate: optional(
    'With `data`, destroys and replacements of objects that hold no data are only warnings.',
    z.enum(['all', 'data']),
  ),
  allow: optional('Destroys and replacements that need no approval.', z.array(allowance)),
  protect: optional(
    'Globs over addresses that only someone other than the author can approve. Beats `allow` and `removed` blocks.',
    words,
  ),
  observe: optional('Globs over the names of stacks that are reported and never block.', words),
  rules: optional(
    'Another severity for a rule.',
    z.partialRecord(z.enum(RULE_NAMES), z.enum(['error', 'warning', 'notice', 'off'])),
  ),
  hide: optional('Attributes that are left out of diffs, unless they force a replacement.', words),
  approvers: optional(
    'Who may approve: `writers`, `others` (not the author), or a list of logins and `@org/team` names.',
    z.union([z.enum(['writers', 'others']), z.array(word)]),
  ),
}

export const policySchema = z.strictObject({
  ...stackKeys,
  ignore: optional('Globs of changed files that need no plan.', words),
  overrides: optional(
    'Other policy keys for the stacks whose names match `stacks`. Later entries win.',
    z.array(z.strictObject({ stacks: words, ...stackKeys })),
  ),
})

/** What stands under `policy`. */
export type PolicySettings = z.infer<typeof policySchema>
