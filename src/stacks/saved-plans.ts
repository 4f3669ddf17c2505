// Which stack each saved plan belongs to.
import fs from 'node:fs'
import path from 'node:path'
import picomatch from 'picomatch'
import { groupBy, sole } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname, fromRoot, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { Revisions } from '../git/revisions'
import { isGlob } from './discover'
import { couldBeStack } from './sources'
import { plainStack, type Stack } from './stack'

function findFiles(pattern: string, starts: string[]): string[] {
  if (pattern === '-') return [pattern]
  const named = starts
    .map((start) => path.resolve(start, pattern))
    .find((file) => fs.existsSync(file))
  if (named) return [named]
  const { base, glob } = picomatch.scan(pattern)
  const folder = path.resolve(base)
  const files =
    isGlob(pattern) && fs.existsSync(folder)
      ? fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
      : []
  const found = files.filter((file) => picomatch.isMatch(file, glob, { windows: true })).sort()
  if (found.length === 0)
    throw new ReviewError(
      `The plan file ${code(pattern)} does not exist. Check the path, and that the step which writes it has run.`,
    )
  return found.map((file) => path.join(folder, file))
}

/** The plan's own folder, a folder around it, or the folder that it mirrors under an output folder (`plans/envs/prod/plan.json`). */
function folderFor(file: string, { root, head }: Revisions): string | undefined {
  const relative = fromRoot(root, file)
  const parts = dirname(relative).split('/')
  const mirrored = parts
    .map((_, at) => parts.slice(at).join('/'))
    .filter((directory) => !leavesRoot(directory))
  const around = leavesRoot(relative)
    ? []
    : parts.map((_, at) => parts.slice(0, parts.length - at).join('/'))
  return [...mirrored, ...around].find((directory) => couldBeStack(head, directory))
}

/** `directories` are those that the user named, and `stacksAt` gives a folder's stacks. */
export function stacksOfPlans(
  patterns: string[],
  directories: string[],
  revisions: Revisions,
  stacksAt: (directory: string) => Stack[],
): Stack[] {
  const starts = ['.', ...directories.map((directory) => path.join(revisions.root, directory))]
  const files = patterns.flatMap((pattern) => findFiles(pattern, starts))
  const here = fromRoot(revisions.root, fs.realpathSync('.'))
  const stacks = files.map((planFile, at) => {
    const own = folderFor(planFile, revisions)
    const named =
      sole(directories) ??
      (own && directories.includes(own)
        ? own
        : directories.length === files.length
          ? directories[at]
          : undefined)
    const directory =
      named ??
      (here !== '.' && files.length === 1 && couldBeStack(revisions.head, here)
        ? here
        : (own ?? here))
    const candidates = stacksAt(directory)
    const isMeant = (stack: Stack): boolean => path.basename(planFile).split('.')[0] === stack.name
    return { ...(sole(candidates) ?? candidates.find(isMeant) ?? plainStack(directory)), planFile }
  })
  const byName = groupBy(stacks, (stack) => stack.name)
  return stacks.map((stack) =>
    byName.get(stack.name)?.length === 1
      ? stack
      : { ...stack, name: fromRoot(revisions.root, stack.planFile) },
  )
}
