// Input variables: the files that give them values, and what their declarations make of those.
import { join } from '../common/paths'
import type { Tree } from '../git/tree'
import { convert, type Type, withFallback } from './convert'
import { evaluate, evaluateArgument, NOTHING_KNOWN } from './evaluate'
import { parseFile } from './module'
import { parseExpression } from './parse'
import { type Block, type Expression, literalOf } from './syntax'
import { FAILED, Unknown, type Value } from './values'

/** The var-files that the engine loads for a root module, in its order. */
export function varFilesOf(tree: Tree, directory: string, given: string[]): string[] {
  const names = tree.list(directory)
  const automatic = [
    ...names.filter((name) => /^terraform\.tfvars(?:\.json)?$/.test(name)),
    ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)),
  ]
  return [...automatic, ...given].map((file) => join(directory, file))
}

/** Base and head mostly share their var-files, and so do the stacks of one root. */
const constants = new WeakMap<Expression, Value>()

/** The values in var-files or backend settings files. A later file wins. */
export function readSettings(tree: Tree, files: string[]): Map<string, Value> {
  const attributes = files.flatMap((file) => [...(parseFile(tree, file)?.attributes ?? [])])
  const valueOf = (expression: Expression): Value =>
    constants.getOrInsertComputed(expression, () => evaluate(expression, NOTHING_KNOWN))
  return new Map(attributes.map(([name, { expression }]) => [name, valueOf(expression)]))
}

const UNREADABLE: Type = { kind: 'unreadable' }

function readAttributeType(expression: Expression): { type: Type; fallback?: Value } {
  const isOptional = expression.kind === 'call' && expression.name === 'optional'
  if (!isOptional) return { type: readType(expression) }
  const [type, fallback] = expression.args
  return { type: readType(type), fallback: fallback ? evaluate(fallback, NOTHING_KNOWN) : null }
}

function readType(expression: Expression | undefined): Type {
  if (expression?.kind === 'name') {
    const { name } = expression
    if (name === 'list' || name === 'map') return { kind: name, item: { kind: 'any' } }
    const kind = (['string', 'number', 'bool', 'any'] as const).find((one) => one === name)
    return kind ? { kind } : UNREADABLE
  }
  return expression?.kind === 'call'
    ? readComplexType(expression.name, expression.args[0])
    : UNREADABLE
}

function readComplexType(name: string, inner: Expression | undefined): Type {
  if (name === 'list' || name === 'set' || name === 'map')
    return { kind: name, item: readType(inner) }
  if (name === 'tuple' && inner?.kind === 'tuple')
    return { kind: name, items: inner.items.map(readType) }
  if (name !== 'object' || inner?.kind !== 'object') return UNREADABLE
  const attributes = inner.entries.map(
    ([key, type]) => [String(evaluate(key, NOTHING_KNOWN)), readAttributeType(type)] as const,
  )
  return { kind: name, attributes: new Map(attributes) }
}

/** One `variable` block. */
class Variable {
  readonly type: Type
  /** One large map is often passed to every instance of a module. */
  private readonly converted = new Map<Value | undefined, Value>()

  constructor(private readonly block: Block) {
    const type = block.attributes.get('type')
    this.type = type ? readType(type.expression) : { kind: 'any' }
  }

  valueFor(given: Value | undefined): Value {
    return this.converted.getOrInsertComputed(given, () => {
      const fallback = (): Value | undefined =>
        evaluateArgument(this.block, 'default', NOTHING_KNOWN)
      let value = given === undefined ? fallback() : given
      if (value === undefined || value === FAILED) return new Unknown()
      if (literalOf(this.block, 'nullable') === false)
        value = withFallback(value, fallback() ?? null)
      return convert(value, this.type)
    })
  }
}

const variables = new WeakMap<Block, Variable>()

function variableOf(block: Block): Variable {
  return variables.getOrInsertComputed(block, () => new Variable(block))
}

/** What a variable holds when it is given a value, or none: its default and its type are applied. */
export function variableValue(declaration: Block | undefined, given: Value | undefined): Value {
  if (declaration) return variableOf(declaration).valueFor(given)
  return given === undefined ? new Unknown() : given
}

/** What `-var` or `TF_VAR_` gives. The engine reads it as HCL unless the type is simple or missing. */
export function valueFromText(declaration: Block | undefined, text: string): Value {
  const isPlain =
    !declaration?.attributes.has('type') ||
    ['string', 'number', 'bool'].includes(variableOf(declaration).type.kind)
  return isPlain ? text : evaluate(parseExpression(text.trim()), NOTHING_KNOWN)
}
