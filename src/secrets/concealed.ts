// A value of a plan that can be compared in full, but read only as far as it is safe to show.
import { oneLine } from '../common/escapes'
import {
  child,
  childMask,
  EXACT_NUMBER,
  isEmpty,
  isObject,
  type Json,
  type JsonObject,
  marksAnything,
  sameJson,
} from '../plan/json'
import { sameMeaning } from '../plan/meaning'
import type { CopyTest } from './copies'
import type { Format } from './decode'
import { hintFor, isUnmarkedSecret } from './hints'
import type { Hint } from './names'
import type { Secrets } from './secrets'
import { SENSITIVE, type Shown, showLines, showSpans } from './spans'
import { refuseDeepNesting } from './walk'

export type { Shown }

/** An entry of a map. In its name, each secret already reads "(sensitive value)". */
export interface Entry {
  name: string
  value: Concealed
}

/** What can be seen of a value. Its parts are concealed in their turn. */
export type Shape =
  | { kind: 'null' }
  | { kind: 'unknown' }
  | { kind: 'hidden'; why: 'secret' | 'values-off' }
  /** A number or a bool. */
  | { kind: 'literal'; text: string }
  /** One line without quotes, in which each secret already reads "(sensitive value)". */
  | { kind: 'string'; text: string }
  | { kind: 'text'; lines: Shown[] }
  | { kind: 'list'; items: Concealed[] }
  /** The keys pair the entries of two sides. A name that holds a secret has a number as its key. */
  | { kind: 'map'; entries: Map<string | number, Entry> }
  | { kind: 'encoded'; format: Format; content: Concealed }

/** What all values of one resource or output share. */
export interface Scope {
  secrets: Secrets
  showValues: boolean
  /** The same number for equal values, throughout a stack. */
  numberOf: (value: Json) => number
  /** Whether the same resource marks this value elsewhere, as Helm's `metadata` repeats `values`. */
  isCopy: CopyTest
}

/** A true value, with all that its place in the plan says about it. */
export interface Source {
  value: Json | undefined
  /** The masks of both sides: dropping `sensitive()` does not make a value public. */
  masks: (Json | undefined)[]
  unknown?: Json
  /** Its key, or for an item the key of its list. */
  name: string
  hint?: Hint
  /** 0 for a whole resource, whose keys come from the provider's schema and are never secret. */
  depth: number
}

const SECRET: Shape = { kind: 'hidden', why: 'secret' }

/** Masks that mark nothing further down are dropped, so that most values have none to follow. */
function masksAt(masks: Source['masks'], step: string | number): Source['masks'] {
  return masks.map((mask) => childMask(mask, step)).filter(Boolean)
}

/**
 * Nothing is parsed or searched until `shape` is read, so compare first and open only what differs.
 * The true value is private, and neither `JSON.stringify` nor a log can reach it.
 */
export class Concealed {
  readonly #source: Source
  readonly #scope: Scope
  #shape: Shape | undefined
  #id: number | undefined

  constructor(source: Source, scope: Scope) {
    refuseDeepNesting(source.depth)
    this.#source = source
    this.#scope = scope
  }

  get #hasUnknown(): boolean {
    return marksAnything(this.#source.unknown)
  }

