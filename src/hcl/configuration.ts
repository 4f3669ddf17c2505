// A root module and the modules that it calls, from the sources and from the plan's summary of them.
import { isDefined } from '../common/collections'
import { type Place, ReviewError } from '../common/errors'
import { join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import type { Step } from '../plan/address'
import type { RawModule } from '../plan/format'
import { emptyModule, isLocalSource, type ModuleSource, readModule } from './module'
import { moduleFromSummary } from './plan-summary'
import { type Block, literalOf } from './syntax'
import type { Value } from './values'

/** Modules that each call the next one twice double their number at every level. */
const MOST_CALLS = 20_000

/** A module as one call reaches it. */
export interface CalledModule {
  /** `module.a.module.b.`, or empty for the root. */
  path: string
  source: ModuleSource
  /** Its folder, where that is part of the repository and a fix can go there. */
  directory: string | undefined
  /** False where `source` may lack declarations: a file does not parse, or the module is not installed. */
  complete: boolean
  /** Where its files are read from, which for a downloaded module is the engine's cache. */
  location: string | undefined
  summary: RawModule | undefined
  caller: CalledModule | undefined
}

export interface ConfigurationOptions {
  /** Undefined where only the plan's summary is to be read. */
  tree: Tree | undefined
  /** The root module's folders. A fix goes to the first. */
  directories: string[]
  /** A root module that Terragrunt downloads, which leaves only part of it in `directories`. */
  rootIsDownloaded?: boolean
  readsTofuFiles: boolean
  summary?: RawModule
  /** Where the engine installed the module that a call names, if it is the version that the call asks for. */
  installed?: (path: string, call: Block) => string | undefined
  /** Works out a `source` that uses variables or locals. */
  sourceOf?: (caller: CalledModule, call: Block) => Value | undefined
}

/** Where a block stands, if that is a file of the repository. */
export function placeOf(block: Block | undefined, line = block?.line): Place | undefined {
  const isInRepository =
    block?.file !== undefined &&
    !leavesRoot(block.file) &&
    !/(?:^|\/)\.terra(?:form|grunt-cache)\//.test(block.file)
  return isInRepository && line ? { file: block.file, line } : undefined
}

export function placeAtBase(block: Block | undefined): Place | undefined {
  const place = placeOf(block)
  return place && { ...place, atBase: true }
}

/** A root module and the modules that it calls, read as they are asked for. */
export class Configuration {
  readonly root: CalledModule
  private readonly calls = new Map<CalledModule, Map<string, CalledModule | undefined>>()
  private readonly byLocation = new Map<string, ModuleSource>()

  constructor(readonly options: ConfigurationOptions) {
    const { directories, summary, rootIsDownloaded } = options
    const place = { path: '', directory: directories[0], summary, caller: undefined }
    this.root = this.load(place, rootIsDownloaded ? [] : directories)
    // The unit's own `moved` and `removed` blocks still count.
    if (rootIsDownloaded) {
      this.root.source = { ...this.root.source, others: this.read(directories)?.others ?? [] }
    }
  }

  private read(locations: string[]): ModuleSource | undefined {
    const { tree, readsTofuFiles } = this.options
    if (!tree) return undefined
    return this.byLocation.getOrInsertComputed(locations.join('\n'), () =>
      readModule(tree, locations, readsTofuFiles),
    )
  }

  private load(
    place: Pick<CalledModule, 'path' | 'directory' | 'summary' | 'caller'>,
    locations: string[],
  ): CalledModule {
    const written = this.read(locations)
    const found = { ...place, location: locations[0] }
    if (place.summary) {
      return { ...found, source: withSummary(written, place.summary), complete: true }
    }
    if (!written) return { ...found, source: emptyModule(), complete: false }
    // A root module with no files is a stack that does not exist yet, or any more.
    const isThere = written.files.length > 0 || (!place.caller && locations.length > 0)
    return { ...found, source: written, complete: isThere && written.brokenFiles.length === 0 }
  }

  /** The relative path that a call names. Undefined for a module that is downloaded. */
  private localSourceOf(caller: CalledModule, call: Block): string | undefined {
    const source = literalOf(call, 'source') ?? this.options.sourceOf?.(caller, call)
    const isLocal = typeof source === 'string' && isLocalSource(source)
    return isLocal ? source.replaceAll('\\', '/') : undefined
  }

  /** The folder of the repository that a relative path leads to, with links followed. */
  private directoryOf({ directory, location }: CalledModule, source: string): string | undefined {
    if (directory === undefined || location === undefined) return undefined
    const target = this.options.tree?.resolve(join(directory, source)) ?? join(directory, source)
    return leavesRoot(target) ? undefined : target
  }

  private loadCall(caller: CalledModule, name: string): CalledModule | undefined {
    const call = caller.source.declared.get(name)
    if (!call) return undefined
    const path = `${caller.path}${name}.`
    const source = this.localSourceOf(caller, call)
    const directory = source && this.directoryOf(caller, source)
    const beside = source && caller.location && join(caller.location, source)
    const location = directory ?? beside ?? this.options.installed?.(path, call)
    if (location !== undefined && isCallerAt(caller, location)) return undefined
    const summary = caller.summary?.module_calls?.[name.slice('module.'.length)]?.module
    return this.load({ path, directory, summary, caller }, [location].filter(isDefined))
  }

  /** Undefined where the parent has no such call, or it leads back to one of its callers. */
  called(parent: CalledModule, name: string): CalledModule | undefined {
    const byName = this.calls.getOrInsertComputed(parent, () => new Map())
    return byName.getOrInsertComputed(name, () => this.loadCall(parent, name))
  }

  calledBy(parent: CalledModule): CalledModule[] {
    const names = [...parent.source.declared.keys()].filter((name) => name.startsWith('module.'))
    return names.map((name) => this.called(parent, name)).filter(isDefined)
  }

  module(steps: Step[]): CalledModule | undefined {
    let module: CalledModule | undefined = this.root
    for (const { block } of steps) module &&= this.called(module, block)
    return module
  }

  block(steps: Step[]): Block | undefined {
    return this.module(steps.slice(0, -1))?.source.declared.get(steps.at(-1)?.block ?? '')
  }

  /** Every module, once for each chain of calls that leads to it, callers first. */
  modules(): CalledModule[] {
    const modules: CalledModule[] = []
    const visit = (module: CalledModule): void => {
      if (modules.push(module) > MOST_CALLS) {
        throw new ReviewError(
          `The stack has more than ${MOST_CALLS.toLocaleString('en')} module calls, counting nested ones once for each caller.`,
        )
      }
      for (const called of this.calledBy(module)) visit(called)
    }
    visit(this.root)
    return modules
  }
}

function isCallerAt(module: CalledModule | undefined, location: string): boolean {
  return (
    module !== undefined && (module.location === location || isCallerAt(module.caller, location))
  )
}

/** What the plan knows and the files lack was generated, or is in a file that does not parse. */
function withSummary(written: ModuleSource | undefined, summary: RawModule): ModuleSource {
  const planned = moduleFromSummary(summary)
  if (!written?.files.length) return planned
  return {
    ...written,
    declared: new Map([...planned.declared, ...written.declared]),
    outputs: new Map([...planned.outputs, ...written.outputs]),
  }
}
