// Providers store a value in another spelling than the configuration gave it.
import { hash } from 'node:crypto'
import type { Attribute } from './attributes'

const PROTOCOLS = new Map(
  Object.entries({ '6': 'tcp', '17': 'udp', '1': 'icmp', '58': 'icmpv6', '-1': 'all' }),
)
/** An ARN or a resource path, which many attributes accept in place of the name at its end. */
const QUALIFIED =
  /^(?:arn:|https:\/\/www\.googleapis\.com\/|(?:projects|folders|organizations|b)\/|\/subscriptions\/|\/hostedzone\/)/

function plain(text: string, { keys }: Attribute): string {
  const name = keys.at(-1) ?? ''
  const lower = text.trim().toLowerCase()
  if (name === 'location') return lower.replaceAll(' ', '')
  if (name.endsWith('protocol')) return PROTOCOLS.get(lower) ?? lower
  if (name === 'url' && lower.startsWith('https://')) return lower.slice('https://'.length)
  const isClosed = lower.length > 1 && (lower.endsWith('.') || lower.endsWith('/'))
  return (isClosed ? lower.slice(0, -1) : lower).replace('\\052', '*')
}

function endsWithName(qualified: string, name: string): boolean {
  const before = qualified.charAt(qualified.length - name.length - 1)
  return QUALIFIED.test(qualified) && qualified.endsWith(name) && ':/'.includes(before)
}

export function sameText(old: string, planned: string, attribute: Attribute): boolean {
  if (old === planned) return true
  const [a, b] = [plain(old, attribute), plain(planned, attribute)]
  if (a === b) {
    // Case tells two names apart, except where the service has lowered it, as for host names.
    const isHostName = old === old.toLowerCase() && /\.\w/.test(old) && !old.includes('/')
    const isOnlyCase = old.toLowerCase() === planned.toLowerCase()
    return attribute.role !== 'name' || !isOnlyCase || isHostName || /protocol/.test(attribute.name)
  }
  if (endsWithName(a, b) || endsWithName(b, a)) return true
  // Some providers keep only a digest, as of `user_data`.
  return /^[\da-f]{40}$/.test(old) && hash('sha1', planned) === old
}

/** Equal at least where `sameText` holds, so that a value can be looked up. */
export function lookupText(value: string, attribute: Attribute): string {
  const text = plain(value, attribute)
  if (!QUALIFIED.test(text)) return text
  return text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf(':')) + 1)
}

/** Whether `part` stands in `text` as a whole piece, and not as the start of a longer word. */
export function containsPiece(text: string, part: string): boolean {
  for (let at = text.indexOf(part); at >= 0 && part !== ''; at = text.indexOf(part, at + 1)) {
    if (!/[a-z\d]/i.test(text.charAt(at - 1) + text.charAt(at + part.length))) return true
  }
  return false
}

/** `db`, `eu` and `1` of `DB_eu-01`. */
export function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z\u00c0-\uffff]+|\d+/g) ?? []
  return words.map((word) => (word.startsWith('0') ? word.replace(/^0+(?=\d)/, '') : word))
}

/** The words with which people tell one generation of something from the next. */
export function isGeneration(word: string): boolean {
  return /^(?:\d+|new|next|old|previous|legacy|blue|green|rotated|replacement)$/.test(word)
}

/** "Signs tokens" and "Signs tokens and cookies", but not "key 2025" and "key 2026". */
export function isRewording(old: string, planned: string): boolean {
  const [a, b] = [new Set(wordsOf(old)), new Set(wordsOf(planned))]
  return (
    (a.isSubsetOf(b) || b.isSubsetOf(a)) && !a.symmetricDifference(b).values().some(isGeneration)
  )
}
