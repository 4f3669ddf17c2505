// Whether a `terraform_remote_state` block reads a stack's state. The two rarely have the same
// settings: `key = "env:/prod/core"` reads what a backend with `key = "core"` wrote for `prod`.
import path from 'node:path'
import { isValueObject, type Value } from '../../hcl/values'
import { type Backend, locate } from '../../stacks/state'

/** The backend's type, and what names one state in it. A part is undefined where it is not known. */
export type StateAddress = (string | undefined)[]

/** A setting as text: empty where it is not set, and undefined where it is not known. */
type Setting = (name: string, fallback?: string) => string | undefined

function joined(separator: string, ...parts: (string | undefined)[]): string | undefined {
  return parts.includes(undefined) ? undefined : parts.filter(Boolean).join(separator)
}

function settingsIn(settings: Value | undefined): Setting {
  return (name, fallback = '') => {
    let value = settings
    for (const step of name.split('.')) {
      const holder = Array.isArray(value) ? value[0] : value
      if (holder === null || holder === undefined) return fallback
      if (!isValueObject(holder)) return undefined
      value = holder[step]
    }
    if (value === null || value === undefined || value === '') return fallback
    return typeof value === 'string' ? value : undefined
  }
}

function localFile(
  setting: Setting,
  workspace: string | undefined,
  folder: string,
): string | undefined {
  const file =
    workspace === 'default'
      ? setting('path', 'terraform.tfstate')
      : joined('/', setting('workspace_dir', 'terraform.tfstate.d'), workspace, 'terraform.tfstate')
  return file && path.resolve(folder, file)
}

function remoteName(setting: Setting, workspace: string | undefined): string | undefined {
  const name = setting('workspaces.name')
  return name === '' ? joined('', setting('workspaces.prefix'), workspace) : name
}

/** `folder` is absolute, and is where a relative local path starts. */
export function addressOf(
  type: string | undefined,
  settings: Value | undefined,
  workspace: string | undefined,
  folder: string,
): StateAddress {
  const setting = settingsIn(settings)
  const isDefault = workspace === 'default'
  switch (type) {
    case undefined:
      return [undefined]
    case 'local':
      return [type, localFile(setting, workspace, folder)]
    case 's3': {
      const prefix = isDefault
        ? ''
        : joined('/', setting('workspace_key_prefix', 'env:'), workspace)
      return [type, setting('bucket'), joined('/', prefix, setting('key'))]
    }
    case 'gcs':
      return [type, setting('bucket'), setting('prefix')?.replace(/^\/+|\/+$/g, ''), workspace]
    case 'azurerm': {
      const blob = joined('env:', setting('key'), isDefault ? '' : workspace)
      return [type, setting('storage_account_name'), setting('container_name'), blob]
    }
    case 'cloud':
    case 'remote':
      return ['cloud', setting('organization') || undefined, remoteName(setting, workspace)]
    case 'kubernetes':
      return [type, setting('namespace', 'default'), setting('secret_suffix'), workspace]
    default:
      return [type, workspace && locate({ type, settings } as Backend, '.', workspace)?.key]
  }
}

/** Nothing that is known of the two differs. */
export function mayBeSame(a: StateAddress, b: StateAddress): boolean {
  return a.every((part, at) => part === undefined || b[at] === undefined || part === b[at])
}

export function isWhole(address: StateAddress): boolean {
  return !address.includes(undefined)
}
