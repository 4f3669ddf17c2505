import { isDeepStrictEqual } from 'node:util'
import { type Builtin, BUILTINS } from './functions'
import { blockOf, type Body, type Expression } from './syntax'
import { concatenate } from './text'
import {
  entriesOf,
  FAILED,
  fromJson,
  isKnown,
  member,
  Unknown,
  type Value,
  type ValueObject,
} from './values'

export interface Environment {
  lookup(name: string): Value
  functions?: Map<string, Builtin>
}

type Of<Kind> = Extract<Expression, { kind: Kind }>

export function withNames(environment: Environment, names: ValueObject): Environment {
  return {
    functions: environment.functions,
    lookup: (name) =>
      Object.hasOwn(names, name) ? (names[name] ?? null) : environment.lookup(name),
  }
}

function index(collection: Value, key: Value): Value {
  return typeof key === 'string' || typeof key === 'number'
    ? member(collection, key)
    : Unknown.from([collection, key])
}

const ARITHMETIC: Record<string, (a: number, b: number) => Value> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
}

/** Variables from the command line arrive as text. */
const truthOf = (value: Value | undefined): boolean | undefined =>
  value === true || value === 'true'
    ? true
    : value === false || value === 'false'
      ? false
      : undefined

function operate(operator: string, operands: Value[]): Value {
  const [a = null, b] = operands
  if (operator === '&&' && operands.map(truthOf).includes(false)) return false
  if (operator === '||' && operands.map(truthOf).includes(true)) return true
  if (!isKnown(operands)) return Unknown.from(operands)
  if (operator === '&&' || operator === '||') return operator === '&&'
  if (operator === '!') return !truthOf(a)
  if (operator === '==' || operator === '!=') return isDeepStrictEqual(a, b) === (operator === '==')
  return b === undefined ? -Number(a) : (ARITHMETIC[operator]?.(Number(a), Number(b)) ?? FAILED)
}

function comprehend(
  { names, over, key, value, test, groups }: Of<'for'>,
  environment: Environment,
): Value {
  const collection = evaluate(over, environment)
  const entries = entriesOf(collection)
  if (!entries) return Unknown.from([collection])
  const results: [Value, Value][] = []
  for (const entry of entries) {
    const inner = withNames(
      environment,
      Object.fromEntries(names.map((name, at) => [name, entry[at + 2 - names.length] ?? null])),
    )
    const keep = test ? truthOf(evaluate(test, inner)) : true
    const name = key && keep ? evaluate(key, inner) : ''
    if (keep === undefined || typeof name === 'object') return Unknown.from([collection])
    if (keep) results.push([name, evaluate(value, inner)])
  }
  if (!key) return results.map(([, item]) => item)
  if (!groups) return Object.fromEntries(results)
  const grouped: Record<string, Value[]> = Object.create(null)
  for (const [name, item] of results) (grouped[String(name)] ??= []).push(item)
  return { ...grouped }
}

function call({ name, args, spread }: Of<'call'>, environment: Environment): Value {
  const given = args.map((arg) => evaluate(arg, environment))
  const last = given.at(-1)
  if (spread && !Array.isArray(last)) return Unknown.from(given)
  if (name !== 'try' && given.includes(FAILED)) return name === 'can' ? false : FAILED
  const values = spread && Array.isArray(last) ? [...given.slice(0, -1), ...last] : given
  const result = (environment.functions?.get(name) ?? BUILTINS.get(name))?.(...values)
  return result === undefined ? Unknown.from(values) : result
}

/** In the plan's summary, `a[count.index].id` is only known to use `a` and `count.index`. */
function guessUses({ uses }: Of<'opaque'>, environment: Environment): Value {
  const values = uses.map((use) => evaluate(use, environment))
  const isOwnKey = (use: Expression): boolean =>
    use.kind === 'index' && use.of.kind === 'name' && ['count', 'each'].includes(use.of.name)
  const key = values[uses.findIndex(isOwnKey)]
  if (typeof key !== 'string' && typeof key !== 'number') return Unknown.from(values)
  return Unknown.from(
    values.map((value) =>
      value instanceof Unknown || member(value, key) === FAILED ? value : member(value, key),
    ),
  )
}

/** Computes as much of an expression as is known. What is not known keeps its references. */
export function evaluate(expression: Expression, environment: Environment): Value {
  const all = (expressions: Expression[]): Value[] =>
    expressions.map((inner) => evaluate(inner, environment))
  switch (expression.kind) {
    case 'literal':
      return fromJson(expression.value)
    case 'name':
      return environment.lookup(expression.name)
    case 'index':
      return index(evaluate(expression.of, environment), evaluate(expression.key, environment))
    case 'splat': {
      const [source, keys] = [evaluate(expression.of, environment), all(expression.keys)]
      if (source instanceof Unknown && source.exact?.path.length !== 0)
        return Unknown.from([source])
      return (Array.isArray(source) ? source : source === null ? [] : [source]).map((item) =>
        keys.reduce(index, item),
      )
    }
    case 'template':
      return concatenate(all(expression.parts))
    case 'tuple':
      return all(expression.items)
    case 'object': {
      const entries = expression.entries.map(all)
      return entries.every(([key]) => typeof key !== 'object')
        ? Object.fromEntries(entries)
        : Unknown.from(entries)
    }
    case 'call':
      return call(expression, environment)
    case 'operation':
      return operate(expression.operator, all(expression.operands))
    case 'conditional': {
      const test = truthOf(evaluate(expression.test, environment))
      if (test === undefined)
        return Unknown.from(all([expression.test, expression.then, expression.otherwise]))
      return evaluate(test ? expression.then : expression.otherwise, environment)
    }
    case 'for':
      return comprehend(expression, environment)
    case 'opaque':
      return guessUses(expression, environment)
  }
}

export function evaluateBody(body: Body, environment: Environment): ValueObject {
  const names = [
    ...body.attributes.keys(),
    ...body.blocks.map((block) =>
      block.type === 'dynamic' ? (block.labels[0] ?? '') : block.type,
    ),
  ]
  return Object.fromEntries(
    [...new Set(names)].map((name) => [name, evaluateArgument(body, name, environment) ?? null]),
  )
}

/** An attribute, or the list that nested and dynamic blocks of that name make. Undefined where the body sets neither. */
export function evaluateArgument(
  body: Body,
  name: string,
  environment: Environment,
): Value | undefined {
  const attribute = body.attributes.get(name)
  if (attribute) return evaluate(attribute.expression, environment)
  let items: Value[] | undefined
  for (const block of body.blocks) {
    if (block.type === name) (items ??= []).push(evaluateBody(block, environment))
    const content =
      block.type === 'dynamic' && block.labels[0] === name ? blockOf(block, 'content') : undefined
    if (!content) continue
    const over = evaluateArgument(block, 'for_each', environment) ?? FAILED
    const entries = entriesOf(over)
    if (!entries) return Unknown.from([over])
    const iterator = block.attributes.get('iterator')?.text ?? name
    items = (items ?? []).concat(
      entries.map(([key, value]) =>
        evaluateBody(content, withNames(environment, { [iterator]: { key, value } })),
      ),
    )
  }
  return items
}

/** Works a named value out once, and gives up on one that refers to itself. */
export function memoised(work: (name: string) => Value): (name: string) => Value {
  const values = new Map<string, Value>()
  return (name) => {
    if (!values.has(name)) values.set(name, new Unknown()).set(name, work(name))
    return values.get(name) ?? null
  }
}

/** For var-files and backend settings, which may refer to nothing. */
export const NOTHING_KNOWN: Environment = { lookup: () => new Unknown() }
