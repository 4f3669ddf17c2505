// `+`, `==`, `&&` and the like.
import { isDeepStrictEqual } from 'node:util'
import { asBool, asNumber, asText } from './text'
import { FAILED, isKnown, isPendingText, MaybeText, Unknown, type Value } from './values'

/** A quotient such as 1/3, which has more digits in the engine than here. It can still be rounded. */
export class Fraction extends Unknown {
  constructor(readonly approximately: number) {
    super()
  }
}

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
}

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
}

/** Only whole numbers are computed, since 0.1 + 0.2 comes out differently in the engine. */
function calculate(operator: string, a: number, b: number): Value | undefined {
  if (!Number.isSafeInteger(a) || !Number.isSafeInteger(b)) return undefined
  const result = ARITHMETIC[operator]?.(a, b) ?? NaN
  if (Number.isSafeInteger(result)) return Object.is(result, -0) ? undefined : result
  return operator === '/' && b !== 0 ? new Fraction(result) : undefined
}

/** Undefined where it depends on a type: `[1] == tolist([1])` is false. */
export function areEqual(a: Value, b: Value): boolean | undefined {
  const isSomething = (value: Value): boolean =>
    !(value instanceof Unknown) || value instanceof MaybeText || isPendingText(value)
  if (a === null || b === null) return isSomething(a) && isSomething(b) ? a === b : undefined
  const [x, y] = [asText(a), asText(b)]
  if (x !== undefined && y !== undefined && x !== y) return false
  if (!isKnown(a) || !isKnown(b)) return undefined
  if (typeof a === 'object' && typeof b === 'object') return isDeepStrictEqual(a, b) && undefined
  const isExact = (value: Value): boolean =>
    typeof value === 'object' || asText(value) !== undefined
  return isExact(a) && isExact(b) ? a === b : undefined
}

/** One side can decide: `false && x` is false whatever `x` is. */
function combine(decisive: boolean, a: Value, b: Value): Value | undefined {
  // Whether an error on the other side counts depends on the engine's version, and can be caught.
  if (a === FAILED) return undefined
  const truths = [asBool(a), asBool(b)]
  if (truths.includes(decisive)) return decisive
  return truths.includes(undefined) ? undefined : !decisive
}

function applyUnary(operator: string, operand: Value): Value | undefined {
  const [truth, number] = [asBool(operand), asNumber(operand)]
  if (operator === '!') return truth === undefined ? undefined : !truth
  return number ? -number : undefined
}

function applyBinary(operator: string, a: Value, b: Value): Value | undefined {
  if (operator === '==' || operator === '!=') {
    const isEqual = areEqual(a, b)
    return isEqual === undefined ? undefined : isEqual === (operator === '==')
  }
  if (a === null || b === null) return FAILED
  const [x, y] = [asNumber(a), asNumber(b)]
  if (x === undefined || y === undefined) return undefined
  return COMPARISONS[operator]?.(x, y) ?? calculate(operator, x, y)
}

export function operate(operator: string, operands: Value[]): Value {
  const [a = null, b] = operands
  let result: Value | undefined
  if (operator === '&&' || operator === '||') result = combine(operator === '||', a, b ?? null)
  else if (operands.includes(FAILED)) return FAILED
  else result = b === undefined ? applyUnary(operator, a) : applyBinary(operator, a, b)
  return result ?? Unknown.from(operands)
}
