import { groupBy, isDefined } from '../common/collections'
import { ReviewError } from '../common/errors'
import { ancestors, basename, dirname, isInside, join } from '../common/paths'
import { code } from '../common/prose'
import { MODULE_FILE } from '../hcl/module'
import { backendFiles, type Stack, varFilesGiven } from './stack'
import type { Survey } from './survey'

const PROSE =
  /\.(?:md|rst|adoc|png|jpe?g|svg)$|(?:^|\/)(?:LICENSE|CODEOWNERS|\.gitignore|\.editorconfig|\.tflint\.hcl)$|\.tftest\.hcl$/
const ENGINE_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\.(?:hcl|tfbackend)$/
const VERSION_FILE = /^\.(?:terraform|opentofu|terragrunt)-version$/

/** A stack's folder and the local modules that it calls, at any depth. */
export function modulesOf(
  survey: Survey,
  stack: Stack,
): { directories: Set<string>; cycle: string[] | undefined } {
  const directories = new Set<string>()
  let cycle: string[] | undefined
  const visit = (directory: string, callers: string[]): void => {
    if (callers.includes(directory))
      cycle ??= [...callers.slice(callers.indexOf(directory)), directory]
    if (directories.has(directory)) return
    directories.add(directory)
    for (const called of survey.folder(directory).calls) visit(called, [...callers, directory])
  }
  for (const root of [
    stack.unitSource ?? stack.directory,
    survey.unit(stack.directory, stack.unitSource)?.sourceDirectory,
  ].filter(isDefined))
    visit(survey.tree.resolve(root), [])
  return { directories, cycle }
}

export function refuseCycle(survey: Survey, stack: Stack): void {
  const { cycle } = modulesOf(survey, stack)
  if (cycle)
    throw new ReviewError(
      `Modules call each other in a circle: ${cycle.map(code).join(' → ')}. Remove one of these calls.`,
    )
}

/** Tells which stacks a set of changed files affects, and why. */
export class Impact {
  private readonly changed: Set<string>
  private readonly byOwner: Map<string, string[]>
  /** Var-files and backend files that belong to certain stacks, and so not to their neighbours in the same folder. */
  private readonly claimed: Set<string>

  constructor(changed: string[], surveys: Survey[], stacks: Stack[]) {
    this.changed = new Set(changed)
    this.claimed = new Set(stacks.flatMap((stack) => this.settingsFiles(stack)))
    const ownerOf = (file: string): string | undefined => {
      const owner = ancestors(file).find((directory) =>
        surveys.some((survey) => survey.directories().has(directory)),
      )
      // A stack at the repository's root does not own the whole repository.
      const isOwned = owner !== '.' || (ENGINE_FILE.test(file) && !file.startsWith('.github/'))
      return isOwned && !PROSE.test(file) && !this.claimed.has(file) ? owner : undefined
    }
    this.byOwner = groupBy(changed, ownerOf)
  }

  private settingsFiles(stack: Stack): string[] {
    return [...varFilesGiven(stack), ...backendFiles(stack)].map((file) =>
      join(stack.directory, file),
    )
  }

  /** A changed file at or under a path. A changed submodule stands for everything in it. */
  private under(path: string): string | undefined {
    return (
      [path, ...ancestors(path)].find((candidate) => this.changed.has(candidate)) ??
      [...this.changed].find((file) => isInside(file, path))
    )
  }

  private throughModule(survey: Survey, stack: Stack, directory: string): string | undefined {
    const { tree } = survey
    const own =
      this.byOwner.get(directory)?.[0] ??
      ancestors(join(directory, '.x')).find((path) => this.changed.has(path))
    if (own)
      return directory === stack.directory
        ? `${code(own)} changed`
        : `it uses the module ${code(directory)}, which changed`
    const linked = tree.list(directory).map((name) => tree.resolve(join(directory, name)))
    const target = linked
      .filter((file) => dirname(file) !== directory)
      .map((file) => this.under(file))
      .find(isDefined)
    if (target) return `it links to ${code(target)}, which changed`
    for (const { path, fromStack, isVague } of survey.folder(directory).reads()) {
      const file = isVague
        ? this.anyDataFile()
        : this.under(tree.resolve(fromStack ? join(stack.directory, path) : path))
      if (file) return `it ${isVague ? 'may read' : 'reads'} ${code(file)}, which changed`
    }
    return undefined
  }

  private anyDataFile(): string | undefined {
    return [...this.changed].find(
      (file) => !PROSE.test(file) && !MODULE_FILE.test(file) && !file.startsWith('.github/'),
    )
  }

  reasonFor(survey: Survey, stack: Stack): string | undefined {
    for (const directory of modulesOf(survey, stack).directories) {
      const reason = this.throughModule(survey, stack, directory)
      if (reason) return reason
    }
    const unit = survey.unit(stack.directory, stack.unitSource)
    const files = [...this.settingsFiles(stack), ...(unit?.includes ?? []), ...(unit?.reads ?? [])]
    const file = files
      .map((path) => (this.changed.has(path) ? path : this.under(survey.tree.resolve(path))))
      .find(isDefined)
    if (file) return `it reads ${code(file)}, which changed`
    const version = [...this.changed].find(
      (path) => VERSION_FILE.test(basename(path)) && isInside(stack.directory, dirname(path)),
    )
    if (version) return `${code(version)} changed`
    const unsure = unit?.uncertain
      ? [...this.changed].find((path) => !PROSE.test(path) && !path.startsWith('.github/'))
      : undefined
    return unsure && `it may read ${code(unsure)}, which changed`
  }
}

/** Adds the Terragrunt units that take inputs from an affected one. */
export function addDependents(reasons: Map<Stack, string>, stacks: Stack[], survey: Survey): void {
  const links = stacks.flatMap((stack) =>
    (survey.unit(stack.directory)?.dependencies ?? []).map((dependency) => ({ stack, dependency })),
  )
  const dependents = groupBy(links, ({ dependency }) => dependency)
  // A map also visits the entries that are added while it is walked.
  for (const [affected] of reasons) {
    for (const { stack } of dependents.get(affected.directory) ?? [])
      if (!reasons.has(stack)) reasons.set(stack, `it depends on ${code(affected.name)}`)
  }
}
