// Finds the secrets in one text: those that are known, and those that their look gives away.
import { type Json, stringsIn } from '../plan/json'
import { type Decoding, decode, type Decoded, fromBase64, isGzip } from './decode'
import { isUnmarkedSecret } from './hints'
import { isWord } from './looks'
import type { Hint } from './names'
import { findPatterns } from './patterns'
import { SecretSet, SHORTEST_IN_WORD } from './secret-set'
import { merged, type Span, spansOf, textsOf } from './spans'
import { type Leaf, leavesOf } from './walk'

/** Base64 in a script in base64 is two layers. Whatever has more than this many is hidden. */
const MOST_LAYERS = 4
/** A word of JSON or YAML. */
const WORD = /[^\s"'\\,:{}[\]]+/g

/** A text without these is neither JSON nor YAML, so its surroundings say nothing about it. */
const STRUCTURE = /[\n{[]/

/** What a text's place in the plan says about the leaves of the JSON or YAML in it. */
export interface Surroundings {
  hint?: Hint
  isCopy?: (leaf: Leaf) => boolean
}

/** A script that sets `PASSWORD=…` may well spell the password again further down. */
function repeatsOf(found: Span[], text: string): Span[] {
  const canRepeat = (secret: string): boolean =>
    secret.length >= SHORTEST_IN_WORD && secret.length * 2 <= text.length && !isWord(secret)
  const secrets = textsOf(text, found).filter(canRepeat)
  return secrets.length === 0 ? [] : new SecretSet(secrets).find(text)
}

/**
 * Where a document spells values that were parsed from it. YAML folds and indents a long value,
 * which leaves its words as they are. If one is escaped beyond recognition, all is hidden.
 */
function locate(secrets: string[], document: string): Span[] {
  const wordsOf = (secret: string): string[] => secret.match(WORD) ?? []
  const words = new Set(secrets.flatMap(wordsOf))
  const spans = [
    ...new SecretSet(secrets).findSpelled(document),
    ...spansOf(document, WORD, (word) => words.has(word)),
  ]
  const found = new Set(textsOf(document, spans))
  const isFound = (secret: string): boolean =>
    found.has(secret) || wordsOf(secret).every((word) => found.has(word))
  return secrets.every(isFound) ? spans : [{ start: 0, end: document.length }]
}

export class Finder {
  /** A plan repeats its keys and most of its values, so what is free of secrets is searched once. */
  private readonly clean = new Set<string>()
  /** How many secrets were known when those texts were searched. */
  private cleanOf = 0

  constructor(
    private readonly known: SecretSet,
    private readonly decoding: Decoding,
  ) {}

  /** Where the secrets are in a text, in order. */
  find(text: string, surroundings: Surroundings = {}): Span[] {
    if (this.cleanOf !== this.known.size) this.clean.clear()
    this.cleanOf = this.known.size
    if (this.clean.has(text)) return []
    const spans = this.findFlat(text, 0).concat(this.findByStructure(text, surroundings))
    if (spans.length === 0 && !STRUCTURE.test(text)) this.clean.add(text)
    return merged(spans)
  }

  /** What a string holds, if it is safe to show as structure. */
  open(text: string): Decoded | undefined {
    const decoded = decode(text, this.decoding)
    return decoded?.format === 'yaml' && this.cutsSecret(text, decoded.content)
      ? undefined
      : decoded
  }

  /** A template can put a secret into YAML unquoted, where a `#` or `: ` in it cuts it in two. */
  private cutsSecret(yaml: string, content: Json): boolean {
    const secretsIn = (text: string): string[] =>
      textsOf(text, this.known.findSpelled(text)).map((secret) => secret.trim())
    const fragile = secretsIn(yaml).filter((secret) => /[^\w.-]/.test(secret))
    if (fragile.length === 0) return false
    const intact = new Set(stringsIn(content).flatMap(secretsIn))
    return fragile.some((secret) => !intact.has(secret))
  }

  private findFlat(text: string, layer: number): Span[] {
    const known = this.known.find(text)
    const packed = spansOf(text, /[\w+/-]{16,}={0,2}/g, (run) => this.packsSecret(run, layer))
    const found = findPatterns(text)
    return known.concat(packed, found, repeatsOf(found, text))
  }

  /** Whether a run of base64 holds a secret. Gzip that cannot be unpacked might. */
  private packsSecret(run: string, layer: number): boolean {
    const content = fromBase64(run, this.decoding)
    if (content === undefined) return isGzip(run)
    if (layer >= MOST_LAYERS) return true
    return this.findFlat(content, layer + 1).length + this.findByStructure(content, {}).length > 0
  }

  /** The secrets that only the structure of a JSON or YAML text gives away. */
  private findByStructure(text: string, { hint, isCopy }: Surroundings): Span[] {
    if (!STRUCTURE.test(text)) return []
    const isSecret = (leaf: Leaf): boolean =>
      isUnmarkedSecret(leaf.value, leaf.hint, leaf.depth) ||
      this.known.has(leaf.text) ||
      isCopy?.(leaf) === true
    const secretsOf = (leaf: Leaf): string[] => {
      if (isSecret(leaf)) return [leaf.text]
      return leaf.isEncoded ? [] : textsOf(leaf.text, this.known.findSpelled(leaf.text))
    }
    // The first leaf is the text itself.
    const leaves = leavesOf(text, { name: '', hint, depth: 0 }, this.decoding).slice(1)
    const secrets = leaves.flatMap(secretsOf)
    return secrets.length === 0 ? [] : locate(secrets, text)
  }
}
