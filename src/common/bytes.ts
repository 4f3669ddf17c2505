import { createHash } from 'node:crypto'

/** UTF-8, without a byte order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes)
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}
