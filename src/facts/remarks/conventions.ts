// What an attribute's name says where the table of types is silent. A convention may add a
// finding, and never lowers one.
import type { Change } from '../../plan/plan'
import type { Grants, Retention, TypeKnowledge } from '../../plan/resource-types-format'
import { isAtOrBelow } from './values'

const RETENTION =
  /retention|retain(?:ed)?_|_to_keep$|keep_(?:count|days|last)|recovery_(?:window|period)|max_versions|(?:delete|expire)_after|expiration[._](?:in_)?(?:days|ms)$/
/** Locks and minimums keep data from being deleted, and the rest are no amounts of stored data. */
const NO_RETENTION =
  /lock|immutab|enforced|(?:^|[._])min(?:imum)?_|default_retention\.|cache|token|password|session|cookie|cert|assignment|_mb$|bytes$|priority|_of_(?:year|month|week)|interval_in|run_rate|criteria|hour$|minute$|\.(?:days|monthdays|weeks)_|frequency/
/** For these, 0 or no value switches the copies off. For the rest, such as logs, it means for ever. */
const COPIES = /backup|snapshot|recovery|soft_delete|delete_retention|insights|stream/

const RECOVERY: [RegExp, string][] = [
  [/point_in_time_recovery|pitr/, 'point-in-time recovery'],
  [/versioning/, 'versioning'],
  [/soft_delet/, 'soft delete'],
  [/backup/, 'backups'],
  [/auto(?:mat\w+)?_snapshot|snapshot_(?:policy|schedule)|snapshots_enabled/, 'snapshots'],
]
const NO_RECOVERY =
  /skip_|delete_automated|copy_tags|restore|encrypt|mfa|plaintext|final|disable|immutab|lock|keep_at_least|on_delete|agent|geo_fencing|report|s3_backup|source|time_of|between|retained|backupdr/
const SWITCH =
  /(?:^|[._])(?:enabled?|status|state|versioning|backups?|recovery)$|(?:^|\.)enable_\w+$/

function isSilenced(row: TypeKnowledge | undefined, path: string): boolean {
  return row?.throwAway !== undefined || (row?.ignores ?? []).some((one) => isAtOrBelow(path, one))
}

/** `backup_retention_days` and `retention.ms` say how long something is kept, on any type. */
export function retentionByName(
  type: string,
  row: TypeKnowledge | undefined,
  attribute: string,
): Retention | undefined {
  const path = attribute.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase()
  if (!RETENTION.test(path) || NO_RETENTION.test(path)) return undefined
  if (isSilenced(row, attribute)) return undefined
  const unit = /count$|_to_keep$|versions$|keep_last$|retained_\w+s$/.test(path)
    ? 'newest'
    : undefined
  if (path.includes('insights')) return { of: 'performance data', unit: 'days' }
  if (COPIES.test(`${type}.${path}`))
    return { of: path.includes('snapshot') ? 'snapshots' : 'recovery points', unit }
  const of = /(?:^|[._])logs?(?:ging)?[._]|audit/.test(`${type}.${path}`) ? 'logs' : 'data'
  return { of, unit, zero: 'forever', unset: 'unknown' }
}

/** The name of what `backup_enabled` or `versioning.status` switches. */
export function recoveryByName(
  type: string,
  row: TypeKnowledge | undefined,
  path: string,
): string | undefined {
  if (!SWITCH.test(path) || NO_RECOVERY.test(path) || isSilenced(row, path)) return undefined
  // A type such as `x_bucket_versioning` has the telling word in its own name.
  const isWholeObject = /^(?:enabled|status)$/.test(path)
  const words = isWholeObject ? type.split('_').slice(-2).join('_') : path
  return RECOVERY.find(([pattern]) => pattern.test(words))?.[1]
}

/** Values that mean everyone, wherever they stand. */
const EVERYONE = [
  'allUsers',
  'allAuthenticatedUsers',
  'READER:allUsers',
  'public-read',
  'public-read-write',
  'authenticated-read',
  'publicRead',
  'publicReadWrite',
  'http://acs.amazonaws.com/groups/global/AllUsers',
  'http://acs.amazonaws.com/groups/global/AuthenticatedUsers',
  'system:anonymous',
  'system:unauthenticated',
  'system:authenticated',
]
export const ANY_ADDRESS = ['0.0.0.0/0', '::/0']

/** The values that open an object to everyone, by what the attribute is called. The first counts. */
const OPENINGS: [RegExp, (string | boolean)[]][] = [
  [/egress|outbound|destination|route|deny|denied|exclude|blocked/, []],
  [/(?:block|ignore|restrict)_public_\w+$/, [false]],
  [
    /publicly_accessible$|(?:^|[._])public_(?:network_)?access(?:_enabled)?$|anonymous_(?:pull|auth|access)_enabled$|(?:^|\.)(?:is_)?public$/,
    [true, 'enabled'],
  ],
  [/(?:^|\.)visibility$/, ['public']],
  [/end_ip_address$/, ['255.255.255.255']],
  [
    /allow|authorized|whitelist|public_access|ip_rules|source_(?:range|address)|inbound/,
    ANY_ADDRESS,
  ],
  [/members?$|acl$|entity$|grantee|subject\.name$|special_group$/, EVERYONE],
]

export function openingByName(row: TypeKnowledge | undefined, path: string): (string | boolean)[] {
  const { ports } = row ?? {}
  const isPortRule = ports?.from.some(
    (from) => path === (ports.each ? `${ports.each}.${from}` : from),
  )
  if (isPortRule || isSilenced(row, path)) return []
  return OPENINGS.find(([pattern]) => pattern.test(path))?.[1] ?? []
}

/** Lists in which `*` grants everything, as in a Kubernetes role or an Azure role definition. */
export function isListOfPermissions(path: string): boolean {
  return /(?:^|\.)(?:verbs|actions|data_actions|permissions|bound_service_account_(?:names|namespaces))$|^rule\.resources$/.test(
    path,
  )
}

const LIST_OF_GRANTS =
  /^(?:\w+_)?(?:members|users|owners|admins|roles|policies|collaborators|principals)$|^(?:allowed|authorized)_(?:ip|cidr|account|group)\w*$/
const NO_GRANTS =
  /^(?:disallowed|denied|excluded|termination|export|import|resource|cluster|static|lock)_/

/** An attribute such as `members` is the whole list: the provider removes what it lacks. */
export function grantsByName(attribute: string): Grants | undefined {
  const isList = LIST_OF_GRANTS.test(attribute) && !NO_GRANTS.test(attribute)
  return isList ? { on: ['id'], who: attribute, owns: ['on'] } : undefined
}

/** Types that take over a whole list say so in their names, in AWS's words or in Google's. */
export function ownsListByName({ type, after = {} }: Change): boolean {
  if (type.endsWith('_exclusive')) return true
  return /_iam_(?:binding|policy)$/.test(type) && ('members' in after || 'policy_data' in after)
}
