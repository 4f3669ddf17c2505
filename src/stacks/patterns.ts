// The folders that a path or a glob stands for.
import picomatch from 'picomatch'
import { unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import { couldBeStack } from './sources'
import type { Survey } from './survey'

export function isGlob(pattern: string): boolean {
  return picomatch.scan(pattern).isGlob
}

/** A folder such as `app[eu]` is itself, before it is a glob. */
export function matcherFor(pattern: string): (directory: string) => boolean {
  const matches = picomatch(pattern, { dot: true })
  return (directory) => directory === pattern || matches(directory)
}

/**
 * A glob skips the modules that its folders call. `generated` gives the folders of Terragrunt's
 * generated units, which are not on disk.
 */
export function expand(pattern: string, survey: Survey, generated: () => string[]): string[] {
  if (leavesRoot(pattern)) {
    throw new ReviewError(`${code(pattern)} is outside the repository. Give a folder inside it.`)
  }
  if (leavesRoot(survey.tree.resolve(pattern))) {
    throw new ReviewError(
      `${code(pattern)} is a link to a place outside the repository. Give a folder inside it.`,
    )
  }
  if (couldBeStack(survey.tree, pattern)) return [pattern]
  if (!isGlob(pattern)) {
    // The folder of a `terragrunt.stack.hcl` stands for its units.
    const isMeant = (unit: string): boolean =>
      unit === pattern || unit.startsWith(`${pattern}/.terragrunt-stack/`)
    return generated().filter(isMeant)
  }
  const matches = matcherFor(pattern)
  const found = [...survey.directories()].filter(
    (directory) => matches(directory) && couldBeStack(survey.tree, directory),
  )
  const called = new Set(found.flatMap((directory) => survey.folder(directory).calls))
  const isRoot = (directory: string): boolean =>
    !called.has(directory) || survey.folder(directory).hasBackend
  return unique([...found.filter(isRoot), ...generated().filter(matches)]).sort()
}

export function nothingAt(pattern: string): ReviewError {
  const problem = isGlob(pattern)
    ? 'matches no folder with Terraform files'
    : 'is not a folder with Terraform files'
  return new ReviewError(
    `${code(pattern)} ${problem}. Correct the path, and check that the repository is checked out.`,
  )
}
