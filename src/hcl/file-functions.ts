// Many repositories keep their lists in YAML, and fill templates with ids.
import { posix } from 'node:path'
import { load } from 'js-yaml'
import { join, leavesRoot } from '../common/paths'
import type { Json } from '../plan/json'
import type { CalledModule, Configuration } from './configuration'
import { evaluate, NOTHING_KNOWN, withNames } from './evaluate'
import { type Builtin, onText } from './functions'
import { parseExpression } from './parse'
import type { Expression } from './syntax'
import { fromJson, isValueObject, Unknown, type Value } from './values'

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

export function pathsOf({ root }: Configuration, { location }: CalledModule): Value {
  const module =
    location === undefined || root.location === undefined
      ? new Unknown()
      : posix.relative(`/${root.location}`, `/${location}`) || '.'
  return { module, root: '.', cwd: new Unknown() }
}

function decodeYaml(text: string): Value | undefined {
  try {
    return fromJson(load(text, { maxAliases: 1000 }) as Json)
  } catch {
    return undefined
  }
}

/** A template file is a heredoc, but for the line break that ends one. */
function parseTemplate(text: string): Expression {
  const whole = parseExpression(`<<${TEMPLATE_END}\n${text}\n${TEMPLATE_END}`)
  const parts = whole.kind === 'template' ? whole.parts : [whole]
  const last = parts.at(-1)
  return last?.kind === 'literal'
    ? {
        kind: 'template',
        parts: parts.with(-1, { kind: 'literal', value: String(last.value).slice(0, -1) }),
      }
    : whole
}

export function fileFunctions({ options: { tree }, root }: Configuration): Map<string, Builtin> {
  const templates = new Map<string, Expression>()
  const read = (name: Value | undefined): string | undefined => {
    const file =
      typeof name === 'string' && root.location !== undefined && !name.startsWith('/')
        ? join(root.location, name)
        : undefined
    return file === undefined || !tree || leavesRoot(tree.resolve(file))
      ? undefined
      : tree.read(file)
  }
  const templatefile: Builtin = (name, variables) => {
    const text = read(name)
    return text === undefined || !isValueObject(variables)
      ? undefined
      : evaluate(
          templates.getOrInsertComputed(text, () => parseTemplate(text)),
          withNames(NOTHING_KNOWN, variables),
        )
  }
  return new Map(
    Object.entries({
      file: read,
      templatefile,
      yamldecode: onText((text = '') => decodeYaml(text)),
    }),
  )
}
