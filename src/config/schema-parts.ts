// Building blocks of the configuration's schema.
import * as z from 'zod/mini'

/** An optional key, with the description that editors show for it. */
export function optional<T extends z.ZodMiniType>(
  description: string,
  schema: T,
): z.ZodMiniOptional<T> {
  const described = z.optional(schema)
  z.globalRegistry.add(described, { description })
  return described
}

export const word = z.string().check(z.minLength(1))
export const words = z.union([word, z.array(word)])
export const scalar = z.union([z.string(), z.number(), z.boolean()])
