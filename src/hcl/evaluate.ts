// Computes an expression exactly as the engine would, or says that it is unknown.
import { groupBy } from '../common/collections'
import { COLLECTION_FUNCTIONS } from './collection-functions'
import { operate } from './operators'
import { blockOf, type Body, type Expression } from './syntax'
import { asBool, asText, concatenate } from './text'
import { TEXT_FUNCTIONS } from './text-functions'
import { itemOf, SomeOf, unify } from './types'
import {
  type Builtin,
  entriesOf,
  FAILED,
  fromJson,
  markAsWritten,
  MaybeText,
  member,
  OneOf,
  oneOf,
  opened,
  Unknown,
  type Value,
  type ValueObject,
} from './values'

/** These carry keys and references from one place to another. Any other function is unknown. */
const BUILTINS = new Map(Object.entries({ ...TEXT_FUNCTIONS, ...COLLECTION_FUNCTIONS }))

const MOST_TRIED = 16

/** The names and the extra functions that an expression can use. */
export interface Environment {
  lookup: (name: string) => Value
  functions?: Map<string, Builtin>
  /** Inside `try` and `can`: is called for each step of which it is not known whether it fails. */
  onDoubt?: () => void
}

type Of<Kind> = Extract<Expression, { kind: Kind }>

/** For var-files and backend settings, which may refer to nothing. */
export const NOTHING_KNOWN: Environment = { lookup: () => new Unknown() }

export function withNames(environment: Environment, names: ValueObject): Environment {
  return {
    functions: environment.functions,
    onDoubt: environment.onDoubt,
    lookup: (name) =>
      Object.hasOwn(names, name) ? (names[name] ?? null) : environment.lookup(name),
  }
}

function evaluateAll(expressions: Expression[], environment: Environment): Value[] {
  return expressions.map((expression) => evaluate(expression, environment))
}

function index(collection: Value, key: Value): Value {
  if (collection === FAILED || key === FAILED || key === null) return FAILED
  const name = typeof key === 'number' ? key : asText(key)
  if (collection instanceof SomeOf) return itemOf(collection)
  if (name !== undefined) return member(collection, name)
  if (key instanceof OneOf)
    return oneOf(
      key.choices.map((one) => index(collection, one)),
      [key],
    )
  return oneOf([itemOf(collection)], [collection, key])
}

/** A splat takes a single value as a list of one, and null as an empty list. */
function splat({ of, keys }: Of<'splat'>, environment: Environment): Value {
  const [source, path] = [evaluate(of, environment), evaluateAll(keys, environment)]
  if (source === FAILED) return FAILED
  if (source instanceof Unknown && source.exact?.path.length !== 0) return Unknown.from([source])
  // Null is an error in place of a list, and it is not known here which type it stands for.
  if (source === null) environment.onDoubt?.()
  const items = Array.isArray(source) ? source : [source].filter((item) => item !== null)
  const values = items.map((item) => path.reduce(index, item))
  return values.includes(FAILED) ? FAILED : values
}

/** The names inside each round of a `for`. For an unknown collection, one round stands for all. */
export function roundsOf(
  { names }: Of<'for'>,
  collection: Value,
  outer: Environment,
): Environment[] {
  const [first = '', second] = names
  const entries = entriesOf(collection) ?? [[new Unknown(), itemOf(collection)]]
  return entries.map(([key, value]) =>
    withNames(outer, second === undefined ? { [first]: value } : { [first]: key, [second]: value }),
  )
}

function objectOf(entries: [Value, Value][]): Value {
  if (entries.some(([key, value]) => key === null || key === FAILED || value === FAILED))
    return FAILED
  const named = entries.map(([key, value]) => [asText(key), value] as const)
  if (named.every(([name]) => name !== undefined)) return markAsWritten(Object.fromEntries(named))
  return new SomeOf(
    entries.map(([, value]) => value),
    entries.map(([key]) => key),
  )
}

