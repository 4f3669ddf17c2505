// Changed Terraform, variable and backend files that no stack is planned with. Nobody knows what
// such a change does, so it must not pass for one that does nothing.
import { once, unique } from '../common/collections'
import { ancestors, basename, dirname, isInside, join } from '../common/paths'
import { MODULE_FILE } from '../hcl/module'
import { isUnitFile } from '../hcl/terragrunt'
import { isAtmosFile } from './atmos'
import { wordsOf } from './environments/naming'
import { isSampleSettings } from './environments/ownership'
import { couldHoldSettings, loadsByItself, settingsKindOf } from './environments/settings-files'
import { isInLibrary } from './folder-names'
import { STACK_FILE } from './generated-units'
import type { Inventory } from './inventory'
import type { Layout } from './layout'
import { namesSetBy } from './root-module'
import { settingsFilesOf, type Stack } from './stack'
import { UnplannedFolders } from './unplanned-folders'

/** A changed file that needs a plan and got none. */
export interface UnreviewedFile {
  path: string
  kind: 'code' | 'variables' | 'backend' | 'atmos'
  /** The known stacks that look as if they could use it. A guess, to help whoever declares it. */
  suspects: Stack[]
}

/** What a review leaves out of a change. */
export interface LeftOut {
  unreviewed: UnreviewedFile[]
  /** Changed folders and files that are taken to need no plan here, such as a module that nobody calls. */
  unused: string[]
}

/** The part of the repository that one review answers for. */
export interface Coverage {
  /** The stacks that a person named. Undefined where the review takes all that is affected. */
  named: Stack[] | undefined
  /** The workflow uses planward more than once, as for one var-file each. */
  isOneOfSeveral: boolean
}

function isCode(file: string): boolean {
  return MODULE_FILE.test(file) || isUnitFile(file) || basename(file) === STACK_FILE
}

/** The questions that `findLeftOut` asks of each changed file. */
class Sorter {
  private readonly folders = new Map<Layout, UnplannedFolders>()

  constructor(
    private readonly inventory: Inventory,
    private readonly coverage: Coverage,
  ) {}

  /** A deleted file is judged by what it was. */
  private sideOf(file: string): Layout {
    const { head, base } = this.inventory
    return base && head.survey.tree.read(file) === undefined ? base : head
  }

  private readonly stacks = once(() => [
    ...this.inventory.ofBothSides(),
    ...(this.coverage.named ?? []),
  ])

  private readonly givenFiles = once(() => {
    const files = this.stacks().flatMap(settingsFilesOf)
    return new Set([...files, ...files.map((file) => this.sideOf(file).survey.tree.resolve(file))])
  })

  /** The folders in which an engine runs, and so loads `terraform.tfvars`. */
  private readonly plannedFolders = once(() => {
    const { survey } = this.inventory.head
    const folders = this.stacks().flatMap(({ directory, unitSource }) => [
      directory,
      unitSource ?? directory,
      survey.unit(directory, unitSource)?.sourceDirectory ?? directory,
    ])
    return new Set(folders)
  })

  /** Files that load by themselves through a link, as `common.auto.tfvars` often does. */
  private readonly linkedVarFiles = once(() => {
    const { tree, files } = this.inventory.head.survey
    const loaded = files().filter((file) => this.isLoaded(file))
    return new Set(loaded.map((file) => tree.resolve(file)))
  })

  private isLoaded(file: string): boolean {
    return loadsByItself(file) && this.plannedFolders().has(dirname(file))
  }

  /** A stack that zips its whole folder reads `prod.tfvars` too, and is still planned without it. */
  private isReadByName(file: string): boolean {
    const impact = this.inventory.impact()
    return impact.isRead(file) && !impact.isRead(join(dirname(file), 'any other file'))
  }

  kindOf(file: string): UnreviewedFile['kind'] | undefined {
    if (isCode(file)) return 'code'
    if (this.inventory.atmos.some((project) => isAtmosFile(project, file))) return 'atmos'
    return couldHoldSettings(file) ? settingsKindOf(this.sideOf(file).survey.tree, file) : undefined
  }

  isPlanned(file: string, kind: UnreviewedFile['kind']): boolean {
    const { inventory } = this
    if (kind === 'atmos') return false
    if (kind !== 'code') {
      if (this.givenFiles().has(file) || this.isLoaded(file)) return true
      return this.linkedVarFiles().has(file) || this.isReadByName(file)
    }
    const directory = dirname(file)
    if (basename(file) === STACK_FILE) {
      const { generated } = this.sideOf(file)
      return this.stacks().some((stack) => generated.isGeneratedFrom(stack, file))
    }
    if (inventory.inUse().has(directory) || this.plannedFolders().has(directory)) return true
    // What a stack used until now is planned with that stack, or is reported with its removal.
    return inventory.wereInUse().has(directory) || inventory.impact().isRead(file)
  }

