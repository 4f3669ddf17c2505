// The one way from what a check has found in a plan's values into facts, which hold no secret.
import { sha256 } from '../../common/bytes'
import { unique } from '../../common/collections'
import { child, type Json } from '../../plan/json'
import type { Change } from '../../plan/plan'
import { Concealer } from '../../secrets/conceal'
import type { Concealed } from '../../secrets/concealed'
import { SENSITIVE } from '../../secrets/spans'
import { changedLine } from '../changed-line'
import type { PlannedStack } from '../planned-stack'
import type { Harm } from '../types/remarks'
import { attributeOf, isMarkedAt } from './values'

interface Source {
  change: Change
  path: string
}

/** What a check has found. It still holds the plan's values. */
export interface Found {
  /** The attribute that does it. */
  path: string
  /** What happens, with no value in it: "deletes older log events". */
  effect: string
  /** The same with its numbers: "deletes log events older than 14 days". */
  exactly?: string
  /** The plan's own words for what is hit: a column, a prefix, a member. */
  items?: string[]
  /** Values that an approval must cover besides those in `exactly` and `items`. */
  terms?: unknown
  /** Where the values were read, if not only at `path` of the object itself. */
  sources?: Source[]
  /** Nothing shows that anything is lost, only that it may be. */
  isUnsure?: boolean
}

const MOST_ITEMS = 50

/** `raw` shows the way, since opening a concealed block searches all of it. */
function hasSecretAt(value: Concealed, raw: Json | undefined, steps: string[]): boolean {
  if (raw === undefined || raw === null) return false
  if (Array.isArray(raw)) return raw.some((item, at) => hasSecretAt(value.child(at), item, steps))
  const [name, ...rest] = steps
  // A key of a map may have dots of its own, so a step that leads nowhere checks the whole map.
  if (name === undefined || child(raw, name) === undefined) return String(value).includes(SENSITIVE)
  return hasSecretAt(value.child(name), child(raw, name), rest)
}

function isMarked({ change, path }: Source): boolean {
  return isMarkedAt(change.beforeMask, path) || isMarkedAt(change.afterMask, path)
}

function isDocument({ before, after }: Change, attribute: string): boolean {
  const value = after?.[attribute] ?? before?.[attribute]
  return typeof value === 'string' && /^\s*[{[]/.test(value)
}

/** Makes the function that turns what was found on one object into a fact. */
export function harmDescriber(planned: PlannedStack): (change: Change, found: Found) => Harm {
  const { concealer, revisions } = planned
  // Whether a value is secret must not depend on `show-values`, or a finding's id would.
  const probe = new Concealer(concealer.secrets, true)
  const { secrets } = concealer
  const holdsSecret = (change: Change, path: string): boolean => {
    const [attribute = '', ...rest] = path.split('.')
    // Opening a whole document is slow, and only its numbers are told.
    if (isDocument(change, attribute)) return false
    return hasSecretAt(probe.sides(change, [attribute]).after, change.after?.[attribute], rest)
  }
  // The same few values and attributes recur in thousands of findings.
  const digests = new Map<string, string>()
  const scrubbed = new Map<string, string>()
  const scrub = (text: string): string =>
    scrubbed.getOrInsertComputed(text, () => secrets.scrub(text))

  return (change, { path, effect, exactly, items = [], terms, sources = [], isUnsure }) => {
    const names = unique(items).sort()
    const hasSecret =
      names.some((name) => scrub(name) !== name) ||
      [{ change, path }, ...sources].some(isMarked) ||
      (exactly !== undefined && holdsSecret(change, path))
    const isShown = concealer.showValues && !hasSecret
    const attribute = attributeOf(path)
    // The digest of a short secret would give it away, so the approval then holds for one commit.
    const approved = hasSecret ? revisions.commit : [exactly, names, terms]
    return {
      address: change.address,
      type: change.type,
      place: changedLine(planned, change, attribute, {
        names: path.split('.'),
        values: [],
      }),
      // What lies inside a document is no attribute, so `schema.name` reads `schema`.
      attribute: scrub(isDocument(change, attribute) ? attribute : path),
      effect: isShown ? (exactly ?? effect) : effect,
      items: isShown ? names.slice(0, MOST_ITEMS) : [],
      itemCount: names.length,
      digest: digests.getOrInsertComputed(JSON.stringify([effect, approved]), sha256),
      isUnsure: isUnsure || undefined,
    }
  }
}
