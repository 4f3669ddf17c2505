// HCL as the rest of planward sees it, whether from a .tf file, a .tf.json file or the plan's summary.
import type { Json } from '../plan/json'

/** `a.b` is an `index` with the key `"b"`, and `a[*].b` a `splat`. */
export type Expression =
  | { kind: 'literal'; value: Json }
  | { kind: 'name'; name: string }
  | { kind: 'index'; of: Expression; key: Expression }
  | { kind: 'splat'; of: Expression; keys: Expression[] }
  | { kind: 'template'; parts: Expression[] }
  | { kind: 'tuple'; items: Expression[] }
  | { kind: 'object'; entries: [Expression, Expression][] }
  | { kind: 'call'; name: string; args: Expression[]; spread: boolean }
  | { kind: 'operation'; operator: string; operands: Expression[] }
  | { kind: 'conditional'; test: Expression; then: Expression; otherwise: Expression }
  | {
      kind: 'for'
      names: string[]
      over: Expression
      key?: Expression
      value: Expression
      test?: Expression
      groups: boolean
    }
  /** Something that cannot be computed here, but is known to use these. */
  | { kind: 'opaque'; uses: Expression[] }

/** `name = expression`, without the name. */
export interface Attribute {
  readonly expression: Expression
  /** As written. Empty where only the plan's summary is at hand. */
  readonly text: string
  readonly line: number
}

/** What stands in a file, or between a block's braces. */
export interface Body {
  readonly attributes: Map<string, Attribute>
  readonly blocks: Block[]
}

/** `type "label" "label" { ... }`. */
export interface Block extends Body {
  readonly type: string
  readonly labels: string[]
  /** Undefined where only the plan's summary is at hand. */
  readonly file: string | undefined
  readonly line: number
  /** The body, as written. */
  readonly text: string
}

export interface SourceFile extends Body {
  /** It does not parse to its end, so it may hold more than is seen here. */
  readonly broken: boolean
}

/** An expression that does not parse, or is too large to. It may do anything. */
export const UNREAD: Expression = { kind: 'opaque', uses: [] }

export function literal(value: Json): Expression {
  return { kind: 'literal', value }
}

export function blockOf(body: Body | undefined, type: string): Block | undefined {
  return body?.blocks.find((block) => block.type === type)
}

/** An attribute's value, where it is written as a constant. */
export function literalOf(body: Body | undefined, name: string): Json | undefined {
  const expression = body?.attributes.get(name)?.expression
  return expression?.kind === 'literal' ? expression.value : undefined
}

/** The expressions that stand directly inside another. */
export function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'literal':
    case 'name':
      return []
    case 'index':
      return [expression.of, expression.key]
    case 'splat':
      return [expression.of, ...expression.keys]
    case 'template':
      return expression.parts
    case 'tuple':
      return expression.items
    case 'object':
      return expression.entries.flat()
    case 'call':
      return expression.args
    case 'operation':
      return expression.operands
    case 'conditional':
      return [expression.test, expression.then, expression.otherwise]
    case 'for':
      return [
        expression.over,
        expression.value,
        ...(expression.key ? [expression.key] : []),
        ...(expression.test ? [expression.test] : []),
      ]
    case 'opaque':
      return expression.uses
  }
}

/** An expression and all those inside it, in the order in which they are written. */
export function* walk(expression: Expression): Generator<Expression> {
  const waiting = [expression]
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    yield next
    for (const operand of operandsOf(next).toReversed()) waiting.push(operand)
  }
}

/** Text in which layout makes no difference. */
export function squeeze(text: string | undefined): string {
  return (text ?? '').replace(/^\s*(?:#|\/\/).*$/gm, '').replace(/\s+/g, '')
}
