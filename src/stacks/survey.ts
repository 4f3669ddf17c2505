// What each folder of a commit calls and reads.
import { isDefined, once, unique } from '../common/collections'
import { dirname, join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import { type Environment, evaluate, evaluateArgument, memoised } from '../hcl/evaluate'
import {
  backendOf,
  blocksOf,
  isLocalSource,
  MODULE_FILE,
  type ModuleSource,
  readModule,
} from '../hcl/module'
import { type Attribute, type Body, type Expression, literalOf, walk } from '../hcl/syntax'
import { isUnit, isUnitFile, readUnit, type Unit } from '../hcl/terragrunt'
import { Namespace, Unknown } from '../hcl/values'

/** Stand for `path.module` and `path.root` while a path is worked out. */
const MODULE = '\ue007'
const ROOT = '\ue008'
const READS_FILE =
  /^(?:file|templatefile|fileset|fileexists|filebase64|filemd5|filesha\d+|filebase64sha\d+)$/
const MAY_NAME_FILE = /file\w*\(|path\.(?:module|root|cwd)|"\.\.?\//

/** A file or folder that a module reads. */
export interface Read {
  path: string
  /** The path starts at the folder of whichever stack calls the module. */
  fromStack: boolean
  /** Only the start of the path is known, so anything under this folder may be meant. */
  isVague: boolean
}

export interface Folder {
  /** The local modules that it calls. */
  calls: string[]
  /** The folders that its files are links into. */
  links: string[]
  hasBackend: boolean
  hasProvider: boolean
  declaresAnything: boolean
  reads(): Read[]
}

function attributesIn(body: Body): Attribute[] {
  return [...body.attributes.values(), ...body.blocks.flatMap(attributesIn)]
}

function pathsEnvironment(module: ModuleSource): Environment {
  const local = memoised((name) => {
    const attribute = module.locals.get(name)
    return attribute ? evaluate(attribute.expression, environment) : new Unknown()
  })
  const names = { path: { module: MODULE, root: ROOT, cwd: ROOT }, local: new Namespace(local) }
  const environment: Environment = {
    lookup: (name) => names[name as keyof typeof names] ?? new Unknown(),
    functions: new Map([['abspath', (value) => value]]),
  }
  return environment
}

/** The path that an expression gives, or as much of its start as is known. */
function readOf(
  expression: Expression,
  directory: string,
  environment: Environment,
): Read | undefined {
  const whole = evaluate(expression, environment)
  const parts =
    typeof whole === 'string'
      ? [whole]
      : expression.kind === 'template'
        ? expression.parts.map((part) => evaluate(part, environment))
        : [whole]
  const known = parts.findIndex((part) => typeof part === 'object')
  const start = (known < 0 ? parts : parts.slice(0, known)).join('')
  if (start.startsWith('/') || start.lastIndexOf(MODULE) > 0 || start.lastIndexOf(ROOT) > 0)
    return undefined
  const path = known < 0 ? start : start.replace(/[^/\ue007\ue008]*$/, '')
  const isVague = start === ''
  return path.startsWith(MODULE)
    ? { path: join(directory, `.${path.slice(1)}`), fromStack: false, isVague }
    : { path: join(path.replace(ROOT, '.')), fromStack: true, isVague }
}

function readsOf(module: ModuleSource, directory: string): Read[] {
  const environment = pathsEnvironment(module)
  const blocks = [
    ...module.declared.values(),
    ...module.outputs.values(),
    ...module.variables.values(),
    ...module.others,
  ]
  const sources = new Set(
    blocks.map((block) => (block.type === 'module' ? block.attributes.get('source') : undefined)),
  )
  const attributes = [
    ...module.locals.values(),
    ...blocks
      .filter((block) => block.type !== 'terraform' && MAY_NAME_FILE.test(block.text))
      .flatMap(attributesIn),
  ]
  return attributes
    .filter((attribute) => !sources.has(attribute) && MAY_NAME_FILE.test(attribute.text))
    .flatMap((attribute) => [...walk(attribute.expression)])
    .map((expression) => {
      if (expression.kind === 'call' && READS_FILE.test(expression.name) && expression.args[0])
        return readOf(expression.args[0], directory, environment)
      // Providers read paths too: an archive's `source_dir`, a chart, a script.
      const start =
        expression.kind === 'template'
          ? expression.parts[0] && evaluate(expression.parts[0], environment)
          : expression.kind === 'literal' && expression.value
      return typeof start === 'string' && /^(?:[\ue007\ue008]|\.\.?\/\w|\.\.\/\.\.)/.test(start)
        ? readOf(expression, directory, environment)
        : undefined
    })
    .filter(isDefined)
}

export class Survey {
  private readonly folders = new Map<string, Folder>()
  private readonly units = new Map<string, Unit | undefined>()

  /** Every folder that holds a module or a Terragrunt unit. */
  readonly directories = once(
    () =>
      new Set(
        this.files()
          .filter((file) => MODULE_FILE.test(file) || isUnitFile(file))
          .map(dirname),
      ),
  )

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
      const calls = [...module.declared.values()].filter((block) => block.type === 'module')
      const sources = calls.map(
        (call) =>
          literalOf(call, 'source') ?? evaluateArgument(call, 'source', pathsEnvironment(module)),
      )
      const local = sources.filter((source) => typeof source === 'string').filter(isLocalSource)
      const mayRead = module.files.some((file) =>
        MAY_NAME_FILE.test(
          this.tree
            .read(file)
            ?.replace(/\bsource\s*=\s*"[^"]*"\s*$/gm, (line) =>
              /\.\w+"/.test(line) ? line : '',
            ) ?? '',
        ),
      )
      const computed: Read[] = sources.some((source) => typeof source !== 'string')
        ? [{ path: '.', fromStack: false, isVague: false }]
        : []
      return {
        calls: unique(
          local.map((source) => this.tree.resolve(join(directory, source.replaceAll('\\', '/')))),
        ).filter((path) => !leavesRoot(path)),
        links: module.files
          .map((file) => dirname(this.tree.resolve(file)))
          .filter((other) => other !== directory),
        hasBackend: backendOf(module) !== undefined,
        hasProvider: blocksOf(module, 'provider').length > 0,
        declaresAnything:
          module.brokenFiles.length > 0 ||
          [...module.declared.values()].some((block) => block.type !== 'data'),
        reads: once(() => [...computed, ...(mayRead ? readsOf(module, directory) : [])]),
      }
    })
  }

  /** `from` is the folder that a generated unit is copied from. */
  unit(directory: string, from = directory): Unit | undefined {
    return this.units.getOrInsertComputed(`${directory}\n${from}`, () =>
      isUnit(this.tree, from) ? readUnit(this.tree, directory, from) : undefined,
    )
  }
}
