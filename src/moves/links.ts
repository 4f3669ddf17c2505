// Whom an object refers to. The state holds only values, such as an id, and the plan only
// references, so the two are laid side by side: "here it held the id of A, and will get that of B".
import { groupBy, unique } from '../common/collections'
import type { Evaluation } from '../hcl/evaluation'
import {
  isKnown,
  isValueObject,
  opened,
  type Reference,
  Unknown,
  type Value,
  type ValueObject,
} from '../hcl/values'
import { child, isEmpty, isObject, type Json } from '../plan/json'
import type { Change } from '../plan/plan'
import { type Attribute, familyOf } from './attributes'
import type { Stored } from './stored'
import { COMPUTED, documentIn } from './values'

/** One slot of an object, with the objects that it pointed at and those that it will point at. */
export interface Link {
  attribute: Attribute
  /** The objects in the state whose value it held. */
  held: Change[]
  /** The planned objects that it refers to. Empty where the sources do not say. */
  targets: Change[]
  /** It has words of its own around the reference, as in `"cart-${random_id.suffix.hex}"`. */
  hasOwnText?: boolean
}

export interface Slots {
  links: Link[]
  /** Slots that held something, and of whose new value nothing is known. */
  unknown: Attribute[]
}

/** Cuts a text where a template has its references. Undefined if the template's own words differ. */
function piecesOf(text: string, parts: (string | Reference)[]): Map<Reference, string> | undefined {
  const pieces = new Map<Reference, string>()
  let [at, waiting] = [0, [] as Reference[]]
  const cut = (end: number): void => {
    for (const reference of waiting) pieces.set(reference, text.slice(at, end))
    waiting = []
  }
  for (const [index, part] of parts.entries()) {
    if (typeof part !== 'string') waiting.push(part)
    else if (part !== '') {
      const earliest = index === parts.length - 1 ? text.length - part.length : at + 1
      const start = waiting.length > 0 ? text.indexOf(part, earliest) : at
      if (start < at || !text.startsWith(part, start)) return undefined
      cut(start)
      at = start + part.length
    }
  }
  if (waiting.length === 0 && at < text.length) return undefined
  cut(text.length)
  return pieces
}

/** What tells a block from the others in its list: the plain values that it is given. */
function signature(item: Value | Json, names: string[]): string {
  return JSON.stringify(names.map((name) => String(child(item as Json, name))))
}

function givenNames(item: ValueObject): string[] {
  return Object.keys(item).filter((name) => item[name] && typeof item[name] !== 'object')
}

/** Walks an old and a planned value together, as far as their parts can be told to belong together. */
export class SlotReader implements Slots {
  readonly links: Link[] = []
  /** Slots that held something which cannot be what they will get. */
  readonly replaced: Attribute[] = []
  readonly unknown: Attribute[] = []

  constructor(
    private readonly head: Evaluation,
    private readonly stored: Stored,
    /** The object whose old values are read. An output has none. */
    private readonly owner?: Change,
  ) {}

  /** `isOrdered` where a list keeps its order, as in JSON. A provider may have made a set of it. */
  read(old: Json | undefined, planned: Value, attribute: Attribute, isOrdered: boolean): void {
    const value = opened(planned)
    if (value === COMPUTED || isEmpty(old) || isKnown(value)) return
    if (value instanceof Unknown) this.readUnknown(old, value, attribute)
    else if (Array.isArray(value)) this.readList([old ?? null].flat(), value, attribute, isOrdered)
    else if (isValueObject(value)) {
      // A block written in JSON syntax is an object, where the state has a list of one.
      const object = Array.isArray(old) && old.length === 1 ? old[0] : old
      for (const [key, item] of Object.entries(value)) {
        this.read(child(object, key), item, attribute.child(key), isOrdered)
      }
    }
  }

  private readList(old: Json[], items: Value[], attribute: Attribute, isOrdered: boolean): void {
    const isInPlace = old.length === items.length && (isOrdered || old.length === 1)
    const bySignature = new Map<string, Map<string, Json[]>>()
    const alike = (item: ValueObject): Json[] => {
      const names = givenNames(item)
      const index = bySignature.getOrInsertComputed(names.join(), () =>
        Map.groupBy(old.filter(isObject), (other) => signature(other, names)),
      )
      return index.get(signature(item, names)) ?? []
    }
    const rest: Value[] = []
    for (const [index, item] of items.entries()) {
      const found = isValueObject(item) ? alike(item) : []
      if (found.length === 1) this.read(found[0], item, attribute, isOrdered)
      else if (isInPlace) this.read(old[index], item, attribute, isOrdered)
      else rest.push(item)
    }
    this.readLoosely(old, this.head.waitsFor(rest), attribute)
  }

  private readUnknown(old: Json | undefined, value: Unknown, attribute: Attribute): void {
    const document = typeof old === 'string' ? documentIn(old) : undefined
    if (document && value.encodes !== undefined) {
      return this.read(document, value.encodes, attribute, true)
    }
    const references = this.head.waitsFor(value)
    const isExact = value.parts && references.every(({ change }) => change.managed)
    if (isExact && value.parts && typeof old === 'string') {
      const pieces = piecesOf(old, value.parts)
      if (pieces) return this.readPieces(pieces, attribute, !value.exact)
      // A longer text may have been edited and still be about the same objects.
      if (!document && !old.includes('\n')) return void this.replaced.push(attribute)
    }
    if (references.length === 0) this.readBlindly(old, attribute)
    else if (!this.readLoosely(old, references, attribute)) this.unknown.push(attribute)
  }

  /** Without sources, the old value still shows that it pointed at an object which is destroyed. */
  private readBlindly(old: Json | undefined, attribute: Attribute): void {
    const held = this.stored.destroyedIn(old)
    const isOwn = attribute.name === 'name' && held.some((one) => one === this.owner)
    const others = isOwn ? [] : held.filter((one) => one !== this.owner)
    if (others.length > 0) this.links.push({ attribute, held: others, targets: [] })
    else this.unknown.push(attribute)
  }

  private readPieces(
    pieces: Map<Reference, string>,
    attribute: Attribute,
    hasOwnText: boolean,
  ): void {
    for (const [{ change, path }, piece] of pieces) {
      const held = this.stored.heldIn(piece, change.type, path)
      if (held.length > 0) this.links.push({ attribute, held, targets: [change], hasOwnText })
      else this.replaced.push(attribute)
    }
  }

  private heldAtBase({ name }: Attribute, type: string): Change[] {
    const referred = this.owner ? this.stored.referredToAtBase(this.owner, name) : []
    return referred.filter((object) => familyOf(object.type) === familyOf(type))
  }

  /** Only the objects that it uses are known, so look for their values anywhere in the old one. */
  private readLoosely(
    old: Json | undefined,
    references: Reference[],
    attribute: Attribute,
  ): boolean {
    const before = this.links.length
    const managed = references.filter(({ change }) => change.managed)
    for (const group of groupBy(managed, ({ change }) => familyOf(change.type)).values()) {
      const paths = new Map(group.map(({ path }) => [path.join(), path]))
      const { type } = group[0].change
      const found = [...paths.values()].flatMap((path) => this.stored.heldIn(old, type, path))
      const held = found.length > 0 ? found : this.heldAtBase(attribute, type)
      const targets = unique(group.map(({ change }) => change))
      if (held.length > 0) this.links.push({ attribute, held: unique(held), targets })
    }
    return this.links.length > before
  }
}
