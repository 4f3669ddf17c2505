import * as z from 'zod/mini'
import { TOOLS } from '../options'
import { RULE_NAMES } from '../rules/catalog'

function optional<T extends z.ZodMiniType>(description: string, schema: T): z.ZodMiniOptional<T> {
  const described = z.optional(schema)
  z.globalRegistry.add(described, { description })
  return described
}

const word = z.string().check(z.minLength(1))
const words = z.union([word, z.array(word)])
const scalar = z.union([z.string(), z.number(), z.boolean()])

const stack = z.strictObject({
  directory: word,
  name: optional('The name in reports and approvals. By default the folder, with the workspace after an `@`.', word),
  tool: optional('The program that plans this stack.', z.enum(TOOLS)),
  workspace: optional('The workspace to plan.', word),
  'var-file': optional("Variable files, from the stack's folder.", words),
  'backend-config': optional("Backend settings: files from the stack's folder, or `key=value`.", words),
  'plan-args': optional('More arguments for `plan`, quoted as in a shell.', z.string()),
  env: optional('Environment variables for the engine.', z.record(z.string(), scalar)),
  matrix: optional("Free values for the workflow's matrix.", z.record(z.string(), scalar)),
})

const allowance = z.strictObject({
  match: words,
  actions: optional('By default both.', z.array(z.enum(['destroy', 'replace']))),
  stacks: optional('Globs over stack names. By default every stack.', words),
  reason: optional('Shown beside the finding.', z.string()),
})

const policy = z.strictObject({
  gate: optional('With `data`, destroys and replacements of objects that hold no data are only warnings.', z.enum(['all', 'data'])),
  allow: optional('Destroys and replacements that need no approval.', z.array(allowance)),
  protect: optional('Globs over addresses that only someone other than the author can approve. Beats `allow` and `removed` blocks.', words),
  observe: optional('Globs over the names of stacks that are reported and never block.', words),
  rules: optional('Another severity for a rule.', z.partialRecord(z.enum(RULE_NAMES), z.enum(['error', 'warning', 'notice', 'off']))),
  hide: optional('Attributes that are left out of diffs, unless they force a replacement.', words),
  approvers: optional(
    'Who may approve: `writers`, `others` (not the author), or a list of logins.',
    z.union([z.enum(['writers', 'others']), z.array(word)]),
  ),
})

export const configurationSchema = z.strictObject({
  stacks: optional('The stacks, read from the pull request. Without this they are discovered.', z.nullable(z.array(stack))),
  policy: optional('Read from the base commit, so that a change cannot loosen its own gate.', z.nullable(policy)),
})

export type Settings = z.infer<typeof configurationSchema>
export type StackEntry = z.infer<typeof stack>
export type PolicySettings = z.infer<typeof policy>

export function jsonSchema(): z.core.JSONSchema.BaseSchema {
  return { ...z.toJSONSchema(configurationSchema, { target: 'draft-7' }), title: 'planward configuration' }
}
