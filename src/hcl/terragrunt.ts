// Reads a Terragrunt unit without running Terragrunt, which would need credentials and cannot read another commit.
import { posix } from 'node:path'
import { isDefined } from '../common/collections'
import { ancestors, dirname, join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import { type Environment, evaluate, evaluateArgument, memoised } from './evaluate'
import { type Builtin, onText } from './functions'
import { isLocalSource, parseFile } from './module'
import { type Block, blockOf, type Body, type SourceFile } from './syntax'
import {
  FAILED,
  isValueObject,
  Namespace,
  opened,
  Unknown,
  type Value,
  type ValueObject,
} from './values'

export const UNIT_FILE = 'terragrunt.hcl'
/** Terragrunt's functions give absolute paths. This stands for the repository's root in them. */
const ROOT = '/\ue006'
const MOST_NESTED_READS = 20

export interface Unit {
  /** The module's folder, where the unit's source is in the repository. */
  sourceDirectory: string | undefined
  /** A source that is downloaded, or cannot be worked out. */
  remoteSource: string | undefined
  includes: string[]
  /** Every other file that its settings come from. */
  reads: string[]
  dependencies: string[]
  /** It reads something whose path cannot be worked out. */
  uncertain: boolean
  backend: { type: Value; settings: Value } | undefined
  /** `generate` blocks, which hold the backend where `remote_state` does not. */
  generated: Value[]
  inputs: ValueObject | undefined
}

interface Part {
  body: SourceFile
  environment: Environment
}

const absolute = (file: string): string => join(ROOT, file)

class UnitReader {
  readonly reads = new Set<string>()
  uncertain = false

  constructor(
    private readonly tree: Tree,
    private readonly unit: string,
  ) {}

  pathOf(value: Value | undefined, directory: string): string | undefined {
    if (typeof value !== 'string') return void (this.uncertain = true)
    const file = value.startsWith(ROOT)
      ? posix.relative(ROOT, value) || '.'
      : value.startsWith('/')
        ? value
        : join(directory, value)
    return leavesRoot(file) ? undefined : file
  }

  private functions(
    file: string,
    directory: string,
    includeDirectory: () => string,
    depth: number,
  ): Map<string, Builtin> {
    const read = (value: Value | undefined, from = directory): string | undefined => {
      const target = this.pathOf(value, from)
      if (target !== undefined) this.reads.add(target)
      return target
    }
    const readsFile: Builtin = (value) => void [read(value), read(value, dirname(file))]
    const relative = (from: string, to: string): string =>
      posix.relative(absolute(from), absolute(to)) || '.'
    return new Map(
      Object.entries<Builtin>({
        get_repo_root: () => ROOT,
        get_terragrunt_dir: () => absolute(directory),
        get_original_terragrunt_dir: () => absolute(this.unit),
        get_parent_terragrunt_dir: () => absolute(includeDirectory()),
        get_path_from_repo_root: () => directory,
        get_path_to_repo_root: () => relative(directory, '.'),
        path_relative_to_include: () => relative(includeDirectory(), directory),
        path_relative_from_include: () => relative(directory, includeDirectory()),
        find_in_parent_folders: onText((name = UNIT_FILE, fallback) => {
          const candidates = ancestors(directory).map((parent) => join(parent, name))
          const found = candidates.find(
            (candidate) =>
              this.tree.read(candidate) !== undefined || this.tree.list(candidate).length > 0,
          )
          return found === undefined ? (fallback ?? FAILED) : absolute(found)
        }),
        read_terragrunt_config: (value, fallback = FAILED) => {
          const target = read(value)
          const part =
            target !== undefined && depth < MOST_NESTED_READS
              ? this.part(target, dirname(target), () => dirname(target), depth + 1)
              : undefined
          return part ? this.exposed(part) : typeof value === 'string' ? fallback : undefined
        },
        ...Object.fromEntries(
          [
            'file',
            'templatefile',
            'fileset',
            'read_tfvars_file',
            'sops_decrypt_file',
            'mark_as_read',
          ].map((name) => [name, readsFile]),
        ),
      }),
    )
  }

  exposed({ body, environment }: Part): Value {
    return new Namespace((name) =>
      name === 'locals'
        ? environment.lookup('local')
        : (evaluateArgument(body, name, environment) ?? new Unknown()),
    )
  }

  part(
    file: string,
    directory: string,
    includeDirectory: () => string,
    depth: number,
    includes?: Map<string, Part>,
  ): Part | undefined {
    const body = parseFile(this.tree, file)
    if (!body) return undefined
    if (body.broken) this.uncertain = true
    const locals = blockOf(body, 'locals')
    const names: Record<string, Value> = {
      local: new Namespace(
        memoised(
          (name) => (locals && evaluateArgument(locals, name, environment)) ?? new Unknown(),
        ),
        () => locals?.attributes.keys() ?? [],
      ),
      include: new Namespace((name) => {
        const included = includes?.get(name)
        return included ? this.exposed(included) : new Unknown()
      }),
    }
    const environment: Environment = {
      lookup: (name) => names[name] ?? new Unknown(),
      functions: this.functions(file, directory, includeDirectory, depth),
    }
    // Terragrunt evaluates every local of a file that it reads, so whatever they read counts.
    if (depth > 0) opened(environment.lookup('local'))
    return { body, environment }
  }
}

/** Evaluates everything, for the files that are read on the way. */
function touchAll(body: Body, environment: Environment): void {
  for (const attribute of body.attributes.values()) evaluate(attribute.expression, environment)
  for (const block of body.blocks) touchAll(block, environment)
}

export function isUnit(tree: Tree, directory: string): boolean {
  return tree.list(directory).includes(UNIT_FILE)
}

export function readUnit(tree: Tree, directory: string): Unit {
  const reader = new UnitReader(tree, directory)
  const included = new Map<string, Part>()
  const includes: string[] = []
  const own = reader.part(
    join(directory, UNIT_FILE),
    directory,
    () => (includes[0] ? dirname(includes[0]) : directory),
    0,
    included,
  )
  for (const block of own?.body.blocks.filter(({ type }) => type === 'include') ?? []) {
    const file = reader.pathOf(own && evaluateArgument(block, 'path', own.environment), directory)
    const part =
      file === undefined ? undefined : reader.part(file, directory, () => dirname(file), 0)
    if (file !== undefined) includes.push(file)
    if (part) included.set(block.labels[0] ?? '', part)
  }
  const parts = [...included.values(), own].filter(isDefined)
  for (const { body, environment } of parts) touchAll(body, environment)

  const settings = (
    type: string,
    name: string,
    inner = (block: Block): Block[] => [block],
  ): Value[] =>
    parts.flatMap(({ body, environment }) =>
      body.blocks
        .filter((block) => block.type === type)
        .flatMap(inner)
        .map((block) => evaluateArgument(block, name, environment))
        .filter(isDefined),
    )
  const paths = (values: Value[]): string[] =>
    values
      .flat()
      .map((value) => reader.pathOf(value, directory))
      .filter(isDefined)

  const source = settings('terraform', 'source').at(-1)
  const isLocal = typeof source === 'string' && (isLocalSource(source) || source.startsWith(ROOT))
  const sourceDirectory = isLocal ? reader.pathOf(source, directory) : undefined
  if (source instanceof Unknown) reader.uncertain = true
  const varFiles = ['required_var_files', 'optional_var_files'].flatMap((name) =>
    settings('terraform', name, (block) => block.blocks),
  )
  const inputs = parts.map(
    ({ body, environment }) => evaluateArgument(body, 'inputs', environment) ?? {},
  )
  const backendType = settings('remote_state', 'backend').at(-1)
  return {
    sourceDirectory,
    remoteSource:
      source === undefined || sourceDirectory !== undefined
        ? undefined
        : typeof source === 'string'
          ? source
          : '',
    includes,
    dependencies: paths([
      ...settings('dependency', 'config_path'),
      ...settings('dependencies', 'paths'),
    ]),
    reads: [...paths(varFiles), ...reader.reads],
    uncertain: reader.uncertain,
    backend:
      backendType === undefined
        ? undefined
        : { type: backendType, settings: settings('remote_state', 'config').at(-1) ?? {} },
    generated: settings('generate', 'contents'),
    inputs: inputs.every(isValueObject) ? Object.assign({}, ...inputs) : undefined,
  }
}

/** A path that one of Terragrunt's functions made, from the repository's root. Undefined for any other text. */
export function unitPath(value: string): string | undefined {
  return value.startsWith(ROOT) ? posix.relative(ROOT, value) : undefined
}
