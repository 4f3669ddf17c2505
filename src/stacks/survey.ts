// What each folder of a commit is, calls and reads.
import { once, unique } from '../common/collections'
import { dirname, join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import { Configuration } from '../hcl/configuration'
import { evaluateArgument } from '../hcl/evaluate'
import { Evaluation } from '../hcl/evaluation'
import {
  backendOf,
  blocksOf,
  isLocalSource,
  MODULE_FILE,
  type ModuleSource,
  readModule,
} from '../hcl/module'
import { covers, type PathPattern, patternsOf } from '../hcl/paths'
import { type Block, literalOf } from '../hcl/syntax'
import { isUnit, isUnitFile, readUnit, type Unit } from '../hcl/terragrunt'
import { outlinesOf, PartlyKnownText } from '../hcl/text'
import { Unknown, type Value } from '../hcl/values'
import { ModuleInstances } from '../plan/address'

/** What a folder's own Terraform files say about it. */
export interface Folder {
  /** The local modules that it calls, with its variables at their defaults. */
  calls: string[]
  /** The modules that it would call with other variables, as in `source = "./${var.kind}"`. */
  mayCall: PathPattern[]
  /** The folders that its files are links into. */
  links: string[]
  hasCode: boolean
  hasBackend: boolean
  hasProvider: boolean
  declaresAnything: boolean
}

export class Survey {
  private readonly folders = new Map<string, Folder>()
  private readonly units = new Map<string, Unit | undefined>()

  /** Every folder that holds a module or a Terragrunt unit. */
  readonly directories = once(() => {
    const files = this.files().filter((file) => MODULE_FILE.test(file) || isUnitFile(file))
    return new Set(files.map(dirname))
  })

  constructor(
    readonly tree: Tree,
    readonly files: () => string[],
    /** Another commit's survey, and whether a folder is the same there. */
    private readonly shared?: { survey: Survey; isSame(directory: string): boolean },
  ) {}

  folder(directory: string): Folder {
    if (this.shared?.isSame(directory)) return this.shared.survey.folder(directory)
    return this.folders.getOrInsertComputed(directory, () => {
      const module = readModule(this.tree, [directory], true)
      const targets = module.files.map((file) => dirname(this.tree.resolve(file)))
      const hasObjects = module.declared.values().some((block) => block.type !== 'data')
      return {
        ...this.callsOf(directory, module),
        links: targets.filter((other) => other !== directory),
        hasCode: module.files.length > 0,
        hasBackend: backendOf(module) !== undefined,
        hasProvider: blocksOf(module, 'provider').length > 0,
        declaresAnything: hasObjects || module.brokenFiles.length > 0,
      }
    })
  }

  /** A `source` that is no plain text, with every variable at its default, or else unknown. */
  private computedSource(directory: string, call: Block, variable: Value | undefined): Value {
    const options = { tree: this.tree, directories: [directory], readsTofuFiles: true }
    const modules = new ModuleInstances()
    const scope = new Evaluation(new Configuration(options), modules, () => variable).scope(
      modules.of([]),
    )
    return (scope && evaluateArgument(call, 'source', scope)) ?? null
  }

  private callsOf(directory: string, module: ModuleSource): Pick<Folder, 'calls' | 'mayCall'> {
    const calls = [...module.declared.values()].filter((block) => block.type === 'module')
    const sources = calls.map(
      (call) => literalOf(call, 'source') ?? this.computedSource(directory, call, undefined),
    )
    const local = sources.filter((source) => typeof source === 'string').filter(isLocalSource)
    const folders = local.map((source) =>
      this.tree.resolve(join(directory, source.replaceAll('\\', '/'))),
    )
    const outlines = calls
      .filter((call) => literalOf(call, 'source') === undefined)
      .flatMap((call) => outlinesOf(this.computedSource(directory, call, new Unknown())))
      .filter(([start = '']) => start === '' || start.startsWith('.'))
    // A file that is too large to read may call any module.
    if (module.brokenFiles.some((file) => this.tree.read(file) === undefined))
      outlines.push(['', ''])
    return {
      calls: unique(folders).filter((path) => !leavesRoot(path)),
      mayCall: patternsOf(this.tree, directory, new PartlyKnownText(outlines)),
    }
  }

  /** The modules that a `mayCall` stands for. */
  modulesAt(mayCall: PathPattern[]): string[] {
    if (mayCall.length === 0) return []
    const fits = (other: string): boolean => mayCall.some((pattern) => covers(pattern, other))
    return [...this.directories()].filter((other) => fits(other) && this.folder(other).hasCode)
  }

  /** `from` is the folder that a generated unit is copied from. */
  unit(directory: string, from = directory): Unit | undefined {
    return this.units.getOrInsertComputed(`${directory}\n${from}`, () =>
      isUnit(this.tree, from) ? readUnit(this.tree, directory, from) : undefined,
    )
  }
}
