import * as z from 'zod/mini'
import { policySchema } from './policy-schema'
import { optional } from './schema-parts'
import { stackSchema } from './stack-schema'

export const configurationSchema = z.strictObject({
  stacks: optional(
    'The stacks, read from the pull request. Without this they are discovered.',
    z.nullable(z.array(stackSchema)),
  ),
  policy: optional(
    'Read from the base commit, so that a change cannot loosen its own gate.',
    z.nullable(policySchema),
  ),
})

export type Settings = z.infer<typeof configurationSchema>

export function jsonSchema(): z.core.JSONSchema.BaseSchema {
  return {
    ...z.toJSONSchema(configurationSchema, { target: 'draft-7' }),
    title: 'planward configuration',
  }
}
