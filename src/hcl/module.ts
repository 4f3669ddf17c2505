// What the files of one module declare.
import { basename, join } from '../common/paths'
import type { Tree } from '../git/tree'
import { parseHcl } from './parse'
import { parseHclJson } from './parse-json'
import type { Attribute, Block, SourceFile } from './syntax'

/** What one module declares. */
export interface ModuleSource {
  /** Resources, data sources and module calls, by `aws_vpc.main`, `data.aws_vpc.main` or `module.network`. */
  declared: Map<string, Block>
  variables: Map<string, Block>
  outputs: Map<string, Block>
  locals: Map<string, Attribute>
  /** Everything else: `terraform`, `provider`, `moved`, `removed`, `import`. */
  others: Block[]
  files: string[]
  /** Files that do not parse. What they declare is not known. */
  brokenFiles: string[]
}

export const MODULE_FILE = /\.(?:tf|tofu)(?:\.json)?$/
const OVERRIDE_FILE = /(?:^|[_/])override\.(?:tf|tofu)(?:\.json)?$/
const UNREADABLE: SourceFile = { attributes: new Map(), blocks: [], broken: true }

const parsed = new Map<string, Map<string, SourceFile>>()

/** Base and head mostly agree, so each version of a file is parsed once. */
export function parseFile(
  tree: Tree,
  file: string,
  dialect?: 'terragrunt',
): SourceFile | undefined {
  const text = tree.read(file)
  if (text === undefined) return undefined
  const versions = parsed.getOrInsertComputed(file, () => new Map<string, SourceFile>())
  return versions.getOrInsertComputed(text, () =>
    file.endsWith('.json') ? parseHclJson(text, file, dialect) : parseHcl(text, file),
  )
}

export function emptyModule(): ModuleSource {
  return {
    declared: new Map(),
    variables: new Map(),
    outputs: new Map(),
    locals: new Map(),
    others: [],
    files: [],
    brokenFiles: [],
  }
}

/** Terraform ignores `.tofu` files, and OpenTofu lets them replace the `.tf` file of the same name. */
function moduleFiles(tree: Tree, directory: string, readsTofuFiles: boolean): string[] {
  const names = tree
    .list(directory)
    .filter((name) => MODULE_FILE.test(name) && !name.startsWith('.'))
  const isRead = (name: string): boolean =>
    /\.tofu(?:\.json)?$/.test(name)
      ? readsTofuFiles
      : !(readsTofuFiles && names.includes(name.replace(/\.tf(?=(?:\.json)?$)/, '.tofu')))
  return names.filter(isRead).map((name) => join(directory, name))
}

/** A block of an override file replaces the attributes, and the types of nested block, that it sets. */
function overridden(first: Block, override: Block): Block {
  const { type, labels, file, line } = first
  const isKept = (inner: Block): boolean =>
    !override.blocks.some((other) => other.type === inner.type)
  return {
    type,
    labels,
    file,
    line,
    text: first.text + override.text,
    attributes: new Map([...first.attributes, ...override.attributes]),
    blocks: [...first.blocks.filter(isKept), ...override.blocks],
  }
}

function declare(blocks: Map<string, Block>, name: string, block: Block): void {
  const first = blocks.get(name)
  blocks.set(name, first ? overridden(first, block) : block)
}

function addBlock(module: ModuleSource, block: Block): void {
  const name = block.labels.join('.')
  if (block.type === 'resource') declare(module.declared, name, block)
  else if (block.type === 'data' || block.type === 'module')
    declare(module.declared, `${block.type}.${name}`, block)
  else if (block.type === 'variable') declare(module.variables, name, block)
  else if (block.type === 'output') declare(module.outputs, name, block)
  else if (block.type === 'locals')
    for (const [local, attribute] of block.attributes) module.locals.set(local, attribute)
  else module.others.push(block)
}

const modules = new WeakMap<Tree, Map<string, ModuleSource>>()

/**
 * Terragrunt lays a unit's files over its source, so a module can span folders, and a later file
 * replaces one of the same name. The result is shared by all who ask, and must not be changed.
 */
export function readModule(
  tree: Tree,
  directories: string[],
  readsTofuFiles: boolean,
): ModuleSource {
  const all = directories.flatMap((directory) => moduleFiles(tree, directory, readsTofuFiles))
  const files = [...new Map(all.map((file) => [basename(file), file])).values()]
  const known = modules.getOrInsertComputed(tree, () => new Map())
  return known.getOrInsertComputed(files.join('\n'), () => moduleOf(tree, files))
}

function moduleOf(tree: Tree, files: string[]): ModuleSource {
  const module = emptyModule()
  module.files = files.toSorted(
    (a, b) => Number(OVERRIDE_FILE.test(a)) - Number(OVERRIDE_FILE.test(b)),
  )
  for (const file of module.files) {
    const { blocks, broken } = parseFile(tree, file) ?? UNREADABLE
    if (broken) module.brokenFiles.push(file)
    for (const block of blocks) addBlock(module, block)
  }
  return module
}

export function blocksOf(module: ModuleSource | undefined, type: string): Block[] {
  return module?.others.filter((block) => block.type === type) ?? []
}

/** The `backend` or `cloud` block. An override file's comes last, and wins. */
export function backendOf(module: ModuleSource | undefined): Block | undefined {
  return blocksOf(module, 'terraform')
    .flatMap((block) => block.blocks)
    .findLast((block) => block.type === 'backend' || block.type === 'cloud')
}

export function isLocalSource(source: string): boolean {
  return /^\.\.?(?:[/\\]|$)/.test(source)
}
