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

/** The facts of every expected stack. One whose part is missing or out of date is an error, so a lost job cannot pass. */
export function gatherParts(
  folder: string,
  expected: Stack[],
  { commit, base }: Revisions,
): StackFacts[] {
  const failed = (
    stack: Pick<Stack, 'name' | 'directory' | 'reason'>,
    message: string,
  ): StackFacts => ({
    ...emptyFacts(stack),
    error: { message, diagnostics: [] },
  })
  const missing = `No part under ${code(folder)} holds this stack. Its \`plan\` job failed, was cancelled or did not upload \`report-file\`; run that job again.`
  const found = new Map(expected.map((stack) => [stack.name, failed(stack, missing)]))
  for (const part of readParts(folder)) {
    const problem =
      part.planwardPart !== version
        ? 'Its part was written by another release of planward. Use one version in every job.'
        : part.commit !== commit || part.base !== base?.commit
          ? 'Its part is from another commit. Run all jobs again.'
          : undefined
    for (const facts of part.stacks) {
      const isWhole = Object.keys(emptyFacts(facts)).every(
        (name) => name in facts || name === 'reason',
      )
      found.set(
        facts.name,
        facts.error && isWhole
          ? facts
          : problem || !isWhole
            ? failed(facts, problem ?? 'Its part is damaged. Run its job again.')
            : facts,
      )
    }
  }
  return [...found.values()]
}
