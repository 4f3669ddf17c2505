import fs from 'node:fs'
import { decode } from '../common/bytes'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { refuseOversized } from '../plan/read'

/** OpenTofu's encrypted envelope and HCP Terraform's pointer to a run are JSON, but no plan's. */
const ENVELOPE = /^\s*\{\s*"(?:meta|encrypted_data|remote_plan_format)"/

/** Stops at the limit, so that an endless input cannot fill the memory. */
async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length
    refuseOversized(size)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

function readFile(file: string): Buffer {
  const about = fs.statSync(file)
  if (about.isDirectory()) {
    throw new ReviewError(`${code(file)} is a folder. Name the plan file in it.`)
  }
  refuseOversized(about.size)
  return fs.readFileSync(file)
}

/** A saved plan's JSON text, or its bytes where only the engine can read it. `-` is standard input. */
export async function readSavedPlan(file: string): Promise<string | Uint8Array> {
  const bytes = file === '-' ? await readStandardInput() : readFile(file)
  const start = bytes.toString('latin1', 0, 40)
  const isZip = start.startsWith('PK')
  return isZip || ENVELOPE.test(start) ? bytes : decode(bytes)
}
