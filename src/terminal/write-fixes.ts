// Writes `moved` blocks into the working tree: all of them, or none.
import fs from 'node:fs'
import path from 'node:path'
import { groupBy } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { Revisions } from '../git/revisions'
import { applyFix, type Fix } from '../hcl/write'
import { couldBeStack } from '../stacks/sources'

/** The real file behind a path of the repository, which need not exist yet. */
function targetOf(file: string, { root, head, repository }: Revisions): string {
  const target = path.join(root, file)
  const exists = fs.existsSync(target)
  const isDangling = !exists && fs.lstatSync(target, { throwIfNoEntry: false }) !== undefined
  if (leavesRoot(head.resolve(file)) || isDangling) {
    throw new ReviewError(
      `${code(file)} is a link that leads out of the repository, so nothing was written.`,
    )
  }
  if (repository ? !couldBeStack(head, dirname(file)) : !fs.existsSync(path.dirname(target))) {
    throw new ReviewError(
      `The module for ${code(file)} is not here, so nothing was written. Name the stack's folder, or run \`planward fix\` in it.`,
    )
  }
  return exists ? fs.realpathSync(target) : target
}

/** Where blocks are only added, the bytes that are there stay as they are. */
function withFixes(bytes: Buffer, fixes: Fix[]): Buffer {
  const text = bytes.toString()
  const fixed = fixes.reduce(applyFix, text)
  if (!fixed.startsWith(text)) return Buffer.from(fixed)
  return Buffer.concat([bytes, Buffer.from(fixed.slice(text.length))])
}

/** Writes the new content beside the file, under a name that the engines do not read. */
function writeDraft(target: string, draft: string, fixes: Fix[]): void {
  const about = fs.statSync(target, { throwIfNoEntry: false })
  if (about) fs.accessSync(target, fs.constants.W_OK)
  const content = withFixes(about ? fs.readFileSync(target) : Buffer.alloc(0), fixes)
  fs.writeFileSync(draft, content, { flush: true })
  if (about) fs.chmodSync(draft, about.mode)
}

/** Returns the files that it wrote. No file is replaced until every one is whole on the disk. */
export function writeFixes(fixes: Fix[], revisions: Revisions): string[] {
  const edits = [...groupBy(fixes, ({ file }) => targetOf(file, revisions))].map(
    ([target, own]) => {
      const draft = path.join(
        path.dirname(target),
        `.${path.basename(target)}.${process.pid}.planward`,
      )
      return { file: own[0].file, own, target, draft }
    },
  )
  try {
    for (const { file, own, target, draft } of edits) {
      try {
        writeDraft(target, draft, own)
      } catch (error) {
        if (!(error instanceof Error && 'code' in error)) throw error
        throw new ReviewError(
          `${code(file)} cannot be written (${code(error.message)}), so no file was changed.`,
        )
      }
    }
    for (const { draft, target } of edits) fs.renameSync(draft, target)
  } finally {
    for (const { draft } of edits) fs.rmSync(draft, { force: true })
  }
  return edits.map(({ file }) => file)
}
