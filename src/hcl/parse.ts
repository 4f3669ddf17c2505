// Reads a file of HCL into blocks and attributes. Their insides are read when they are asked for.
import fs from 'node:fs'
import path from 'node:path'
import type { Parser } from 'web-tree-sitter'
import { once } from '../common/collections'
import { unescape } from '../plan/address'
import { fromSyntaxTree } from './parse-expression'
import { cutItems, findEnd, LINE_END, matchFrom, skipBlank, UNCLOSED } from './scan'
import {
  type Attribute,
  type Block,
  type Body,
  type Expression,
  literal,
  type SourceFile,
  UNREAD,
  walk,
} from './syntax'
import { parseNumber } from './text'
import { loadYaml } from './yaml'

/** Where the two WebAssembly files are. The bundler sets it to the bundle's own folder. */
declare const WASM_DIRECTORY: string

/** A longer or deeper expression is left unknown. Plain lists and objects are first cut into items. */
const LONGEST_PARSED = 500_000
const DEEPEST_CUT = 50

const NAME = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`
const GAP = String.raw`(?:[ \t]|/\*.*?\*/)*`
const HEADER = new RegExp(
  `(${NAME})${GAP}(?:=|((?:(?:${NAME}(?![\\w-])|${STRING})${GAP})*)\\{)`,
  'uy',
)
const LABEL = new RegExp(`/\\*.*?\\*/|${NAME}|${STRING}`, 'gu')
const PLAIN_KEY = /^(?:([a-zA-Z_][\w-]*)|"([^"\\$%\n]*)")[ \t]*(?:=(?!=)|:(?!:))\s*/
const KEYWORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
])

let parser: Parser | undefined
/** The stacks of one repository are often copies of each other. */
const parsed = new Map<string, Expression>()

/** Must have finished before any source is read. It is slow, so it waits until it is needed. */
export const loadHclParser = once(async (): Promise<void> => {
  const { Language, Parser } = await import('web-tree-sitter')
  const grammar = fs.readFileSync(path.join(WASM_DIRECTORY, 'tree-sitter-hcl.wasm'))
  const locateFile = (name: string): string => path.join(WASM_DIRECTORY, name)
  await Promise.all([Parser.init({ locateFile }), loadYaml()])
  parser = new Parser().setLanguage(await Language.load(new Uint8Array(grammar)))
})

function parseWithGrammar(text: string): Expression {
  if (!parser) throw new Error('loadHclParser() has not finished')
  if (text.length > LONGEST_PARSED) return UNREAD
  const source = `value = ${text}\n`
  // The grammar misreads `$$${`. Literal text is cut from the source, so a blank can stand in.
  const tree = parser.parse(source.replace(/([$%])\1+\{/g, (run) => '_'.repeat(run.length)))
  try {
    const items = tree?.rootNode.hasError ? [] : tree?.rootNode.descendantsOfType('attribute')
    const parts = items?.length === 1 ? items[0]?.namedChildren : undefined
    const value = parts?.find((part) => part.type === 'expression')
    return value ? fromSyntaxTree(value, source) : UNREAD
  } catch (error) {
    // Thousands of nested brackets overflow the stack.
    if (error instanceof RangeError) return UNREAD
    throw error
  } finally {
    tree?.delete()
  }
}

function parseEntry(text: string, depth: number): [Expression, Expression] {
  const key = PLAIN_KEY.exec(text)
  if (key) {
    const name = (key[1] ?? key[2] ?? '').normalize()
    return [literal(name), parseExpression(text.slice(key[0].length), depth)]
  }
  const object = parseWithGrammar(`{\n${text}\n}`)
  return (object.kind === 'object' && object.entries[0]) || [UNREAD, UNREAD]
}

/** A list or an object that is written out, item by item. Undefined for any other expression. */
function parseCollection(text: string, depth: number): Expression | undefined {
  const closer = text.at(-1) ?? ''
  if (!['[]', '{}'].includes(text[0] + closer) || depth > DEEPEST_CUT) return undefined
  const inside = text.slice(1, -1)
  if (/^for\s/.test(inside.slice(skipBlank(inside, 0)))) return undefined
  const items = cutItems(inside, closer === ']' ? [','] : [',', ...LINE_END])
  if (!items) return undefined
  if (closer === ']')
    return { kind: 'tuple', items: items.map((item) => parseExpression(item, depth)) }
  return { kind: 'object', entries: items.map((item) => parseEntry(item, depth)) }
}

/** `var.settings.name`. Undefined for any other expression. */
function parseReference(text: string): Expression | undefined {
  if (text.length > 200 || !/^[a-z_][\w-]*(?:\.[a-z_][\w-]*)*$/i.test(text)) return undefined
  const [name = '', ...keys] = text.split('.')
  return keys.reduce<Expression>((of, key) => ({ kind: 'index', of, key: literal(key) }), {
    kind: 'name',
    name,
  })
}

/** Most values are plain data or references, which are many times quicker to read without the grammar. */
export function parseExpression(text: string, depth = 0): Expression {
  if (/^"[^"\\$%\n]*"$/.test(text)) return literal(text.slice(1, -1).normalize())
  const constant = KEYWORDS.has(text) ? KEYWORDS.get(text) : parseNumber(text)
  if (constant !== undefined) return literal(constant)
  return (
    parseReference(text) ??
    parseCollection(text, depth + 1) ??
    parsed.getOrInsertComputed(text, parseWithGrammar)
  )
}

class HclAttribute implements Attribute {
  private parsed: Expression | undefined

  constructor(
    readonly text: string,
    readonly line: number,
  ) {}

  get expression(): Expression {
    return (this.parsed ??= parseExpression(this.text))
  }
}

class HclBlock implements Block {
  private body: Body | undefined

  constructor(
    readonly type: string,
    readonly labels: string[],
    readonly file: string,
    readonly line: number,
    private readonly inside: string,
  ) {}

  get attributes(): Map<string, Attribute> {
    return (this.body ??= cutBody(this.inside, this.file, this.line)).attributes
  }

  get blocks(): Block[] {
    return (this.body ??= cutBody(this.inside, this.file, this.line)).blocks
  }

  get text(): string {
    return this.inside.trim()
  }
}

function labelsIn(text: string): string[] {
  const labels = (text.match(LABEL) ?? []).filter((label) => !label.startsWith('/'))
  return labels.map((label) => (label.startsWith('"') ? unescape(label.slice(1, -1)) : label))
}

/** Where the text stops making sense, what came before is kept and `isWhole` is false. */
function cutBody(text: string, file: string, line: number): Body & { isWhole: boolean } {
  const body = { attributes: new Map<string, Attribute>(), blocks: [] as Block[], isWhole: false }
  let lineEnd = text.indexOf('\n')
  for (let at = skipBlank(text, 0); at < text.length;) {
    for (; lineEnd >= 0 && lineEnd < at; line++) lineEnd = text.indexOf('\n', lineEnd + 1)
    const [header, name = '', labels] = matchFrom(HEADER, text, at) ?? []
    if (!header) return body
    const start = at + header.length
    const end = findEnd(text, start, labels === undefined ? LINE_END : ['}'])
    if (end === UNCLOSED || (labels !== undefined && end === text.length)) return body
    const inside = text.slice(start, end)
    if (labels === undefined) body.attributes.set(name, new HclAttribute(inside.trim(), line))
    else body.blocks.push(new HclBlock(name, labelsIn(labels), file, line, inside))
    at = skipBlank(text, labels === undefined ? end : end + 1)
  }
  return { ...body, isWhole: true }
}

export function parseHcl(text: string, file: string): SourceFile {
  const { attributes, blocks, isWhole } = cutBody(text.replaceAll('\r\n', '\n'), file, 1)
  const isUnread = ({ expression }: Attribute): boolean =>
    walk(expression).some((part) => part === UNREAD)
  const isBroken = once(() => !isWhole || attributes.values().some(isUnread))
  return {
    attributes,
    blocks,
    get broken(): boolean {
      return isBroken()
    },
  }
}
