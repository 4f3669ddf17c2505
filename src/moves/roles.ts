// What an attribute says about which object this is. The table of types decides where it can, and the
// attribute's name otherwise, so that providers which planward has never seen are matched too.
import type { Path } from '../plan/json'
import { knowledgeOf } from '../plan/resource-types'

export type Role =
  /** Names the object. Equal is the strongest evidence, and different is a veto. */
  | 'name'
  /** The start of a generated name. */
  | 'prefix'
  /** An address range, a port or a trigger: evidence where it is rare, and a veto. */
  | 'locator'
  /** A region, a zone or a parent: no evidence, but a veto. */
  | 'place'
  /** Another object, or whom this one trusts or serves: a veto unless a full name settles the matter. */
  | 'link'
  /** What people call it. */
  | 'label'
  | 'setting'
  /** Sizes, switches and tags, which are edited all the time. */
  | 'cosmetic'

export interface Facet {
  /** For messages: `name`, `tags.Name`. */
  title: string
  attribute: string
  path: Path
  role: Role
}

const NAME = /^(?:name|identifier|filename|username|login|fqdn|slug|domain_name|family|title)$/
const PREFIX = /(?:^|_)(?:name|bucket|identifier|id)_prefix$/
const LOCATOR =
  /^(?:(?:destination_|ipv6_|ip_)*cidr(?:_block|_ipv[46]|_range)?|address_(?:prefix(?:es)?|space)|dest_range|(?:from_|to_|listener_|frontend_)?port(?:_range)?|(?:private|public)_ips?|ip_address|rule_number|device_name|prefix|path_part|public_key)$/
const TRIGGER = /^(?:keepers|triggers|triggers_replace)$/
const PLACE =
  /^(?:region|location|zone|availability_zone(?:_id)?|datacenter|project(?:_id)?|namespace|resource_group(?:_name|_id)?|(?:vpc|zone|hosted_zone|account|subscription|org|organization|rest_api|api|user_pool|catalog|parent|compartment)_id|event_bus_name|organization|parent|scope|network|vpc|kind|egress|direction)$/
const LINK =
  /_(?:ids?|arns?|names?|identifier|url|uri|email|self_link|address(?:es)?)$|policy|principal|cidr|(?:^|_)(?:arn|roles?|users?|groups?|members?|owners?|subjects?|grantee|email|endpoint|url|host(?:name)?|domain|bucket|repository|cluster|instance|database|schema|table|topic|queue|service|subnets?|subnetwork|source|destination|targets?|ingress|key|path|protocol|method|priority|condition|resources?|source_ranges)$|^(?:type|egress_rules?)$/
const LABEL = /^(?:description|comment|display_name|friendly_name|alias|label|input)$/
const COSMETIC =
  /^(?:tags|labels|annotations|metadata|manifest|sku(?:_name)?|plan|retention.*|ttl)$|(?:^|_)(?:size|class|tier|capacity|version|timeout|window|mode|(?:instance|machine|node|volume|storage)_type|replication_type)$/
const IMAGE = /^(?:image|ami)_id$/
const IGNORED = /^(?:id|timeouts|tags_all|effective_labels|terraform_labels|effective_annotations)$/

/** Facets that sit inside a block. */
const NESTED: Record<string, [Path, Role][]> = {
  tags: [[['Name'], 'label']],
  metadata: [
    [[0, 'name'], 'name'],
    [[0, 'namespace'], 'place'],
    [[0, 'generate_name'], 'prefix'],
  ],
  manifest: [
    [['metadata', 'name'], 'name'],
    [['metadata', 'namespace'], 'place'],
    [['kind'], 'place'],
  ],
}

/** These keep nothing outside the state, and any edit makes a new value. */
export function isGenerator(type: string): boolean {
  return /^(?:random|tls)_/.test(type)
}

function roleOf(type: string, attribute: string): Role {
  const names = knowledgeOf(type)?.names
  if (attribute in NESTED) return 'cosmetic'
  if (names?.includes(attribute)) return 'name'
  if (PREFIX.test(attribute)) return 'prefix'
  if (PLACE.test(attribute)) return 'place'
  if (LOCATOR.test(attribute) || (!names && TRIGGER.test(attribute))) return 'locator'
  // `alarm_name` names a metric alarm, and `db_name` does not name a database instance.
  const ownWord = /^(\w+)_(?:name|identifier)$/.exec(attribute)?.[1]
  if (!names && (NAME.test(attribute) || (ownWord && type.endsWith(`_${ownWord}`)))) return 'name'
  if (LABEL.test(attribute)) return 'label'
  if (COSMETIC.test(attribute) || (attribute === 'type' && /_(?:volume|disk)$/.test(type)))
    return 'cosmetic'
  return LINK.test(attribute) && !IMAGE.test(attribute) ? 'link' : 'setting'
}

const facetsByType = new Map<string, Map<string, Facet[]>>()

function makeFacets(type: string, attribute: string): Facet[] {
  if (IGNORED.test(attribute)) return []
  const nested = (Object.hasOwn(NESTED, attribute) ? (NESTED[attribute] ?? []) : []).map(
    ([inner, role]) => {
      const path = [attribute, ...inner]
      return { title: path.filter((step) => step !== 0).join('.'), attribute, path, role }
    },
  )
  return [
    { title: attribute, attribute, path: [attribute], role: roleOf(type, attribute) },
    ...nested,
  ]
}

/** Gives the facets of each attribute of a type. They are shared, so they compare by identity. */
export function facetsOfType(type: string): (attribute: string) => Facet[] {
  const facets = facetsByType.getOrInsertComputed(type, () => new Map<string, Facet[]>())
  return (attribute) =>
    facets.get(attribute) ??
    facets.getOrInsertComputed(attribute, () => makeFacets(type, attribute))
}

const innerLinks = new Map<string, Facet>()

/** The facet for an id in a nested block, such as `dns_config.namespace_id`, which may be the object's parent. */
export function innerLink(attribute: string, name: string): Facet | undefined {
  if (!(name.endsWith('_id') || name.endsWith('_arn')) || IMAGE.test(name)) return undefined
  const title = `${attribute}.${name}`
  return innerLinks.getOrInsertComputed(title, () => ({
    title,
    attribute,
    path: [attribute, 0, name],
    role: 'link',
  }))
}

/** Types that a `moved` block can turn into one another share a family. */
export function familyOf(type: string): string {
  return type === 'null_resource' ? 'terraform_data' : type
}
