// A retention or a history that gets shorter.
import { child, isObject, type Json, type JsonObject } from '../../plan/json'
import type { Retention, TimeUnit } from '../../plan/resource-types-format'
import { durationIn, numberIn, secondsIn, spellDate, spellSeconds, timeIn, unitIn } from './amounts'
import type { Found } from './harm'
import { holds, itemsOf } from './values'

/** How much is kept: `Infinity` for everything, and 0 for nothing. */
interface Reach {
  amount: number
  /** `plain` is a number whose unit nothing tells. */
  measure: 'seconds' | 'newest' | 'first' | 'timestamp' | 'plain'
}

/** One occurrence of an attribute, with the block that it stands in. */
export interface Setting {
  /** The names of the blocks above it, which tell one rule of a backup plan from the next. */
  label: string
  block?: JsonObject
  value?: Json
}

const LABELS = ['name', 'rule_name', 'rule_id', 'id', 'region_name', 'category', 'policy_type']

function labelOf(block: Json): string {
  return String(LABELS.map((name) => child(block, name)).find(Boolean) ?? '')
}

/** A value in a text of `name = value` lines, such as Kafka's `server.properties`. */
function propertyIn(text: string, name: string): string | undefined {
  return new RegExp(`^[ \\t]*${RegExp.escape(name)}[ \\t]*=[ \\t]*(\\S+)`, 'm').exec(text)?.[1]
}

/** Every occurrence of a path. A block that is absent gives one that has no value. */
export function settingsAt(block: Json | undefined, path: string, label = ''): Setting[] {
  if (typeof block === 'string') return [{ label, value: propertyIn(block, path) }]
  if (!isObject(block)) return [{ label }]
  // The key of a map may have dots of its own, as Kafka's `retention.ms` has.
  const dot = Object.hasOwn(block, path) ? -1 : path.indexOf('.')
  if (dot < 0) return [{ label, block, value: block[path] }]
  const inner = itemsOf(block[path.slice(0, dot)])
  if (inner.length === 0) return [{ label }]
  return inner.flatMap((item) => settingsAt(item, path.slice(dot + 1), label + labelOf(item)))
}

/** The unit that stands beside a number, as in `interval = 2, interval_unit = "WEEKS"`. */
function unitBeside(block: JsonObject = {}): TimeUnit | undefined {
  const name = Object.keys(block).find((one) => /unit$|duration_type$/.test(one))
  return name === undefined ? undefined : unitIn(String(block[name]))
}

function measured(value: Json, block: JsonObject | undefined, unit: Retention['unit']): Reach {
  if (unit === 'timestamp') return { amount: timeIn(value) ?? NaN, measure: unit }
  const duration = durationIn(value)
  if (duration !== undefined) return { amount: duration, measure: 'seconds' }
  const amount = numberIn(value) ?? NaN
  if (unit === 'newest' || unit === 'first') return { amount, measure: unit }
  const timeUnit = unitBeside(block) ?? unit
  if (!timeUnit) return { amount, measure: 'plain' }
  return { amount: secondsIn(value, timeUnit) ?? NaN, measure: 'seconds' }
}

/** The amount is NaN where it cannot be told, and NaN is neither more nor less than anything. */
function reachOf({ value, block }: Setting, retention: Retention, path: string): Reach {
  const { zero = 0, unset = zero } = retention
  const unit = retention.unit ?? unitIn(path.slice(path.lastIndexOf('.') + 1))
  const meaning = (given: Json): Reach =>
    given === 'forever' ? { amount: Infinity, measure: 'plain' } : measured(given, block, unit)
  if (value === undefined || value === null || value === '') return meaning(unset)
  // A policy that is switched off deletes nothing of a log, and keeps nothing of a backup.
  if (block?.enabled === false) return meaning(zero === 'forever' ? zero : 'unknown')
  const reach = measured(value, block, unit)
  if (reach.amount < 0) return meaning('forever')
  return reach.amount === 0 ? meaning(zero) : reach
}

function spellLoss(of: string, { amount, measure }: Reach): string {
  const kept = of.replace(/ (?:once|whose) .*/, '')
  if (amount === 0 && measure === 'first') return `deletes ${of.replace(' of ', ' of all ')}`
  if (amount === 0) return `deletes ${kept}, and keeps none from now on`
  if (measure === 'seconds') return `deletes ${of} older than ${spellSeconds(amount)}`
  if (measure === 'timestamp') return `deletes ${of} on ${spellDate(amount)}`
  if (measure === 'plain') return `cuts the retention of ${of} to ${amount}`
  return `deletes ${of} beyond the ${measure} ${amount}`
}

function longest(reaches: Reach[]): Reach | undefined {
  return reaches.toSorted((a, b) => b.amount - a.amount)[0]
}

/** Each rule is compared with its namesake, or, if that is gone, with the one that keeps most. */
export function shortened(
  before: JsonObject,
  after: JsonObject,
  path: string,
  retention: Retention,
): Found[] {
  if (!holds(retention.while, after)) return []
  const [old, next] = [settingsAt(before, path), settingsAt(after, path)]
  const reach = (setting: Setting): Reach => reachOf(setting, retention, path)
  const namesakes = Map.groupBy(next, ({ label }) => label)
  return old.flatMap((setting): Found[] => {
    const now = longest((namesakes.get(setting.label) ?? next).map(reach))
    if (!now || !(now.amount < reach(setting).amount)) return []
    const effect = `keeps less of ${retention.of.replace(/ (?:once|whose) .*/, '')}`
    return [{ path, effect, exactly: spellLoss(retention.of, now) }]
  })
}
