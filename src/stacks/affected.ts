// Which stacks a change affects, and why. Missing a stack is worse than planning one too many.
import { groupBy, isDefined, once } from '../common/collections'
import { ReviewError } from '../common/errors'
import { ancestors, dirname, join } from '../common/paths'
import { code } from '../common/prose'
import { MODULE_FILE } from '../hcl/module'
import { covers, isAnyPath, type PathPattern } from '../hcl/paths'
import { isUnit } from '../hcl/terragrunt'
import { ENGINE_FILE, type Reads, traceReads } from './sources'
import { plainStack, settingsFilesOf, settingsOf, type Stack } from './stack'
import type { Survey } from './survey'

/** Files that no plan depends on, unless a stack names them or their folder. */
const PROSE =
  /\.(?:md|rst|adoc|png|jpe?g|svg)$|(?:^|\/)(?:LICENSE|CODEOWNERS|\.gitignore|\.editorconfig|\.tflint\.hcl)$|\.tftest\.hcl$/
/** Var-files and backend files. Nearly all count only for the stacks that are given them. */
const SETTINGS_FILE = /\.tfvars(?:\.json)?$|\.tfbackend$/
/** Files that a path of which nothing is known is not taken to mean. */
const NO_DATA =
  /^\.github\/|\.(?:tf|tofu)(?:\.json)?$|(?:^|\/)(?:terragrunt|\.terraform\.lock)\.hcl$/
