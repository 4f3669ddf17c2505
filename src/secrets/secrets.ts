// Every secret that one stack's review has come across, and finding secrets in a text.
// All text that leaves the review passes through here.
import { sha256 } from '../common/bytes'
import { type Json, stringsIn } from '../plan/json'
import type { Plan, ValueChange } from '../plan/plan'
import { type Allowance, decode, type Decoded, fromBase64, isGzip } from './decode'
import { isSecretUnder } from './hints'
import { learnFromChange, learnFromPlan, learnFromVariable } from './learn-plan'
import { learnFromState } from './learn-state'
import { isCommon, isIdentifier, isWord, looksGenerated } from './looks'
import { type Hint, hintOfName } from './names'
import { findCredentials, findPatterns } from './patterns'
import { SecretSet, SHORTEST_IN_WORD } from './secret-set'
import { merged, showSpans, type Span, spansOf } from './spans'
import { isDistinctive, piecesOf, type Reason, spreads } from './spread'
import { findTokens } from './tokens'
import { type Leaf, leavesOf } from './walk'

const MOST_UNPACKED_BYTES = 64 << 20
/** Base64 in a script in base64 is two layers. Whatever has more than this many is hidden. */
const MOST_LAYERS = 4
/** A word of JSON or YAML. */
const WORD = /[^\s"'\\,:{}[\]]+/g

export class Secrets {
  /** Hidden wherever they occur. */
  private readonly everywhere = new SecretSet()
  /** Those that are hidden even in an instance key. */
  private readonly distinctive = new SecretSet()
  /** Those from variables and the environment, which people rotate. */
  readonly given = new Set<string>()
  /** Values that a provider marks whatever they are, as AWS does those of plain SSM parameters. */
  readonly plain = new Set<string>()
  readonly allowance: Allowance = { bytes: MOST_UNPACKED_BYTES }
  /** Both sides of a change, and the state, mostly mark the same strings. */
  private readonly marked = new Set<string>()
  private readonly withoutPatterns = new Set<string>()

  /** Learns a value that a person called secret, such as that of a sensitive variable. */
  declare(value: Json | undefined, name = ''): void {
    for (const leaf of this.leaves(value, name)) this.addLeaf(leaf, 'declared')
  }

  /** Learns a value that the plan marks as sensitive. */
  mark(value: Json | undefined, name: string, hint?: Hint): void {
    if (typeof value === 'string' && value.length > 100) {
      if (this.marked.has(value)) return
      this.marked.add(value)
    }
    for (const leaf of this.leaves(value, name, hint)) this.addLeaf(leaf, 'marked')
  }

  /** Learns what only its name or its look gives away. It is hidden in its own place in any case. */
  suspect(text: string): void {
    const isChanceWord = isWord(text) && text.length < SHORTEST_IN_WORD
    if (!isChanceWord && !isCommon(text)) this.everywhere.add(text)
  }

  learnFromEnvironment(environment: Record<string, string | undefined>): void {
    for (const [name, value = ''] of Object.entries(environment)) {
      const isPath = /^(?:\/|\w:\\)/.test(value) && /PWD$|_FILE$|_CREDENTIALS$/.test(name)
      if (isPath || value.length < 4) continue
      if (isSecretUnder(hintOfName(name), value)) this.declare(value, name)
      // `DATABASE_URL` and `HTTPS_PROXY` can hold a password.
      else
        for (const { start, end } of findCredentials(value)) this.suspect(value.slice(start, end))
    }
  }

  learnFromPlan(plan: Plan): void {
    learnFromPlan(this, plan)
  }

  learnFromChange(change: ValueChange): void {
    learnFromChange(this, change)
  }

  learnFromVariable(name: string, value: Json | undefined, isSensitive: boolean | undefined): void {
    learnFromVariable(this, name, value, isSensitive)
  }

  /** For a plan that failed: takes the text of `state pull` or of `show -json`. */
  learnFromState(text: string): void {
    learnFromState(this, text)
  }

  leaves(value: Json | undefined, name: string, hint = hintOfName(name)): Generator<Leaf> {
    return leavesOf(value, { name, hint, depth: 0 }, this.allowance)
  }

  private addLeaf(leaf: Leaf, reason: Reason): void {
    const { value, text, hint } = leaf
    // The mark of a plain parameter passes on to every attribute that uses it.
    const isPlain = reason === 'marked' && this.plain.has(text) && !isSecretUnder(hint, value)
    if (isPlain || !spreads(leaf, reason)) return
    this.everywhere.add(text)
    if (reason === 'declared') this.given.add(text)
    if (isDistinctive(leaf)) this.distinctive.add(text)
    if (leaf.isEncoded || isIdentifier(text)) return
    for (const piece of piecesOf(text, reason)) this.everywhere.add(piece)
  }

  /** Whether a whole value is a secret that was learnt. */
  isKnown(text: string): boolean {
    return this.everywhere.has(text)
  }

  /** What a string holds, if it is safe to show as structure. */
  open(text: string): Decoded | undefined {
    const decoded = decode(text, this.allowance)
    if (decoded?.format !== 'yaml') return decoded
    // A template can put a secret into YAML unquoted, where a `#` or `: ` in it cuts it in two.
    const known = this.everywhere.findSpelled(text).map(({ start, end }) => text.slice(start, end))
    if (known.length === 0) return decoded
    const intact = stringsIn(decoded.content).flatMap((string) =>
      this.everywhere.findSpelled(string).map(({ start, end }) => string.slice(start, end).trim()),
    )
    const isCut = (secret: string): boolean => /[^\w.-]/.test(secret)
    const cut = new Set(known.map((secret) => secret.trim()).filter(isCut))
    return cut.isSubsetOf(new Set(intact)) ? decoded : undefined
  }

  /**
   * Where the secrets are in a text, in order. `hint` is what the text's own place says, and
   * `isCopy` can name more leaves of a JSON or YAML text as secret.
   */
  find(text: string, hint?: Hint, isCopy?: (leaf: Leaf) => boolean): Span[] {
    return merged([...this.findFlat(text, 0), ...this.findByStructure(text, hint, isCopy)])
  }

  private findFlat(text: string, layer: number): Span[] {
    const known = this.everywhere.find(text)
    const packed = spansOf(text, /[\w+/-]{16,}={0,2}/g, (run) => this.hidesSecret(run, layer))
    if (this.withoutPatterns.has(text)) return [...known, ...packed]
    const found = findPatterns(text)
    if (found.length === 0) this.withoutPatterns.add(text)
    return [...known, ...packed, ...found, ...repeatsOf(found, text)]
  }

  /** Whether a run of base64 holds a secret. What cannot be unpacked might. */
  private hidesSecret(run: string, layer: number): boolean {
    const content = fromBase64(run, this.allowance)
    if (content === undefined) return isGzip(run)
    if (layer >= MOST_LAYERS) return true
    return this.findFlat(content, layer + 1).length + this.findByStructure(content).length > 0
  }

  /** The secrets that only the structure of a JSON or YAML text gives away. */
  private findByStructure(text: string, hint?: Hint, isCopy?: (leaf: Leaf) => boolean): Span[] {
    if (!/[\n{[]/.test(text)) return []
    const leaves = [...leavesOf(text, { name: '', hint, depth: 0 }, this.allowance)].slice(1)
    const inside = new SecretSet()
    const wanted: string[] = []
    for (const leaf of leaves) {
      const isSecret =
        isSecretUnder(leaf.hint, leaf.value) || isCopy?.(leaf) || this.isKnown(leaf.text)
      if (isSecret) wanted.push(leaf.text)
    }
    // YAML folds and indents a long value, which leaves its words as they are.
    const words = new Set(wanted.flatMap((secret) => secret.match(WORD) ?? []))
    for (const secret of wanted) inside.add(secret)
    const isWanted = (word: string): boolean => words.has(word)
    return wanted.length === 0 ? [] : [...inside.find(text), ...spansOf(text, WORD, isWanted)]
  }

  /** The text with "(sensitive value)" in place of each secret. */
  scrub(text: string): string {
    return showSpans(text, this.find(text))
  }

  /**
   * For an error or a warning of the engine. It can quote a value that is in no plan or state, such
   * as an ephemeral one, so where values are not shown, neither is anything that looks generated.
   */
  scrubMessage(text: string, showValues: boolean): string {
    // The engine wraps its messages, also in the middle of a passphrase.
    const spans = [...this.find(text), ...this.everywhere.find(text.replaceAll('\n', ' '))]
    const isValue = (word: string): boolean => looksGenerated(word) && !isIdentifier(word)
    const generated = showValues ? [] : spansOf(text, /[^\s"'`,]+/g, isValue)
    return showSpans(text, merged([...spans, ...generated]))
  }

  /** An instance key as it is shown. A word stays, even where a sensitive variable has it too. */
  scrubKey(key: string): string {
    if (key.length < SHORTEST_IN_WORD) return key
    const spans = [...this.distinctive.find(key), ...findTokens(key), ...findCredentials(key)]
    // The digits keep two hidden keys apart.
    return showSpans(key, merged(spans), (secret) => `(sensitive ${sha256(secret).slice(0, 4)})`)
  }
}

/** A script that sets `PASSWORD=…` may well spell the password again further down. */
function repeatsOf(found: Span[], text: string): Span[] {
  const secrets = found
    .map(({ start, end }) => text.slice(start, end))
    .filter((secret) => secret.length >= SHORTEST_IN_WORD && !isWord(secret))
  if (!secrets.some((secret) => secret.length * 2 <= text.length)) return []
  const repeated = new SecretSet()
  for (const secret of secrets) repeated.add(secret)
  return repeated.find(text)
}
