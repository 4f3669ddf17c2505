// A short secret can be guessed from its digest, and providers do not mark those.
import { hash } from 'node:crypto'
import { type Span, spansOf } from './spans'

/** A digest's length in bytes tells its algorithm. */
const ALGORITHMS = new Map([
  [16, 'md5'],
  [20, 'sha1'],
  [32, 'sha256'],
  [64, 'sha512'],
])

const IN_HEX = /(?<![\da-f])[\da-f]{32,}/gi
const IN_BASE64 = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{22,86}==?/g

/** Finds the digests of a growing list of secrets. Most reviews show none, and compute none. */
export class Digests {
  private readonly computed = new Map<string, { upTo: number; digests: Set<string> }>()

  constructor(private readonly secrets: readonly string[]) {}

  find(text: string): Span[] {
    return [
      ...spansOf(text, IN_HEX, (word) => this.has(Buffer.from(word, 'hex'))),
      ...spansOf(text, IN_BASE64, (word) => this.has(Buffer.from(word, 'base64'))),
    ]
  }

  private has(digest: Buffer): boolean {
    const algorithm = ALGORITHMS.get(digest.length)
    if (!algorithm) return false
    const known = this.computed.getOrInsertComputed(algorithm, () => ({
      upTo: 0,
      digests: new Set(),
    }))
    for (const secret of this.secrets.slice(known.upTo)) known.digests.add(hash(algorithm, secret))
    known.upTo = this.secrets.length
    return known.digests.has(digest.toString('hex'))
  }
}
