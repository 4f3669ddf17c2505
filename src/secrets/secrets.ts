// Every secret that one stack's review has come across. All text that leaves the review passes
// through here.
import { sha256 } from '../common/bytes'
import type { Json } from '../plan/json'
import type { Plan, ValueChange } from '../plan/plan'
import { Decoding } from './decode'
import { Finder } from './finder'
import { isSecretUnder } from './hints'
import { learnFromChange, learnFromPlan, learnFromVariable } from './learn-plan'
import { learnFromState } from './learn-state'
import { isCommon, isIdentifier, isWord, looksGenerated } from './looks'
import { type Hint, hintOfName } from './names'
import { findCredentials } from './patterns'
import { SecretSet, SHORTEST_IN_WORD } from './secret-set'
import { merged, showSpans, spansOf, textsOf } from './spans'
import { isDistinctive, piecesOf, type Reason, spreads } from './spread'
import { findTokens } from './tokens'
import { type Leaf, leavesOf } from './walk'

const MOST_UNPACKED_BYTES = 64 << 20
/** A shorter string is quicker to learn twice than to remember. */
const SHORTEST_REMEMBERED = 100

export class Secrets {
  /** Hidden wherever they occur. */
  readonly known = new SecretSet()
  /** Those that are hidden even in an instance key. */
  private readonly distinctive = new SecretSet()
  /** Values that a provider marks whatever they are, as AWS does those of plain SSM parameters. */
  readonly plain = new Set<string>()
  readonly decoding = new Decoding(MOST_UNPACKED_BYTES)
  readonly finder = new Finder(this.known, this.decoding)
  /** Both sides of a change, and the state, mostly mark the same documents. */
  private readonly marked = new Set<string>()

  /** Learns a value that a person called secret, such as that of a sensitive variable. */
  declare(value: Json | undefined, name = ''): void {
    for (const leaf of this.leaves(value, name)) this.addLeaf(leaf, 'declared')
  }

  /** Learns a value that the plan marks as sensitive. */
  mark(value: Json | undefined, name: string, hint?: Hint): void {
    if (typeof value === 'string' && value.length >= SHORTEST_REMEMBERED) {
      if (this.marked.has(value)) return
      this.marked.add(value)
    }
    for (const leaf of this.leaves(value, name, hint)) this.addLeaf(leaf, 'marked')
  }

  /** Learns what only its name or its look gives away. It is hidden in its own place in any case. */
  suspect(text: string): void {
    const isChanceWord = isWord(text) && text.length < SHORTEST_IN_WORD
    if (!isChanceWord && !isCommon(text)) this.known.add(text)
  }

  learnFromEnvironment(environment: Record<string, string | undefined>): void {
    for (const [name, value = ''] of Object.entries(environment)) {
      const isPath = /^(?:\/|\w:\\)/.test(value) && /PWD$|_FILE$|_CREDENTIALS$/.test(name)
      if (isPath || value.length < 4) continue
      if (isSecretUnder(hintOfName(name), value)) this.declare(value, name)
      // `DATABASE_URL` and `HTTPS_PROXY` can hold a password.
      for (const password of textsOf(value, findCredentials(value))) this.suspect(password)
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

  /** The strings and numbers of the value under `name`, also those inside documents. */
  leaves(value: Json | undefined, name: string, hint = hintOfName(name)): Leaf[] {
    return leavesOf(value, { name, hint, depth: 0 }, this.decoding)
  }

  private addLeaf(leaf: Leaf, reason: Reason): void {
    const { value, text, hint } = leaf
    // The mark of a plain parameter passes on to every attribute that uses it.
    const isPlain = reason === 'marked' && this.plain.has(text) && !isSecretUnder(hint, value)
    if (isPlain || !spreads(leaf, reason)) return
    this.known.add(text)
    if (isDistinctive(leaf)) this.distinctive.add(text)
    if (leaf.isEncoded || isIdentifier(text)) return
    for (const piece of piecesOf(text, reason)) this.known.add(piece)
  }

  /** The text with "(sensitive value)" in place of each secret. */
  scrub(text: string): string {
    return showSpans(text, this.finder.find(text))
  }

  /**
   * For an error or a warning of the engine. It can quote a value that is in no plan or state, such
   * as an ephemeral one, so where values are not shown, neither is anything that looks generated.
   */
  scrubMessage(text: string, showValues: boolean): string {
    // The engine wraps its messages, also in the middle of a passphrase.
    const spans = [...this.finder.find(text), ...this.known.find(text.replaceAll('\n', ' '))]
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
