// Reads the YAML that a string attribute holds, as Helm's `values` and Kubernetes manifests do.
import {
  boolCoreTag,
  defineScalarTag,
  FAILSAFE_SCHEMA,
  loadAll,
  NOT_RESOLVED,
  nullCoreTag,
} from 'js-yaml'
import { once } from '../common/collections'
import type { Json, JsonObject } from '../plan/json'

/** Only a number that prints as it was written. `1.10` and `0123` stay text, and so stay exact. */
const schema = once(() =>
  FAILSAFE_SCHEMA.withTags(
    nullCoreTag,
    boolCoreTag,
    defineScalarTag('tag:yaml.org,2002:float', {
      implicit: true,
      implicitFirstChars: [...'-0123456789'],
      resolve: (source) =>
        /\d$/.test(source) && String(Number(source)) === source ? Number(source) : NOT_RESOLVED,
      identify: () => false,
    }),
  ),
)

/** Almost any text is valid YAML, so its first real line must open a document, a map or a list. */
export function looksLikeYaml(text: string): boolean {
  if (text.startsWith('#!')) return false
  const firstLine = /^ *([^\s#].*)/m.exec(text)?.[1] ?? ''
  return /^(?:---(?: |$)|- |(?:[\w./-]+|"[^"]*"):(?: |$))/.test(firstLine)
}

/** The map or list in a text that looks like YAML, if it has one. Several documents make a list. */
export function embeddedYaml(text: string): Json[] | JsonObject | undefined {
  let documents: Json[]
  try {
    // A few lines of aliases can stand for billions of values, so such a text stays text.
    documents = loadAll(text, { schema: schema(), maxAliases: 0 }) as Json[]
  } catch {
    return undefined
  }
  const filled = documents.filter((document) => document !== null)
  if (!filled.every((document) => typeof document === 'object')) return undefined
  return filled.length > 1 ? filled : filled[0]
}
