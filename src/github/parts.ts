// In a matrix, each `plan` job hands its facts to `report` as a file.
import fs from 'node:fs'
import path from 'node:path'
import { version } from '../../package.json'
import { decode, sha256 } from '../common/bytes'
import { code } from '../common/prose'
import { emptyFacts, type StackFacts } from '../facts/types/stack'
import type { Revisions } from '../git/revisions'
import { embeddedJson, isObject } from '../plan/json'
import type { Stack } from '../stacks/stack'

/** What one `plan` job has found. */
interface Part {
  /** The release that wrote it. Parts live for one run, so no other release needs to read them. */
  planwardPart: string
  commit: string | undefined
  base: string | undefined
  writtenAt: number
  stacks: StackFacts[]
}

export function partOf(
  stacks: StackFacts[],
  revisions: Revisions | undefined,
): { name: string; text: string } {
  const part: Part = {
    planwardPart: version,
    commit: revisions?.commit,
    base: revisions?.base?.commit,
    writtenAt: Date.now(),
    stacks,
  }
  return {
    name: `part-${sha256(stacks.map(({ name }) => name).join('\n')).slice(0, 16)}.json`,
    text: JSON.stringify(part),
  }
}

function readParts(folder: string): Part[] {
  const files = fs.existsSync(folder)
    ? fs
        .readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
    : []
  const documents = files.map((entry) =>
    embeddedJson(decode(fs.readFileSync(path.join(entry.parentPath, entry.name)))),
  )
  const parts = documents.filter(
    (document) =>
      isObject(document) && 'planwardPart' in document && Array.isArray(document.stacks),
  ) as unknown as Part[]
  return parts.sort((a, b) => a.writtenAt - b.writtenAt)
}

function failed(stack: Pick<Stack, 'name' | 'directory' | 'reason'>, message: string): StackFacts {
  return { ...emptyFacts(stack), error: { message, diagnostics: [] } }
}

/** The facts, or an error in their place if they are not this review's. */
function checked(facts: StackFacts, part: Part, { commit, base }: Revisions): StackFacts {
  // JSON leaves out what is undefined.
  const isWhole = Object.entries(emptyFacts(facts)).every(
    ([name, value]) => value === undefined || name in facts,
  )
  if (facts.error && isWhole) return facts
  if (part.planwardPart !== version) {
    const cause = 'Its part was written by another release of planward.'
    return failed(facts, `${cause} Use one version in every job.`)
  }
  if (part.commit !== commit || part.base !== base?.commit)
    return failed(facts, 'Its part is from another commit. Run all jobs again.')
  return isWhole ? facts : failed(facts, 'Its part is damaged. Run its job again.')
}

/** The facts of every expected stack. One whose part is missing is an error, so a lost job cannot pass. */
export function gatherParts(folder: string, expected: Stack[], revisions: Revisions): StackFacts[] {
  const missing = `No part under ${code(folder)} holds this stack. Its \`plan\` job failed, was cancelled or did not upload \`report-file\`; run that job again.`
  const found = new Map(expected.map((stack) => [stack.name, failed(stack, missing)]))
  // Of two parts for one stack, the later is from the job's newer attempt.
  for (const part of readParts(folder))
    for (const facts of part.stacks) found.set(facts.name, checked(facts, part, revisions))
  return [...found.values()]
}