/** The result of a `for` with `=>`. With `...`, the values of one key make a list. */
function collect(entries: [Value, Value][], groups: boolean): Value {
  const object = objectOf(entries)
  if (object instanceof Unknown)
    return groups && object !== FAILED ? Unknown.from([object]) : object
  if (!groups) return Object.keys(object ?? {}).length < entries.length ? FAILED : object
  const grouped = [...groupBy(entries, ([key]) => asText(key))]
  return objectOf(grouped.map(([key, all]) => [key, markAsWritten(all.map(([, value]) => value))]))
}

function loop(expression: Of<'for'>, environment: Environment): Value {
  const { over, key, value, test, groups } = expression
  const collection = opened(evaluate(over, environment))
  if (collection === FAILED || collection === null || typeof collection !== 'object') return FAILED
  let isExact = !(collection instanceof Unknown)
  const entries: [Value, Value][] = []
  for (const inner of roundsOf(expression, collection, environment)) {
    const verdict = test ? evaluate(test, inner) : true
    if (verdict === FAILED && isExact) return FAILED
    const isKept = asBool(verdict)
    isExact &&= isKept !== undefined
    if (isKept !== false) entries.push([key ? evaluate(key, inner) : '', evaluate(value, inner)])
  }
  const values = entries.map(([, item]) => item)
  if (!isExact)
    return groups ? Unknown.from([collection, values]) : new SomeOf(values, [collection])
  if (key) return collect(entries, groups)
  return values.includes(FAILED) ? FAILED : markAsWritten(values)
}

/** Evaluates an argument of `try` or `can`, and tells whether the engine might fail on it. */
function attempt(expression: Expression, environment: Environment): [Value, mayFail: boolean] {
  let mayFail = false
  const watched = { ...withNames(environment, {}), onDoubt: (): void => void (mayFail = true) }
  return [evaluate(expression, watched), mayFail]
}

function works(expression: Expression, environment: Environment): Value {
  const [value, mayFail] = attempt(expression, environment)
  if (value === FAILED) return false
  return mayFail ? Unknown.from([value]) : true
}

function firstThatWorks(attempts: Expression[], environment: Environment): Value {
  const possible: Value[] = []
  for (const expression of attempts) {
    const [value, mayFail] = attempt(expression, environment)
    if (value === FAILED) continue
    if (!mayFail) return possible.length === 0 ? value : oneOf([...possible, value])
    possible.push(value)
  }
  return possible.length === 0 ? FAILED : oneOf(possible)
}

function call({ name, args, spread }: Of<'call'>, environment: Environment): Value {
  if (name === 'try' && !spread) return firstThatWorks(args, environment)
  if (name === 'can' && args[0]) return works(args[0], environment)
  const given = evaluateAll(args, environment)
  if (given.includes(FAILED)) return FAILED
  const last = given.at(-1)
  if (spread && !Array.isArray(last)) return Unknown.from(given)
  const values = spread && Array.isArray(last) ? [...given.slice(0, -1), ...last] : given
  const builtin = environment.functions?.get(name) ?? BUILTINS.get(name)
  return builtin ? apply(builtin, values) : Unknown.from(values)
}

/** Where an argument is one of a few values, so is the result. */
function apply(builtin: Builtin, args: Value[]): Value {
  const result = builtin(...args)
  if (result !== undefined) return result
  const [open, another] = args.filter((arg) => arg instanceof OneOf)
  if (!open || another || open.choices.length > MOST_TRIED) return Unknown.from(args)
  const at = args.indexOf(open)
  return oneOf(
    open.choices.map((choice) => apply(builtin, args.with(at, choice))),
    args,
  )
}

/** The result that is not taken still has a say in the type: `true ? 1 : "a"` is `"1"`. */
function branch(taken: Expression, other: Expression, environment: Environment): Value {
  const value = evaluate(taken, environment)
  const isSettled = typeof value === 'string' || value === null || value instanceof Unknown
  if (isSettled || (other.kind === 'literal' && other.value === null)) return value
  const rival = evaluate(other, { ...withNames(environment, {}), onDoubt: undefined })
  // An index or a call that fails has no type, but anything else that fails keeps its own.
  if (rival === FAILED && ['index', 'call'].includes(other.kind)) return value
  return unify([value, rival === FAILED ? new Unknown() : rival])[0] ?? null
}

