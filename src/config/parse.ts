import { closest } from 'fastest-levenshtein'
import { EVENT_ID, getScalarValue, loadAll, parseEvents, YAMLException } from 'js-yaml'
import type * as z from 'zod/mini'
import { ReviewError } from '../common/errors'
import { code, codeList } from '../common/prose'
import { formatPath, isObject, type Json, type Path, valueAt } from '../plan/json'
import { configurationSchema, jsonSchema, type Settings } from './schema'

const MAX_SETTINGS_BYTES = 1_000_000
const LIMITS = { maxDepth: 20, maxAliases: 2000 }
const KINDS: Record<string, string> = {
  array: 'a list',
  object: 'a mapping',
  record: 'a mapping',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
}

/** The line of the key or item at a path, or of the nearest one around it. */
function lineOf(text: string, wanted: Path): number {
  const open: { path: Path; isMapping: boolean; seen: number; key: string }[] = []
  let best = { depth: 0, offset: 0 }
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.POP) open.pop()
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue
    const parent = open.at(-1)
    if (parent?.isMapping && parent.seen % 2 === 0 && event.type === EVENT_ID.SCALAR)
      parent.key = getScalarValue(text, event)
    const path = parent ? [...parent.path, parent.isMapping ? parent.key : parent.seen] : []
    if (parent) parent.seen++
    const offset =
      event.type === EVENT_ID.SCALAR
        ? event.valueStart
        : event.type === EVENT_ID.ALIAS
          ? event.anchorStart
          : event.start
    if (path.length > best.depth && path.every((step, at) => step === wanted[at]))
      best = { depth: path.length, offset }
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE)
      open.push({ path, isMapping: event.type === EVENT_ID.MAPPING, seen: 0, key: '' })
  }
  return text.slice(0, best.offset).split('\n').length
}

function validKeys(path: Path): string[] {
  const unwrap = (schema: Json | undefined): Json | undefined =>
    valueAt(schema, ['anyOf', 0]) ?? schema
  const schema = path.reduce(
    (outer, step) =>
      unwrap(valueAt(outer, typeof step === 'number' ? ['items'] : ['properties', step])),
    jsonSchema() as Json | undefined,
  )
  const [properties, names] = [
    valueAt(schema, ['properties']),
    valueAt(schema, ['propertyNames', 'enum']),
  ]
  return Array.isArray(names)
    ? names.map(String)
    : Object.keys(isObject(properties) ? properties : {})
}

function expectation(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type') return KINDS[issue.expected] ?? issue.expected
  if (issue.code === 'invalid_value') return `${codeList(issue.values.map(String), 9, 'or')}`
  if (issue.code === 'invalid_union')
    return issue.errors.map(([first]) => (first ? expectation(first) : '')).join(', or ')
  return 'more than empty text'
}

function describe(issue: z.core.$ZodIssue, document: Json): { path: Path; problem: string } {
  const path = issue.path as Path
  if (issue.code === 'unrecognized_keys' || issue.code === 'invalid_key') {
    const [parent, key] =
      issue.code === 'invalid_key'
        ? [path.slice(0, -1), String(path.at(-1))]
        : [path, issue.keys[0] ?? '']
    return {
      path: [...parent, key],
      problem: `${code(key)} is not a known key. Did you mean ${code(closest(key, validKeys(parent)))}?`,
    }
  }
  const name = path.length > 0 ? code(formatPath(path)) : 'the file'
  return {
    path,
    problem:
      valueAt(document, path) === undefined
        ? `${name} is missing.`
        : `${name} must be ${expectation(issue)}.`,
  }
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
  const { issues } = result.error
  const { path, problem } = describe(
    issues.find((issue) => issue.code === 'unrecognized_keys') ??
      issues[0] ??
      ({} as z.core.$ZodIssue),
    document,
  )
  return refuse(lineOf(text, path), problem)
}
