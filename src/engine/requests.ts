import { sha256 } from '../common/bytes'
import { join } from '../common/paths'
import type { Tree } from '../git/tree'
import type { Configuration } from '../hcl/configuration'
import { blocksOf, isLocalSource } from '../hcl/module'
import { blockOf, literalOf, squeeze } from '../hcl/syntax'
import { readSources } from '../stacks/sources'
import { type Stack } from '../stacks/stack'
import { backendIn } from '../stacks/state'
import { LOCK_FILE } from './data-directory'
import type { PlanRequest } from './session'

function downloadedModules(configuration: Configuration): string[] {
  const calls = configuration
    .modules()
    .flatMap(({ source }) =>
      [...source.declared.values()].filter((block) => block.type === 'module'),
    )
  return calls
    .filter((call) => !isLocalSource(String(literalOf(call, 'source'))))
    .map((call) => ['source', 'version'].map((name) => call.attributes.get(name)?.text).join(' '))
}

function neededProviders(configuration: Configuration): string[] {
  return configuration
    .modules()
    .flatMap(({ source }) => [
      ...blocksOf(source, 'terraform').map((block) =>
        squeeze(blockOf(block, 'required_providers')?.text),
      ),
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
    encryptsState: blocksOf(configuration.root.source, 'terraform').some((block) =>
      blockOf(block, 'encryption'),
    ),
    providersKey: sha256(
      JSON.stringify([
        unit ? stack.name : engine,
        tree.read(join(stack.directory, LOCK_FILE)),
        needs,
      ]),
    ),
  }
}
