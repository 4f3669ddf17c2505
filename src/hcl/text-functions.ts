// Terraform's functions on text and numbers, where they can be computed exactly.
import { posix } from 'node:path'
import { join } from '../common/paths'
import { EXACT_NUMBER, parseExact } from '../plan/json'
import { Fraction } from './operators'
import { asBool, asNumber, asText, concatenate, PartlyKnownText } from './text'
import {
  type Builtin,
  entriesOf,
  FAILED,
  fromJson,
  isKnown,
  isPendingText,
  isValueObject,
  Unknown,
  type Value,
} from './values'
import { decodeYaml } from './yaml'

/** A function whose arguments must all be known text. It fails if fewer are given than it names. */
export function onText(work: (...texts: string[]) => Value | undefined): Builtin {
  return (...args) => {
    const texts = args.map(asText)
    if (args.includes(null) || args.length < work.length) return FAILED
    return texts.every((text) => text !== undefined) ? work(...texts) : undefined
  }
}

/** Outside ASCII, Go and JavaScript differ in what a letter, a capital and a space is. */
export const isAscii = (text: string): boolean => /^\p{ASCII}*$/u.test(text)

function onAscii(work: (text: string) => Value): Builtin {
  return onText((text) => (isAscii(text) ? work(text) : undefined))
}

function onNumbers(work: (...numbers: number[]) => number): Builtin {
  return (...args) => {
    const numbers = args.map((arg) => asNumber(arg) ?? NaN)
    return Number.isFinite(work(...numbers)) ? work(...numbers) : undefined
  }
}

function rounding(round: (number: number) => number): Builtin {
  return (value) => {
    const number = value instanceof Fraction ? value.approximately : asNumber(value)
    return number === undefined ? undefined : round(number) + 0
  }
}

/** What one of `%s`, `%v`, `%d` and `%03d` makes of a value. */
function formatted(verb: string, value: Value): Value {
  if (value instanceof Unknown && asText(value) === undefined) {
    return verb === '%s' || (verb === '%v' && isPendingText(value)) ? value : Unknown.from([value])
  }
  if (verb === '%s') return value
  // `%v` writes a large number with an exponent, and a collection as JSON.
  if (verb === '%v')
    return typeof value === 'string' || /^(?:\d{1,6}|true|false)$/.test(asText(value) ?? '')
      ? value
      : Unknown.from([value])
  const digits = String(asNumber(value))
  return /^\d+$/.test(digits) ? digits.padStart(Number(verb.slice(1, -1)), '0') : new Unknown()
}

function format(pattern: Value = null, ...args: Value[]): Value | undefined {
  const pieces = asText(pattern)?.split(/(%(?:[sv%]|(?:0[1-9])?d))/) ?? ['%']
  if (pieces.some((piece, at) => at % 2 === 0 && piece.includes('%'))) return undefined
  const isVerb = (piece: string): boolean => piece.startsWith('%') && piece !== '%%'
  if (pieces.filter(isVerb).length !== args.length) return FAILED
  const values = args.values()
  const fill = (piece: string): Value =>
    isVerb(piece) ? formatted(piece, values.next().value ?? null) : piece.replace('%%', '%')
  return concatenate(pieces.map(fill))
}

function substr(text: string, offset: string, length: string): Value | undefined {
  const [start = NaN, count = NaN] = [asNumber(offset), asNumber(length)]
  const isPlain = Number.isInteger(start) && Number.isInteger(count) && start >= 0
  if (!isPlain || !isAscii(text) || text.includes('\r')) return undefined
  return text.slice(start, count < 0 ? undefined : start + count)
}

/** The engine sorts the keys, and escapes what HTML would act on. */
function encodeJson(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(encodeJson).join()}]`
  if (isValueObject(value)) {
    const entries = entriesOf(value)?.map((entry) => entry.map(encodeJson).join(':'))
    return `{${entries?.join()}}`
  }
  if (value !== null && asText(value) === undefined) return EXACT_NUMBER
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(/[<>&\u2028\u2029]/g, escape)
}

function encoded(value: Value = null): Unknown {
  return new Unknown(Unknown.from([value]).references, undefined, value)
}

function jsonencode(value: Value = null): Value {
  const text = isKnown(value) ? encodeJson(value) : EXACT_NUMBER
  return text.includes(EXACT_NUMBER) ? encoded(value) : text
}

function jsondecode(text: string): Value | undefined {
  try {
    // A long number is only kept whole inside a list or an object.
    return /^\s*[-\d]/.test(text)
      ? asNumber(JSON.parse(text) === 0 ? 0 : text)
      : fromJson(parseExact(text))
  } catch {
    return undefined
  }
}

function joinItems(glue: Value = null, list?: Value, ...more: Value[]): Value | undefined {
  if (!Array.isArray(list) || more.length > 0 || asText(glue) === undefined) return undefined
  return concatenate(list.flatMap((item, at) => (at === 0 ? [item] : [glue, item])))
}

/** `tostring` and its like leave null as it is. */
function conversion(to: (value: Value) => Value | undefined): Builtin {
  return (value = null) => (value === null ? null : to(value))
}

export const TEXT_FUNCTIONS: Record<string, Builtin> = {
  basename: onText((path) => (/^\/*$/.test(path) ? undefined : posix.basename(path))),
  ceil: rounding(Math.ceil),
  dirname: onText((path) => join(path.slice(0, path.lastIndexOf('/') + 1))),
  endswith: onText((text, end) => text.endsWith(end)),
  floor: rounding(Math.floor),
  format,
  join: joinItems,
  jsondecode: onText(jsondecode),
  jsonencode,
  lower: onAscii((text) => text.toLowerCase()),
  max: onNumbers(Math.max),
  min: onNumbers(Math.min),
  // Only a path that starts with `~` changes, and that leads out of the repository either way.
  pathexpand: (path = null) =>
    asText(path)?.startsWith('~') ? new PartlyKnownText([['/~', '']]) : concatenate([path]),
  replace: onText((text, part, replacement) =>
    /^\/.*\/$|^$/s.test(part) ? undefined : text.split(part).join(replacement).normalize(),
  ),
  split: onText((glue, text) => (glue === '' ? undefined : text.split(glue))),
  startswith: onText((text, start) => text.startsWith(start)),
  strcontains: onText((text, part) => text.includes(part)),
  substr: onText(substr),
  tobool: conversion(asBool),
  tonumber: conversion(asNumber),
  tostring: conversion((value) => concatenate([value])),
  trimprefix: onText((text, start) => (text.startsWith(start) ? text.slice(start.length) : text)),
  trimspace: onAscii((text) => text.trim()),
  trimsuffix: onText((text, end) =>
    text.endsWith(end) ? text.slice(0, text.length - end.length) : text,
  ),
  upper: onAscii((text) => text.toUpperCase()),
  yamldecode: onText(decodeYaml),
  yamlencode: encoded,
}
