// What an attribute says about which object this is. The table of types decides where it can, and
// the attribute's name otherwise, so that providers which planward has never seen are matched too.
import type { Path } from '../plan/json'
import { knowledgeOf } from '../plan/resource-types'

export type Role =
  /** Names the object: `bucket`, `metadata.name`. */
  | 'name'
  /** Where it lives or what kind it is, which many objects share: `region`, `vpc_id`, `engine`. */
  | 'scope'
  /** Picks it out without naming it: `name_prefix`, `cidr_block`, `port`, `keepers`. */
  | 'locator'
  /** Another object, or whom it trusts or serves: `role_arn`, a policy's principals. */
  | 'link'
  /** What people call it: `description`, `tags.Name`. */
  | 'label'
  | 'tag'
  | 'setting'
  /** Can differ between two versions of one object, as `memory_size` can and `port` cannot. */
  | 'tunable'
  /** Made by the provider from the others: `id`, `tags_all`. */
  | 'ignored'

const NAME = /^(?:name|identifier|filename|username|login|fqdn|slug|domain_name|family|title)$/
const PREFIX = /(?:^|_)(?:name|bucket|identifier|id)_prefix$|^generate_name$/
const LOCATOR =
  /^(?:(?:destination_|ipv6_|ip_)*cidr(?:_block|_ipv[46]|_range)?|address_(?:prefix(?:es)?|space)|dest_range|(?:from_|to_|listener_|frontend_)?port(?:_range)?|(?:private|public)_ips?|ip_address|rule_number|device_name|prefix|path_part|public_key)$/
const TRIGGER = /^(?:keepers|triggers|triggers_replace)$/
const PLACE =
  /^(?:region|location|zone|availability_zone(?:_id)?|datacenter|project(?:_id)?|namespace|resource_group(?:_name|_id)?|(?:vpc|zone|hosted_zone|account|subscription|org|organization|rest_api|api|user_pool|catalog|parent|compartment)_id|event_bus_name|organization|parent|scope|network|vpc|kind|egress|direction|backend|mount)$/
const KIND = /(?:^|_)(?:type|engine|usage|spec|algorithm|protocol|method|family)$/
const LINK =
  /_(?:ids?|arns?|names?|identifier|url|uri|email|self_link|address(?:es)?)$|principal|cidr|(?:^|_)(?:arn|roles?|users?|groups?|members?|owners?|subjects?|grantee|email|endpoint|url|host(?:name)?|domain|bucket|repository|cluster|instance|database|schema|table|topic|queue|service|subnets?|subnetwork|source|destination|targets?|key|path|priority|condition|resources?|source_ranges)$/
const LABEL = /^(?:description|comment|display_name|friendly_name|common_name|alias|label|input)$/
const TAGS = /^(?:tags|labels|annotations|user_labels|freeform_tags)$/
const TUNABLE =
  /^(?:sku(?:_name)?|plan|retention.*|ttl|ami|image|image_id|ami_id|sid|early_renewal_hours|rotation_(?:minutes|hours|days|months|years))$|(?:^|_)(?:size|class|tier|capacity|version|timeout|window|mode|(?:instance|machine|node|volume|storage|disk)_type|replication_type)$/
const IGNORED = /^(?:id|timeouts|tags_all|(?:effective|terraform)_(?:labels|annotations))$/
/** Kubernetes keeps an object's name and namespace one or two blocks down. */
const ENVELOPE = /^(?:metadata|manifest|yaml_body)(?:\.metadata)?$/
/** The roles that only a resource's own attributes have, and those in such an envelope. */
const NEAR_THE_TOP = new Set<Role>(['name', 'scope', 'locator'])
/** Whom a policy's statement is about. What stands below these is compared as one set. */
const PARTIES = /^(?:Not)?(?:Principal|Condition)$/

/** These keep nothing outside the state, and any edit makes a new value. */
export function isGenerator(type: string): boolean {
  return /^(?:random_|tls_|time_(?!sleep))/.test(type)
}

/** Types that a `moved` block can turn into one another share a family. */
export function familyOf(type: string): string {
  return type === 'null_resource' ? 'terraform_data' : type
}

