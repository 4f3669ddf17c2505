import { isDefined } from '../common/collections'
import type { Place } from '../common/errors'
import { join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import type { Step } from '../plan/address'
import type { RawModule } from '../plan/format'
import { emptyModule, isLocalSource, type ModuleSource, readModule } from './module'
import { moduleFromSummary } from './plan-summary'
import { type Block, literalOf } from './syntax'

const MAX_MODULE_DEPTH = 100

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
}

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
    this.root = this.load('', rootIsDownloaded ? [] : directories, directories[0], summary)
    // The unit's own `moved` and `removed` blocks still count.
    if (rootIsDownloaded) this.root.source.others = this.read(directories)?.others ?? []
  }

  private read(locations: string[]): ModuleSource | undefined {
    const { tree, readsTofuFiles } = this.options
    return (
      tree &&
      this.byLocation.getOrInsertComputed(locations.join('\n'), () =>
        readModule(tree, locations, readsTofuFiles),
      )
    )
  }

  private load(
    path: string,
    locations: string[],
    directory: string | undefined,
    summary: RawModule | undefined,
  ): CalledModule {
    const written = this.read(locations)
    const found = { path, directory, location: locations[0], summary }
    const planned = summary && moduleFromSummary(summary)
    // A root module with no files is a stack that does not exist yet, or any more.
    const isThere = (written?.files.length ?? 0) > 0 || (path === '' && locations.length > 0)
    const isWhole = written !== undefined && isThere && written.brokenFiles.length === 0
    if (!planned) return { ...found, source: written ?? emptyModule(), complete: isWhole }
    if (!written?.files.length) return { ...found, source: planned, complete: true }
    // What the plan knows and the files lack was generated, or is in a file that does not parse.
    const declared = new Map([...planned.declared, ...written.declared])
    return {
      ...found,
      source: { ...written, declared, outputs: new Map([...planned.outputs, ...written.outputs]) },
      complete: true,
    }
  }

  private loadCall(parent: CalledModule, name: string): CalledModule | undefined {
    const path = `${parent.path}${name}.`
    const call = parent.source.declared.get(name)
    if (!call || path.split('.').length > 2 * MAX_MODULE_DEPTH) return undefined
    const source = literalOf(call, 'source')
    const follow = (from: string | undefined): string | undefined =>
      from !== undefined && typeof source === 'string' && isLocalSource(source)
        ? join(from, source.replaceAll('\\', '/'))
        : undefined
    const location = follow(parent.location) ?? this.options.installed?.(path, call)
    const linked = parent.location === undefined ? undefined : follow(parent.directory)
    const directory = linked && (this.options.tree?.resolve(linked) ?? linked)
    const summary = parent.summary?.module_calls?.[name.slice('module.'.length)]?.module
    const isOurs = directory !== undefined && !leavesRoot(directory)
    return this.load(
      path,
      [isOurs ? directory : location].filter(isDefined),
      isOurs ? directory : undefined,
      summary,
    )
  }

  /** Undefined where the parent has no such call. */
  called(parent: CalledModule, name: string): CalledModule | undefined {
    const byName = this.calls.getOrInsertComputed(
      parent,
      () => new Map<string, CalledModule | undefined>(),
    )
    return byName.getOrInsertComputed(name, () => this.loadCall(parent, name))
  }

  module(steps: Step[]): CalledModule | undefined {
    let module: CalledModule | undefined = this.root
    for (const { block } of steps) module &&= this.called(module, block)
    return module
  }

  block(steps: Step[]): Block | undefined {
    return this.module(steps.slice(0, -1))?.source.declared.get(steps.at(-1)?.block ?? '')
  }

  /** Every module, callers first. A call that leads back to one of its callers is not followed. */
  modules(from = this.root, callers: (string | undefined)[] = []): CalledModule[] {
    if (from.location !== undefined && callers.includes(from.location)) return []
    const calls = [...from.source.declared.keys()].filter((name) => name.startsWith('module.'))
    const inner = calls.map((name) => this.called(from, name)).filter(isDefined)
    return [from, ...inner.flatMap((module) => this.modules(module, [...callers, from.location]))]
  }
}
