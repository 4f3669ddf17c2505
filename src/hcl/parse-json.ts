// Reads HCL's JSON form: `.tf.json`, `.tfvars.json` and `terragrunt.hcl.json`.
import { once } from '../common/collections'
import { embeddedJson, isObject, type Json, type JsonObject } from '../plan/json'
import { parseExpression } from './parse'
import {
  type Attribute,
  type Block,
  type Body,
  type Expression,
  literal,
  type SourceFile,
} from './syntax'

/** JSON does not tell blocks from attributes. These are the blocks that matter here, with the number of their labels. */
const TOP_LEVEL = {
  resource: 2,
  data: 2,
  module: 1,
  variable: 1,
  output: 1,
  provider: 1,
  locals: 0,
  terraform: 0,
  moved: 0,
  removed: 0,
  import: 0,
}
const TERRAGRUNT_BLOCKS = {
  locals: 0,
  terraform: 0,
  remote_state: 0,
  dependency: 1,
  dependencies: 0,
  generate: 1,
  exclude: 0,
}
/** The blocks inside a block of each type. */
const NESTED: Record<string, Record<string, number>> = {
  resource: { lifecycle: 0 },
  data: { lifecycle: 0 },
  module: { lifecycle: 0 },
  removed: { lifecycle: 0 },
  backend: { workspaces: 0 },
  cloud: { workspaces: 0 },
  terraform: {
    backend: 1,
    cloud: 0,
    required_providers: 0,
    extra_arguments: 1,
    before_hook: 1,
    after_hook: 1,
  },
}
const COMMENT = '//'
/** Attributes whose strings are expressions and not templates. */
const BARE =
  /^(?:(?:moved|removed|import)\.(?:from|to)|variable\.type|\w+\.(?:depends_on|provider|replace_triggered_by))$/

/** Only the text outside interpolations is escaped, since the quotes inside them belong to the expression. */
function fromTemplate(text: string): Expression {
  if (!/[$%]\{/.test(text)) return literal(text.normalize())
  const escape = (part: string, index: number): string =>
    index % 2 === 0 ? JSON.stringify(part).slice(1, -1) : part
  return parseExpression(
    `"${text
      .split(/((?<!\$)\$\{(?:[^{}]|\{[^{}]*\})*\})/)
      .map(escape)
      .join('')}"`,
  )
}

function toExpression(value: Json | undefined, isBare: boolean): Expression {
  if (typeof value === 'string') return isBare ? parseExpression(value) : fromTemplate(value)
  if (Array.isArray(value))
    return { kind: 'tuple', items: value.map((item) => toExpression(item, isBare)) }
  if (!isObject(value)) return literal(value ?? null)
  return {
    kind: 'object',
    entries: Object.entries(value).map(([key, item]) => [
      fromTemplate(key),
      toExpression(item, isBare),
    ]),
  }
}

function attributeOf(blockType: string, name: string, value: Json, line: number): Attribute {
  const isBare = BARE.test(`${blockType}.${name}`)
  // The engine evaluates nothing in a var-file or in a variable's default.
  const isData = blockType === 'values' || (blockType === 'variable' && name === 'default')
  const expression = once(() => (isData ? literal(value) : toExpression(value, isBare)))
  const text = once(() => (isBare && typeof value === 'string' ? value : JSON.stringify(value)))
  return {
    line,
    get text(): string {
      return text()
    },
    get expression(): Expression {
      return expression()
    },
  }
}

class JsonReader {
  // `JSON.parse` gives no positions, but it keeps the order, so each name is looked for after the last one.
  private offset = 0
  private line = 1

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {}

  private lineOf(name: string): number {
    const found = this.text.indexOf(JSON.stringify(name), this.offset)
    for (; this.offset <= found; this.offset++) if (this.text[this.offset] === '\n') this.line++
    return this.line
  }

  private blocks(
    type: string,
    labelsLeft: number,
    labels: string[],
    value: Json | undefined,
    line: number,
  ): Block[] {
    if (Array.isArray(value))
      return value.flatMap((item) => this.blocks(type, labelsLeft, labels, item, line))
    if (!isObject(value)) return []
    if (labelsLeft === 0)
      return [
        {
          type,
          labels,
          file: this.file,
          line,
          text: JSON.stringify(value),
          ...this.body(type, value, NESTED[type] ?? {}),
        },
      ]
    return Object.entries(value).flatMap(([label, item]) =>
      this.blocks(type, labelsLeft - 1, [...labels, label], item, this.lineOf(label)),
    )
  }

  body(type: string, object: JsonObject, blockTypes: Record<string, number>): Body {
    const body = { attributes: new Map<string, Attribute>(), blocks: [] as Block[] }
    for (const [name, value] of Object.entries(object)) {
      const line = this.lineOf(name)
      if (Object.hasOwn(blockTypes, name)) {
        body.blocks = body.blocks.concat(this.blocks(name, blockTypes[name] ?? 0, [], value, line))
      } else if (name !== COMMENT) {
        body.attributes.set(name, attributeOf(type, name, value ?? null, line))
      }
    }
    return body
  }
}

/** In a var-file, strings are plain text. In the others they are templates. */
export function parseHclJson(text: string, file: string, dialect?: 'terragrunt'): SourceFile {
  const document = embeddedJson(text)
  if (!isObject(document)) return { attributes: new Map(), blocks: [], broken: true }
  if (dialect === 'terragrunt') {
    const include = isObject(document.include) && 'path' in document.include ? 0 : 1
    const blocks = { ...TERRAGRUNT_BLOCKS, include }
    return { ...new JsonReader(text, file).body('', document, blocks), broken: false }
  }
  const isConfiguration = /\.(?:tf|tofu)\.json$/.test(file)
  return {
    ...new JsonReader(text, file).body(
      isConfiguration ? '' : 'values',
      document,
      isConfiguration ? TOP_LEVEL : {},
    ),
    broken: false,
  }
}
