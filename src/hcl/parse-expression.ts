// Turns the grammar's syntax tree of one expression into an `Expression`.
import type { Node } from 'web-tree-sitter'
import { unescape } from '../plan/address'
import { type Expression, literal, UNREAD } from './syntax'
import { parseNumber } from './text'

const OPERATOR = /^(?:[-+*/%!]|[=!<>]=|[<>]|&&|\|\|)$/
/** The item of a list, inside a splat. No name in a configuration can be the same. */
const ITEM = '*'

function childOf(node: Node, type: string): Node | undefined {
  return node.children.find((child) => child.type === type)
}

/** `a[*].b[0]` takes `.b[0]` of each item, while the older `a.*.b[0]` takes `[0]` of the result. */
type Accessor = { key: Expression; isDotted: boolean } | { splat: string }

function applyAccessors(start: Expression, accessors: Accessor[]): Expression {
  let result = start
  for (const [at, accessor] of accessors.entries()) {
    if ('key' in accessor) {
      result = { kind: 'index', of: result, key: accessor.key }
      continue
    }
    const rest = accessors.slice(at + 1)
    const isFull = accessor.splat === 'full_splat'
    const stop = rest.findIndex((next) => 'splat' in next || !(isFull || next.isDotted))
    const taken = stop < 0 ? rest : rest.slice(0, stop)
    if (isFull && stop >= 0) {
      const over: Expression = { kind: 'splat', of: result, keys: [] }
      const value = applyAccessors({ kind: 'name', name: ITEM }, rest)
      return { kind: 'for', names: [ITEM], over, value, groups: false }
    }
    const keys = taken.flatMap((next) => ('key' in next ? next.key : []))
    return applyAccessors({ kind: 'splat', of: result, keys }, rest.slice(taken.length))
  }
  return result
}

/** Takes the margin off a `<<-` heredoc's pieces of text. Blank lines neither count nor change. */
function withoutMargin(texts: string[]): string[] {
  const lines = texts.map((text, at) => (at === 0 ? `\n${text}` : text))
  const margins = lines.flatMap((text, at) => {
    const lineStart = at === lines.length - 1 ? /\n[ \t]*(?=\S)/g : /\n[ \t]*(?=\S|$)/g
    return text.match(lineStart) ?? []
  })
  const width = margins.reduce((least, { length }) => Math.min(least, length - 1), 1000)
  const margin = new RegExp(`\\n(?![ \\t]*\\n)[ \\t]{${width}}`, 'g')
  return lines.map((text, at) => text.replace(margin, '\n').slice(at === 0 ? 1 : 0))
}

class TreeReader {
  constructor(private readonly source: string) {}

  private expressionsIn(node: Node | undefined): Expression[] {
    const children = node?.namedChildren.filter((child) => child.type === 'expression') ?? []
    return children.map((child) => this.read(child))
  }

  private accessors(node: Node): Accessor[] {
    const inner = node.firstChild
    if (node.type === 'get_attr')
      return [{ key: literal(node.lastChild?.text ?? ''), isDotted: true }]
    if (!inner || node.type === 'comment') return []
    if (node.type === 'splat') {
      return [{ splat: inner.type }, ...inner.namedChildren.flatMap((one) => this.accessors(one))]
    }
    const isDotted = inner.type === 'legacy_index'
    const key = isDotted ? literal(Number(inner.text.slice(1))) : this.expressionsIn(inner)[0]
    return [{ key: key ?? UNREAD, isDotted }]
  }

  /** A term and the accessors after it, which the grammar gives as siblings. */
  private term(nodes: Node[]): Expression {
    const [first, ...rest] = nodes.filter((node) => node.isNamed && node.type !== 'comment')
    if (!first) return UNREAD
    return applyAccessors(
      this.read(first),
      rest.flatMap((node) => this.accessors(node)),
    )
  }

  private operation({ children }: Node): Expression {
    const at = children.findIndex((part) => !part.isNamed && OPERATOR.test(part.type))
    const sides = [children.slice(0, at), children.slice(at + 1)].filter((side) => side.length > 0)
    const operands = sides.map((side) => this.term(side))
    return { kind: 'operation', operator: children[at]?.type ?? '', operands }
  }

  /** The grammar groups `a ? b : c ? d : e` to the left, and the engine to the right. */
  private conditional(node: Node, finish = (last: Expression): Expression => last): Expression {
    const [first, ...branches] = node.namedChildren.filter((child) => child.type === 'expression')
    const [then = UNREAD, last = UNREAD] = branches.map((branch) => this.read(branch))
    const otherwise = finish(last)
    const choose = (test: Expression): Expression => ({
      kind: 'conditional',
      test,
      then,
      otherwise,
    })
    if (first?.firstChild?.type === 'conditional') return this.conditional(first.firstChild, choose)
    return choose(first ? this.read(first) : UNREAD)
  }

