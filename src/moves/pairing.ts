import { groupBy, once } from '../common/collections'
import type { Place } from '../common/errors'
import type { Evaluation } from '../hcl/evaluation'
import {
  embeddedJson,
  type Json,
  type JsonObject,
  type Path,
  stringsIn,
  valueAt,
} from '../plan/json'
import { type Change, isStored, type Plan } from '../plan/plan'
import { type Facet, familyOf } from './roles'
import { containsPiece } from './spelling'
import { Wants } from './wanted'

export type Likeness =
  'list' | 'key' | 'name-as-key' | 'same-block' | 'same-name' | 'same-arguments' | 'same-body'

/** Why two objects are taken for one. */
export type Evidence =
  | { kind: 'values'; facets: Facet[] }
  | { kind: 'follows'; facet: Facet; target: Change }
  | { kind: 'user'; user: string }
  | { kind: 'siblings'; count: number }
  | { kind: Likeness | 'import' }
  | { kind: 'deleted-block' | 'mistyped-block'; place: Place | undefined }

export interface Pair {
  old: Change
  next: Change
  evidence: Evidence[]
  /** It rests on the objects' own values or users, and so can vouch for siblings. */
  firm: boolean
  /** It refers to objects that had no partner yet, and falls unless they get one. */
  waits?: boolean
  /** Facets that the change edits along with the address. */
  edited: Facet[]
}

export interface MatchInput {
  plan: Plan
  head: Evaluation
  base: Evaluation | undefined
  /** Destroys and creates that something else explains. */
  excluded: Set<Change>
}

/** What other objects refer to an object by, where a reference does not say. */
export const HANDLES: Path[] = [['id'], ['arn'], ['name'], ['self_link']]
/** Up to this many known values are searched for inside longer strings. Past it, only whole words are looked up. */
const MOST_SCANNED = 256

/** The strings in a value, also those inside JSON text. */
export function leavesOf(value: Json | undefined): string[] {
  if (typeof value === 'number') return [String(value)]
  const leaves: string[] = []
  for (const text of stringsIn(value)) stringsIn(embeddedJson(text) ?? text, leaves)
  return leaves
}

function knownPieces(leaf: string, index: Map<string, unknown>): string[] {
  if (index.has(leaf)) return [leaf]
  if (index.size > MOST_SCANNED) return [leaf.replace(/[:/]\*$/, ''), ...leaf.split(/[^\w-]+/)]
  const found = [...index.keys()].filter((known) => known.length >= 3 && containsPiece(leaf, known))
  return found.filter(
    (known) => !found.some((longer) => longer !== known && longer.includes(known)),
  )
}

/** The matcher's working state: which destroys and creates are still free, and which are paired. */
export class Pairing {
  readonly olds = new Set<Change>()
  readonly news = new Set<Change>()
  readonly imports = new Set<Change>()
  readonly byNew = new Map<Change, Pair>()
  readonly byOld = new Map<Change, Pair>()
  readonly wants: Wants
  /** Every object in the state, also those that stay. */
  readonly existing = once(() =>
    groupBy(this.input.plan.changes, (change) =>
      isStored(change) ? familyOf(change.type) : undefined,
    ),
  )
  private readonly valueIndexes = new Map<string, Map<string, Change[]>>()

  constructor(readonly input: MatchInput) {
    this.wants = new Wants(input.head)
    const vanished = new Set(
      input.plan.drift
        .filter((change) => change.action === 'delete')
        .map((change) => change.address),
    )
    for (const change of input.plan.changes) {
      if (!change.managed || change.deposed || input.excluded.has(change)) continue
      if (change.importing) this.imports.add(change)
      if (change.action === 'delete' && change.before) this.olds.add(change)
      if (change.action === 'create' && !vanished.has(change.address)) this.news.add(change)
    }
  }

  add(pair: Pair): void {
    this.olds.delete(pair.old)
    this.byOld.set(pair.old, pair)
    this.news.delete(pair.next)
    this.imports.delete(pair.next)
    this.byNew.set(pair.next, pair)
  }

  /** The state that a planned object would have once the moves are made. */
  stateOf(change: Change): JsonObject | undefined {
    return change.before ?? this.byNew.get(change)?.old.before
  }

  private valueIndex(family: string, path: Path): Map<string, Change[]> {
    return this.valueIndexes.getOrInsertComputed(`${family} ${path.join('.')}`, () => {
      const index = new Map<string, Change[]>()
      for (const object of this.existing().get(family) ?? []) {
        const value = valueAt(object.before, path)
        if ((typeof value === 'string' && value !== '') || typeof value === 'number')
          index.getOrInsert(String(value), []).push(object)
      }
      return index
    })
  }

  /** The existing objects of a type whose value at `path` is found in `value`. */
  heldIn(value: Json | undefined, type: string, path: Path): Change[] {
    const leaves = leavesOf(value)
    const held = new Set<Change>()
    for (const handle of path.length > 0 ? [path] : HANDLES) {
      const index = this.valueIndex(familyOf(type), handle)
      for (const leaf of leaves)
        for (const piece of knownPieces(leaf, index))
          for (const object of index.get(piece)?.slice(0, MOST_SCANNED) ?? []) held.add(object)
    }
    return [...held]
  }
}
