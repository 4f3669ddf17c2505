import { isDefined, once, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname, isInside, join } from '../common/paths'
import { codeList } from '../common/prose'
import type { Tree, WorkingTree } from '../git/tree'
import { Configuration, type ConfigurationOptions } from '../hcl/configuration'
import { MODULE_FILE } from '../hcl/module'
import { isUnit, readUnit, type Unit } from '../hcl/terragrunt'
import type { Value } from '../hcl/values'
import { readSettings, varFilesOf } from '../hcl/variables'
import { backendFiles, type Stack, varFilesGiven } from './stack'

/** A file that an engine reads from a module's folder, or is given by a flag. */
export const ENGINE_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\.hcl(?:\.json)?$|\.tfbackend$/

function hasModuleFiles(tree: Tree, directory: string): boolean {
  return tree.list(directory).some((name) => MODULE_FILE.test(name))
}

export function couldBeStack(tree: Tree, directory: string): boolean {
  return hasModuleFiles(tree, directory) || isUnit(tree, directory)
}

/** One stack's files at one commit. */
export interface StackSources {
  unit: Unit | undefined
  configuration: Configuration
  /** The values that its files give to root variables. */
  variables(): Map<string, Value>
}

/** Whether the changed files include one that a Terragrunt unit's settings come from. */
export function editsUnit(
  changed: string[],
  stack: Stack,
  sources: StackSources | undefined,
): boolean {
  const settings = sources?.unit && [...sources.unit.includes, ...sources.unit.reads]
  return changed.some(
    (file) =>
      settings &&
      (settings.includes(file) || (isInside(file, stack.directory) && !MODULE_FILE.test(file))),
  )
}

export function readSources(
  tree: Tree,
  stack: Stack,
  extra?: Pick<ConfigurationOptions, 'summary' | 'installed'>,
): StackSources {
  const own = stack.unitSource ?? stack.directory
  const unit = isUnit(tree, own) ? readUnit(tree, stack.directory, own) : undefined
  const configuration = new Configuration({
    ...extra,
    tree,
    directories: [unit?.sourceDirectory === own ? undefined : unit?.sourceDirectory, own].filter(
      isDefined,
    ),
    rootIsDownloaded: unit?.remoteSource !== undefined,
    readsTofuFiles: stack.tool !== 'terraform',
  })
  // What Terragrunt generates is not read, so its absence from the files says nothing.
  if (
    !extra?.summary &&
    unit?.generated.some(
      (text) => typeof text === 'string' && /^\s*(?:resource|module)\s+"/m.test(text),
    )
  )
    configuration.root.complete = false
  const variables = once(
    () =>
      new Map([
        ...Object.entries(unit?.inputs ?? {}),
        ...readSettings(tree, varFilesOf(tree, stack.directory, varFilesGiven(stack))),
      ]),
  )
  return { unit, configuration, variables }
}

/** An engine reads only what is on disk, so a sparse checkout must hold all of a stack. */
export function requireOnDisk(tree: WorkingTree, stack: Stack): void {
  const absent = tree.absentFiles()
  if (absent.length === 0) return
  const { unit, configuration } = readSources(tree, stack)
  const folders = new Set([stack.directory, ...configuration.modules().map((one) => one.directory)])
  const files = new Set([
    ...[...varFilesGiven(stack), ...backendFiles(stack)].map((file) => join(stack.directory, file)),
    ...(unit?.includes ?? []),
    ...(unit?.reads ?? []),
  ])
  const isNeeded = (file: string): boolean =>
    files.has(file) || (folders.has(dirname(file)) && ENGINE_FILE.test(file))
  const missing = unique(absent.filter(isNeeded).map(dirname))
  if (missing.length > 0) {
    throw new ReviewError(
      `The sparse checkout leaves out files of this stack, in ${codeList(missing)}. Add those folders to it.`,
    )
  }
}
