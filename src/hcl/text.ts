// Numbers, bools and text as the engine converts them, and text of which only some is known.
import { unique } from '../common/collections'
import { EXACT_NUMBER } from '../plan/json'
import {
  FAILED,
  MaybeText,
  MOST_CHOICES,
  MOST_REFERENCES,
  OneOf,
  type Reference,
  Unknown,
  type Value,
} from './values'

/**
 * The number that a text spells. The engine keeps 150 digits and JavaScript 15, so a longer number
 * is undefined, as is a spelling such as `1e3`.
 */
export function parseNumber(text: string): number | undefined {
  const isShort = /^-?\d+(?:\.\d+)?$/.test(text) && text.replace(/\D/g, '').length <= 15
  const number = Number(text)
  return isShort && !Object.is(number, -0) && !String(number).includes('e') ? number : undefined
}

// Each of these gives undefined where the value is not known, or does not convert.

export function asText(value: Value | undefined): string | undefined {
  if (value instanceof MaybeText) return String(value.value)
  if (typeof value === 'string') return value.startsWith(EXACT_NUMBER) ? undefined : value
  if (typeof value === 'number') return String(value).includes('e') ? undefined : String(value)
  return typeof value === 'boolean' ? String(value) : undefined
}

export function asNumber(value: Value | undefined): number | undefined {
  return typeof value === 'number' ? value : parseNumber(asText(value) ?? '')
}

export function asBool(value: Value | undefined): boolean | undefined {
  const text = asText(value)
  return text === 'true' || text === 'false' ? text === 'true' : undefined
}

/** Known pieces of text, with anything between them: `"env/${var.x}.json"` is `['env/', '.json']`. */
export type Outline = string[]

const ANY_TEXT: Outline = ['', '']

/** Text that fits one of a few outlines. */
export class PartlyKnownText extends Unknown {
  constructor(
    readonly outlines: Outline[],
    references: Reference[] = [],
  ) {
    super(references)
  }
}

/** What a value may be as text. Empty where it is no text, as null is. */
export function outlinesOf(value: Value): Outline[] {
  const text = asText(value)
  if (text !== undefined) return [[text]]
  if (value instanceof PartlyKnownText) return value.outlines
  if (value instanceof OneOf) return value.choices.flatMap(outlinesOf)
  return value instanceof Unknown && value !== FAILED ? [ANY_TEXT] : []
}

function joinOutlines(start: Outline, [next = '', ...rest]: Outline): Outline {
  const pieces = [...start.slice(0, -1), start.at(-1) + next, ...rest]
  // Two gaps in a row are one gap, and a long text is told well enough by its ends.
  const inner = pieces.slice(1, -1).filter(Boolean).slice(0, MOST_CHOICES)
  return pieces.length === 1 ? pieces : [pieces[0] ?? '', ...inner, pieces.at(-1) ?? '']
}

function partlyKnown(values: Value[]): Unknown {
  let outlines: Outline[] = [['']]
  for (const value of values) {
    const possible = unique(outlinesOf(value))
    const isFew = possible.length > 0 && outlines.length * possible.length <= MOST_CHOICES
    const endings = isFew ? possible : [ANY_TEXT]
    outlines = outlines.flatMap((start) => endings.map((ending) => joinOutlines(start, ending)))
  }
  return new PartlyKnownText(outlines, Unknown.from(values).references)
}

/** Puts text together, and keeps the pieces where some are not known. */
export function concatenate(values: Value[]): Value {
  const parts: (string | Reference)[] = []
  let isWhole = true
  for (const value of values) {
    const text = asText(value)
    if (text !== undefined) parts.push(text)
    else if (value === FAILED || value === null || Array.isArray(value)) return FAILED
    else if (value instanceof Unknown && value.parts) parts.push(...value.parts)
    else isWhole = false
  }
  if (isWhole && parts.every((part) => typeof part === 'string')) return parts.join('').normalize()
  if (!isWhole || parts.length > 4 * MOST_REFERENCES) return partlyKnown(values)
  return new Unknown(Unknown.from(values).references, parts)
}
