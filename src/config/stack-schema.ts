import * as z from 'zod/mini'
import { TOOLS } from './options'
import { optional, scalar, word, words } from './schema-parts'

export const stackSchema = z.strictObject({
  directory: word,
  name: optional(
    'The name in reports and approvals. By default the folder, with the workspace after an `@`.',
    word,
  ),
  tool: optional('The program that plans this stack.', z.enum(TOOLS)),
  workspace: optional('The workspace to plan.', word),
  'var-file': optional("Variable files, from the stack's folder.", words),
  'backend-config': optional(
    "Backend settings: files from the stack's folder, or `key=value`.",
    words,
  ),
  'plan-args': optional('More arguments for `plan`, quoted as in a shell.', z.string()),
  env: optional('Environment variables for the engine.', z.record(z.string(), scalar)),
  matrix: optional("Free values for the workflow's matrix.", z.record(z.string(), scalar)),
})

/** One entry under `stacks`. */
export type StackEntry = z.infer<typeof stackSchema>
