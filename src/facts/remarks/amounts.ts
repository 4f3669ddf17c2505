// Lengths of time and counts, in the many ways that providers write them.
import { count } from '../../common/prose'
import type { Json } from '../../plan/json'
import type { TimeUnit } from '../../plan/resource-types-format'

const DAY = 86_400
const SECONDS: Record<TimeUnit, number> = {
  ms: 0.001,
  seconds: 1,
  minutes: 60,
  hours: 3600,
  days: DAY,
  weeks: 7 * DAY,
  months: 30 * DAY,
  years: 365 * DAY,
}
const LETTERS: Record<string, TimeUnit> = {
  ms: 'ms',
  s: 'seconds',
  m: 'minutes',
  h: 'hours',
  d: 'days',
  w: 'weeks',
  y: 'years',
}

/** The unit that a name ends in or is: `retention_in_days`, `expiration_ms`, `WEEKS`. */
export function unitIn(name: string): TimeUnit | undefined {
  const word = /(?:^|[_.])(ms|seconds|minutes|hours|days|weeks|months|years)(?:$|_)/.exec(
    name.toLowerCase(),
  )
  return word?.[1] as TimeUnit | undefined
}

export function numberIn(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value
  return typeof value === 'string' && /^-?\d+(?:\.\d+)?$/.test(value) ? Number(value) : undefined
}

function sumOfParts(text: string, unitOf: (letter: string) => TimeUnit | undefined): number {
  let total = 0
  for (const [, amount, letter = ''] of text.toLowerCase().matchAll(/([\d.]+)(ms|[a-z])/g)) {
    const unit = unitOf(letter)
    total += unit ? Number(amount) * SECONDS[unit] : NaN
  }
  return total
}

/** Reads `604800s`, `1h30m`, `7d` and ISO 8601's `P1Y2M` and `PT12H`, in seconds. */
export function durationIn(value: Json | undefined): number | undefined {
  if (typeof value !== 'string' || value.length > 40) return undefined
  if (/^(?:\d+(?:\.\d+)?(?:ms|[smhdwy]))+$/.test(value))
    return sumOfParts(value, (letter) => LETTERS[letter])
  const iso = /^P((?:\d+[YMWD])*)(?:T((?:\d+(?:\.\d+)?[HMS])+))?$/.exec(value)
  if (!iso || value === 'P') return undefined
  const days = sumOfParts(iso[1] ?? '', (letter) => (letter === 'm' ? 'months' : LETTERS[letter]))
  return days + sumOfParts(iso[2] ?? '', (letter) => LETTERS[letter])
}

/** A duration, or a number of `unit`, in seconds. */
export function secondsIn(value: Json | undefined, unit: TimeUnit): number | undefined {
  const amount = numberIn(value)
  return amount === undefined ? durationIn(value) : amount * SECONDS[unit]
}

/** A date, in milliseconds since 1970. */
export function timeIn(value: Json | undefined): number | undefined {
  const time = numberIn(value) ?? (typeof value === 'string' ? Date.parse(value) : NaN)
  return Number.isNaN(new Date(time).getTime()) ? undefined : time
}

/** In the largest unit that divides it: "14 days", "36 hours". */
export function spellSeconds(seconds: number): string {
  const units = ['days', 'hours', 'minutes'] as const
  const unit = units.find((one) => seconds % SECONDS[one] === 0) ?? 'seconds'
  return count(seconds / SECONDS[unit], unit.slice(0, -1))
}

export function spellDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}
