// The other ways in which a secret turns up after Terraform's functions or a provider had it.
// A stack can have thousands of secrets and show little, so where it can, this file decodes the
// text that is shown, and does not encode each secret.
import { unescape } from 'node:querystring'

function inJson(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

const XML_ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
}

/** Inside a string of JSON (once or twice), SQL, YAML, a shell or XML. */
function escaped(secret: string): string[] {
  if (!/[^ -~]|["'\\<>&]/.test(secret)) return []
  const json = inJson(secret)
  // Go, and so `jsonencode`, also escapes these three.
  const goJson = json.replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`)
  return [
    json,
    inJson(json),
    goJson,
    inJson(goJson),
    secret.replaceAll("'", "''"),
    secret.replaceAll("'", "'\\''"),
    secret.replace(/[&<>"]/g, (sign) => XML_ESCAPES[sign] ?? sign),
  ]
}

/** Longer secrets are documents or keys, which are found by their parts or by their format. */
const LONGEST_RESPELLED = 1000

/** A secret escaped, trimmed, or in other letters. */
export function spellingsOf(secret: string): string[] {
  if (secret.length > LONGEST_RESPELLED) return []
  // A word in other letters is just another word.
  const recased = /\d/.test(secret) ? [secret.toUpperCase(), secret.toLowerCase()] : []
  return [...escaped(secret), secret.trim(), ...recased].filter((form) => form !== secret)
}

/** The words of a text that may be in one encoding, and what such a word could stand for. */
interface Encoding {
  /** A quick test of the whole text. */
  sign: RegExp
  words: RegExp
  readingsOf: (word: string) => string[]
}

/** An encoded secret can start anywhere in a word, so the word is read from each offset. */
function readFrom(offsets: number[], word: string, encoding: BufferEncoding): string[] {
  return offsets.map((offset) => Buffer.from(word.slice(offset), encoding).toString())
}

export const ENCODINGS: Encoding[] = [
  {
    sign: /\w[A-Z]/,
    words: /[\w+/-]{6,}={0,2}/g,
    readingsOf: (word) => (/.[A-Z]/.test(word) ? readFrom([0, 1, 2, 3], word, 'base64') : []),
  },
  {
    sign: /\d/,
    words: /[\da-f]{8,}/gi,
    readingsOf: (word) => readFrom([0, 1], word, 'hex'),
  },
  {
    sign: /%[\da-f]{2}|\w\+\w/i,
    words: /[\w%+.~*'()!-]+/g,
    readingsOf: (word) =>
      [unescape(word), unescape(word.replaceAll('+', ' '))].filter((one) => one !== word),
  },
]
