// A review that blocks leaves its facts in a hidden line of its comment. An approval can then be
// judged against them within seconds, with no new plan. Facts hold no secret.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import { version } from '../../package.json'
import { sha256 } from '../common/bytes'
import type { ChangeFacts } from '../facts/types/change'
import type { Identity } from '../facts/types/moves'
import type { Grounds } from '../policy/report'
import { withoutDiffLines } from '../report/markdown'
import type { Links } from '../report/markdown-parts'
import type { Pull } from './event'

/** What one review of a pull request has found. Only the release that wrote it reads it. */
export interface ReviewRecord {
  release: string
  pull: Pick<Pull, 'head' | 'baseBranch' | 'baseCommit'>
  links: Links
  grounds: Grounds
}

/** A record as it stands in the comment. The status holds the digest, which ties the two together. */
export interface StoredRecord {
  line: string
  digest: string
}

const LINE = /^<!-- planward-record ([\w+/=]+) -->/gm
/** A quarter of a comment. A review with more facts is run again for an approval. */
const MOST_CHARACTERS = 16_000
const MOST_JSON_BYTES = 1_000_000

function stored(line: string): StoredRecord {
  return { line, digest: sha256(line).slice(0, 32) }
}

/**
 * The facts without what a comment should not carry. Digests of names are only ever compared, so
 * numbers do as well. They take less room, and confirm no guess at a value that is not shown.
 */
function publishable(change: ChangeFacts): ChangeFacts {
  const numbers = new Map<string, string>()
  const numbered = (digest: string): string => numbers.getOrInsert(digest, `#${numbers.size}`)
  const renumbered = ({ key, places, ...rest }: Identity): Identity => {
    const entries = Object.entries(places).map(([name, digest]) => [name, numbered(digest)])
    return { ...rest, key: numbered(key), places: Object.fromEntries(entries) }
  }
  const stacks = change.stacks.map((stack) => ({
    ...withoutDiffLines(stack),
    state: stack.state && { ...stack.state, key: numbered(stack.state.key) },
    arrivals: stack.arrivals.map((one) => ({ ...one, identity: renumbered(one.identity) })),
    losses: stack.losses.map((one) => ({
      ...one,
      identity: one.identity && renumbered(one.identity),
    })),
  }))
  const bystanders = change.bystanders.map((one) => ({ ...one, key: one.key && numbered(one.key) }))
  return { ...change, stacks, bystanders }
}

/** Undefined where the facts do not fit, or could not be judged alike without their secret keys. */
export function storeRecord(pull: Pull, links: Links, grounds: Grounds): StoredRecord | undefined {
  const { change } = grounds
  if (change.stacks.some((stack) => stack.hasHiddenKeys)) return undefined
  const record: ReviewRecord = {
    release: version,
    pull: { head: pull.head, baseBranch: pull.baseBranch, baseCommit: pull.baseCommit },
    links,
    grounds: { ...grounds, change: publishable(change) },
  }
  const json = Buffer.from(JSON.stringify(record))
  if (json.length > MOST_JSON_BYTES) return undefined
  // The usual quality of 11 is far slower, and saves little.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 }
  const packed = brotliCompressSync(json, { params }).toString('base64')
  return packed.length > MOST_CHARACTERS ? undefined : stored(`<!-- planward-record ${packed} -->`)
}

/** The record with this digest, if the comment holds it. Throws on one that is damaged. */
export function readRecord(body: string, digest: string): [ReviewRecord, StoredRecord] | undefined {
  const [line, packed] = [...body.matchAll(LINE)].at(-1) ?? []
  if (!line || !packed || stored(line).digest !== digest) return undefined
  const bytes = Buffer.from(packed, 'base64')
  const json = brotliDecompressSync(bytes, { maxOutputLength: MOST_JSON_BYTES })
  const record = JSON.parse(json.toString()) as ReviewRecord
  return record.release === version ? [record, stored(line)] : undefined
}
