// A plan names a secret's new value only. The old one is still in the state, wherever the new one is about to go.
import { child, type Json } from '../plan/json'

/** What stands in `before` where `after` has the secret, if nothing around it changed. */
function inPlaceOf(secret: string, before: string, after: string): string | undefined {
  const parts = after.split(secret)
  const [first = '', holes] = [parts[0], parts.length - 1]
  const earlier = before.slice(
    first.length,
    first.length + (before.length - parts.join('').length) / holes,
  )
  return parts.join(earlier) === before ? earlier : undefined
}

export function earlierValues(
  secrets: string[],
  before: Json | undefined,
  after: Json | undefined,
): string[] {
  if (typeof before === 'string' && typeof after === 'string' && before !== after)
    return secrets.flatMap((secret) =>
      after.includes(secret) ? (inPlaceOf(secret, before, after) ?? []) : [],
    )
  if (typeof before !== 'object' || typeof after !== 'object' || before === null) return []
  return Object.keys(before).flatMap((key) =>
    earlierValues(secrets, child(before, key), child(after, key)),
  )
}
