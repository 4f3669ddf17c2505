// Where a module may name a file. This is told from the text, so that the rest need not be parsed.
import type { CalledModule } from './configuration'
import type { ModuleSource } from './module'
import type { Attribute, Block, Expression } from './syntax'

export const CALLS_READER = /file(?:base64|exists|md5|set|sha\d+|base64sha\d+)?\s*\(/
/** Arguments in which providers take a path, even one as plain as `"src"`. */
export const PATH_ARGUMENT = /^(?:source_dir|source_file|source_path|filename|chart|context)$/
/** Text without any of this names no file, and is not parsed. */
const MAY_NAME_FILE = new RegExp(
  `${CALLS_READER.source}|path\\.(?:module|root|cwd)|"\\.\\.?/|\\b${PATH_ARGUMENT.source.slice(1, -1)}"?\\s*[=:]`,
)
const RELATIVE_PATH = /^(?:\.\.?\/[\w.]|\.\.\/?$)/

function nameOf(expression: Expression): string | undefined {
  if (expression.kind !== 'index' || expression.of.kind !== 'name') return undefined
  return expression.key.kind === 'literal'
    ? `${expression.of.name}.${expression.key.value}`
    : undefined
}

/** The blocks and locals of a module that may name a file, whoever calls it. */
export class PathMentions {
  /** Locals that are a path, such as `local.root`. They count where they are used. */
  private readonly pathLocals = new Set<string>()
  readonly blocks: Block[]
  readonly locals: Attribute[]

  constructor(source: ModuleSource) {
    const locals = [...source.locals]
    for (let count = -1; count < this.pathLocals.size;) {
      count = this.pathLocals.size
      for (const [name, local] of locals) {
        if (this.mayNameFile(local.text) && this.startsAsPath(local.expression))
          this.pathLocals.add(`local.${name}`)
      }
    }
    const { declared, outputs, variables, others } = source
    const blocks = [...declared.values(), ...outputs.values(), ...variables.values(), ...others]
    this.blocks = blocks.filter(
      (block) => block.type !== 'terraform' && this.mayNameFile(withoutSource(block)),
    )
    this.locals = [...source.locals.values()].filter((local) => this.mayNameFile(local.text))
  }

  mayNameFile(text: string): boolean {
    if (MAY_NAME_FILE.test(text)) return true
    return (
      this.pathLocals.size > 0 &&
      (text.match(/local\.[\w-]+/g) ?? []).some((name) => this.pathLocals.has(name))
    )
  }

  /** `path.module`, `"../x"`, and whatever is made by adding to one of those. */
  startsAsPath(expression: Expression | undefined): boolean {
    if (expression?.kind === 'literal') return RELATIVE_PATH.test(String(expression.value))
    if (expression?.kind === 'template') {
      const [start] = expression.parts
      return this.startsAsPath(start) || (start?.kind === 'literal' && start.value === './')
    }
    if (expression?.kind === 'call') return this.startsAsPath(firstPieceOf(expression))
    const name = expression && nameOf(expression)
    return name !== undefined && (name.startsWith('path.') || this.pathLocals.has(name))
  }
}

/** What the text that a function gives starts with, if the function keeps a path a path. */
function firstPieceOf({
  name,
  args: [first, second],
}: Extract<Expression, { kind: 'call' }>): Expression | undefined {
  if (['abspath', 'dirname', 'pathexpand'].includes(name)) return first
  if (name === 'join') return second?.kind === 'tuple' ? second.items[0] : undefined
  if (name !== 'format') return undefined
  return first?.kind === 'literal' && /^%[sv]/.test(String(first.value)) ? second : first
}

/** `path.module` alone, perhaps in `abspath()`, mostly gives a name or a folder to run in. */
export function isBareFolder(expression: Expression): boolean {
  if (expression.kind !== 'call') return nameOf(expression)?.startsWith('path.') ?? false
  return expression.args.length === 1 && expression.args.every(isBareFolder)
}

function withoutSource({ type, text }: Block): string {
  return type === 'module' ? text.replace(/\bsource\s*=\s*"[^"]*"/, '') : text
}

const mentions = new WeakMap<ModuleSource, PathMentions>()

export function mentionsIn({ source }: CalledModule): PathMentions {
  return mentions.getOrInsertComputed(source, () => new PathMentions(source))
}
