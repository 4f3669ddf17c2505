// A `for_each` over an unmarked copy of a secret puts the secret into addresses.
import { formatKey } from '../plan/address'
import type { Plan } from '../plan/plan'
import type { Secrets } from '../secrets/secrets'
import type { StackFacts } from './types/stack'

/** How a key stands in an address, and how it is shown: `["ghp_…"]` and `["(sensitive 3f2a)"]`. */
type Disguise = [actual: string, shown: string]

function disguisesOf({ changes }: Plan, secrets: Secrets): Disguise[] {
  const modules = new Set(changes.map((change) => change.module))
  const steps = [...changes, ...modules.values().flatMap((module) => module.steps)]
  const disguises: Disguise[] = []
  for (const key of new Set(steps.map((step) => step.key))) {
    const shown = typeof key === 'string' ? secrets.scrubKey(key) : key
    if (shown !== key) disguises.push([formatKey(key), formatKey(shown)])
  }
  return disguises
}

/** Exchanges whole keys in one pass, however many there are. */
function exchanger(pairs: Disguise[]): (text: string) => string {
  const replacements = new Map(pairs)
  return (text) => text.replace(/\["(?:[^"\\]|\\.)*"\]/g, (key) => replacements.get(key) ?? key)
}

function inEveryString<T>(value: T, exchange: (text: string) => string): T {
  const reviver = (_: string, item: unknown): unknown =>
    typeof item === 'string' ? exchange(item) : item
  return JSON.parse(JSON.stringify(value), reviver) as T
}

function blocksIn({ fixes, rootFixes, questions }: StackFacts): string {
  return JSON.stringify([fixes, rootFixes, questions.map(({ blocks }) => blocks)])
}

/**
 * Hides such keys in all that is printed. Only the keys change, never a name or a path that happens
 * to spell the same word, and the policy still gets the true addresses.
 */
export function withoutSecretKeys(facts: StackFacts, plan: Plan, secrets: Secrets): StackFacts {
  const disguises = disguisesOf(plan, secrets)
  if (disguises.length === 0) return facts
  const hidden = inEveryString(facts, exchanger(disguises))
  hidden.hasHiddenKeys = true
  hidden.trueAddressOf = exchanger(disguises.map(([actual, shown]) => [shown, actual]))
  const limit = 'An instance key holds a secret, and is hidden.'
  const isWritable = blocksIn(hidden) === blocksIn(facts)
  if (isWritable) return { ...hidden, limits: [...hidden.limits, limit] }
  return {
    ...hidden,
    fixes: [],
    rootFixes: undefined,
    questions: hidden.questions.map((question) => ({ ...question, blocks: [] })),
    moves: hidden.moves.map((move) => ({ ...move, fix: undefined })),
    limits: [
      ...hidden.limits,
      `${limit} The \`moved\` blocks would have to spell it, so none are offered.`,
    ],
  }
}
