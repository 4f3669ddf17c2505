// Which state a stack reads.
import { sha256 } from '../common/bytes'
import { join } from '../common/paths'
import type { Tree } from '../git/tree'
import { type Environment, evaluateBody, NOTHING_KNOWN, withNames } from '../hcl/evaluate'
import { backendOf, emptyModule } from '../hcl/module'
import { parseHcl } from '../hcl/parse'
import type { Block } from '../hcl/syntax'
import { type Unit, unitPath } from '../hcl/terragrunt'
import { FAILED, isKnown, isValueObject, member, type Value, type ValueObject } from '../hcl/values'
import { readSettings } from '../hcl/variables'
import type { JsonObject } from '../plan/json'
import type { StackSources } from './sources'
import type { Stack } from './stack'

/** A backend's type, such as `s3`, with its settings as far as they are known. */
export interface Backend {
  type: string
  settings: ValueObject
}

/** Where one state is kept. */
export interface StateLocation {
  /** Equal for one state. It is a digest, since a backend's address can hold a password. */
  key: string
  /** The settings that name it, as far as they are safe to show. */
  label: { backend: string; settings: [name: string, value: string][] }
}

interface IdentifyingSettings {
  /** Without these there is no state. */
  required: string[]
  /** These tell states apart where they are set. */
  optional: string[]
}

const IDENTIFYING: Record<string, IdentifyingSettings> = {
  local: { required: [], optional: ['path', 'workspace_dir'] },
  s3: { required: ['bucket', 'key'], optional: ['endpoint', 'endpoints.s3'] },
  gcs: { required: ['bucket'], optional: ['prefix'] },
  azurerm: { required: ['storage_account_name', 'container_name', 'key'], optional: [] },
  consul: { required: ['path'], optional: ['address', 'datacenter'] },
  http: { required: ['address'], optional: [] },
  pg: { required: ['conn_str'], optional: ['schema_name', 'table_name'] },
  kubernetes: {
    required: ['secret_suffix'],
    optional: ['namespace', 'host', 'config_context', 'config_path'],
  },
  cos: { required: ['bucket'], optional: ['prefix', 'key'] },
  oss: { required: ['bucket'], optional: ['prefix', 'key'] },
  oci: { required: ['namespace', 'bucket'], optional: ['key'] },
  cloud: {
    required: ['organization'],
    optional: ['hostname', 'workspaces.name', 'workspaces.prefix'],
  },
}
const SAFE_TO_SHOW =
  /^(?:bucket|key|prefix|path|storage_account_name|container_name|organization|workspaces\.name|secret_suffix|schema_name)$/

/** The `remote` backend and the `cloud` block reach the same workspaces. */
function kindOf(type: string): string {
  return type === 'remote' ? 'cloud' : type
}

/** The settings that say which state a backend of this type reads. None for an unknown type. */
export function identifyingSettings(type: string): IdentifyingSettings {
  const kind = kindOf(type)
  return (Object.hasOwn(IDENTIFYING, kind) && IDENTIFYING[kind]) || { required: [], optional: [] }
}

/** Whether some backend finds its state by a setting of this name, such as `bucket`. */
export function namesState(setting: string): boolean {
  return Object.values(IDENTIFYING).some(({ required, optional }) =>
    [...required, ...optional].some((name) => name.split('.')[0] === setting),
  )
}

function settingAt(settings: ValueObject, name: string): Value {
  let value: Value = settings
  for (const step of name.split('.')) {
    value = member(Array.isArray(value) ? (value[0] ?? null) : value, step)
  }
  return value === FAILED || value === '' ? null : value
}

/** The file of a local state, or for a workspace the folder that holds it. */
function localPath(
  values: JsonObject,
  directory: string,
  workspace: string,
  root?: string,
): string {
  const file = String(
    workspace === 'default'
      ? (values.path ?? 'terraform.tfstate')
      : (values.workspace_dir ?? 'terraform.tfstate.d'),
  )
  return /^(?:\/|\w:)/.test(file) ? (unitPath(file, root) ?? file) : join(directory, file)
}