/** Text that may lead to another folder's code: `x.tf"`, or a way up that ends in no file's name. */
const NAMES_CODE = /\.(?:tf|tofu)(?:\.json)?"|["/]\.\.(?:\/[^"\n]*)?(?<!\.\w{1,12})"|\bdirname\(/
const LOADS_BY_ITSELF = /(?:^|\/)(?:terraform|[^/]*\.auto)\.tfvars(?:\.json)?$/

/** The folders that a stack's code is in. */
export interface Modules {
  /** Its own, and those of the local modules that it calls or may call, at any depth. */
  directories: Set<string>
  /** The modules that it only calls if a variable in a `source` has the right value. */
  possible: string[]
  /** Modules that call each other, with the first named again at the end. */
  cycle: string[] | undefined
}

export function modulesOf(survey: Survey, stack: Stack): Modules {
  const directories = new Set<string>()
  let cycle: string[] | undefined

  function visit(directory: string, callers: string[]): void {
    const first = callers.indexOf(directory)
    if (first >= 0) cycle ??= [...callers.slice(first), directory]
    if (directories.has(directory)) return
    directories.add(directory)
    for (const called of survey.folder(directory).calls) visit(called, [...callers, directory])
  }

  const unit = survey.unit(stack.directory, stack.unitSource)
  const roots = [stack.unitSource ?? stack.directory, unit?.sourceDirectory].filter(isDefined)
  for (const root of roots) visit(survey.tree.resolve(root), [])
  // A circle through a call that is only possible is no error.
  const certain = { cycle, count: directories.size }
  for (const source of survey.modulesAt(unit?.mayCall ?? [])) visit(source, [])
  for (const directory of directories) {
    const called = survey.modulesAt(survey.folder(directory).mayCall)
    // A folder with a backend is another stack.
    for (const one of called) if (!survey.folder(one).hasBackend) visit(one, [])
  }
  return { directories, possible: [...directories].slice(certain.count), cycle: certain.cycle }
}

export function refuseCycle(survey: Survey, stack: Stack): void {
  const { cycle } = modulesOf(survey, stack)
  if (!cycle) return
  throw new ReviewError(
    `Modules call each other in a circle: ${cycle.map(code).join(' → ')}. Remove one of these calls.`,
  )
}

/** Tells which stacks a set of changed files affects, and why. */
export class Impact {
  private readonly changed: Set<string>
  private readonly reads = new Map<string, Reads>()
  private readonly sharingRoot: Map<string, Stack[]>
  /** Each changed file under the nearest folder above it that holds a module or a unit. */
  private readonly byOwner: Map<string, string[]>
  private readonly dataFiles: string[]
  private readonly editsOnlyCode: boolean
  private readonly namesCode = new Map<string, boolean>()

  /** `surveys` are those of the head commit and the base commit, in that order. */
  constructor(
    changed: string[],
    private readonly surveys: Survey[],
    private readonly stacks: Stack[],
  ) {
    this.changed = new Set(changed)
    this.editsOnlyCode = changed.every((file) => MODULE_FILE.test(file))
    this.sharingRoot = groupBy(stacks, (stack) => stack.directory)
    const claimed = new Set(stacks.flatMap(settingsFilesOf))
    const free = changed.filter((file) => !PROSE.test(file) && !claimed.has(file))
    this.byOwner = groupBy(free, (file) => this.ownerOf(file))
    this.dataFiles = free.filter((file) => !NO_DATA.test(file) && !SETTINGS_FILE.test(file))
  }

  private ownerOf(file: string): string | undefined {
    const owner = ancestors(file).find((directory) =>
      this.surveys.some((survey) => survey.directories().has(directory)),
    )
    if (SETTINGS_FILE.test(file))
      return LOADS_BY_ITSELF.test(file) && owner === dirname(file) ? owner : undefined
    // A stack at the repository's root does not own the whole repository.
    return owner !== '.' || (ENGINE_FILE.test(file) && !file.startsWith('.github/'))
      ? owner
      : undefined
  }

  private readsOf(stack: Stack, survey = this.surveys[0]): Reads {
    if (!survey) return { known: [], otherwise: [] }
    const key = JSON.stringify([this.surveys.indexOf(survey), stack.name, settingsOf(stack)])
    return this.reads.getOrInsertComputed(key, () =>
      traceReads(survey, stack, survey.unit(stack.directory, stack.unitSource)),
    )
  }

  /** The changed files that a pattern covers. A changed submodule or link stands for all below it. */
  private changesAt(pattern: PathPattern): string[] {
    if (isAnyPath(pattern)) return this.dataFiles
    const above = ancestors(pattern.path).filter((folder) => this.changed.has(folder))
    return [
      ...above,
      ...(this.below().get(pattern.path) ?? []).filter(
        (file) => covers(pattern, file) || file === pattern.path,
      ),
    ]
  }

  /** For each path, the changed files at it or under it. */
  private readonly below = once(() => {
    const files = new Map<string, string[]>()
    for (const file of this.changed) {
      for (const path of [file, ...ancestors(file)]) files.getOrInsert(path, []).push(file)
    }
    return files
  })

  /** Whether some stack reads a file by a path that is known, in whole or in part. */
  isRead(file: string): boolean {
    const fits = (pattern: PathPattern): boolean => !isAnyPath(pattern) && covers(pattern, file)
    return this.surveys.some((survey) =>
      this.stacks.some((stack) => this.readsOf(stack, survey).known.some(fits)),
    )
  }

  /** With one root for several environments, `config/prod.yml` belongs to the one that reads it. */
  private isForSibling(stack: Stack, file: string): boolean {
    const siblings = this.sharingRoot.get(stack.directory) ?? []
    if (siblings.every(({ name }) => name === stack.name) || ENGINE_FILE.test(file)) return false
    return siblings.some((one) =>
      this.readsOf(one).known.some(({ path, rest }) => !rest && path === file),
    )
  }

  private throughModule(survey: Survey, stack: Stack, directory: string): string | undefined {
    const { tree } = survey
    const isRoot = directory === stack.directory
    const own =
      this.byOwner.get(directory)?.find((file) => !isRoot || !this.isForSibling(stack, file)) ??
      [directory, ...ancestors(directory)].find((path) => this.changed.has(path))
    if (own)
      return isRoot
        ? `${code(own)} changed`
        : `it uses the module ${code(directory)}, which changed`
    const targets = tree.list(directory).map((name) => tree.resolve(join(directory, name)))
    const [target] = targets
      .filter((path) => dirname(path) !== directory)
      .flatMap((path) => this.changesAt({ path }))
    return target && `it links to ${code(target)}, which changed`
  }

  private throughReads(stack: Stack): string | undefined {
    const { known, otherwise } = this.readsOf(stack)
    const [read] = known.filter(({ rest }) => !rest).flatMap((pattern) => this.changesAt(pattern))
    if (read) return `it reads ${code(read)}, which changed`
    const [possible] = [
      ...known.flatMap((pattern) => this.changesAt(pattern)),
      ...otherwise
        .flatMap((pattern) => this.changesAt(pattern))
        .filter((file) => !this.isForSibling(stack, file)),
    ]
    return possible && `it may read ${code(possible)}, which changed`
  }

  /**
   * Most changes edit only Terraform code. Other stacks do not read that as data, unless it lies in
   * their folders or their text shows it, so following their paths is work that can be saved.
   */
  private needsTracing({ tree }: Survey, stack: Stack, directories: Set<string>): boolean {
    if (!this.editsOnlyCode || isUnit(tree, stack.unitSource ?? stack.directory)) return true
    if (directories.values().some((directory) => this.below().has(directory))) return true
    const mayNameCode = (file: string): boolean =>
      this.namesCode.getOrInsertComputed(file, () =>
        NAMES_CODE.test(tree.read(file)?.replace(/\bsource\s*=\s*"[^"]*"/g, '') ?? ''),
      )
    const files = [...directories].flatMap((directory) =>
      tree.list(directory).map((name) => join(directory, name)),
    )
    return [...files.filter((file) => ENGINE_FILE.test(file)), ...settingsFilesOf(stack)].some(
      mayNameCode,
    )
  }

  /** Why the change affects a stack as one commit has it. Undefined where it does not. */
  reasonFor(survey: Survey, stack: Stack): string | undefined {
    if (this.changed.size === 0) return undefined
    const { directories, possible } = modulesOf(survey, stack)
    for (const directory of directories) {
      const reason = this.throughModule(survey, stack, directory)
      if (reason) return reason
    }
    if (survey === this.surveys[0] && this.needsTracing(survey, stack, directories)) {
      const readers = [stack, ...possible.map(plainStack)]
      return readers
        .values()
        .map((one) => this.throughReads(one))
        .find(isDefined)
    }
    // A module can only have read other paths at the base commit if something that it still reads
    // has changed. But Terragrunt looks for files, and a deleted one leads it to an unchanged one.
    const unit = survey.unit(stack.directory, stack.unitSource)
    const files = [...settingsFilesOf(stack), ...(unit?.includes ?? []), ...(unit?.reads ?? [])]
    const [read] = files.flatMap((path) => this.changesAt({ path }))
    return read && `it reads ${code(read)}, which changed`
  }
}

/** Adds the Terragrunt units that take inputs from an affected one. */
export function addDependents(reasons: Map<Stack, string>, stacks: Stack[], survey: Survey): void {
  const links = stacks.flatMap((stack) => {
    const dependencies = survey.unit(stack.directory, stack.unitSource)?.dependencies ?? []
    return dependencies.map((dependency) => ({ stack, dependency }))
  })
  const dependents = groupBy(links, ({ dependency }) => dependency)
  // A map also visits the entries that are added while it is walked.
  for (const [affected] of reasons) {
    for (const { stack } of dependents.get(affected.directory) ?? []) {
      if (!reasons.has(stack)) reasons.set(stack, `it depends on ${code(affected.name)}`)
    }
  }
}