  /** Whether the true values are the same. What is known only after apply equals nothing. */
  equals(other: Concealed): boolean {
    if (this.#hasUnknown || other.#hasUnknown) return false
    return sameJson(this.#source.value, other.#source.value)
  }

  /** Looser than `equals`: a list may be in any order, and null is like any empty value. */
  meansTheSame(other: Concealed): boolean {
    if (this.#hasUnknown || other.#hasUnknown) return false
    return sameMeaning(this.#source.value, other.#source.value)
  }

  /** The same number for values that are equal, for sets and maps of them. */
  get id(): number {
    const { value = null } = this.#source
    return (this.#id ??= this.#hasUnknown ? --lastUnknownId : this.#scope.numberOf(value))
  }

  /** Null, absent, `""`, `[]` or `{}`. */
  get isEmpty(): boolean {
    return isEmpty(this.#source.value) && !this.#hasUnknown
  }

  get shape(): Shape {
    return (this.#shape ??= this.#open())
  }

  /** An entry or an item, also inside an encoded string. All that lies below a secret is secret. */
  child(step: string | number): Concealed {
    const { value, depth } = this.#source
    if (typeof value !== 'string' || this.#isMarked) return this.#inner(step)
    const { shape } = this
    if (shape.kind === 'encoded') return shape.content.child(step)
    return shape.kind === 'hidden'
      ? this
      : new Concealed({ value: null, masks: [], name: '', depth }, this.#scope)
  }

  /** A string as it was written, for when two documents differ only in comments or layout. */
  get lines(): Shown[] | undefined {
    const { value } = this.#source
    const { shape } = this
    if (shape.kind === 'text') return shape.lines
    if (typeof value !== 'string' || (shape.kind !== 'string' && shape.kind !== 'encoded')) return
    const isPacked = shape.kind === 'encoded' && ['base64', 'gzip'].includes(shape.format)
    if (isPacked) return shape.content.lines
    const { secrets, numberOf, isCopy } = this.#scope
    const copies: CopyTest = (leaf) => isCopy({ ...leaf, depth: leaf.depth + this.#source.depth })
    return showLines(
      value,
      secrets.finder.find(value, { hint: this.#source.hint, isCopy: copies }),
      numberOf,
    )
  }

  /** The value on one line, as Terraform would write it. Only the first `room` characters are sure. */
  toString(room = Infinity): string {
    return spell(this.shape, room)
  }

  get #isMarked(): boolean {
    return this.#source.masks.includes(true)
  }

  #inner(step: string | number): Concealed {
    const { value, masks, unknown, name, hint, depth } = this.#source
    const source: Source = {
      value: child(value, step),
      masks: masks.length === 0 ? masks : masksAt(masks, step),
      unknown: childMask(unknown, step),
      name: Array.isArray(value) ? name : String(step),
      hint: typeof value === 'object' && value !== null ? hintFor(value, step, hint) : undefined,
      depth: depth + 1,
    }
    return new Concealed(source, this.#scope)
  }

  #open(): Shape {
    const { value, unknown } = this.#source
    if (unknown === true) return { kind: 'unknown' }
    if (value === undefined || value === null) return { kind: 'null' }
    if (this.#isMarked) return SECRET
    if (Array.isArray(value)) return { kind: 'list', items: value.map((_, at) => this.#inner(at)) }
    if (isObject(value)) return this.#openMap(value)
    return value === '' ? { kind: 'string', text: '' } : this.#openLeaf(value)
  }

  #openLeaf(value: string | number | boolean): Shape {
    const { name, hint, depth } = this.#source
    const text = String(value).replace(EXACT_NUMBER, '')
    if (isUnmarkedSecret(value, hint, depth) || this.#scope.isCopy({ name, text, depth }))
      return SECRET
    if (!this.#scope.showValues) return { kind: 'hidden', why: 'values-off' }
    if (typeof value === 'string' && !/^\ue000[\d.eE+-]+$/.test(value))
      return this.#openString(value)
    return this.#scope.secrets.known.has(text) ? SECRET : { kind: 'literal', text }
  }

  #openMap(value: JsonObject): Shape {
    const { unknown, depth } = this.#source
    const { secrets, numberOf } = this.#scope
    const entries: Extract<Shape, { kind: 'map' }>['entries'] = new Map()
    for (const key of Object.keys(isObject(unknown) ? { ...value, ...unknown } : value)) {
      const name = depth === 0 ? key : secrets.scrub(key)
      entries.set(name === key ? key : numberOf(key), { name, value: this.#inner(key) })
    }
    return { kind: 'map', entries }
  }

  #openString(text: string): Shape {
    const { name, hint, depth } = this.#source
    const { secrets, numberOf } = this.#scope
    if (secrets.known.has(text)) return SECRET
    const decoded = secrets.finder.open(text)
    if (decoded) {
      const source = { value: decoded.content, masks: [], name, hint, depth: depth + 1 }
      return {
        kind: 'encoded',
        format: decoded.format,
        content: new Concealed(source, this.#scope),
      }
    }
    const spans = secrets.finder.find(text, { hint })
    if (spans[0]?.start === 0 && spans[0].end >= text.trimEnd().length) return SECRET
    return text.trimEnd().includes('\n')
      ? { kind: 'text', lines: showLines(text, spans, numberOf) }
      : { kind: 'string', text: showSpans(text, spans) }
  }
}

/** Counts down, so that no unknown value shares an id with any other value. */
let lastUnknownId = 0

/** The function of Terraform that writes each format. */
export const ENCODERS: Record<Format, string> = {
  json: 'jsonencode',
  yaml: 'yamlencode',
  base64: 'base64encode',
  gzip: 'base64gzip',
  mime: 'multipart',
}

function quote(text: string): string {
  return oneLine(JSON.stringify(text))
}

/** Leaves out the parts that there is no room for, since opening each is a search for secrets. */
function spellParts<T>(parts: Iterable<T>, room: number, spellPart: (part: T) => string): string {
  const texts: string[] = []
  let length = 0
  for (const part of parts) {
    if (length > room) break
    const text = spellPart(part)
    texts.push(text)
    length += text.length
  }
  return texts.join(', ')
}

function spell(shape: Shape, room: number): string {
  switch (shape.kind) {
    case 'null':
      return 'null'
    case 'unknown':
      return '(known after apply)'
    case 'hidden':
      return shape.why === 'secret' ? SENSITIVE : '(hidden)'
    case 'literal':
      return shape.text
    case 'string':
      return quote(shape.text)
    case 'text':
      return quote(shape.lines.map((line) => line.text).join('\n'))
    case 'list':
      return `[${spellParts(shape.items, room, (item) => item.toString(room))}]`
    case 'encoded':
      return `${ENCODERS[shape.format]}(${shape.content.toString(room)})`
    case 'map': {
      const entries = spellParts(
        shape.entries.values(),
        room,
        ({ name, value }) =>
          `${/^[\w-]+$/.test(name) ? name : quote(name)} = ${value.toString(room)}`,
      )
      return entries === '' ? '{}' : `{ ${entries} }`
    }
  }
}
