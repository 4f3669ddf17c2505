// Finds any of thousands of known secrets in a text in one pass, also escaped, encoded or digested.
import { Digests } from './digests'
import { type Span, spansOf } from './spans'
import { ENCODINGS, spellingsOf } from './spellings'

/** Shorter secrets are hidden only where they are a whole value: they occur in any text by chance. */
const SHORTEST_IN_TEXT = 4
/** Shorter secrets are hidden inside text only where they stand as a word. */
export const SHORTEST_IN_WORD = 8
const FEW = 12
/** How many characters may be compared for each of a text. Only a text made to be slow needs more. */
const EFFORT_PER_CHARACTER = 100
const FILTER_MASK = 0xffff
/** V8 keeps numbers of 30 bits in a set without allocating. */
const HASH_MASK = 0x3fffffff

/** A hash of the four characters from `at`. */
function hashAt(text: string, at: number): number {
  const firstTwo = text.charCodeAt(at) * 131 + text.charCodeAt(at + 1)
  return ((firstTwo * 131 + text.charCodeAt(at + 2)) * 131 + text.charCodeAt(at + 3)) & HASH_MASK
}

/** A hash of a run's length and both its ends, which rules out nearly all that is no secret. */
function outlineOf(text: string, start: number, end: number): number {
  const ends = Math.imul(hashAt(text, start), 0x9e3779b1) ^ hashAt(text, end - SHORTEST_IN_TEXT)
  return (ends + end - start) & HASH_MASK
}

function standsAlone(text: string, start: number, end: number): boolean {
  return !/[a-z\d]/i.test(text.charAt(start - 1) + text.charAt(end))
}

export class SecretSet {
  private readonly secrets = new Set<string>()
  /** Those that are looked for inside a text, in the order in which they were added. */
  private readonly searched: string[] = []
  private readonly digests = new Digests(this.searched)
  /** How many of them are indexed. That waits for the first text, which many reviews never have. */
  private indexed = 0
  /** The secrets in all their spellings. */
  private readonly forms = new Set<string>()
  /** For the hash of a form's start, the lengths that are worth trying. */
  private readonly lengths = new Map<number, number[]>()
  /** Whether any form may start with this hash. It is quicker to ask than `lengths`. */
  private readonly filter = new Uint8Array(FILTER_MASK + 1)
  private readonly outlines = new Set<number>()

  constructor(secrets: string[] = []) {
    for (const secret of secrets) this.add(secret)
  }

  get size(): number {
    return this.secrets.size
  }

  has(value: string): boolean {
    return this.secrets.has(value)
  }

  add(secret: string): void {
    if (secret === '' || this.secrets.has(secret)) return
    this.secrets.add(secret)
    if (secret.length >= SHORTEST_IN_TEXT) this.searched.push(secret)
  }

  /** Where the secrets are in a text, in any encoding. The spans may overlap. */
  find(text: string): Span[] {
    if (this.secrets.has(text)) return [{ start: 0, end: text.length }]
    if (this.searched.length === 0) return []
    const holdsSecret = (reading: string): boolean => this.findSpelled(reading).length > 0
    const encoded = ENCODINGS.filter(({ sign }) => sign.test(text)).flatMap(
      ({ words, readingsOf }) => spansOf(text, words, (word) => readingsOf(word).some(holdsSecret)),
    )
    return [...this.findSpelled(text), ...encoded, ...this.digests.find(text)]
  }

  /** Where the secrets are spelled out in a text. This is the quick part of `find`. */
  findSpelled(text: string): Span[] {
    for (; this.indexed < this.searched.length; this.indexed++) {
      const secret = this.searched[this.indexed] ?? ''
      this.index(secret)
      for (const form of spellingsOf(secret)) if (form.length >= SHORTEST_IN_WORD) this.index(form)
    }
    // For a few secrets, V8's own search is many times quicker than a loop over the text. It is
    // asked only for their starts, since a long near miss makes it quadratic.
    const isAbsent =
      this.forms.size <= FEW &&
      !this.forms.values().some((form) => text.includes(form.slice(0, 16)))
    return isAbsent ? [] : this.findForms(text)
  }

  private index(form: string): void {
    this.forms.add(form)
    const start = hashAt(form, 0)
    this.filter[start & FILTER_MASK] = 1
    const lengths = this.lengths.getOrInsert(start, [])
    if (!lengths.includes(form.length)) lengths.push(form.length)
    this.outlines.add(outlineOf(form, 0, form.length))
  }

  private findForms(text: string): Span[] {
    const spans: Span[] = []
    let effortLeft = EFFORT_PER_CHARACTER * (text.length + 100)
    for (let start = 0; start <= text.length - SHORTEST_IN_TEXT; start++) {
      const hash = hashAt(text, start)
      if (this.filter[hash & FILTER_MASK] === 0) continue
      for (const length of this.lengths.get(hash) ?? []) {
        const end = start + length
        effortLeft--
        if (end > text.length || !this.outlines.has(outlineOf(text, start, end))) continue
        effortLeft -= length
        if (this.isFormAt(text, start, end)) spans.push({ start, end })
      }
      // What could not be searched is not shown.
      if (effortLeft < 0) return [...spans, { start, end: text.length }]
    }
    return spans
  }

  private isFormAt(text: string, start: number, end: number): boolean {
    if (!this.forms.has(text.slice(start, end))) return false
    return end - start >= SHORTEST_IN_WORD || standsAlone(text, start, end)
  }
}
