// What a Terragrunt unit, or a `terragrunt.stack.hcl`, is made of.
import { isDefined, unique } from '../common/collections'
import { basename, dirname, fromRoot, isInside, join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import { evaluateArgument, evaluateBody } from './evaluate'
import { isLocalSource } from './module'
import { absolutePath, pathFrom, type PathPattern, patternsOf } from './paths'
import type { Block } from './syntax'
import { type Included, type Part, TerragruntReader } from './terragrunt-files'
import { outlinesOf } from './text'
import {
  FAILED,
  isValueObject,
  leavesOf,
  member,
  Unknown,
  type Value,
  type ValueObject,
} from './values'

export const UNIT_FILE = 'terragrunt.hcl'
const UNIT_FILES = [`${UNIT_FILE}.json`, UNIT_FILE]
/** How a source starts that is downloaded: `git::`, `tfr://`, `git@`, `github.com/`. */
const REMOTE_SOURCE = /^(?:\w+::|(?!file:)\w+:\/\/|\w+@|[\w-]+(?:\.[\w-]+)+\/)/

export interface DependencyBlock {
  name: string
  /** The other unit's folder. Undefined where it cannot be worked out. */
  directory: string | undefined
  block: Block
}

export interface Unit {
  /** The module's folder, where the unit's source is in the repository. */
  sourceDirectory: string | undefined
  /** The folders that a source may be which is only partly known. */
  mayCall: PathPattern[]
  /** A source that is downloaded. Empty where it cannot be worked out. */
  remoteSource: string | undefined
  includes: string[]
  /** Every other file or folder that its settings come from. */
  reads: string[]
  /** What it reads by a path that is not all known. */
  mayRead: PathPattern[]
  /** Whether there is any such path. */
  uncertain: boolean
  /** The files whose text its `generate` blocks copy. They are parts of a module, and no stack. */
  fragments: string[]
  /** The folders of the units that it runs after. */
  dependencies: string[]
  dependencyBlocks: DependencyBlock[]
  /** Terragrunt surely leaves it out of a plan, by `exclude` or `skip`. */
  isExcluded: boolean
  backend: { type: Value; settings: Value } | undefined
  /** The text of its `generate` blocks, which hold the backend where `remote_state` does not. */
  generated: Value[]
  /** Undefined where it is not known which inputs there are. */
  inputs: ValueObject | undefined
  /** Whether `extra_arguments` may give variables, which would beat the inputs. */
  passesVariables: boolean
}

export function isUnitFile(file: string): boolean {
  return UNIT_FILES.includes(basename(file))
}

/** The path of a folder's `terragrunt.hcl` or `terragrunt.hcl.json`. */
export function unitFileIn(tree: Tree, directory: string): string | undefined {
  const names = tree.list(directory)
  const name = UNIT_FILES.find((one) => names.includes(one))
  return name && join(directory, name)
}

export function isUnit(tree: Tree, directory: string): boolean {
  return unitFileIn(tree, directory) !== undefined
}

/** A unit's own file and the included ones that are merged into it. A later one wins. */
function mergedParts({ own, includes }: Included): Part[] {
  const merged = [...includes.values()].filter(({ strategy }) => strategy !== 'no_merge')
  return [...merged, own].filter(isDefined)
}

/** Each block of a type with its values, and each attribute that stands in for such a block. */
function settingsOf(parts: Part[], type: string): { block?: Block; values: Value }[] {
  return parts.flatMap(({ body, environment }) => {
    if (body.attributes.has(type))
      return { values: evaluateArgument(body, type, environment) ?? null }
    const blocks = body.blocks.filter((block) => block.type === type)
    return blocks.map((block) => ({ block, values: evaluateBody(block, environment) }))
  })
}

/** What the blocks of a type give one attribute, where they set it. */
function valuesOf(parts: Part[], type: string, name: string): Value[] {
  const values = settingsOf(parts, type).map(({ values }) => member(values, name))
  return values.filter((value) => value !== FAILED && value !== null)
}

/** A deep merge joins lists and maps by rules of its own, so what both sides set is left unknown. */
function inputsOf(included: Included): ValueObject | undefined {
  const isDeep = [...included.includes.values()].some(
    ({ strategy }) => strategy !== null && strategy !== 'shallow' && strategy !== 'no_merge',
  )
  const inputs = new Map<string, Value>()
  for (const { values } of settingsOf(mergedParts(included), 'inputs')) {
    if (!isValueObject(values)) return undefined
    for (const [name, value] of Object.entries(values)) {
      const isJoined = isDeep && inputs.has(name) && (typeof value === 'object' || !value)
      inputs.set(name, isJoined ? new Unknown() : value)
    }
  }
  return Object.fromEntries(inputs)
}

function isDownloaded(source: Value): boolean {
  return outlinesOf(source).every(([start = '']) => REMOTE_SOURCE.test(start))
}

/** The folder that a `source` names. One that is only partly known is noted as read. */
function localSource(
  tree: Tree,
  reader: TerragruntReader,
  directory: string,
  source: Value,
): string | undefined {
  if (isDownloaded(source)) return undefined
  if (typeof source !== 'string') return reader.read(source, directory)
  const folder = pathFrom(tree, directory, source.replace(/^file:\/\/|\?.*$/g, ''))
  const isThere = folder !== undefined && (isLocalSource(source) || tree.list(folder).length > 0)
  return isThere ? folder : undefined
}

/** Notes the files that are named in `extra_arguments` and hooks, or handed on as inputs. */
function noteHandedOn(tree: Tree, reader: TerragruntReader, parts: Part[], unit: string): void {
  const inner = (type: string, name: string): Value[] =>
    valuesOf(parts, 'terraform', type)
      .flat()
      .map((block) => member(block, name))
  for (const name of ['required_var_files', 'optional_var_files']) {
    for (const file of leavesOf(inner('extra_arguments', name))) reader.read(file)
  }
  reader.readArguments(inner('extra_arguments', 'arguments'))
  reader.readArguments([...inner('before_hook', 'execute'), ...inner('after_hook', 'execute')])
  const inputs = settingsOf(parts, 'inputs').map(({ values }) => values)
  const root = absolutePath(tree, '.')
  for (const value of leavesOf([inputs, inner('extra_arguments', 'env_vars')])) {
    if (!outlinesOf(value).some(([start]) => start?.startsWith(root))) continue
    // A folder around the unit, such as the repository's root, is only the start of other paths.
    const patterns = patternsOf(tree, unit, value)
    reader.note(patterns.filter(({ path, rest }) => rest !== undefined || !isInside(unit, path)))
  }
}

function isExcluded(parts: Part[]): boolean {
  const exclude = settingsOf(parts, 'exclude').at(-1)?.values ?? null
  const actions = leavesOf(member(exclude, 'actions'))
  const coversPlan = ['plan', 'all', 'all_except_output'].some((name) => actions.includes(name))
  const skips = settingsOf(parts.slice(-1), 'skip').at(-1)?.values === true
  return skips || (member(exclude, 'if') === true && coversPlan)
}

/** A `generate` block replaces an included one of the same name. */
function generatedBy(parts: Part[]): Value[] {
  const byName = new Map<string | undefined, Value>()
  for (const { block, values } of settingsOf(parts, 'generate')) {
    if (block) byName.set(block.labels[0], values)
    else if (!isValueObject(values)) byName.set(undefined, values)
    else for (const [name, one] of Object.entries(values)) byName.set(name, one)
  }
  const enabled = [...byName.values()].filter((one) => member(one, 'disable') !== true)
  return enabled.map((one) => member(one, 'contents'))
}

function exactPaths(patterns: PathPattern[]): string[] {
  return patterns.filter(({ rest }) => !rest).map(({ path }) => path)
}

/** `from` is the folder that a generated unit is copied from. */
export function readUnit(tree: Tree, directory: string, from = directory): Unit {
  const reader = new TerragruntReader(tree, directory)
  const included = reader.withIncludes(unitFileIn(tree, from) ?? join(from, UNIT_FILE))
  const parts = mergedParts(included)
  const folderOf = (value: Value): string | undefined => {
    const path = typeof value === 'string' ? pathFrom(tree, directory, value) : undefined
    return path !== undefined && isUnitFile(path) ? dirname(path) : path
  }
  const dependencyBlocks = settingsOf(parts, 'dependency').flatMap(({ block, values }) => {
    const name = block?.labels[0] ?? ''
    return block ? { name, directory: folderOf(member(values, 'config_path')), block } : []
  })
  const others = leavesOf(valuesOf(parts, 'dependencies', 'paths')).map(folderOf)
  const source = valuesOf(parts, 'terraform', 'source').at(-1) ?? null
  const sourceDirectory = localSource(tree, reader, directory, source)
  const isRemote = source !== null && sourceDirectory === undefined
  const state = settingsOf(parts, 'remote_state').at(-1)?.values
  const engineBlocks = parts.flatMap(({ body }) =>
    body.blocks.filter(({ type }) => type === 'terraform'),
  )
  noteHandedOn(tree, reader, parts, directory)

  const includes = [...included.includes.values()].map(({ file }) => file)
  const reads = exactPaths(reader.reads).filter((path) => !includes.includes(path))
  const mayRead = reader.reads.filter(({ rest }) => rest)
  return {
    sourceDirectory,
    mayCall:
      source instanceof Unknown && !isDownloaded(source) ? patternsOf(tree, directory, source) : [],
    remoteSource: isRemote ? textOrEmpty(source) : undefined,
    includes,
    reads,
    mayRead,
    uncertain: mayRead.length > 0,
    fragments: reads.filter((file) => /\.(?:tf|tofu)$/.test(file)),
    dependencies: unique(
      [...dependencyBlocks.map((one) => one.directory), ...others].filter(isDefined),
    ),
    dependencyBlocks,
    isExcluded: isExcluded(parts),
    backend: state ? { type: member(state, 'backend'), settings: configOf(state) } : undefined,
    generated: generatedBy(parts),
    inputs: inputsOf(included),
    passesVariables: engineBlocks.some(({ text }) => /var[-_]file|-var\b|TF_VAR_/.test(text)),
  }
}

function textOrEmpty(value: Value): string {
  return typeof value === 'string' ? value : ''
}

function configOf(state: Value): Value {
  return isValueObject(state) ? (state.config ?? {}) : state
}

/** A `unit` or `stack` block of a `terragrunt.stack.hcl`. What is not known is undefined. */
export interface StackFileEntry {
  kind: 'unit' | 'stack'
  name: string
  source: string | undefined
  /** The source's folder, where that is in the repository. */
  sourceDirectory: string | undefined
  path: string | undefined
  /** It is generated beside the file, and not under `.terragrunt-stack`. */
  isOutside: boolean
}

export interface StackFile {
  entries: StackFileEntry[]
  reads: string[]
  mayRead: PathPattern[]
  uncertain: boolean
}

/** `directory` is where a nested stack's file is copied to. */
export function readStackFile(tree: Tree, file: string, directory = dirname(file)): StackFile {
  const reader = new TerragruntReader(tree, directory)
  const parts = mergedParts(reader.withIncludes(file))
  const entries = (['unit', 'stack'] as const).flatMap((kind) =>
    settingsOf(parts, kind).map(({ block, values }) => ({
      kind,
      name: block?.labels[0] ?? '',
      source: textOrEmpty(member(values, 'source')) || undefined,
      sourceDirectory: localSource(tree, reader, dirname(file), member(values, 'source')),
      path: textOrEmpty(member(values, 'path')) || undefined,
      isOutside: member(values, 'no_dot_terragrunt_stack') === true,
    })),
  )
  const mayRead = reader.reads.filter(({ rest }) => rest)
  return { entries, reads: exactPaths(reader.reads), mayRead, uncertain: mayRead.length > 0 }
}

/** An absolute path that lies in the repository, from its root. Undefined for any other text. */
export function unitPath(value: string, root?: string): string | undefined {
  const file = root !== undefined && /^(?:\/|\w:)/.test(value) ? fromRoot(root, value) : '..'
  return leavesRoot(file) ? undefined : file
}
