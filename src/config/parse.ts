// Reads the configuration file. Of all that may be wrong with it, one thing is told, with its line.
import { closest } from 'fastest-levenshtein'
import { EVENT_ID, getScalarValue, loadAll, parseEvents, YAMLException } from 'js-yaml'
import type * as z from 'zod/mini'
import { unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { code, list } from '../common/prose'
import { formatPath, isObject, type Json, type Path, valueAt } from '../plan/json'
import { configurationSchema, jsonSchema, type Settings } from './schema'

const MAX_SETTINGS_BYTES = 1_000_000
const LIMITS = { maxDepth: 20, maxAliases: 2000 }
const TEXT = 'text'
const KINDS: Record<string, string> = {
  array: 'a list',
  object: 'a mapping',
  record: 'a mapping',
  string: TEXT,
  number: 'a number',
  boolean: 'a boolean',
}

type Issue = z.core.$ZodIssue
type YamlEvent = ReturnType<typeof parseEvents>[number]

/** A list or mapping that is being read. In a mapping, keys and values take turns. */
interface Collection {
  path: Path
  isMapping: boolean
  seen: number
  key: string
}

function offsetOf(event: YamlEvent): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart
  return 'start' in event ? event.start : 0
}

/** The path of the next node in a collection. A key has the path of its value. */
function nextPath(parent: Collection, event: YamlEvent, text: string): Path {
  const position = parent.seen++
  if (!parent.isMapping) return [...parent.path, position]
  if (position % 2 === 0 && event.type === EVENT_ID.SCALAR) parent.key = getScalarValue(text, event)
  return [...parent.path, parent.key]
}

/** The line of the key or item at a path, or of the nearest one around it. */
function lineOf(text: string, wanted: Path): number {
  const open: Collection[] = []
  let best = { depth: 0, offset: 0 }
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.POP) open.pop()
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue
    const parent = open.at(-1)
    const path = parent ? nextPath(parent, event, text) : []
    if (path.length > best.depth && path.every((step, at) => step === wanted[at]))
      best = { depth: path.length, offset: offsetOf(event) }
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE)
      open.push({ path, isMapping: event.type === EVENT_ID.MAPPING, seen: 0, key: '' })
  }
  return text.slice(0, best.offset).split('\n').length
}

/** The forms that a schema allows: itself, or each of its alternatives. */
function formsOf(schema: Json | undefined): Json[] {
  const alternatives = valueAt(schema, ['anyOf'])
  if (Array.isArray(alternatives)) return alternatives.flatMap(formsOf)
  return isObject(schema) ? [schema] : []
}

function validKeys(path: Path): string[] {
  const inside = (schema: Json, step: Path[number]): Json | undefined =>
    typeof step === 'number'
      ? valueAt(schema, ['items'])
      : (valueAt(schema, ['properties', step]) ?? valueAt(schema, ['additionalProperties']))
  let forms = formsOf(jsonSchema() as Json)
  for (const step of path) forms = forms.flatMap((form) => formsOf(inside(form, step)))
  return forms.flatMap((form) => {
    const names = valueAt(form, ['propertyNames', 'enum'])
    if (Array.isArray(names)) return names.map(String)
    return Object.keys(valueAt(form, ['properties']) ?? {})
  })
}

/**
 * Where a key takes several forms, the fault is in the form that the value has: for `[1]` under a
 * key that takes text or a list of texts, it is the item that must be text.
 */
function faultsIn(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue]
  const isOtherForm = ({ path, code }: Issue): boolean =>
    path.length === 0 && ['invalid_type', 'invalid_value', 'invalid_union'].includes(code)
  const fitting = issue.errors.find((form) => !form.some(isOtherForm))
  if (!fitting) return [issue]
  return fitting.flatMap((inner) => faultsIn({ ...inner, path: [...issue.path, ...inner.path] }))
}

/** What could stand there instead, such as "text" and "a list". */
function expectations(issue: Issue): string[] {
  if (issue.code === 'invalid_type') return [KINDS[issue.expected] ?? issue.expected]
  if (issue.code === 'invalid_value') return issue.values.map((one) => `${code(String(one))}`)
  if (issue.code !== 'invalid_union') return []
  return unique(issue.errors.flatMap((form) => form.flatMap(expectations)))
}

function unknownKey(parent: Path, key: string): { path: Path; problem: string } {
  const known = validKeys(parent)
  const hint = known.length > 0 ? ` Did you mean ${code(closest(key, known))}?` : ''
  return { path: [...parent, key], problem: `${code(key)} is not a known key.${hint}` }
}

function complaint(issue: Issue, value: Json | undefined): string {
  if (value === undefined) return 'is missing.'
  if (issue.code === 'too_small') return 'must not be empty.'
  const expected = expectations(issue)
  if (expected.length === 0) return `is not valid: ${issue.message}`
  // YAML reads `workspace: 2024` as a number, and `name: true` as a boolean.
  const needsQuotes = expected.includes(TEXT) && ['number', 'boolean'].includes(typeof value)
  return `must be ${list(expected, Infinity, 'or')}.${needsQuotes ? ' Put it in quotes.' : ''}`
}

function describe(issue: Issue, document: Json): { path: Path; problem: string } {
  const path = issue.path as Path
  if (issue.code === 'unrecognized_keys') return unknownKey(path, issue.keys[0] ?? '')
  if (issue.code === 'invalid_key') return unknownKey(path.slice(0, -1), String(path.at(-1)))
  const name = path.length > 0 ? code(formatPath(path)) : 'the file'
  return { path, problem: `${name} ${complaint(issue, valueAt(document, path))}` }
}

/** `where` names the file in messages. */
export function parseSettings(text: string, where: string): Settings {
  const refuse = (line: number, problem: string): never => {
    throw new ReviewError(`${where}, line ${line}: ${problem}`)
  }
  if (text.length > MAX_SETTINGS_BYTES)
    throw new ReviewError(`${where} is larger than the limit of 1 MB. List stacks with globs.`)
  if (text.includes('\0'))
    throw new ReviewError(
      `${where} is not UTF-8 (PowerShell's \`>\` writes UTF-16). Save it as UTF-8.`,
    )
  let documents: unknown[]
  try {
    documents = loadAll(text, LIMITS).filter((document) => document !== null)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    return refuse((error.mark?.line ?? 0) + 1, `this is not valid YAML: ${code(error.reason)}.`)
  }
  if (documents.length > 1)
    throw new ReviewError(`${where} holds several YAML documents. Remove the \`---\` between them.`)
  const document = (documents[0] ?? {}) as Json
  const result = configurationSchema.safeParse(document)
  if (result.success) return result.data
  // A misspelled key also makes the right one missing, and is the better thing to say.
  const faults = result.error.issues.flatMap(faultsIn)
  const fault = faults.find((issue) => issue.code === 'unrecognized_keys') ?? faults[0]
  if (!fault) throw result.error
  const { path, problem } = describe(fault, document)
  return refuse(lineOf(text, path), problem)
}
