// Which stack each saved plan belongs to.
import fs from 'node:fs'
import path from 'node:path'
import picomatch from 'picomatch'
import { groupBy, sole } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname, fromRoot, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { Revisions } from '../git/revisions'
import { isGlob } from './patterns'
import { couldBeStack } from './sources'
import { plainStack, type Stack } from './stack'

function filesMatching(pattern: string): string[] {
  const { base, glob } = picomatch.scan(pattern)
  const folder = path.resolve(base)
  if (!isGlob(pattern) || !fs.existsSync(folder)) return []
  const files = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
  const found = files.filter((file) => picomatch.isMatch(file, glob, { windows: true }))
  return found.sort().map((file) => path.join(folder, file))
}

/** A plain path is tried from each of `starts`. `-` is standard input. */
function findFiles(pattern: string, starts: string[]): string[] {
  if (pattern === '-') return [pattern]
  const paths = starts.map((start) => path.resolve(start, pattern))
  const named = paths.find((file) => fs.existsSync(file))
  const found = named ? [named] : filesMatching(pattern)
  if (found.length > 0) return found
  throw new ReviewError(
    `The plan file ${code(pattern)} does not exist. Check the path, and that the step which writes it has run.`,
  )
}

/**
 * The plan's own folder, the folder that it mirrors under an output folder (`envs/prod` for
 * `plans/envs/prod/plan.json`), or a folder around it.
 */
function folderOf(file: string, { root, head }: Revisions): string | undefined {
  const relative = fromRoot(root, file)
  const parts = dirname(relative).split('/')
  const mirrored = parts.map((_, at) => parts.slice(at).join('/')).filter((one) => !leavesRoot(one))
  const around = leavesRoot(relative) ? [] : parts.map((_, at) => parts.slice(0, -at).join('/'))
  return [...mirrored, ...around.slice(1)].find((directory) => couldBeStack(head, directory))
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

  function directoryFor(planFile: string, at: number): string {
    const own = folderOf(planFile, revisions)
    if (own !== undefined && directories.includes(own)) return own
    // One folder is for every plan. As many folders as plans go with them in order.
    const named = directories.length === files.length ? directories[at] : sole(directories)
    if (named !== undefined) return named
    const isRunInStack = here !== '.' && files.length === 1 && couldBeStack(revisions.head, here)
    return isRunInStack ? here : (own ?? here)
  }

  const stacks = files.map((planFile, at) => {
    const directory = directoryFor(planFile, at)
    const candidates = stacksAt(directory)
    // `prod.json` is the plan of the stack `prod`.
    const [stem] = path.basename(planFile).split('.')
    const meant = sole(candidates) ?? candidates.find(({ name }) => name === stem)
    return { ...(meant ?? plainStack(directory)), planFile }
  })
  // Several plans of one folder are told apart by their paths.
  const byName = groupBy(stacks, (stack) => stack.name)
  return stacks.map((stack) =>
    byName.get(stack.name)?.length === 1
      ? stack
      : { ...stack, name: fromRoot(revisions.root, stack.planFile) },
  )
}
