// Many repositories keep their lists in files, and fill templates with ids.
import { posix } from 'node:path'
import picomatch from 'picomatch'
import { isInside, join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import type { CalledModule, Configuration } from './configuration'
import { type Environment, evaluate, withNames } from './evaluate'
import { parseExpression } from './parse'
import { absolutePath, pathFrom } from './paths'
import { type Expression, literal } from './syntax'
import { outlinesOf, PartlyKnownText } from './text'
import { onText } from './text-functions'
import { toSet } from './types'
import { type Builtin, isValueObject, Unknown, type Value } from './values'

/** The functions whose first argument is a path that the engine reads. */
export const FILE_READERS = [
  'file',
  'filebase64',
  'filebase64sha256',
  'filebase64sha512',
  'fileexists',
  'filemd5',
  'fileset',
  'filesha1',
  'filesha256',
  'filesha512',
  'templatefile',
]

const TEMPLATE_END = 'END_OF_TEMPLATE'
const MOST_NESTED_TEMPLATES = 8

/** `path.module`. */
export function modulePath({ root }: Configuration, { location }: CalledModule): Value {
  if (location === undefined || root.location === undefined) return new Unknown()
  return posix.relative(`/${root.location}`, `/${location}`) || '.'
}

/** A template file is a heredoc, but for the line break that ends one. */
export function parseTemplate(text: string): Expression {
  if (!/[$%]\{/.test(text)) return literal(text)
  const whole = parseExpression(`<<${TEMPLATE_END}\n${text}\n${TEMPLATE_END}`)
  const parts = whole.kind === 'template' ? whole.parts : [whole]
  const last = parts.at(-1)
  if (last?.kind !== 'literal') return whole
  const end = String(last.value).slice(0, -1)
  // A template that is one interpolation and nothing else gives that value, of any type.
  if (parts.length === 2 && end === '' && parts[0]) return parts[0]
  return { kind: 'template', parts: parts.with(-1, literal(end)) }
}

/** `file` and `templatefile`, with paths that start at the root module. */
export function fileFunctions({ options: { tree }, root }: Configuration): Map<string, Builtin> {
  const templates = new Map<string, Expression>()
  const functions = new Map<string, Builtin>()
  const inTemplate: Environment = { lookup: () => new Unknown(), functions }
  let depth = 0

  function file(name: Value | undefined): string | undefined {
    if (!tree || typeof name !== 'string' || root.location === undefined) return undefined
    const path = pathFrom(tree, root.location, name)
    return path === undefined || leavesRoot(tree.resolve(path)) ? undefined : tree.read(path)
  }

  function templatefile(name?: Value, variables?: Value): Value | undefined {
    const text = file(name)
    if (text === undefined || !isValueObject(variables) || depth >= MOST_NESTED_TEMPLATES)
      return undefined
    const template = templates.getOrInsertComputed(text, parseTemplate)
    depth++
    try {
      return evaluate(template, withNames(inTemplate, variables))
    } finally {
      depth--
    }
  }

  return functions.set('file', file).set('templatefile', templatefile)
}

/** The folder that an engine runs in, and the files of the repository around it. */
export interface WorkingDirectory {
  tree: Tree
  directory: string
  files: () => string[]
}

/** A path that is only partly known means the same place without `abspath`. */
export function abspathIn(tree: Tree, directory: string): Builtin {
  return (path = null) => {
    if (typeof path !== 'string') return new PartlyKnownText(outlinesOf(path))
    return absolutePath(tree, posix.isAbsolute(path) ? path : join(directory, path))
  }
}

/**
 * `fileset` and `abspath`. They depend on the checkout, as on files that a build adds, so they serve
 * to follow paths and never to tell what a plan holds.
 */
export function checkoutFunctions({
  tree,
  directory,
  files,
}: WorkingDirectory): Map<string, Builtin> {
  const fileset = onText((folder, glob) => {
    const start = pathFrom(tree, directory, folder)
    const { base, glob: wildcards } = picomatch.scan(join(glob))
    const fixed = start === undefined ? undefined : pathFrom(tree, start, base || '.')
    if (fixed === undefined || tree.resolve(fixed) !== fixed) return undefined
    const matches = picomatch(wildcards || '**', { dot: true, noextglob: true, nonegate: true })
    const inside = files().filter((file) => (wildcards ? isInside(file, fixed) : file === fixed))
    const found = inside.filter(
      (file) => !wildcards || matches(posix.relative(`/${fixed}`, `/${file}`)),
    )
    return toSet(found.map((file) => posix.relative(`/${start}`, `/${file}`)))
  })
  return new Map(Object.entries({ fileset, abspath: abspathIn(tree, directory) }))
}
