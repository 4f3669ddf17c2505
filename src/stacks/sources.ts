import { isDefined, once } from '../common/collections'
import { isInside } from '../common/paths'
import type { Tree } from '../git/tree'
import { Configuration, type ConfigurationOptions } from '../hcl/configuration'
import { MODULE_FILE } from '../hcl/module'
import { isUnit, readUnit, type Unit } from '../hcl/terragrunt'
import type { Value } from '../hcl/values'
import { readSettings, varFilesOf } from '../hcl/variables'
import { type Stack, varFilesGiven } from './stack'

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
  const unit = isUnit(tree, stack.directory) ? readUnit(tree, stack.directory) : undefined
  const configuration = new Configuration({
    ...extra,
    tree,
    directories: [
      unit?.sourceDirectory === stack.directory ? undefined : unit?.sourceDirectory,
      stack.directory,
    ].filter(isDefined),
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
