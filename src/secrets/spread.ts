// A marked value is always hidden where it is marked. This file decides which of its parts are also
// hidden everywhere else, since copies lose the mark. Hiding "prod" or "5432" everywhere would blank
// half a report, and would tell its readers what the marked value is.
import { isSecretUnder } from './hints'
import { isCommon, isIdentifier, isQuantity, isWord, isWordy, looksGenerated } from './looks'
import { findPatterns } from './patterns'
import { SHORTEST_IN_WORD } from './secret-set'
import { textsOf } from './spans'
import type { Leaf } from './walk'

/**
 * - `declared`: a person said that it is secret, as with `sensitive = true`.
 * - `marked`: the plan marks it. One secret marks a whole document or set, so most parts are plain.
 */
export type Reason = 'declared' | 'marked'

function isPlainPart({ text, hint }: Leaf): boolean {
  // A long number may be a PIN, unless it is as round as a week in seconds.
  if (isQuantity(text)) return !/^\d{6,}(?<!00)$/.test(text)
  if (isIdentifier(text)) return true
  if (isWord(text) && text.length < SHORTEST_IN_WORD) return true
  return (hint === 'harmless' || hint === 'reference') && isWordy(text)
}

/** Whether an equal value elsewhere is taken for a copy. */
export function spreads(leaf: Leaf, reason: Reason): boolean {
  const { value, text, hint, depth } = leaf
  if (typeof value === 'boolean' || isCommon(text)) return false
  if (isSecretUnder(hint, value)) return true
  // The `username` and `port` beside a password.
  if (hint === 'harmless' && isWord(text)) return false
  return depth === 0 || reason === 'declared' || !isPlainPart(leaf)
}

/** Whether a secret is unlike any name that a person would choose for an instance. */
export function isDistinctive({ value, text, hint }: Leaf): boolean {
  if (text.length < SHORTEST_IN_WORD || isWord(text) || isIdentifier(text)) return false
  return isSecretUnder(hint, value) || !isWordy(text)
}

/** The parts of a secret text that can turn up alone: the password of a URL, or a line of a key. */
export function piecesOf(text: string, reason: Reason): string[] {
  // A key in base64 has no parts, and one in PEM is found by its format.
  if (!/[\s|:;,@]|=[^=]/.test(text) || text.startsWith('-----BEGIN ')) return []
  const isMultiline = text.includes('\n')
  const lines = isMultiline && reason === 'declared' ? text.split('\n') : []
  const words = text.split(isMultiline ? /[\s"'|:;,@=]+/ : /[\s"'|:;,@=/]+/)
  const pieces = [
    ...lines.map((line) => line.trim()),
    ...words.filter((word) => looksGenerated(word) && !isIdentifier(word)),
    ...textsOf(text, findPatterns(text)),
  ]
  return pieces.filter((piece) => piece.length >= SHORTEST_IN_WORD && !isWord(piece))
}
