// Tells var-files and backend files from the rest of a repository.
import { basename, dirname } from '../../common/paths'
import type { Tree } from '../../git/tree'
import { parseFile } from '../../hcl/module'
import { namesState } from '../state'

/** What a file is given to the engine as: `-var-file` or `-backend-config`. */
export type SettingsKind = 'variables' | 'backend'

const VAR_FILE = /\.tfvars(?:\.json)?$/
const AUTOMATIC = /^terraform\.tfvars(?:\.json)?$|\.auto\.tfvars(?:\.json)?$/
/** Backend files have no fixed ending: `backend.hcl`, `dev.conf` and `backends/dev` all occur. */
const COULD_BE_BACKEND = /\.(?:hcl|conf|config|cfg|ini|backend|tfconfig|tfconf)$/
const SPEAKS_OF_BACKEND = /(?:^|[/._-])(?:(?:tf)?backends?|(?:tf)?state|remote)(?:[/._-]|$)/i
const NEVER_BACKEND = /^(?:terragrunt\.|\.terraform\.lock|\.tflint)|\.(?:tftest|pkr|pkrvars)\.hcl$/
const LONGEST_BACKEND_FILE = 10_000
const SAMPLE_NAME =
  /(?:^|\.)(?:examples?|samples?|templates?|tmpl|tpl|fixtures?|dist)\.|[_-](?:example|sample|template)\.|^example[_-]/i

/** Whether a file of this name loads by itself when it lies in a root's own folder. */
export function loadsByItself(file: string): boolean {
  return AUTOMATIC.test(basename(file))
}

/** Such as `example.tfvars` or `template.s3.tfbackend`, which are there to be copied. */
export function hasSampleFileName(file: string): boolean {
  return SAMPLE_NAME.test(`${basename(file)}.`)
}

/**
 * `backend/prod.tfvars` may hold the variables of an application's back end, so the content decides.
 * Without a telling name, a setting such as `path` or `address` is too common to go by.
 */
function holdsBackendSettings(tree: Tree, file: string, hasTellingName: boolean): boolean {
  const isTelling = hasTellingName ? namesState : (name: string) => ONLY_IN_BACKENDS.includes(name)
  const text = tree.read(file) ?? ''
  const mentioned = text.length > LONGEST_BACKEND_FILE ? null : text.match(/\b\w+(?="?\s*[=:{])/g)
  if (!mentioned?.some(isTelling)) return false
  const body = parseFile(tree, file)
  if (!body || body.broken || body.blocks.some(({ labels }) => labels.length > 0)) return false
  const names = [...body.attributes.keys(), ...body.blocks.map((block) => block.type)]
  const isOther = (name: string): boolean => !namesState(name) && !OTHER_BACKEND_SETTING.test(name)
  return names.some(isTelling) && names.filter(isOther).length * 4 <= names.length
}

const ONLY_IN_BACKENDS = [
  'bucket',
  'key',
  'prefix',
  'storage_account_name',
  'container_name',
  'workspaces',
]
/** Settings that say how to reach a state, and not which. */
const OTHER_BACKEND_SETTING =
  /^(?:region|profile|acl|encrypt\w*|kms_key_id|dynamodb_\w+|role_arn|assume_role\w*|session_name|external_id|workspace_key_prefix|allowed_account_ids|shared_\w+|skip_\w+|use_\w+|force_path_style|\w+_(?:key|token)|token|resource_group_name|(?:subscription|tenant|client)_id|snapshot|credentials|impersonate_service_account|(?:un)?lock\w*|retry_\w+|username|password|scheme)$/

/** Says whether a file could be one, without reading it. */
export function couldHoldSettings(file: string): boolean {
  const name = basename(file)
  if (VAR_FILE.test(name) || name.endsWith('.tfbackend')) return true
  if (COULD_BE_BACKEND.test(name)) return !NEVER_BACKEND.test(name)
  return !name.includes('.') && SPEAKS_OF_BACKEND.test(basename(dirname(file)))
}

/**
 * Undefined for any other file. `telling` is the part of its path that could say what it is, which
 * leaves out the name of a root such as `remote-state`.
 */
export function settingsKindOf(tree: Tree, file: string, telling = file): SettingsKind | undefined {
  if (!couldHoldSettings(file)) return undefined
  if (file.endsWith('.tfbackend')) return 'backend'
  const hasTellingName = SPEAKS_OF_BACKEND.test(telling)
  if (!VAR_FILE.test(file))
    return holdsBackendSettings(tree, file, hasTellingName) ? 'backend' : undefined
  const couldBeBackend = hasTellingName && !loadsByItself(file)
  return couldBeBackend && holdsBackendSettings(tree, file, true) ? 'backend' : 'variables'
}