/**
 * Undefined where the settings that matter are not known. With the checkout's `root`, an absolute
 * path of a local state comes to the same on every machine.
 */
export function locate(
  { type, settings }: Backend,
  directory: string,
  workspace = 'default',
  root?: string,
): StateLocation | undefined {
  const kind = kindOf(type)
  const { required, optional } = identifyingSettings(kind)
  const names = [...required, ...optional]
  if (kind === 's3' && workspace !== 'default') names.push('workspace_key_prefix')
  const found = Object.fromEntries(names.map((name) => [name, settingAt(settings, name)]))
  const lacksOne = required.some((name) => found[name] === null)
  if (names.length === 0 || lacksOne || !isKnown(found)) return undefined

  const values = { ...(found as JsonObject) }
  // HCP has no `default`: with tags or a prefix, some workspace was chosen that is not known here.
  if (kind === 'cloud' && values['workspaces.name'] === null && workspace === 'default') {
    return undefined
  }
  if (kind === 'local') {
    values.path = localPath(values, directory, workspace, root)
    values.workspace_dir = null
  }
  const shown = Object.entries(values)
    .filter(([name, value]) => value !== null && SAFE_TO_SHOW.test(name))
    .map(([name, value]): [string, string] => [name, String(value)])
  if (workspace !== 'default') shown.push(['workspace', workspace])
  return {
    key: sha256(JSON.stringify([kind, values, values['workspaces.name'] ?? workspace])),
    label: { backend: kind, settings: shown },
  }
}

function fromBlock(block: Block | undefined, environment: Environment): Backend {
  return {
    type: block?.type === 'cloud' ? 'cloud' : (block?.labels[0] ?? 'local'),
    settings: block ? evaluateBody(block, environment) : {},
  }
}

/** What a unit generates or downloads may hold a backend that cannot be seen from here. */
function mayHideBackend(unit: Unit): boolean {
  if (unit.generated.some((contents) => typeof contents !== 'string')) return true
  return unit.generated.length === 0 && (unit.uncertain || unit.remoteSource !== undefined)
}

/** What `-backend-config` gives, from files and as `key=value`. A later one wins. */
function givenSettings(tree: Tree, stack: Stack): ValueObject {
  const entries = stack.backendConfig.flatMap((setting): [string, Value][] => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(setting) ?? []
    return name ? [[name.trim(), value]] : [...readSettings(tree, [join(stack.directory, setting)])]
  })
  return Object.fromEntries(entries)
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
  if (unit && mayHideBackend(unit)) return undefined
  const generated = (unit?.generated ?? []).flatMap((text) => parseHcl(String(text), '').blocks)
  const others = [...configuration.root.source.others, ...generated]
  const block = backendOf({ ...emptyModule(), others })
  const environment = block?.text.includes('var.')
    ? withNames(NOTHING_KNOWN, { var: Object.fromEntries(variables()) })
    : NOTHING_KNOWN
  const { type, settings } = fromBlock(block, environment)
  return { type, settings: { ...settings, ...givenSettings(tree, stack) } }
}

export function workspaceOf(stack: Stack): string | undefined {
  return stack.workspace ?? stack.env.TF_WORKSPACE
}

/** The state that the files lead to. Undefined where that takes more than the files. */
export function stateIn(
  tree: Tree,
  stack: Stack,
  sources: StackSources,
): StateLocation | undefined {
  const backend = stack.obstacle ? undefined : backendIn(tree, stack, sources)
  if (!backend) return undefined
  const workspace = workspaceOf(stack)
  const location = locate(backend, stack.directory, workspace, tree.root)
  // A saved plan does not say which workspace it is for. Roots that share a bucket and a key, with
  // a `workspace_key_prefix` each, have different states in every workspace but `default`.
  const prefix = settingAt(backend.settings, 'workspace_key_prefix')
  if (!location || !stack.planFile || workspace !== undefined || prefix === null) return location
  return { ...location, key: sha256(JSON.stringify([location.key, prefix])) }
}