/** `alarm_name` names a metric alarm, and `db_name` does not name a database instance. */
function isOwnName(type: string, name: string): boolean {
  const word = /^(\w+)_(?:name|identifier)$/.exec(name)?.[1]
  return NAME.test(name) || (word !== undefined && type.endsWith(`_${word}`))
}

function commonRole(name: string): Role {
  if (LABEL.test(name)) return 'label'
  if (TAGS.test(name)) return 'tag'
  if (TUNABLE.test(name)) return 'tunable'
  return LINK.test(name) ? 'link' : 'setting'
}

/** A disk's `type` is its speed, where a record's `type` makes it another record. */
function isSize(type: string, name: string): boolean {
  return TUNABLE.test(name) || (name === 'type' && /_(?:volume|disk)$/.test(type))
}

function topRole(type: string, name: string): Role {
  const names = knowledgeOf(type)?.names
  if (IGNORED.test(name)) return 'ignored'
  if (ENVELOPE.test(name)) return 'setting'
  if (names?.includes(name)) return 'name'
  if (PREFIX.test(name) || LOCATOR.test(name) || (!names && TRIGGER.test(name))) return 'locator'
  if (PLACE.test(name)) return 'scope'
  if (!names && isOwnName(type, name)) return 'name'
  if (!KIND.test(name)) return commonRole(name)
  return isSize(type, name) ? 'tunable' : 'scope'
}

function innerRole(parent: Attribute, key: string): Role {
  const name = key.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase()
  if (parent.role === 'tag') return name === 'name' ? 'label' : 'tag'
  if (parent.role === 'name' || parent.role === 'locator') return parent.role
  if (parent.isEnvelope) {
    if (name === 'name') return 'name'
    if (PREFIX.test(name)) return 'locator'
    if (PLACE.test(name)) return 'scope'
  }
  if (NAME.test(name) && parent.keys.length === 1) return parent.role === 'link' ? 'link' : 'label'
  if (LOCATOR.test(name) || PLACE.test(name)) return 'link'
  return commonRole(name)
}

/**
 * A place in the values of one type, without the indexes of lists: `ingress.from_port`. It may lie
 * inside a JSON or YAML string. There is one object for each, so attributes compare by identity.
 */
export class Attribute {
  private readonly children = new Map<string, Attribute>()
  /** The resource's own attribute, in which this one lies. */
  readonly name: string
  readonly isEnvelope: boolean

  constructor(
    private readonly type: string,
    readonly keys: string[],
    readonly role: Role,
    readonly parent?: Attribute,
  ) {
    this.name = keys[0] ?? ''
    this.isEnvelope = ENVELOPE.test(keys.join('.'))
  }

  child(key: string): Attribute {
    const known = this.children.get(key)
    if (known) return known
    if (PARTIES.test(this.keys.at(-1) ?? '')) return this
    const role = this.parent ? innerRole(this, key) : topRole(this.type, key)
    return this.children.getOrInsert(key, new Attribute(this.type, [...this.keys, key], role, this))
  }

  /** Whether an attribute further in can have one of these roles, as `metadata` holds the name. */
  mayHold(roles: Role[]): boolean {
    return this.isEnvelope || roles.some((role) => !NEAR_THE_TOP.has(role))
  }

  /** Of the two sorts of scope, says where the object lives rather than what kind it is. */
  get isPlace(): boolean {
    return PLACE.test(this.keys.at(-1) ?? '')
  }

  get isPrefix(): boolean {
    return PREFIX.test(this.keys.at(-1) ?? '')
  }

  /** Where to find it for a message. The keys of a map may be secret, so most stop at the top. */
  get path(): Path {
    const [name = '', key = '', ...rest] = this.keys
    if (name === 'tags' && key === 'Name') return [name, key]
    const isInMetadata = name === 'metadata' && rest.length === 0
    return isInMetadata && ['name', 'namespace'].includes(key) ? [name, 0, key] : [name]
  }

  get title(): string {
    return this.path.filter((step) => step !== 0).join('.')
  }
}

const roots = new Map<string, Attribute>()

/** The parent of a type's own attributes. */
export function attributesOf(type: string): Attribute {
  return roots.getOrInsertComputed(type, () => new Attribute(type, [], 'setting'))
}
