import fs from 'node:fs'
import path from 'node:path'
import { groupBy } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { Revisions } from '../git/revisions'
import { applyFix } from '../hcl/write'
import type { Report } from '../policy/report'
import { couldBeStack } from '../stacks/sources'

/** Returns the files that it wrote. If any fix cannot be made, it writes none. */
export function writeFixes(report: Report, { root, head, repository }: Revisions): string[] {
  const fixes = report.stacks.flatMap((stack) => stack.fixes)
  const edits = [...groupBy(fixes, (fix) => fix.file)].map(([file, own]) => {
    const target = path.join(root, file)
    const isDangling =
      !fs.existsSync(target) && fs.lstatSync(target, { throwIfNoEntry: false }) !== undefined
    if (leavesRoot(head.resolve(file)) || isDangling)
      throw new ReviewError(
        `${code(file)} is a link that leads out of the repository, so nothing was written.`,
      )
    if (repository ? !couldBeStack(head, dirname(file)) : !fs.existsSync(path.dirname(target)))
      throw new ReviewError(
        `The module for ${code(file)} is not here, so nothing was written. Name the stack's folder, or run \`planward fix\` in it.`,
      )
    const text = fs.existsSync(target) ? fs.readFileSync(target, 'utf8') : ''
    const fixed = own.reduce(applyFix, text)
    // Only what is new is appended, so that the bytes which are there stay as they are.
    return {
      file,
      write: () =>
        fixed.startsWith(text)
          ? fs.appendFileSync(target, fixed.slice(text.length))
          : fs.writeFileSync(target, fixed),
    }
  })
  for (const { write } of edits) write()
  return edits.map(({ file }) => file)
}