  /** The grammar drops white space around literal text, so that text is cut from the source. */
  private template(node: Node): Expression {
    const written = this.source.slice(node.startIndex, node.endIndex)
    const holes = node.namedChildren.filter((child) => child.type === 'template_interpolation')
    const stripsSpace = (hole: Node): boolean =>
      /^\$\{~|~\}$/.test(this.source.slice(hole.startIndex, hole.endIndex))
    if (childOf(node, 'template_directive') || holes.some(stripsSpace)) {
      const types = ['template_interpolation', 'template_if_intro', 'template_for_start']
      const uses = node.descendantsOfType(types).flatMap((part) => this.expressionsIn(part))
      return { kind: 'opaque', uses }
    }
    const isHeredoc = node.type === 'heredoc_template'
    const start = node.startIndex + (isHeredoc ? written.indexOf('\n') + 1 : 1)
    const end = isHeredoc ? node.startIndex + written.lastIndexOf('\n') + 1 : node.endIndex - 1
    const starts = [start, ...holes.map((hole) => hole.endIndex)]
    const texts = starts.map((from, at) => this.source.slice(from, holes[at]?.startIndex ?? end))
    const parts = (written.startsWith('<<-') ? withoutMargin(texts) : texts).flatMap((text, at) => {
      const plain = isHeredoc ? text.replace(/([$%])\1\{/g, '$1{') : unescape(text)
      return [
        ...(plain === '' ? [] : [literal(plain.normalize())]),
        ...this.expressionsIn(holes[at]),
      ]
    })
    return parts.length > 1 ? { kind: 'template', parts } : (parts[0] ?? literal(''))
  }

  private loop(node: Node): Expression {
    const intro = childOf(node, 'for_intro')
    const [first = UNREAD, second] = this.expressionsIn(node)
    const names = intro?.namedChildren.filter((child) => child.type === 'identifier') ?? []
    return {
      kind: 'for',
      names: names.map((child) => child.text),
      over: this.expressionsIn(intro)[0] ?? UNREAD,
      key: second && first,
      value: second ?? first,
      test: this.expressionsIn(childOf(node, 'for_cond'))[0],
      groups: childOf(node, 'ellipsis') !== undefined,
    }
  }

  private entry(node: Node): [Expression, Expression] {
    const [key = UNREAD, value = UNREAD] = this.expressionsIn(node)
    // `{ a = 1 }` has the key "a", and `{ (a) = 1 }` has the value of `a` as its key.
    const written = node.firstChild?.text ?? ''
    return [/^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(written) ? literal(written) : key, value]
  }

  private call(node: Node): Expression {
    const args = childOf(node, 'function_arguments')
    const spread = args !== undefined && childOf(args, 'ellipsis') !== undefined
    return {
      kind: 'call',
      name: node.firstChild?.text ?? '',
      args: this.expressionsIn(args),
      spread,
    }
  }

  private constant({ type, text }: Node): Expression {
    if (type !== 'numeric_lit') return literal(type === 'null_lit' ? null : text === 'true')
    const number = parseNumber(text)
    return number === undefined ? { kind: 'opaque', uses: [] } : literal(number)
  }

  private readonly readers: Record<string, (node: Node) => Expression> = {
    variable_expr: (node) => ({ kind: 'name', name: node.text }),
    numeric_lit: (node) => this.constant(node),
    bool_lit: (node) => this.constant(node),
    null_lit: (node) => this.constant(node),
    string_lit: (node) => this.template(node),
    quoted_template: (node) => this.template(node),
    heredoc_template: (node) => this.template(node),
    tuple: (node) => ({ kind: 'tuple', items: this.expressionsIn(node) }),
    object: (node) => {
      const entries = node.namedChildren.filter((child) => child.type === 'object_elem')
      return { kind: 'object', entries: entries.map((entry) => this.entry(entry)) }
    },
    function_call: (node) => this.call(node),
    unary_operation: (node) => this.operation(node),
    binary_operation: (node) => this.operation(node),
    conditional: (node) => this.conditional(node),
    for_tuple_expr: (node) => this.loop(node),
    for_object_expr: (node) => this.loop(node),
  }

  /** Any other node only wraps a term. */
  read(node: Node): Expression {
    return this.readers[node.type]?.(node) ?? this.term(node.children)
  }
}

export function fromSyntaxTree(node: Node, source: string): Expression {
  return new TreeReader(source).read(node)
}
