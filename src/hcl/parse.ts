import fs from 'node:fs'
import path from 'node:path'
import type { Node, Parser } from 'web-tree-sitter'
import { once } from '../common/collections'
import { skipOptimisingWebAssembly } from '../common/compilers'
import { unescape } from '../plan/address'
import { toExpression, withStandIns } from './parse-expression'
import type { Attribute, Block, Body, Expression, SourceFile } from './syntax'

/** Where the two WebAssembly files are. The bundler sets it to the bundle's own folder. */
declare const WASM_DIRECTORY: string

let parser: Parser | undefined

/** Must have finished before any source is read. It takes as long as the rest of a small review, so it waits until it is needed. */
export const loadHclParser = once(async (): Promise<void> => {
  skipOptimisingWebAssembly()
  const { Language, Parser } = await import('web-tree-sitter')
  await Parser.init({ locateFile: (name: string) => path.join(WASM_DIRECTORY, name) })
  parser = new Parser().setLanguage(
    await Language.load(
      new Uint8Array(fs.readFileSync(path.join(WASM_DIRECTORY, 'tree-sitter-hcl.wasm'))),
    ),
  )
})

// Each step into the syntax tree is a call into WebAssembly, so nodes are converted only when they are asked for.

class HclAttribute implements Attribute {
  private converted: Expression | undefined
  constructor(private readonly node: Node) {}

  get expression(): Expression {
    return (this.converted ??= toExpression(this.node))
  }
  get text(): string {
    return this.node.text
  }
  get line(): number {
    return this.node.startPosition.row + 1
  }
}

function readBody(node: Node | undefined, file: string): Body {
  const body = { attributes: new Map<string, Attribute>(), blocks: [] as Block[] }
  for (const item of node?.namedChildren ?? []) {
    if (item.type === 'block') body.blocks.push(new HclBlock(item, file))
    if (item.type !== 'attribute') continue
    const [name, ...rest] = item.namedChildren
    const value = rest.find((part) => part.type === 'expression')
    if (name && value) body.attributes.set(name.text, new HclAttribute(value))
  }
  return body
}

class HclBlock implements Block {
  readonly type: string
  readonly labels: string[]
  readonly line: number
  private readonly bodyNode: Node | undefined
  private body: Body | undefined

  constructor(
    node: Node,
    readonly file: string,
  ) {
    const parts = node.namedChildren
    const [type = '', ...labels] = parts
      .filter((part) => part.type === 'identifier' || part.type === 'string_lit')
      .map(({ text }) => (text.startsWith('"') ? unescape(text.slice(1, -1)) : text))
    this.type = type
    this.labels = labels
    this.line = node.startPosition.row + 1
    this.bodyNode = parts.find((part) => part.type === 'body')
  }

  get attributes(): Map<string, Attribute> {
    return (this.body ??= readBody(this.bodyNode, this.file)).attributes
  }
  get blocks(): Block[] {
    return (this.body ??= readBody(this.bodyNode, this.file)).blocks
  }
  get text(): string {
    return this.bodyNode?.text ?? ''
  }
}

export function parseHcl(text: string, file: string): SourceFile {
  if (!parser) throw new Error('loadHclParser() has not finished')
  const root = parser.parse(withStandIns(text.replaceAll('\r\n', '\n')))?.rootNode
  const body = root?.namedChildren.find((node) => node.type === 'body')
  return { ...readBody(body, file), broken: root?.hasError ?? true }
}

export function parseExpression(text: string): Expression {
  return (
    parseHcl(`value = ${text}\n`, '').attributes.get('value')?.expression ?? {
      kind: 'opaque',
      uses: [],
    }
  )
}
