// The stacks of one commit: those that its configuration lists, or else those that its files show.
import { compareText, once } from '../common/collections'
import type { StackEntry } from '../config/stack-schema'
import { Discovery } from './discover'
import { inferEnvironments, stacksOf } from './environments/infer'
import type { InferredRoot } from './environments/pairing'
import { GeneratedUnits } from './generated-units'
import { listedStacks } from './listed'
import { expand } from './patterns'
import { RootModule } from './root-module'
import { plainStack, type Stack } from './stack'
import type { Survey } from './survey'

export interface LayoutOptions {
  /** What stands under `stacks` at this commit. */
  entries: StackEntry[] | undefined
  /** False where the inputs say how each folder is planned. */
  infersEnvironments: boolean
  /** The head is refused for a mistake. The base is taken as it is, so that a change can mend it. */
  isHead: boolean
  base?: Layout
}

export class Layout {
  readonly generated: GeneratedUnits
  readonly discovery: Discovery
  private readonly rootModules = new Map<string, RootModule>()

  constructor(
    readonly survey: Survey,
    private readonly options: LayoutOptions,
  ) {
    const { base } = options
    this.generated = new GeneratedUnits(survey)
    this.discovery = new Discovery(
      survey,
      () => this.generated.sources(),
      base && {
        wasCalled: (directory) => base.discovery.isCalled(directory),
        wasStack: (directory) => base.discovery.stackFolders().includes(directory),
      },
    )
  }

  get isListed(): boolean {
    return this.options.entries !== undefined
  }

  rootModule(directory: string): RootModule {
    return this.rootModules.getOrInsertComputed(
      directory,
      () => new RootModule(this.survey.tree, directory),
    )
  }

  /** The discovered folders that Terraform or OpenTofu plans without Terragrunt. */
  readonly roots = once(() =>
    this.discovery
      .stackFolders()
      .filter((directory) => !this.survey.unit(directory))
      .map((directory) => this.rootModule(directory)),
  )

  readonly inferred = once((): InferredRoot[] => inferEnvironments(this.survey, this.roots()))

  /** Terragrunt gives its units their var-files and backends, so nothing is inferred for them. */
  readonly units = once((): Stack[] => {
    const generated = this.generated.stacks()
    const isGenerated = new Set(generated.map((stack) => stack.directory))
    const folders = this.discovery.stackFolders()
    const written = folders.filter((one) => this.survey.unit(one) && !isGenerated.has(one))
    return [...written.map(plainStack), ...generated]
  })

  readonly stacks = once((): Stack[] => {
    const { entries, infersEnvironments, isHead } = this.options
    if (entries) {
      const foldersAt = (pattern: string): string[] => this.foldersAt(pattern)
      const listed = listedStacks(entries, {
        foldersAt,
        files: this.survey.files,
        isStrict: isHead,
      })
      return listed.map((stack) => this.generated.marked(stack))
    }
    const roots = infersEnvironments
      ? this.inferred().flatMap(stacksOf)
      : this.roots().map(({ directory }) => plainStack(directory))
    return [...roots, ...this.units()].sort((a, b) => compareText(a.directory, b.directory))
  })

  foldersAt(pattern: string): string[] {
    return expand(pattern, this.survey, () => this.generated.stacks().map((one) => one.directory))
  }

  /** For a folder that a person names, though it is not among `stacks()`, such as an example. */
  stacksOfOther(directory: string): Stack[] {
    const plain = [this.generated.marked(plainStack(directory))]
    if (!this.options.infersEnvironments || this.isListed) return plain
    if (plain[0]?.generatedBy || this.survey.unit(directory)) return plain
    const root = this.rootModule(directory)
    const others = this.roots().filter((other) => other !== root)
    const inferred = inferEnvironments(this.survey, [...others, root]).at(-1)
    return inferred?.root === root ? stacksOf(inferred) : plain
  }
}
