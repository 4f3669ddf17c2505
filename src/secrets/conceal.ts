import { oneLine, shorten } from '../common/escapes'
import {
  childMask,
  embeddedJson,
  EXACT_NUMBER,
  formatPath,
  isObject,
  type Json,
  type JsonObject,
  maskAt,
  type Path,
  valueAt,
} from '../plan/json'
import type { ValueChange } from '../plan/plan'
import { Concealed, type Scope, type Source } from './concealed'
import { hintFor } from './hints'
import type { Secrets } from './secrets'
import { SENSITIVE } from './spans'
import { refuseDeepNesting } from './walk'

// A concealed value is JSON in which private-use characters mark what was taken out. Each secret gets a number,
// so a diff can still tell whether it changed.
const SECRET = '\ue001'
const WITHHELD = '\ue002'
const END = '\ue003'
export const UNKNOWN = '\ue004'
/** The only key of an object that stands for a string holding JSON. */
export const ENCODED = '\ue005'

const MARKER = /([\ue001\ue002])\d+\ue003/g
const WHOLE_MARKER = /^[\ue001\ue002]\d+\ue003$/
const LONGEST_LINE = 500

/** One line of a concealed text. */
export function spellText(text: string): string {
  return shorten(
    oneLine(text.replace(MARKER, (_, kind) => (kind === SECRET ? SENSITIVE : '(hidden)'))),
    LONGEST_LINE,
  )
}

/** A concealed value on one line. */
export function spell(value: Json | undefined): string {
  if (value === UNKNOWN) return '(known after apply)'
  if (typeof value === 'string') {
    if (value.startsWith(EXACT_NUMBER)) return spellText(value.slice(1))
    return spellText(WHOLE_MARKER.test(value) ? value : JSON.stringify(value))
  }
  if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`
  if (!isObject(value)) return String(value ?? null)
  if (ENCODED in value) return `jsonencode(${spell(value[ENCODED])})`
  const entries = Object.entries(value).map(([key, item]) => `${spellKey(key)} = ${spell(item)}`)
  return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`
}

export function spellKey(key: string): string {
  return /^[\w-]+$/.test(key) ? key : spell(key)
}

/** A value before and after a change. */
export interface Sides {
  before: Concealed
  after: Concealed
}

/** The one way from a plan's values to anything that is shown. */
export class Concealer {
  private readonly numbers = new Map<string, number>()

  constructor(
    readonly secrets: Secrets,
    readonly showValues: boolean,
  ) {}

  /** Both sides of a resource, or of the attribute at `path`. */
  sides(change: ValueChange, path: Path = []): Sides {
    const { before, after } = this.roots(change, { depth: 0 })
    const descend = (root: Concealed): Concealed => path.reduce((at, step) => at.child(step), root)
    return { before: descend(before), after: descend(after) }
  }

  /** Both sides of an output, whose name can say that it is a secret. */
  output(name: string, change: ValueChange): Sides {
    return this.roots(change, { depth: 1, hint: hintFor({}, name) })
  }

  private roots(change: ValueChange, place: Pick<Source, 'depth' | 'hint'>): Sides {
    const { before, after, unknown, beforeMask, afterMask } = change
    const masks = [beforeMask, afterMask]
    const scope: Scope = {
      secrets: this.secrets,
      showValues: this.showValues,
      numberOf: (text) => this.numbers.getOrInsert(text, this.numbers.size),
      isCopy: () => false,
    }
    return {
      before: new Concealed({ value: before, masks, ...place }, scope),
      after: new Concealed({ value: after, masks, unknown, ...place }, scope),
    }
  }

  private marker(kind: string, value: Json): string {
    return `${kind}${this.numbers.getOrInsertComputed(JSON.stringify(value), () => this.numbers.size)}${END}`
  }

  private readonly hide = (secret: Json): string => this.marker(SECRET, secret)

  private conceal(
    value: Json | undefined,
    masks: (Json | undefined)[],
    unknown: Json | undefined,
    depth: number,
  ): Json | undefined {
    refuseDeepNesting(depth)
    if (unknown === true) return UNKNOWN
    if (masks.includes(true) && value !== undefined && value !== null) return this.hide(value)
    const inner = (item: Json | undefined, step: string | number): Json | undefined =>
      this.conceal(
        item,
        masks.map((mask) => childMask(mask, step)),
        childMask(unknown, step),
        depth + 1,
      )
    if (Array.isArray(value)) return value.map((item, index) => inner(item, index) ?? null)
    if (isObject(value)) {
      const concealed: JsonObject = Object.create(null)
      for (const name of Object.keys(isObject(unknown) ? { ...unknown, ...value } : value)) {
        // At the top, names come from the provider's schema. Below it they may be data.
        const key = depth === 0 ? name : this.secrets.scrub(name, this.hide)
        concealed[key] = this.secrets.isSecretEntry(value, name)
          ? this.hide(value[name] ?? null)
          : inner(value[name], name)
      }
      return concealed
    }
    if (value === undefined || value === null || value === '') return value
    if (!this.showValues) return this.marker(WITHHELD, value)
    if (typeof value === 'boolean') return value
    const text = String(value)
    const document = embeddedJson(text)
    if (document && !this.secrets.isSecret(text))
      return { [ENCODED]: this.conceal(document, [], undefined, depth + 1) }
    const scrubbed = this.secrets.scrub(text, this.hide)
    return scrubbed === text ? value : scrubbed
  }

  /** `depth` is 0 only for a resource's own attributes. */
  side(
    change: ValueChange,
    side: 'before' | 'after',
    path: Path = [],
    depth = path.length,
  ): Json | undefined {
    const [parent, name] = [valueAt(change[side], path.slice(0, -1)), path.at(-1)]
    const value = valueAt(change[side], path)
    if (isObject(parent) && typeof name === 'string' && this.secrets.isSecretEntry(parent, name))
      return this.hide(value ?? null)
    const masks = [maskAt(change.beforeMask, path), maskAt(change.afterMask, path)]
    return this.conceal(
      value,
      masks,
      side === 'after' ? maskAt(change.unknown, path) : undefined,
      depth,
    )
  }

  /** A concealed value for a sentence, or undefined where values are not shown. */
  inSentence(concealed: Concealed | Json | undefined): string | undefined {
    if (!this.showValues) return undefined
    return shorten(concealed instanceof Concealed ? String(concealed) : spell(concealed), 120)
  }

  /** Map keys can be secrets, so a path ends at its first masked step. */
  safePath(change: ValueChange, path: Path): Path {
    const masked = path.findIndex((_, index) =>
      [change.beforeMask, change.afterMask].some(
        (mask) => maskAt(mask, path.slice(0, index + 1)) === true,
      ),
    )
    return masked < 0 ? path : path.slice(0, masked + 1)
  }

  showPath(path: Path): string {
    return formatPath(
      path.map((step, index) =>
        index > 0 && typeof step === 'string' ? spellText(this.secrets.scrub(step)) : step,
      ),
    )
  }
}
