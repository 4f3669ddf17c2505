// Evaluates Terragrunt's files, and notes every other file that they read on the way. Running
// Terragrunt instead would need credentials, and could not read another commit.
import { posix } from 'node:path'
import { ancestors, dirname, join } from '../common/paths'
import type { Tree } from '../git/tree'
import { type Environment, evaluate, evaluateArgument } from './evaluate'
import { abspathIn, FILE_READERS } from './file-functions'
import { memoised } from './memoised'
import { parseFile } from './module'
import { absolutePath, ANY_PATH, isAnyPath, pathFrom, type PathPattern, patternsOf } from './paths'
import type { Body, SourceFile } from './syntax'
import { concatenate, outlinesOf, PartlyKnownText } from './text'
import { onText } from './text-functions'
import { type Builtin, FAILED, leavesOf, Namespace, oneOf, Unknown, type Value } from './values'

const MOST_NESTED_READS = 20
const TERRAGRUNT_READERS = ['read_tfvars_file', 'sops_decrypt_file', 'mark_as_read']

/** One file, with the names that its expressions can use. */
export interface Part {
  file: string
  body: SourceFile
  environment: Environment
}

/** A file and those that it includes, by the labels of its `include` blocks. */
export interface Included {
  own: Part | undefined
  includes: Map<string, Part & { strategy: Value }>
}

/** Where a file is evaluated. An included file sees the folder of the unit that includes it. */
interface Context {
  directory: string
  /** The folder of the included file with that label. */
  parent(label?: string): string | undefined
  includes?: Included['includes']
  depth: number
}

/** Evaluates everything, as Terragrunt does, for the files that are read on the way. */
function touchAll(body: Body, environment: Environment): void {
  for (const attribute of body.attributes.values()) evaluate(attribute.expression, environment)
  for (const block of body.blocks) touchAll(block, environment)
}

/** A file as `read_terragrunt_config` and an exposed `include` show it. */
function exposed({ body, environment }: Part): Value {
  return new Namespace((name) => {
    if (name === 'locals') return environment.lookup('local')
    const hasIncludes = body.blocks.some((block) => block.type === 'include')
    const attribute = hasIncludes ? undefined : body.attributes.get(name)
    return attribute ? evaluate(attribute.expression, environment) : new Unknown()
  })
}

export class TerragruntReader {
  private readonly patterns = new Map<string, PathPattern>()
  private readonly configurations = new Map<string, Part | undefined>()

  constructor(
    private readonly tree: Tree,
    /** The folder that Terragrunt runs in. */
    private readonly unit: string,
  ) {}

  /** What has been read so far. */
  get reads(): PathPattern[] {
    return [...this.patterns.values()]
  }

  note(patterns: PathPattern[]): void {
    for (const pattern of patterns) this.patterns.set(JSON.stringify(pattern), pattern)
  }

  /** Notes that a path is read, and gives it where all of it is known. */
  read(value: Value = null, directory = this.unit): string | undefined {
    this.note(patternsOf(this.tree, directory, value))
    return typeof value === 'string' ? pathFrom(this.tree, directory, value) : undefined
  }

  /** A path of which nothing is known stands for data files only, and this one may be a unit's. */
  private readConfiguration(value: Value = null, directory: string): string | undefined {
    const mayBeAny = patternsOf(this.tree, directory, value).some(isAnyPath)
    if (mayBeAny) this.note([{ path: '.', rest: ['', '.hcl'] }])
    return this.read(value, directory)
  }

  /** Notes the paths among a command's words: `./setup.sh`, `-var-file=../common.tfvars`. */
  readArguments(words: Value, directory = this.unit): void {
    for (const [start = '', ...later] of leavesOf(words).flatMap(outlinesOf)) {
      const isFileFlag = /^--?(?:var-file|backend-config)=[^=]*$/.test(start)
      const outline = [start.replace(/^--?[\w-]+=/, ''), ...later]
      if (isFileFlag || /\/|\.\w+$/.test(outline.join('x'))) {
        this.read(new PartlyKnownText([outline]), directory)
      }
    }
  }

