// Opens strings that hold something else: `jsonencode(…)`, Helm's YAML values, or `user_data` that
// is base64 of gzip of MIME parts. Hiding and diffs both look inside strings through this file.
import { gunzipSync } from 'node:zlib'
import { sha256 } from '../common/bytes'
import { embeddedJson, type Json, type JsonObject } from '../plan/json'
import { embeddedYaml, looksLikeYaml } from './yaml'

/** `gzip` is what `base64gzip` makes, and `mime` is cloud-init's archive of several parts. */
export type Format = 'json' | 'yaml' | 'base64' | 'gzip' | 'mime'

/** One layer of a string. The content may be encoded again. */
export interface Decoded {
  format: Format
  content: Json
}

/** What all decoding in one stack shares. */
export class Decoding {
  /** By their digests. YAML is slow to parse, and learning, hiding and the diff each open it. */
  private readonly documents = new Map<string, Json | undefined>()

  /** `bytesLeft` is what gzip may still unpack to. A few kilobytes of it can hold gigabytes. */
  constructor(public bytesLeft: number) {}

  yaml(text: string): Json | undefined {
    return this.documents.getOrInsertComputed(sha256(text), () => embeddedYaml(text))
  }
}

const LARGEST_UNPACKED = 1 << 20
/** Shorter words are valid base64 of some text by chance. */
const SHORTEST_BASE64 = 16
// oxlint-disable-next-line no-control-regex
const NOT_TEXT = /[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]/

/** Whether base64 starts with gzip's signature. */
export function isGzip(text: string): boolean {
  return text.startsWith('H4sI') && text.length >= SHORTEST_BASE64
}

function gunzip(bytes: Buffer, decoding: Decoding): Buffer | undefined {
  const maxOutputLength = Math.min(decoding.bytesLeft, LARGEST_UNPACKED)
  try {
    const unpacked = gunzipSync(bytes, { maxOutputLength })
    decoding.bytesLeft -= unpacked.length
    return unpacked
  } catch {
    // Broken or too large. Nothing can be searched in it, so its callers hide it whole.
    decoding.bytesLeft -= Math.min(maxOutputLength, bytes.length * 1000)
    return undefined
  }
}

/** The text that a string holds as base64, with or without gzip. Binary data is not text. */
export function fromBase64(text: string, decoding: Decoding): string | undefined {
  if (text.length < SHORTEST_BASE64 || /[^\w+/=\r\n-]/.test(text)) return undefined
  const bytes = Buffer.from(text, 'base64')
  const content = (isGzip(text) ? gunzip(bytes, decoding) : bytes)?.toString()
  return content && !NOT_TEXT.test(content) ? content : undefined
}

/** Headers that are the same in every part. */
const ROUTINE_HEADERS = new Set(['mime_version', 'content_transfer_encoding'])

function mimePart(part: string): JsonObject {
  const [head = ''] = part.split(/\r?\n\r?\n/, 1)
  const entries: [string, string][] = []
  for (const [, header = '', value = ''] of head.matchAll(/^([\w-]+): ?(.*)/gm)) {
    const name = header.toLowerCase().replaceAll('-', '_')
    const filename = /^attachment; filename="([^"]*)"$/.exec(value)?.[1]
    if (!ROUTINE_HEADERS.has(name)) entries.push(filename ? ['filename', filename] : [name, value])
  }
  const content = part.slice(head.length).replace(/^\r?\n\r?\n|\r$/g, '')
  return { ...Object.fromEntries(entries), content }
}

function mimeParts(text: string): JsonObject[] | undefined {
  const start = /^(?:MIME-Version: 1\.0\r?\n)?Content-Type: multipart\/\w+; boundary="?([^"\r\n]+)/i
  const boundary = start.exec(text)?.[1]
  if (boundary === undefined) return undefined
  const parts = text.split(`\n--${boundary}`).slice(1)
  const isClosed = parts.pop()?.trim() === '--'
  return isClosed ? parts.map(mimePart) : undefined
}

/** What a string holds, or undefined if it is plain text. */
export function decode(
  text: string,
  decoding = new Decoding(LARGEST_UNPACKED),
): Decoded | undefined {
  const json = embeddedJson(text)
  if (json) return { format: 'json', content: json }
  const unpacked = fromBase64(text, decoding)
  if (unpacked !== undefined && isGzip(text)) return { format: 'gzip', content: unpacked }
  // One word in base64 is an id or a key, which people know in its encoded form.
  if (unpacked !== undefined && /[\s{]/.test(unpacked)) {
    return { format: 'base64', content: unpacked }
  }
  if (!text.includes('\n')) return undefined
  const parts = mimeParts(text)
  if (parts) return { format: 'mime', content: parts }
  const yaml = looksLikeYaml(text) ? decoding.yaml(text) : undefined
  return yaml ? { format: 'yaml', content: yaml } : undefined
}
