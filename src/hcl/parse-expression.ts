import type { Node } from 'web-tree-sitter'
import { unescape } from '../plan/address'
import { type Expression, literal } from './syntax'

const OPAQUE: Expression = { kind: 'opaque', uses: [] }
const OPERATOR = /^(?:[-+*/%!]|[=!<>]=|[<>]|&&|\|\|)$/

/** The grammar misreads a `$` or `%` that stands right before an escaped `$${` or `%%{`, so it is parsed under another name. */
export function withStandIns(text: string): string {
  return text.replace(
    /([$%])\1{2,}\{/g,
    (run, sign) => (sign === '$' ? '\ue001' : '\ue002').repeat(run.length - 3) + run.slice(-3),
  )
}

function literalText(text: string): Expression {
  return literal(text.replaceAll('\ue001', '$').replaceAll('\ue002', '%'))
}

function partsOf(node: Node): Node[] {
  return node.children.filter((child) => child.type !== 'comment')
}

function expressionsIn(node: Node | undefined): Expression[] {
  return (node?.namedChildren ?? [])
    .filter((child) => child.type === 'expression')
    .map(toExpression)
}

function childOf(node: Node, type: string): Node | undefined {
  return node.children.find((child) => child.type === type)
}

function keyOf(accessor: Node): Expression {
  if (accessor.type === 'get_attr') return literal(accessor.lastChild?.text ?? '')
  const index = accessor.firstChild
  return index?.type === 'legacy_index'
    ? literal(Number(index.text.slice(1)))
    : (expressionsIn(index ?? undefined)[0] ?? OPAQUE)
}

/** A term and the accessors after it, which the grammar gives as siblings. */
function fromTerm(nodes: Node[]): Expression {
  let result = OPAQUE
  for (const node of nodes) {
    if (node.type === 'splat')
      result = {
        kind: 'splat',
        of: result,
        keys: (node.firstChild?.namedChildren ?? []).map(keyOf),
      }
    else if (node.type === 'get_attr' || node.type === 'index')
      result = { kind: 'index', of: result, key: keyOf(node) }
    else if (node.isNamed) result = toExpression(node)
  }
  return result
}

function fromOperation(node: Node): Expression {
  const parts = partsOf(node)
  const at = parts.findIndex((part) => !part.isNamed && OPERATOR.test(part.type))
  const sides = [parts.slice(0, at), parts.slice(at + 1)].filter((side) => side.length > 0)
  return { kind: 'operation', operator: parts[at]?.type ?? '', operands: sides.map(fromTerm) }
}

/** The grammar drops the white space around literal text, so the text between interpolations is cut from the source. */
function fromTemplate(node: Node): Expression {
  const source = node.text
  const interpolations = node.descendantsOfType('template_interpolation')
  if (node.descendantsOfType('template_directive').length > 0 || /\$\{~|~\}/.test(source)) {
    return { kind: 'opaque', uses: interpolations.flatMap(expressionsIn) }
  }
  const isHeredoc = node.type === 'heredoc_template'
  const [start, end] = isHeredoc
    ? [source.indexOf('\n') + 1, source.lastIndexOf('\n') + 1]
    : [1, source.length - 1]
  const margins = source.startsWith('<<-')
    ? (source.slice(start, end).match(/^[ \t]*(?=\S)/gm) ?? [])
    : []
  const margin = new RegExp(
    `\\n[ \\t]{0,${margins.reduce((least, text) => Math.min(least, text.length), margins[0]?.length ?? 0)}}`,
    'g',
  )
  const textBetween = (from: number, to: number): Expression => {
    if (!isHeredoc) return literalText(unescape(source.slice(from, to)))
    const lead = from === start ? '\n' : ''
    return literalText(
      (lead + source.slice(from, to))
        .replace(margin, '\n')
        .slice(lead.length)
        .replace(/([$%])\1\{/g, '$1{'),
    )
  }
  const parts: Expression[] = []
  let done = start
  for (const part of node.namedChildren.filter(
    (child) => child.type === 'template_interpolation',
  )) {
    if (part.startIndex - node.startIndex > done)
      parts.push(textBetween(done, part.startIndex - node.startIndex))
    parts.push(expressionsIn(part)[0] ?? OPAQUE)
    done = part.endIndex - node.startIndex
  }
  if (done < end || parts.length === 0) parts.push(textBetween(done, end))
  return parts.length === 1 ? (parts[0] ?? OPAQUE) : { kind: 'template', parts }
}

function fromFor(node: Node): Expression {
  const intro = childOf(node, 'for_intro')
  const [first = OPAQUE, second] = expressionsIn(node)
  return {
    kind: 'for',
    names: (intro?.namedChildren ?? [])
      .filter((child) => child.type === 'identifier')
      .map((child) => child.text),
    over: expressionsIn(intro)[0] ?? OPAQUE,
    key: second && first,
    value: second ?? first,
    test: expressionsIn(childOf(node, 'for_cond'))[0],
    groups: childOf(node, 'ellipsis') !== undefined,
  }
}

function fromEntry(node: Node): [Expression, Expression] {
  const [key = OPAQUE, value = OPAQUE] = expressionsIn(node)
  return [key.kind === 'name' && !node.text.startsWith('(') ? literal(key.name) : key, value]
}

export function toExpression(node: Node): Expression {
  switch (node.type) {
    case 'expression':
    case 'literal_value':
    case 'collection_value':
    case 'template_expr':
    case 'operation':
    case 'for_expr':
      return fromTerm(partsOf(node))
    case 'variable_expr':
      return { kind: 'name', name: node.text }
    case 'numeric_lit':
      return literal(Number(node.text))
    case 'bool_lit':
      return literal(node.text === 'true')
    case 'null_lit':
      return literal(null)
    case 'string_lit':
      return literalText(unescape(node.text.slice(1, -1)))
    case 'quoted_template':
    case 'heredoc_template':
      return fromTemplate(node)
    case 'tuple':
      return { kind: 'tuple', items: expressionsIn(node) }
    case 'object':
      return {
        kind: 'object',
        entries: node.namedChildren.filter((child) => child.type === 'object_elem').map(fromEntry),
      }
    case 'function_call': {
      const args = childOf(node, 'function_arguments')
      return {
        kind: 'call',
        name: node.firstChild?.text ?? '',
        args: expressionsIn(args),
        spread: args?.lastChild?.type === 'ellipsis',
      }
    }
    case 'unary_operation':
    case 'binary_operation':
      return fromOperation(node)
    case 'conditional': {
      const [test = OPAQUE, then = OPAQUE, otherwise = OPAQUE] = expressionsIn(node)
      return { kind: 'conditional', test, then, otherwise }
    }
    case 'for_tuple_expr':
    case 'for_object_expr':
      return fromFor(node)
    default:
      return OPAQUE
  }
}