  private pathFunctions({ directory, parent }: Context): Record<string, Builtin> {
    const { tree } = this
    const relative = (from: string, to: string): string =>
      posix.relative(`/${from}`, `/${to}`) || '.'
    const fromParent = (make: (folder: string) => string): Builtin =>
      onText((...labels) => {
        const folder = parent(labels[0])
        return folder === undefined ? undefined : make(folder)
      })
    const exists = (file: string): boolean =>
      tree.list(dirname(file)).includes(posix.basename(file)) || tree.list(file).length > 0
    return {
      get_repo_root: () => absolutePath(tree, '.'),
      get_terragrunt_dir: () => absolutePath(tree, directory),
      get_original_terragrunt_dir: () => absolutePath(tree, this.unit),
      get_path_from_repo_root: () => directory,
      get_path_to_repo_root: () => relative(directory, '.'),
      get_parent_terragrunt_dir: fromParent((folder) => absolutePath(tree, folder)),
      path_relative_to_include: fromParent((folder) => relative(folder, directory)),
      path_relative_from_include: fromParent((folder) => relative(directory, folder)),
      abspath: abspathIn(tree, directory),
      find_in_parent_folders: (name = 'terragrunt.hcl', fallback = FAILED) => {
        if (typeof name !== 'string') {
          const somewhere = ancestors(directory).map((folder) =>
            concatenate([absolutePath(tree, folder), '/', name]),
          )
          return oneOf([...somewhere, fallback])
        }
        const found = ancestors(directory)
          .map((folder) => join(folder, name))
          .find(exists)
        if (found !== undefined) return absolutePath(tree, found)
        // A folder that holds only folders is not seen here, so a name without an ending may be one.
        return name.includes('.') ? fallback : undefined
      },
    }
  }

  private readingFunctions(file: string, { directory, depth }: Context): Record<string, Builtin> {
    // Terragrunt's versions differ in where a relative path in an included file starts.
    const read = (value?: Value): string | undefined => {
      const [fromUnit, fromFile] = [this.read(value, directory), this.read(value, dirname(file))]
      return fromUnit === fromFile ? fromUnit : undefined
    }
    const readers = [...FILE_READERS, ...TERRAGRUNT_READERS]
    return {
      ...Object.fromEntries(readers.map((name) => [name, (value?: Value) => void read(value)])),
      file: (value) => {
        const target = read(value)
        return target === undefined ? undefined : this.tree.read(target)
      },
      run_cmd: (...words) => {
        // A command can read anything.
        this.note([ANY_PATH])
        return void this.readArguments(words, directory)
      },
      read_terragrunt_config: (value, fallback = FAILED) => {
        const target = this.readConfiguration(value, directory)
        if (target === undefined || depth >= MOST_NESTED_READS) return undefined
        const isFolder = this.tree.list(target).includes('terragrunt.hcl')
        const source = isFolder ? join(target, 'terragrunt.hcl') : target
        const part = this.configurations.getOrInsertComputed(source, () => {
          const { own, includes } = this.withIncludes(source, dirname(source), depth + 1)
          for (const included of includes.values()) this.note([{ path: included.file }])
          return own
        })
        return part ? exposed(part) : fallback
      },
    }
  }

  private part(file: string, context: Context): Part | undefined {
    const body = parseFile(this.tree, file, 'terragrunt')
    if (!body) return undefined
    if (body.broken) this.note([ANY_PATH])
    const blocks = body.blocks.filter((block) => block.type === 'locals')
    const locals = new Map(blocks.flatMap((block) => [...block.attributes]))
    const local = memoised((name) => {
      const attribute = locals.get(name)
      return attribute ? evaluate(attribute.expression, environment) : FAILED
    })
    const include = (label: string): Value => {
      const included = context.includes?.get(label)
      return included ? exposed(included) : new Unknown()
    }
    const names = new Map([
      ['local', new Namespace(local, () => locals.keys())],
      ['include', new Namespace(include)],
    ])
    const functions = { ...this.pathFunctions(context), ...this.readingFunctions(file, context) }
    const environment: Environment = {
      lookup: (name) => names.get(name) ?? new Unknown(),
      functions: new Map(Object.entries(functions)),
    }
    return { file, body, environment }
  }

  /** Reads a file as if it lay in `directory`, and then those that it includes. */
  withIncludes(file: string, directory = this.unit, depth = 0): Included {
    const includes: Included['includes'] = new Map()
    const parent = (label?: string): string | undefined => {
      if (includes.size === 0) return directory
      const included = includes.size === 1 ? [...includes.values()][0] : includes.get(label ?? '')
      return included && dirname(included.file)
    }
    const own = this.part(file, { directory, parent, includes, depth })
    for (const block of own?.body.blocks ?? []) {
      if (!own || block.type !== 'include') continue
      const setting = (name: string): Value =>
        evaluateArgument(block, name, own.environment) ?? null
      const target = this.readConfiguration(setting('path'), directory)
      const part = target && this.part(target, { directory, parent: () => dirname(target), depth })
      if (!part) this.note([ANY_PATH])
      else includes.set(block.labels[0] ?? '', { ...part, strategy: setting('merge_strategy') })
    }
    for (const part of [...includes.values(), own]) if (part) touchAll(part.body, part.environment)
    return { own, includes }
  }
}
