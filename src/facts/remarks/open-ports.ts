// Ports that a change opens to the whole internet.
import type { Json, JsonObject } from '../../plan/json'
import type { Ports } from '../../plan/resource-types-format'
import { ANY_ADDRESS } from './conventions'
import type { Found } from './harm'
import { holds, textsAt, valuesAt } from './values'

/** `protocol` is `all`, or a name such as `tcp`. */
export interface PortRange {
  protocol: string
  first: number
  last: number
}

const EVERY_PORT = { first: 0, last: 65_535 }
const ANYWHERE = new Set([...ANY_ADDRESS, '*', 'internet', 'any', '0.0.0.0'])
const PROTOCOLS: Record<string, string> = { '-1': 'all', '*': 'all', '6': 'tcp', '17': 'udp' }

/** Services that hardly anybody means to offer to the world. */
const SERVICES = new Map([
  [22, 'SSH'],
  [3389, 'RDP'],
  [1433, 'SQL Server'],
  [3306, 'MySQL'],
  [5432, 'PostgreSQL'],
  [6379, 'Redis'],
  [9200, 'Elasticsearch'],
  [27_017, 'MongoDB'],
])

function rangesIn(allowed: Json, ports: Ports): PortRange[] {
  const [written = 'all'] = textsAt(allowed, ports.protocol).map((text) => text.toLowerCase())
  const protocol = PROTOCOLS[written] ?? written
  // ICMP has types in place of ports, and is how a host is pinged.
  if (!['all', 'tcp', 'udp'].includes(protocol)) return []
  const isEveryPort = protocol === 'all' && ports.between
  const texts = ports.between
    ? [textsAt(allowed, ports.between).join('-')]
    : textsAt(allowed, ports.ranges ?? [])
  if (isEveryPort || texts.length === 0) return [{ protocol, ...EVERY_PORT }]
  return texts.map((text) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? []
    return { protocol, ...(first ? { first: Number(first), last: Number(last) } : EVERY_PORT) }
  })
}

export function openRanges(values: JsonObject | undefined, ports: Ports): PortRange[] {
  const isOpen = (rule: Json): boolean =>
    holds(ports.when, rule) &&
    textsAt(rule, ports.from).some((source) => ANYWHERE.has(source.toLowerCase()))
  return valuesAt(values, ports.each)
    .filter(isOpen)
    .flatMap((rule) => valuesAt(rule, ports.allows))
    .flatMap((allowed) => rangesIn(allowed, ports))
}

export function isWithin(range: PortRange, wider: PortRange): boolean {
  const isCarried = wider.protocol === 'all' || wider.protocol === range.protocol
  return isCarried && wider.first <= range.first && range.last <= wider.last
}

export function hasPrivateService({ first, last }: PortRange): boolean {
  return SERVICES.keys().some((port) => first <= port && port <= last)
}

function spellPorts({ first, last }: PortRange): string {
  if (first <= 1 && last === EVERY_PORT.last) return 'every port'
  if (first !== last) return `ports ${first} to ${last}`
  return SERVICES.get(first) ?? `port ${first}`
}

export function describeOpening(range: PortRange, ports: Ports, values: JsonObject): Found {
  const isSet = (path: string): boolean => valuesAt(values, path).length > 0
  return {
    path: ports.each ?? ports.from.find(isSet) ?? '',
    effect: 'opens a port to everyone',
    exactly: `opens ${spellPorts(range)} to everyone`,
  }
}
