import picomatch from 'picomatch'
import { asList, groupBy } from '../common/collections'
import { ReviewError } from '../common/errors'
import { basename, dirname, join, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import { splitArguments } from '../config/options'
import type { StackEntry } from '../config/stack-schema'
import { UNIT_FILE } from '../hcl/terragrunt'
import { couldBeStack } from './sources'
import { defaultName, plainStack, type Stack } from './stack'
import type { Survey } from './survey'

const SAMPLE = /(?:^|\/)(?:_?examples?|(?:test-)?fixtures?|testdata|__tests__|node_modules)(?:\/|$)/
const LIBRARY = /(?:^|\/)(?:[\w-]*[_-])?(?:modules|vendor)(?:\/|$)/

/** `envs/test` is an environment, while `test/basic` and a module's own `tests` are not. */
export function isSample(survey: Survey, directory: string): boolean {
  return (
    SAMPLE.test(directory) ||
    /(?:^|\/)tests?\//.test(directory) ||
    basename(directory) === 'tests' ||
    (basename(directory) === 'test' && survey.directories().has(dirname(directory)))
  )
}

/** Root modules and Terragrunt units. A folder that could be either a stack or a module counts as a stack. */
export function discover(
  survey: Survey,
  wasCalled: (directory: string) => boolean = () => false,
): Stack[] {
  const directories = [...survey.directories()]
    .filter((directory) => couldBeStack(survey.tree, directory))
    .sort()
  const callers = groupBy(
    directories.flatMap((caller) =>
      survey.folder(caller).calls.map((called) => ({ caller, called })),
    ),
    ({ called }) => called,
  )
  const linked = new Set(directories.flatMap((directory) => survey.folder(directory).links))
  const units = directories.flatMap((directory) => survey.unit(directory) ?? [])
  const included = new Set(units.flatMap((unit) => unit.includes))
  const unitSources = new Set(units.map((unit) => unit.sourceDirectory))

  const isStack = (directory: string): boolean => {
    if (survey.unit(directory))
      return !included.has(join(directory, UNIT_FILE)) && !SAMPLE.test(directory)
    const { hasBackend, hasProvider } = survey.folder(directory)
    if (
      unitSources.has(directory) ||
      /(?:^|\/)(?:(?:test-)?fixtures|testdata|__tests__|examples)\//.test(directory)
    )
      return false
    if (hasBackend) return true
    if (isSample(survey, directory) || LIBRARY.test(directory) || linked.has(directory))
      return false
    const calledBy = callers.get(directory)?.filter(({ caller }) => caller !== directory)
    if (!calledBy?.length) return hasProvider || !wasCalled(directory)
    return hasProvider && calledBy.every(({ caller }) => isSample(survey, caller))
  }
  return directories.filter(isStack).map(plainStack)
}

export function isGlob(pattern: string): boolean {
  return picomatch.scan(pattern).isGlob
}

/** The folders that a folder or a glob stands for. A glob skips the modules that those folders call. */
export function expand(pattern: string, survey: Survey): string[] {
  if (leavesRoot(pattern))
    throw new ReviewError(`${code(pattern)} is outside the repository. Give a folder inside it.`)
  if (leavesRoot(survey.tree.resolve(pattern)))
    throw new ReviewError(
      `${code(pattern)} is a link to a place outside the repository. Give a folder inside it.`,
    )
  if (couldBeStack(survey.tree, pattern)) return [pattern]
  if (!isGlob(pattern)) return []
  const matches = [...survey.directories()].filter(
    (directory) =>
      picomatch.isMatch(directory, pattern, { dot: true }) && couldBeStack(survey.tree, directory),
  )
  const called = new Set(matches.flatMap((directory) => survey.folder(directory).calls))
  return matches
    .filter((directory) => !called.has(directory) || survey.folder(directory).hasBackend)
    .sort()
}

export function nothingAt(pattern: string): ReviewError {
  const problem = isGlob(pattern)
    ? 'matches no folder with Terraform files'
    : 'is not a folder with Terraform files'
  return new ReviewError(
    `${code(pattern)} ${problem}. Correct the path, and check that the repository is checked out.`,
  )
}

/** The stacks that the configuration lists. `isStrict` refuses an entry that finds nothing. */
export function listed(entries: StackEntry[], survey: Survey, isStrict: boolean): Stack[] {
  const stacks = entries.flatMap((entry) => {
    const directories = expand(join(entry.directory.replaceAll('\\', '/')), survey)
    if (directories.length === 0 && isStrict) throw nothingAt(entry.directory)
    return directories.map((directory) => ({
      name: entry.name ?? defaultName(directory, entry.workspace),
      directory,
      tool: entry.tool,
      workspace: entry.workspace,
      varFiles: asList(entry['var-file']),
      backendConfig: asList(entry['backend-config']),
      planArgs: splitArguments(entry['plan-args'] ?? '', 'plan-args'),
      env: Object.fromEntries(
        Object.entries(entry.env ?? {}).map(([name, value]) => [name, String(value)]),
      ),
      matrix: entry.matrix ?? {},
    }))
  })
  const twice = [...groupBy(stacks, (stack) => stack.name).values()].find(
    (group) => group.length > 1,
  )
  if (twice && isStrict)
    throw new ReviewError(
      `Two stacks are named ${code(twice[0].name)}. Give each its own \`name\` in the configuration.`,
    )
  return stacks
}
