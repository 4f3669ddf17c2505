// A plan names a secret's new value only. The old one is still in the state, without a mark, in the
// very place where the new one is about to go.
import { child, type Json } from '../plan/json'
import type { ValueChange } from '../plan/plan'
import { decode } from './decode'
import { SHORTEST_IN_WORD } from './secret-set'
import type { Secrets } from './secrets'
import { merged, type Span } from './spans'
import { refuseDeepNesting } from './walk'

/** How much of the text before a secret must be the same for a place to be the same. */
const CONTEXT = 24
/** Each costs a search through the old text. */
const MOST_PLACES_IN_TEXT = 100
/** V8's search can be quadratic for a longer text. */
const LONGEST_SEARCHED = 250
const LONGEST_EARLIER = 4096

/** What stands in `before` between the words that are around a secret in `after`. */
function inPlaceOf({ start, end }: Span, before: string, after: string): string | undefined {
  // The line above counts only where the secret starts its own.
  const lineStart = after.lastIndexOf('\n', start - 2) + 1
  const lead = after.slice(Math.max(start - CONTEXT, lineStart), start)
  const trail = after.slice(end, end + CONTEXT).split(/(?<=\n)/, 1)[0] ?? ''
  const isUnmoved = before.startsWith(after.slice(0, start))
  const leadAt = isUnmoved ? start - lead.length : before.indexOf(lead)
  if (leadAt < 0) return undefined
  const rest = before.slice(leadAt + lead.length, leadAt + lead.length + LONGEST_EARLIER)
  // Where the words after it changed as well, the one sign that ended it must do.
  const ending = [trail, trail.charAt(0)].find((ends) => ends !== '' && rest.includes(ends))
  return ending === undefined ? rest.split('\n', 1)[0] : rest.slice(0, rest.indexOf(ending))
}

function compareTexts(secrets: Secrets, before: string, after: string, depth: number): void {
  const { known, decoding } = secrets
  if (after.length >= SHORTEST_IN_WORD && known.has(after)) return secrets.mark(before, '')
  const places = merged(known.findSpelled(after)).filter(
    ({ start, end }) => end - start >= SHORTEST_IN_WORD,
  )
  const isPacked = after.includes('H4sI') || !/[^\w+/=]/.test(after)
  if (places.length === 0 && !isPacked) return
  const [old, next] = [decode(before, decoding), decode(after, decoding)]
  if (old && next) return compare(secrets, old.content, next.content, depth + 1)
  for (const place of places.slice(0, MOST_PLACES_IN_TEXT)) {
    // A secret that was there before is not being rotated.
    const secret = after.slice(place.start, place.end)
    if (secret.length <= LONGEST_SEARCHED && before.includes(secret)) continue
    secrets.mark(inPlaceOf(place, before, after), '')
  }
}

function compare(
  secrets: Secrets,
  before: Json | undefined,
  after: Json | undefined,
  depth: number,
): void {
  if (before === after) return
  refuseDeepNesting(depth)
  if (typeof before === 'string' && typeof after === 'string') {
    compareTexts(secrets, before, after, depth)
  } else if (typeof before === 'object' && typeof after === 'object') {
    for (const key in before) compare(secrets, child(before, key), child(after, key), depth + 1)
  }
}

/** Learns each value that a known secret takes the place of. */
export function learnEarlierValues(secrets: Secrets, changes: ValueChange[]): void {
  if (secrets.known.size === 0) return
  for (const { action, before, after } of changes) {
    if (action !== 'none') compare(secrets, before, after, 0)
  }
}
