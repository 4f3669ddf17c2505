// What a stack's sources say about how to initialise it, before any engine has run.
import { sha256 } from '../common/bytes'
import { unique } from '../common/collections'
import { join } from '../common/paths'
import type { Tree } from '../git/tree'
import type { Configuration } from '../hcl/configuration'
import { blocksOf, isLocalSource } from '../hcl/module'
import { blockOf, literalOf, squeeze } from '../hcl/syntax'
import { isUnit, readUnit, unitFileIn } from '../hcl/terragrunt'
import { isKnown } from '../hcl/values'
import type { Json } from '../plan/json'
import { readSources } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import { backendIn } from '../stacks/state'
import type { Overlay } from './copy'
import { LOCK_FILE } from './data-directory'

/** A stack, with all that the engine has to know to plan it. */
export interface PlanRequest {
  stack: Stack
  isUnit: boolean
  /** The folder in the repository that a Terragrunt unit's module comes from. */
  sourceDirectory: string | undefined
  /** The units that Terragrunt may initialise to read this one's dependencies. */
  dependencies: string[]
  /** The unit or a file that it includes has an `exclude` block. */
  mayBeExcluded: boolean
  backend: { type: string; settings: Json } | undefined
  isBackendKnown: boolean
  downloadsModules: boolean
  encryptsState: boolean
  usesCwd: boolean
  /** Equal for stacks that need the same providers. */
  providersKey: string
  /** The user asked for this very folder. */
  isNamed?: boolean
  /** A state file's text to plan against, without opening the backend. Empty for an empty state. */
  privateState?: string
  /** The stack is planned in a private copy of the repository, with these files exchanged. */
  files?: Overlay
  /** Those files are the base commit's, so nothing of the checkout may be read. */
  isBase?: boolean
}

function downloadedModules(configuration: Configuration): string[] {
  return configuration
    .modules()
    .flatMap(({ source }) => [...source.declared.values()])
    .filter(
      (block) => block.type === 'module' && !isLocalSource(String(literalOf(block, 'source'))),
    )
    .map((call) => ['source', 'version'].map((name) => call.attributes.get(name)?.text).join(' '))
}

/** The providers that are required by name, and those that blocks imply, as `aws_vpc` does `aws`. */
function neededProviders(configuration: Configuration): string[] {
  return configuration.modules().flatMap(({ source }) => {
    const required = blocksOf(source, 'terraform').map((block) =>
      squeeze(blockOf(block, 'required_providers')?.text),
    )
    const implied = [...source.declared.values(), ...blocksOf(source, 'provider')]
      .filter((block) => block.type !== 'module')
      .map((block) => block.labels[0]?.split('_')[0] ?? '')
    return [...required, ...implied]
  })
}

function withTheirDependencies(tree: Tree, units: string[]): string[] {
  const found = new Set(units)
  // A set's iterator also visits what is added on the way.
  for (const directory of found) {
    if (!isUnit(tree, directory)) continue
    for (const dependency of readUnit(tree, directory).dependencies) found.add(dependency)
  }
  return [...found]
}

/** Whether the text of any module of a configuration holds these words. */
export function mentions(tree: Tree, configuration: Configuration, words: string): boolean {
  const files = configuration.modules().flatMap(({ source }) => source.files)
  return files.some((file) => tree.read(file)?.includes(words))
}

export function planRequestFor(tree: Tree, stack: Stack): PlanRequest {
  const sources = readSources(tree, stack)
  const { unit, configuration } = sources
  const runsTerragrunt = unit !== undefined || stack.generatedBy !== undefined
  const downloaded = downloadedModules(configuration)
  const needs = unique([...downloaded, ...neededProviders(configuration)]).sort()
  const engine = stack.tool ?? tree.list(stack.directory).some((name) => name.includes('tofu'))
  const lock = tree.read(join(stack.directory, LOCK_FILE))
  const backend = backendIn(tree, stack, sources)
  const unitFiles = [
    unitFileIn(tree, stack.unitSource ?? stack.directory) ?? '',
    ...(unit?.includes ?? []),
  ]
  const hasExclude = (file: string): boolean => /\bexclude\b/.test(tree.read(file) ?? 'exclude')
  return {
    stack,
    isUnit: runsTerragrunt,
    sourceDirectory: unit?.sourceDirectory,
    dependencies: withTheirDependencies(tree, unit?.dependencies ?? []),
    mayBeExcluded: runsTerragrunt && unitFiles.some(hasExclude),
    backend: backend as PlanRequest['backend'],
    isBackendKnown: backend !== undefined && isKnown(backend.settings),
    downloadsModules: downloaded.length > 0,
    encryptsState: blocksOf(configuration.root.source, 'terraform').some((block) =>
      blockOf(block, 'encryption'),
    ),
    usesCwd: mentions(tree, configuration, 'path.cwd'),
    providersKey: sha256(JSON.stringify([runsTerragrunt ? stack.name : engine, lock, needs])),
  }
}
