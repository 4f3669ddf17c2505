// Which state a stack reads.
import { sha256 } from '../common/bytes'
import { join } from '../common/paths'
import type { Tree } from '../git/tree'
import { type Environment, evaluateBody, NOTHING_KNOWN, withNames } from '../hcl/evaluate'
import { backendOf, emptyModule } from '../hcl/module'
import { parseHcl } from '../hcl/parse'
import type { Block } from '../hcl/syntax'
import { unitPath } from '../hcl/terragrunt'
import { FAILED, isKnown, isValueObject, member, type Value, type ValueObject } from '../hcl/values'
import { readSettings } from '../hcl/variables'
import { type Json, type JsonObject, valueAt } from '../plan/json'
import type { StackSources } from './sources'
import type { Stack } from './stack'

export interface Backend {
  type: string
  settings: ValueObject
}

export interface StateLocation {
  /** Equal for one state. It is a digest, since a backend's address can hold a password. */
  key: string
  /** The settings that name it, as far as they are safe to show. */
  label: { backend: string; settings: [name: string, value: string][] }
}

/** The settings that must be known, and those that tell states apart where they are set. */
const IDENTIFYING: Record<string, [string[], string[]]> = {
  local: [[], ['path', 'workspace_dir']],
  s3: [
    ['bucket', 'key'],
    ['endpoint', 'endpoints.s3'],
  ],
  gcs: [['bucket'], ['prefix']],
  azurerm: [['storage_account_name', 'container_name', 'key'], []],
  consul: [['path'], ['address', 'datacenter']],
  http: [['address'], []],
  pg: [['conn_str'], ['schema_name', 'table_name']],
  kubernetes: [['secret_suffix'], ['namespace', 'host', 'config_context', 'config_path']],
  cos: [['bucket'], ['prefix', 'key']],
  oss: [['bucket'], ['prefix', 'key']],
  oci: [['namespace', 'bucket'], ['key']],
  cloud: [['organization'], ['hostname', 'workspaces.name', 'workspaces.prefix']],
}
const SAFE_TO_SHOW =
  /^(?:bucket|key|prefix|path|storage_account_name|container_name|organization|workspaces\.name|secret_suffix|schema_name)$/

function settingAt(settings: ValueObject, name: string): Value {
  const value = name
    .split('.')
    .reduce<Value>(
      (outer, step) => member(Array.isArray(outer) ? (outer[0] ?? null) : outer, step),
      settings,
    )
  return value === FAILED || value === '' ? null : value
}

/** Undefined where the settings that matter are not known. */
export function locate(
  { type, settings }: Backend,
  directory: string,
  workspace = 'default',
): StateLocation | undefined {
  const kind = type === 'remote' ? 'cloud' : type
  const [required, optional] = IDENTIFYING[kind] ?? []
  if (!required || !optional) return undefined
  const names = [
    ...required,
    ...optional,
    ...(kind === 's3' && workspace !== 'default' ? ['workspace_key_prefix'] : []),
  ]
  const values = Object.fromEntries(names.map((name) => [name, settingAt(settings, name)]))
  if (!isKnown(values) || required.some((name) => values[name] === null)) return undefined
  const shown: JsonObject = { ...(values as JsonObject) }
  if (kind === 'local') {
    const file = String(
      workspace === 'default'
        ? (shown.path ?? 'terraform.tfstate')
        : (shown.workspace_dir ?? 'terraform.tfstate.d'),
    )
    Object.assign(shown, {
      path: unitPath(file) ?? (/^(?:\/|\w:)/.test(file) ? file : join(directory, file)),
      workspace_dir: null,
    })
  }
  const named = Object.entries(shown).filter(
    ([name, value]) => value !== null && SAFE_TO_SHOW.test(name),
  )
  const labelled = named.map(([name, value]): [string, string] => [name, String(value)])
  if (workspace !== 'default') labelled.push(['workspace', workspace])
  return {
    key: sha256(
      JSON.stringify([kind, shown, valueAt(shown as Json, ['workspaces.name']) ?? workspace]),
    ),
    label: { backend: kind, settings: labelled },
  }
}

function fromBlock(block: Block | undefined, environment: Environment): Backend {
  return {
    type: block?.type === 'cloud' ? 'cloud' : (block?.labels[0] ?? 'local'),
    settings: block ? evaluateBody(block, environment) : {},
  }
}

/** The backend as the files give it, without running `init`. */
export function backendIn(
  tree: Tree,
  stack: Stack,
  { unit, configuration, variables }: StackSources,
): Backend | undefined {
  if (unit?.backend) {
    const { type, settings } = unit.backend
    return typeof type === 'string' && isValueObject(settings) ? { type, settings } : undefined
  }
  if (
    unit?.generated.some((contents) => typeof contents !== 'string') ||
    (unit && (unit.uncertain || unit.remoteSource !== undefined) && unit.generated.length === 0)
  )
    return undefined
  const generated = (unit?.generated ?? []).flatMap(
    (contents) => parseHcl(String(contents), '').blocks,
  )
  const block = backendOf({
    ...emptyModule(),
    others: [...configuration.root.source.others, ...generated],
  })
  const usesVariables = block?.text.includes('var.') ?? false
  const backend = fromBlock(
    block,
    usesVariables
      ? withNames(NOTHING_KNOWN, { var: Object.fromEntries(variables()) })
      : NOTHING_KNOWN,
  )
  for (const setting of stack.backendConfig) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? []
    Object.assign(
      backend.settings,
      name
        ? { [name.trim()]: value }
        : Object.fromEntries(readSettings(tree, [join(stack.directory, setting)])),
    )
  }
  return backend
}

export function workspaceOf(stack: Stack): string | undefined {
  return stack.workspace ?? stack.env.TF_WORKSPACE
}

export function stateIn(
  tree: Tree,
  stack: Stack,
  sources: StackSources,
): StateLocation | undefined {
  const backend = backendIn(tree, stack, sources)
  return backend && locate(backend, stack.directory, workspaceOf(stack))
}
