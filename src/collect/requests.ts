import { join } from '../common/paths'
import { sha256 } from '../common/text'
import { LOCK_FILE } from '../engine/data-directory'
import type { PlanRequest } from '../engine/session'
import type { Json } from '../plan/json'
import type { Secrets } from '../plan/secrets'
import type { Configuration } from '../source/configuration'
import { evaluateArgument, NOTHING_KNOWN } from '../source/evaluate'
import { blocksOf, isLocalSource, parseFile } from '../source/module'
import { blockOf, literalOf, squeeze } from '../source/syntax'
import type { Tree } from '../source/tree'
import { isKnown, type Value } from '../source/values'
import { readSettings, varFilesOf } from '../source/variables'
import { readSources } from '../stacks/sources'
import { backendFiles, flagValues, type Stack, varFilesGiven } from '../stacks/stack'
import { backendIn } from '../stacks/state'

function downloadedModules(configuration: Configuration): string[] {
  const calls = configuration.modules().flatMap(({ source }) => [...source.declared.values()].filter((block) => block.type === 'module'))
  return calls
    .filter((call) => !isLocalSource(String(literalOf(call, 'source'))))
    .map((call) => ['source', 'version'].map((name) => call.attributes.get(name)?.text).join(' '))
}

function neededProviders(configuration: Configuration): string[] {
  return configuration
    .modules()
    .flatMap(({ source }) => [
      ...blocksOf(source, 'terraform').map((block) => squeeze(blockOf(block, 'required_providers')?.text)),
      ...[...source.declared.values(), ...blocksOf(source, 'provider')].map((block) =>
        block.type === 'module' ? '' : (block.labels[0]?.split('_')[0] ?? ''),
      ),
    ])
}

export function requestFor(tree: Tree, stack: Stack): PlanRequest {
  const sources = readSources(tree, stack)
  const { unit, configuration } = sources
  const downloaded = downloadedModules(configuration)
  const needs = [...new Set([...downloaded, ...neededProviders(configuration)])].sort()
  const engine = stack.tool ?? tree.list(stack.directory).some((name) => name.includes('tofu'))
  return {
    stack,
    isUnit: unit !== undefined,
    sourceDirectory: unit?.sourceDirectory,
    backend: backendIn(tree, stack, sources) as PlanRequest['backend'],
    downloadsModules: downloaded.length > 0,
    encryptsState: blocksOf(configuration.root.source, 'terraform').some((block) => blockOf(block, 'encryption')),
    providersKey: sha256(JSON.stringify([unit ? stack.name : engine, tree.read(join(stack.directory, LOCK_FILE)), needs])),
  }
}

/** Secrets in a stack's own files and settings. The engine's errors can quote them, and a failed plan marks nothing. */
export function learnFromSources(secrets: Secrets, tree: Tree, stack: Stack, sources = readSources(tree, stack)): void {
  const { configuration, variables } = sources
  const declarations = configuration.root.source.variables
  const learn = (name: string, value: Value | undefined): void => {
    const isSecret = ['sensitive', 'ephemeral'].some((mark) => literalOf(declarations.get(name), mark) === true)
    if (value !== undefined && isKnown(value)) secrets.learnFromVariable(name, value as Json, isSecret)
  }
  const pairs = [...flagValues(stack.planArgs, 'var'), ...stack.backendConfig].map((setting) => /^([^=]+)=(.*)$/s.exec(setting) ?? [])
  const backend = readSettings(
    tree,
    backendFiles(stack).map((file) => join(stack.directory, file)),
  )
  for (const [name, value] of [...variables(), ...backend]) learn(name, value)
  for (const [, name, value] of pairs) if (name) learn(name, value)
  for (const [name, declaration] of declarations) {
    learn(name, evaluateArgument(declaration, 'default', NOTHING_KNOWN))
    learn(name, stack.env[`TF_VAR_${name}`] ?? process.env[`TF_VAR_${name}`])
  }
  // In a file that does not parse, any value could be the secret one.
  for (const file of varFilesOf(tree, stack.directory, varFilesGiven(stack))) {
    if (parseFile(tree, file)?.broken)
      secrets.declare(
        tree
          .read(file)
          ?.replace(/^\s*"?[\w-]+"?\s*[=:]/gm, '')
          .match(/[^\s"',{}[\]]{4,}/g) ?? [],
      )
  }
}
