// One entry under `stacks`. It can stand for many stacks: each of its folders in each environment.
import * as z from 'zod/mini'
import { TOOLS } from './options'
import { optional, scalar, word, words } from './schema-parts'

/** YAML reads an account's number as a number, and it is a good name all the same. */
const environmentName = z.union([word, z.number()])

export const stackSchema = z.strictObject({
  directory: z.union([word, z.array(word).check(z.minLength(1))]),
  environments: optional(
    'One stack for each: a list of names, names with values of their own, or a path with `${environment}` in it, for each file that fits.',
    z.union([
      word,
      z.array(environmentName).check(z.minLength(1)),
      z.record(word, z.nullable(z.record(z.string(), scalar))),
    ]),
  ),
  name: optional(
    'The name in reports and approvals. By default the folder, with the environment or the workspace after an `@`.',
    word,
  ),
  tool: optional('The program that plans this stack.', z.enum(TOOLS)),
  workspace: optional('The workspace to plan.', word),
  'var-file': optional("Variable files, from the stack's folder.", words),
  variables: optional('Values for input variables, as with `-var`.', z.record(z.string(), scalar)),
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
