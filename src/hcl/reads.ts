// The files that a stack reads, apart from its own code: through `file()` and its like, or by
// handing a path to a provider. Paths are followed through variables, locals and loops.
import { once } from '../common/collections'
import { leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import type { CalledModule } from './configuration'
import {
  dynamicRounds,
  type Environment,
  evaluate,
  evaluateArgument,
  NOTHING_KNOWN,
  roundsOf,
  withNames,
} from './evaluate'
import type { Evaluation } from './evaluation'
import {
  checkoutFunctions,
  FILE_READERS,
  parseTemplate,
  type WorkingDirectory,
} from './file-functions'
import {
  CALLS_READER,
  isBareFolder,
  mentionsIn,
  PATH_ARGUMENT,
  type PathMentions,
} from './path-mentions'
import { absolutePath, ANY_PATH, pathFrom, type PathPattern, patternsOf } from './paths'
import type { Scope } from './scope'
import { type Attribute, type Block, type Expression, operandsOf, UNREAD, walk } from './syntax'
import { asBool, concatenate, PartlyKnownText } from './text'
import { isValueObject, Unknown, type Value } from './values'

/** Past this many instances of modules, a stack is taken to read anything. */
const MOST_SCOPES = 20_000

/** Collects what one instance of a module reads. */
class Tracer {
  private readonly mentions: PathMentions
  private readonly templates = new Set<string>()

  constructor(
    private readonly tree: Tree,
    /** The folder that relative paths start at. */
    private readonly directory: string,
    private readonly scope: Scope,
    private readonly found: (pattern: PathPattern) => void,
  ) {
    this.mentions = mentionsIn(scope.module)
  }

  trace(): void {
    const { scope, mentions } = this
    for (const { expression, text } of mentions.locals) {
      this.visitWritten(text, expression, scope, !mentions.startsAsPath(expression))
    }
    for (const block of mentions.blocks) {
      const repetition = block.attributes.get('for_each') ?? block.attributes.get('count')
      if (repetition) this.visitAttribute('', repetition, scope)
      const keys = scope.expand(block)?.keys() ?? [undefined]
      for (const key of keys) this.visitBlock(block, scope.at(block, key), repetition)
    }
  }

  private visitBlock(block: Block, environment: Environment, done?: Attribute): void {
    for (const [name, attribute] of block.attributes) {
      const isSource = block.type === 'module' && name === 'source'
      if (attribute !== done && !isSource) this.visitAttribute(name, attribute, environment)
    }
    for (const inner of block.blocks.filter(({ text }) => this.mentions.mayNameFile(text))) {
      const repetition = inner.type === 'dynamic' ? inner.attributes.get('for_each') : undefined
      if (repetition) this.visitAttribute('', repetition, environment)
      const over = repetition && evaluateArgument(inner, 'for_each', environment)
      const rounds =
        over === undefined
          ? [environment]
          : dynamicRounds(inner, inner.labels[0] ?? '', over, environment)
      for (const round of rounds) this.visitBlock(inner, round, repetition)
    }
  }

  private visitAttribute(name: string, attribute: Attribute, environment: Environment): void {
    if (PATH_ARGUMENT.test(name)) this.handsOn(evaluate(attribute.expression, environment))
    if (this.mentions.mayNameFile(attribute.text)) {
      this.visitWritten(attribute.text, attribute.expression, environment, true)
    }
  }

  private visitWritten(
    text: string,
    expression: Expression,
    environment: Environment,
    counts: boolean,
  ): void {
    if (CALLS_READER.test(text) && walk(expression).some((part) => part === UNREAD))
      this.found(ANY_PATH)
    this.visit(expression, environment, counts)
  }

  /** A value that may be no path at all only counts where its folder is known. */
  private handsOn(value: Value): void {
    for (const pattern of patternsOf(this.tree, this.directory, value)) {
      if (pattern.path !== '.' || pattern.rest?.[0]) this.found(pattern)
    }
  }

  /** `counts` is false for an expression that is only the start of a longer path. */
  private visit(expression: Expression, environment: Environment, counts: boolean): void {
    if (expression.kind === 'call' && FILE_READERS.includes(expression.name)) {
      return this.visitReader(expression.name, expression.args, environment)
    }
    if (expression.kind === 'for') {
      const { over, key, value, test } = expression
      this.visit(over, environment, counts)
      for (const round of roundsOf(expression, evaluate(over, environment), environment)) {
        if (test) this.visit(test, round, counts)
        if (test && asBool(evaluate(test, round)) === false) continue
        for (const part of key ? [key, value] : [value]) this.visit(part, round, counts)
      }
      return
    }
    const isPath = this.mentions.startsAsPath(expression)
    if (isPath && counts && !isBareFolder(expression))
      this.handsOn(evaluate(expression, environment))
    for (const operand of this.reachedParts(expression, environment)) {
      this.visit(operand, environment, counts && !isPath)
    }
  }

  /** A condition that is known leads to only one of its results. */
  private reachedParts(expression: Expression, environment: Environment): Expression[] {
    if (expression.kind !== 'conditional') return operandsOf(expression)
    const { test, then, otherwise } = expression
    const truth = asBool(evaluate(test, environment))
    return truth === undefined ? [test, then, otherwise] : [test, truth ? then : otherwise]
  }

  private visitReader(name: string, [first, second]: Expression[], environment: Environment): void {
    if (!first) return
    this.visit(first, environment, false)
    if (second) this.visit(second, environment, name === 'templatefile')
    const path = evaluate(first, environment)
    const other = once(() => (second ? evaluate(second, environment) : null))
    const read = name === 'fileset' ? concatenate([path, '/', globOutline(other())]) : path
    for (const pattern of patternsOf(this.tree, this.directory, read)) this.found(pattern)
    if (name === 'templatefile' && typeof path === 'string') this.visitTemplate(path, other)
  }

  /** A template can read files too. */
  private visitTemplate(path: string, variables: () => Value): void {
    const file = pathFrom(this.tree, this.directory, path)
    const text =
      file === undefined || leavesRoot(this.tree.resolve(file)) ? '' : (this.tree.read(file) ?? '')
    if (!CALLS_READER.test(text) || this.templates.has(path)) return
    const names = variables()
    const outside = { ...NOTHING_KNOWN, functions: this.scope.functions }
    this.templates.add(path)
    this.visitWritten(
      text,
      parseTemplate(text),
      isValueObject(names) ? withNames(outside, names) : outside,
      false,
    )
    this.templates.delete(path)
  }
}

/** `fileset`'s pattern, with a gap for each wildcard. */
function globOutline(glob: Value): Value {
  if (typeof glob !== 'string') return new Unknown()
  return new PartlyKnownText([glob.split(/(?:\*\*\/|[*?]|\[[^\]]*\]|\{[^}]*\})+/)])
}

/** The paths that a stack may read. The evaluation must be a fresh one, and is of no use afterwards. */
export function readsOf(place: WorkingDirectory, evaluation: Evaluation): PathPattern[] {
  const { tree, directory } = place
  evaluation.followsPaths = true
  evaluation.workingDirectory = absolutePath(tree, directory)
  for (const [name, builtin] of checkoutFunctions(place)) evaluation.functions.set(name, builtin)
  const patterns = new Map<string, PathPattern>()
  const found = (pattern: PathPattern): void => {
    for (const path of [pattern.path, tree.resolve(pattern.path)]) {
      patterns.set(`${path}\n${pattern.rest?.join('\n')}`, { ...pattern, path })
    }
  }
  const mayRead = (module: CalledModule): boolean => {
    const { blocks, locals } = mentionsIn(module)
    return blocks.length + locals.length > 0
  }
  let count = 0
  for (const scope of evaluation.moduleScopes(mayRead)) {
    if (++count > MOST_SCOPES) return [...patterns.values(), ANY_PATH]
    if (scope.module.source.brokenFiles.some((file) => tree.read(file) === undefined))
      found(ANY_PATH)
    new Tracer(tree, directory, scope, found).trace()
  }
  return [...patterns.values()]
}
