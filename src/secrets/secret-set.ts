import { createHash } from 'node:crypto'
import { unescape } from 'node:querystring'

/** Shorter secrets are hidden where they are a whole value, since they occur in any text by chance. */
const SHORTEST_IN_TEXT = 4
/** Shorter secrets are hidden inside text only where they stand as a word. */
const SHORTEST_IN_WORD = 8
const TABLE_MASK = 0xffff

function hashAt(text: string, at: number): number {
  const mixed =
    text.charCodeAt(at) * 29791 +
    text.charCodeAt(at + 1) * 961 +
    text.charCodeAt(at + 2) * 31 +
    text.charCodeAt(at + 3)
  return mixed & TABLE_MASK
}

/** The secret's part of a longer base64 text, for each of the three offsets at which it can start. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret)
  const inside = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3).toString('base64'),
  )
  return [
    bytes.toString('base64'),
    ...inside.flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]),
  ]
}

function escapedForms(secret: string): string[] {
  if (/^[\w.-]*$/.test(secret)) return []
  const json = (text: string): string => JSON.stringify(text).slice(1, -1)
  const goJson = json(secret).replace(
    /[<>&]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  )
  const lines = secret.includes('\n') ? secret.split('\n').map((line) => line.trim()) : []
  return [
    json(secret),
    json(json(secret)),
    goJson,
    json(goJson),
    secret.replaceAll("'", "''"),
    secret.trim(),
    ...lines,
  ]
}

/** What `upper`, `lower` and `split` make of it, as far as that still looks random. */
function reworkedForms(secret: string): string[] {
  const pieces = secret
    .split(/[\s|:;,@/=]/)
    .filter(
      (piece) =>
        piece.length >= 12 && /\d/.test(piece) && /[a-z]/.test(piece) && /[A-Z]/.test(piece),
    )
  return /\d/.test(secret)
    ? [secret, ...pieces].flatMap((text) => [text, text.toUpperCase(), text.toLowerCase()])
    : []
}

function digests(secret: string): string[] {
  return ['md5', 'sha1', 'sha256', 'sha512'].flatMap((algorithm) => {
    const digest = createHash(algorithm).update(secret).digest()
    return [digest.toString('hex'), digest.toString('base64')]
  })
}

function standsAlone(text: string, start: number, end: number): boolean {
  return !/[a-z\d]/i.test(text.charAt(start - 1) + text.charAt(end))
}

/** Finds any of thousands of secrets in a text in one pass, also escaped, encoded or digested. */
export class SecretSet {
  private readonly values = new Set<string>()
  private readonly forms = new Set<string>()
  private readonly lengthsByHash = new Map<number, number[]>()
  private readonly starts = new Uint8Array(TABLE_MASK + 1)
  // Indexing waits for the first text, and digests for the first text that could hold one: most runs need neither.
  private unindexed: string[] = []
  private undigested: string[] = []

  add(secret: string): void {
    if (secret === '' || this.values.has(secret)) return
    this.values.add(secret)
    if (secret.length >= SHORTEST_IN_TEXT) this.unindexed.push(secret)
  }

  private index(form: string): void {
    if (this.forms.has(form)) return
    this.forms.add(form)
    const hash = hashAt(form, 0)
    this.starts[hash] = 1
    if (!this.lengthsByHash.get(hash)?.includes(form.length))
      this.lengthsByHash.getOrInsert(hash, []).push(form.length)
  }

  private catchUp(text: string): void {
    for (const secret of this.unindexed) {
      this.index(secret)
      const forms = [
        ...escapedForms(secret),
        ...base64Forms(secret),
        Buffer.from(secret).toString('hex'),
        ...reworkedForms(secret),
      ]
      for (const form of forms) if (form.length >= SHORTEST_IN_WORD) this.index(form)
      this.undigested.push(secret)
    }
    this.unindexed = []
    if (this.undigested.length === 0 || !/[\da-f]{32}|[\w+/]{22}=/.test(text)) return
    for (const secret of this.undigested) for (const digest of digests(secret)) this.index(digest)
    this.undigested = []
  }

  private endOfSecretAt(text: string, at: number): number {
    const hash = hashAt(text, at)
    let longest = 0
    if (this.starts[hash] === 0) return longest
    for (const length of this.lengthsByHash.get(hash) ?? []) {
      const end = at + length
      if (end <= longest || end > text.length || !this.forms.has(text.slice(at, end))) continue
      if (length >= SHORTEST_IN_WORD || standsAlone(text, at, end)) longest = end
    }
    return longest
  }

  has(value: string): boolean {
    return this.values.has(value)
  }

  replace(text: string, hide: (secret: string) => string): string {
    if (this.values.has(text)) return hide(text)
    if (this.values.size === 0) return text
    // Encoders disagree on which characters to percent-encode, so each encoded word is tried decoded.
    const holdsSecret = (word: string): boolean =>
      [word, word.replaceAll('+', ' ')]
        .map((form) => unescape(form))
        .some((form) => this.replaceForms(form, () => '') !== form)
    const hideEncoded = (word: string): string =>
      (word.includes('%') || word.includes('+')) && holdsSecret(word) ? hide(word) : word
    return this.replaceForms(
      /%[\da-f]{2}|\w\+\w/i.test(text) ? text.replace(/[\w%+.~*'()!-]+/g, hideEncoded) : text,
      hide,
    )
  }

  private replaceForms(text: string, hide: (secret: string) => string): string {
    this.catchUp(text)
    let result = ''
    let done = 0
    for (let at = 0; at <= text.length - SHORTEST_IN_TEXT; at++) {
      const end = this.endOfSecretAt(text, at)
      if (end <= done) continue
      // A secret that overlaps the last one only lengthens what is hidden.
      if (at >= done) result += text.slice(done, at) + hide(text.slice(at, end))
      done = end
    }
    return result + text.slice(done)
  }
}
