// The one way from what a check has found in a plan's values into facts, which hold no secret.
import { sha256 } from '../../common/bytes'
import { unique } from '../../common/collections'
import type { Change } from '../../plan/plan'
import { Concealer } from '../../secrets/conceal'
import type { Concealed } from '../../secrets/concealed'
import { SENSITIVE } from '../../secrets/spans'
import { changedLine } from '../changed-line'
import type { PlannedStack } from '../planned-stack'
import type { Harm } from '../types/remarks'
import { attributeOf } from './values'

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
  sources?: { change: Change; path: string }[]
  /** Nothing shows that anything is lost, only that it may be. */
  isUnsure?: boolean
}

const MOST_ITEMS = 50

function hasSecretAt(value: Concealed, steps: string[]): boolean {
  const { shape } = value
  const [name, ...rest] = steps
  if (shape.kind === 'list') return shape.items.some((item) => hasSecretAt(item, steps))
  if (shape.kind === 'encoded') return hasSecretAt(shape.content, steps)
  // A key of a map may have dots of its own, so a step that leads nowhere checks the whole map.
  if (shape.kind === 'map' && name !== undefined && shape.entries.has(name))
    return hasSecretAt(value.child(name), rest)
  return String(value).includes(SENSITIVE)
}

/** What lies inside a document is no attribute, so `schema.name` reads `schema`. */
function shownPath({ before, after }: Change, path: string): string {
  const attribute = attributeOf(path)
  return typeof (after?.[attribute] ?? before?.[attribute]) === 'string' ? attribute : path
}

/** Makes the function that turns what was found on one object into a fact. */
export function harmDescriber(planned: PlannedStack): (change: Change, found: Found) => Harm {
  const { concealer, revisions } = planned
  // Whether a value is secret must not depend on `show-values`, or a finding's id would.
  const probe = new Concealer(concealer.secrets, true)
  const isSecret = ({ change, path }: { change: Change; path: string }): boolean => {
    const [attribute = '', ...rest] = path.split('.')
    const { before, after } = probe.sides(change, [attribute])
    return hasSecretAt(before, rest) || hasSecretAt(after, rest)
  }

  return (change, { path, effect, exactly, items = [], terms, sources = [], isUnsure }) => {
    const hasSecret = [{ change, path }, ...sources].some(isSecret)
    const isShown = concealer.showValues && !hasSecret
    const names = unique(items).sort()
    // The digest of a short secret would give it away, so the approval then holds for one commit.
    const approved = hasSecret ? revisions.commit : [exactly, names, terms]
    return {
      address: change.address,
      type: change.type,
      place: changedLine(planned, change, attributeOf(path), {
        names: path.split('.'),
        values: [],
      }),
      attribute: concealer.secrets.scrub(shownPath(change, path)),
      effect: isShown ? (exactly ?? effect) : effect,
      items: isShown ? names.slice(0, MOST_ITEMS).map((name) => concealer.secrets.scrub(name)) : [],
      itemCount: names.length,
      digest: sha256(JSON.stringify([effect, approved])),
      isUnsure: isUnsure || undefined,
    }
  }
}