  private foldersOf(layout: Layout): UnplannedFolders {
    return this.folders.getOrInsertComputed(
      layout,
      () => new UnplannedFolders(layout, this.plannedFolders()),
    )
  }

  /** Samples, tests and templates: nobody deploys them. */
  isSampleFile(file: string, kind: UnreviewedFile['kind']): boolean {
    const layout = this.sideOf(file)
    if (kind === 'atmos') return false
    if (kind === 'code') return this.foldersOf(layout).isSample(dirname(file))
    // The folders above a stack say nothing about its own files: `test/app` can be an environment.
    const home = ancestors(file).find((folder) => this.plannedFolders().has(folder)) ?? '.'
    return isSampleSettings(layout.survey, home, file)
  }

  /** The folder of a module that nobody calls, or of a unit that is excluded, if the file is in one. */
  unusedFolderOf(file: string, kind: UnreviewedFile['kind']): string | undefined {
    const layout = this.sideOf(file)
    const directory = dirname(file)
    if (kind === 'atmos' || this.plannedFolders().has(directory)) return undefined
    if (kind !== 'code' && isInLibrary(directory)) return directory
    if (layout.survey.unit(directory)?.isExcluded) return directory
    // Var-files often lie beside a shared `variables.tf`, which makes their folder no module.
    if (kind !== 'code' && !layout.survey.folder(directory).declaresAnything) return undefined
    return this.foldersOf(layout).isUncalledModule(directory) ? directory : undefined
  }

  suspectsOf(file: string, kind: UnreviewedFile['kind']): Stack[] {
    const { inventory } = this
    const stacks = inventory.stacks()
    if (kind === 'code') return []
    if (kind === 'atmos') {
      const projects = inventory.atmos.filter((project) => isAtmosFile(project, file))
      return stacks.filter(({ directory }) =>
        projects.some((one) => isInside(directory, one.components)),
      )
    }
    const home = ancestors(file).find((folder) => stacks.some((one) => one.directory === folder))
    if (home !== undefined && home !== '.') return stacks.filter((one) => one.directory === home)
    const words = wordsOf(file)
    const named = stacks.filter(({ directory }) => basename(directory) === words.at(-1))
    if (named.length > 0) return named
    const names = namesSetBy(this.sideOf(file).survey.tree, file)
    return stacks.filter(({ directory }) => {
      const root = inventory.head.rootModule(directory)
      if (kind === 'backend') return root.isCompletedBy(file)
      return directory === home || names.some((name) => root.variables().declared.has(name))
    })
  }

  /** Where stacks are named, other reviews may answer for the files of other stacks. */
  isForOtherReview({ path, kind, suspects }: UnreviewedFile): boolean {
    const { named, isOneOfSeveral } = this.coverage
    if (isOneOfSeveral && kind !== 'code' && this.liesBesideGivenFile(path)) return true
    if (!named) return false
    const folders = named.map((stack) => stack.directory)
    if (kind === 'code') return true
    return suspects.length > 0 && !suspects.some(({ directory }) => folders.includes(directory))
  }

  /** `dev.tfvars` beside `prod.tfvars`, or `dev/app.tfvars` beside `prod/app.tfvars`. */
  private liesBesideGivenFile(file: string): boolean {
    const own = (this.coverage.named ?? this.stacks()).flatMap(settingsFilesOf)
    return own.some((given) => dirname(dirname(given)) === dirname(dirname(file)))
  }
}

/** A saved plan was made by the user's own commands, with whichever var-files lie in its folder. */
function mayBeLeftOut(file: string, { named }: Coverage): boolean {
  const saved = named?.filter((stack) => stack.planFile !== undefined) ?? []
  if (saved.length === 0) return true
  return couldHoldSettings(file) && !saved.some(({ directory }) => isInside(file, directory))
}

export function findLeftOut(inventory: Inventory, coverage: Coverage): LeftOut {
  const sorter = new Sorter(inventory, coverage)
  const [unreviewed, unused]: [UnreviewedFile[], string[]] = [[], []]
  for (const path of inventory.changed.filter((file) => mayBeLeftOut(file, coverage)).sort()) {
    const kind = sorter.kindOf(path)
    if (!kind || sorter.isPlanned(path, kind) || sorter.isSampleFile(path, kind)) continue
    const folder = sorter.unusedFolderOf(path, kind)
    if (folder !== undefined) {
      if (!coverage.named) unused.push(folder)
      continue
    }
    const file = { path, kind, suspects: sorter.suspectsOf(path, kind) }
    if (!sorter.isForOtherReview(file)) unreviewed.push(file)
  }
  return { unreviewed, unused: unique(unused) }
}
