// Providers store a value in another spelling than the configuration gave it.
import { createHash } from 'node:crypto'
import type { Json } from '../plan/json'
import { meaningOf } from '../plan/meaning'
import type { Facet } from './roles'

const PROTOCOLS = new Map(
  Object.entries({ '6': 'tcp', '17': 'udp', '1': 'icmp', '58': 'icmpv6', '-1': 'all' }),
)
/** An ARN or a resource path, which many attributes accept in place of the name at its end. */
const QUALIFIED =
  /^(?:arn:|https:\/\/www\.googleapis\.com\/|projects\/|\/subscriptions\/|\/hostedzone\/)/

function plain(text: string, attribute: string): string {
  const lower = text.trim().toLowerCase()
  if (attribute === 'location') return lower.replaceAll(' ', '')
  if (attribute.endsWith('protocol')) return PROTOCOLS.get(lower) ?? lower
  if (attribute === 'url' && lower.startsWith('https://')) return lower.slice('https://'.length)
  return (lower.endsWith('.') ? lower.slice(0, -1) : lower).replace('\\052', '*')
}

function endsWithName(qualified: string, name: string): boolean {
  return (
    QUALIFIED.test(qualified) &&
    qualified.endsWith(name) &&
    ':/'.includes(qualified.charAt(qualified.length - name.length - 1))
  )
}

export function sameText(old: string, wanted: string, attribute: string, isName: boolean): boolean {
  if (old === wanted) return true
  const [a, b] = [plain(old, attribute), plain(wanted, attribute)]
  // Case tells two names apart, except where the service has lowered it, as for host names.
  if (a === b)
    return (
      !isName ||
      attribute.endsWith('protocol') ||
      (old === old.toLowerCase() && /\.\w/.test(old) && !old.includes('/'))
    )
  if (endsWithName(a, b) || endsWithName(b, a)) return true
  if (/^[\da-f]{40}$/.test(old)) return createHash('sha1').update(wanted).digest('hex') === old
  return /^\s*[{[]/.test(old) && meaningOf(old) === meaningOf(wanted)
}

/** Equal at least where `sameText` holds, so that it can be looked up by hash. */
export function hashKey(value: Json | undefined, facet: Facet): string {
  if (typeof value !== 'string' || /^\s*[{[]/.test(value)) return meaningOf(value).toLowerCase()
  const text = plain(value, facet.attribute)
  return QUALIFIED.test(text)
    ? text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf(':')) + 1)
    : text
}

/** Whether `part` stands in `text` as a whole piece, and not as the start of a longer word. */
export function containsPiece(text: string, part: string): boolean {
  for (let at = text.indexOf(part); at >= 0 && part !== ''; at = text.indexOf(part, at + 1)) {
    if (!/[a-z\d]/i.test(text.charAt(at - 1) + text.charAt(at + part.length))) return true
  }
  return false
}

/** "Signs tokens" and "Signs tokens and cookies", but not "key 2025" and "key 2026". */
export function isRewording(old: Json | undefined, wanted: Json | undefined): boolean {
  const words = (value: Json | undefined): string[] =>
    typeof value === 'string' ? (value.toLowerCase().match(/[\da-z\u00c0-\uffff]+/g) ?? []) : []
  if ([old, wanted].some((value) => typeof value === 'object' && value !== null)) return false
  const [shorter = [], longer = []] = [words(old), words(wanted)].sort(
    (a, b) => a.length - b.length,
  )
  const added = longer.filter((word) => !shorter.includes(word))
  return (
    shorter.every((word) => longer.includes(word)) &&
    !added.some((word) => /\d|^(?:new|next|old|green|blue|rotated|replacement)$/.test(word))
  )
}