function choose({ test, then, otherwise }: Of<'conditional'>, environment: Environment): Value {
  const condition = evaluate(test, environment)
  if (condition === FAILED || condition === null) return FAILED
  const truth = asBool(condition)
  if (truth === undefined) return oneOf(evaluateAll([then, otherwise], environment), [condition])
  return truth ? branch(then, otherwise, environment) : branch(otherwise, then, environment)
}

/** In the plan's summary, `a[count.index].id` is only known to use `a` and `count.index`. */
function guessUses({ uses }: Of<'opaque'>, environment: Environment): Value {
  const values = evaluateAll(uses, environment)
  const isOwnKey = (use: Expression): boolean =>
    use.kind === 'index' && use.of.kind === 'name' && ['count', 'each'].includes(use.of.name)
  const key = values[uses.findIndex(isOwnKey)]
  if (typeof key !== 'string' && typeof key !== 'number') return Unknown.from(values)
  const narrowed = (value: Value): Value =>
    value instanceof Unknown || member(value, key) === FAILED ? value : member(value, key)
  return Unknown.from(values.map(narrowed))
}

function compute(expression: Expression, environment: Environment): Value {
  switch (expression.kind) {
    case 'literal':
      return fromJson(expression.value)
    case 'name':
      return environment.lookup(expression.name)
    case 'index':
      return index(evaluate(expression.of, environment), evaluate(expression.key, environment))
    case 'splat':
      return splat(expression, environment)
    case 'template':
      return concatenate(evaluateAll(expression.parts, environment))
    case 'tuple': {
      const items = evaluateAll(expression.items, environment)
      return items.includes(FAILED) ? FAILED : markAsWritten(items)
    }
    case 'object':
      return objectOf(
        expression.entries.map(([key, value]) => [
          evaluate(key, environment),
          evaluate(value, environment),
        ]),
      )
    case 'call':
      return call(expression, environment)
    case 'operation':
      return operate(expression.operator, evaluateAll(expression.operands, environment))
    case 'conditional':
      return choose(expression, environment)
    case 'for':
      return loop(expression, environment)
    case 'opaque':
      return guessUses(expression, environment)
  }
}

/** Computes as much of an expression as is known. What is not known keeps its references. */
export function evaluate(expression: Expression, environment: Environment): Value {
  const value = compute(expression, environment)
  if (environment.onDoubt && value instanceof Unknown && value !== FAILED) {
    const isSure = value.parts !== undefined || value instanceof MaybeText
    if (!isSure) environment.onDoubt()
  }
  return value
}

export function evaluateBody(body: Body, environment: Environment): ValueObject {
  const names = new Set(body.attributes.keys())
  for (const { type, labels } of body.blocks)
    names.add(type === 'dynamic' ? (labels[0] ?? '') : type)
  return Object.fromEntries(
    [...names].map((name) => [name, evaluateArgument(body, name, environment) ?? null]),
  )
}

/** The names inside each block that a `dynamic` block makes, given the value of its `for_each`. */
export function dynamicRounds(
  block: Body,
  name: string,
  over: Value,
  outer: Environment,
): Environment[] {
  const iterator = block.attributes.get('iterator')?.text ?? name
  const entries = entriesOf(over) ?? [[new Unknown(), itemOf(over)]]
  return entries.map(([key, value]) => withNames(outer, { [iterator]: { key, value } }))
}

/** An attribute, or the list that the blocks of that name make. Undefined where there is neither. */
export function evaluateArgument(
  body: Body,
  name: string,
  environment: Environment,
): Value | undefined {
  const attribute = body.attributes.get(name)
  if (attribute) return evaluate(attribute.expression, environment)
  const groups: Value[][] = []
  for (const block of body.blocks) {
    if (block.type === name) groups.push([evaluateBody(block, environment)])
    const content =
      block.type === 'dynamic' && block.labels[0] === name && blockOf(block, 'content')
    if (!content) continue
    const over = opened(evaluateArgument(block, 'for_each', environment) ?? FAILED)
    const items = dynamicRounds(block, name, over, environment).map((one) =>
      evaluateBody(content, one),
    )
    if (over instanceof Unknown || typeof over !== 'object' || !over)
      return Unknown.from([over, items])
    groups.push(items)
  }
  return groups.length > 0 ? groups.flat() : undefined
}
