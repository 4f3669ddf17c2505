// The other ways in which a secret turns up after Terraform's functions or a provider had it.
import { hash } from 'node:crypto'

/** The secret's part of a longer base64 text, for each of the three offsets at which it can start. */
function inBase64(bytes: Buffer): string[] {
  const inside = [0, 1, 2].map((skip) => {
    const wholeGroups = Math.floor((bytes.length - skip) / 3)
    return bytes.toString('base64', skip, skip + wholeGroups * 3)
  })
  const urlSafe = inside.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))
  return [bytes.toString('base64'), ...inside, ...urlSafe]
}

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
  if (!/[^\w.-]/.test(secret)) return []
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
    secret.trim(),
  ]
}

export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret)
  // A word in other letters is just another word.
  const recased = /\d/.test(secret) ? [secret.toUpperCase(), secret.toLowerCase()] : []
  return [...escaped(secret), ...inBase64(bytes), bytes.toString('hex'), ...recased]
}

/** A short secret can be guessed from its digest, and providers do not mark those. */
export function digestsOf(secret: string): string[] {
  return ['md5', 'sha1', 'sha256', 'sha512'].flatMap((algorithm) => {
    const digest = hash(algorithm, secret, 'buffer')
    return [digest.toString('hex'), digest.toString('base64')]
  })
}

export function mayHoldDigest(text: string): boolean {
  return /[\da-f]{32}|[\w+/]{22}=/.test(text)
}
