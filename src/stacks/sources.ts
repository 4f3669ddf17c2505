// One stack's files at one commit, and the values that its settings give them.
import { isDefined, once, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname, isInside } from '../common/paths'
import { codeList } from '../common/prose'
import type { Tree, WorkingTree } from '../git/tree'
import { Configuration, type ConfigurationOptions } from '../hcl/configuration'
import { evaluateArgument } from '../hcl/evaluate'
import { Evaluation } from '../hcl/evaluation'
import { MODULE_FILE, parseFile } from '../hcl/module'
import { covers, type PathPattern, patternsOf } from '../hcl/paths'
import { readsOf } from '../hcl/reads'
import type { Block } from '../hcl/syntax'
import { isUnit, readUnit, type Unit } from '../hcl/terragrunt'
import { asText, outlinesOf } from '../hcl/text'
import { FAILED, leavesOf, oneOf, Unknown, type Value } from '../hcl/values'
import { readSettings, valueFromText, varFilesOf } from '../hcl/variables'
import { ModuleInstances, parseAddress } from '../plan/address'
import { flagValues, settingsFilesOf, type Stack, varFilesGiven } from './stack'

/** A file that an engine reads from a module's folder, or is given by a flag. */
export const ENGINE_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\.hcl(?:\.json)?$|\.tfbackend$/

function hasModuleFiles(tree: Tree, directory: string): boolean {
  return tree.list(directory).some((name) => MODULE_FILE.test(name))
}

export function couldBeStack(tree: Tree, directory: string): boolean {
  return hasModuleFiles(tree, directory) || isUnit(tree, directory)
}

/** One stack's files at one commit. */
export interface StackSources {
  unit: Unit | undefined
  configuration: Configuration
  /** The values that its files give to root variables. */
  variables(): Map<string, Value>
}

/** Whether the changed files include one that a Terragrunt unit's settings come from. */
export function editsUnit(
  changed: string[],
  stack: Stack,
  sources: StackSources | undefined,
): boolean {
  if (!sources?.unit) return false
  const { includes, reads, mayRead } = sources.unit
  const patterns = [...[...includes, ...reads].map((path) => ({ path })), ...mayRead]
  const isOwn = (file: string): boolean =>
    isInside(file, stack.directory) && !MODULE_FILE.test(file)
  return changed.some((file) => isOwn(file) || patterns.some((pattern) => covers(pattern, file)))
}

/** Terragrunt hands an input on as `TF_VAR_` text, which stays text where the variable has no type. */
function inputValue(declaration: Block | undefined, value: Value): Value {
  if (typeof value === 'string') return valueFromText(declaration, value)
  if (value instanceof Unknown || !declaration?.file) return value
  if (value === null) return new Unknown()
  return declaration.attributes.has('type') ? value : (asText(value) ?? new Unknown())
}

function variablesInFiles(
  tree: Tree,
  stack: Stack,
  unit: Unit | undefined,
  declarations: Map<string, Block>,
): Map<string, Value> {
  const folders = unique([unit?.sourceDirectory, stack.unitSource].filter(isDefined))
  const files = [
    ...folders.flatMap((folder) => varFilesOf(tree, folder, [])),
    ...varFilesOf(tree, stack.directory, varFilesGiven(stack)),
  ]
  const values = new Map<string, Value>()
  // What cannot be read may set any variable, so no default is taken for granted.
  if ((unit && !unit.inputs) || files.some((file) => parseFile(tree, file)?.broken)) {
    for (const name of declarations.keys()) values.set(name, new Unknown())
  }
  for (const [name, value] of Object.entries(unit?.inputs ?? {})) {
    values.set(name, inputValue(declarations.get(name), value))
  }
  for (const [name, value] of readSettings(tree, files)) values.set(name, value)
  // Which of the var-files in `extra_arguments` are used depends on the command and on their order.
  const extra = unit?.passesVariables
    ? unit.reads.filter((file) => /\.tfvars(?:\.json)?$/.test(file))
    : []
  const setInExtra = extra.flatMap((file) => [...readSettings(tree, [file])])
  for (const [name, settings] of Map.groupBy(setInExtra, ([one]) => one)) {
    values.set(name, oneOf([...settings.map(([, value]) => value), values.get(name) ?? FAILED]))
  }
  return values
}

export function readSources(
  tree: Tree,
  stack: Stack,
  extra?: Pick<ConfigurationOptions, 'summary' | 'installed'> & { unit?: Unit },
): StackSources {
  const own = stack.unitSource ?? stack.directory
  const unit = extra?.unit ?? (isUnit(tree, own) ? readUnit(tree, stack.directory, own) : undefined)
  const configuration = new Configuration({
    ...extra,
    tree,
    directories: unique([unit?.sourceDirectory ?? own, own]),
    rootIsDownloaded: unit?.remoteSource !== undefined,
    readsTofuFiles: stack.tool !== 'terraform',
    sourceOf: (caller, call) => {
      const evaluation = early()
      const scope = evaluation.scope(evaluation.modules.of(parseAddress(caller.path.slice(0, -1))))
      return scope && evaluateArgument(call, 'source', scope)
    },
  })
  // What Terragrunt generates is not read, so its absence from the files says nothing.
  const mayDeclare = (text: Value): boolean =>
    outlinesOf(text).some(
      (pieces) => pieces.join('') === '' || /^\s*(?:resource|module)\s+"/m.test(pieces.join('')),
    )
  if (!extra?.summary && unit?.generated.some(mayDeclare)) configuration.root.complete = false
  const variables = once(() =>
    variablesInFiles(tree, stack, unit, configuration.root.source.variables),
  )
  const sources: StackSources = { unit, configuration, variables }
  const early = once(() => evaluationOf(stack, configuration, givenVariables(stack, sources)))
  return sources
}

/** Gives a root variable's value from all of a stack's settings, or undefined for its default. */
type Variables = (name: string) => Value | undefined

function givenVariables(stack: Stack, { unit, configuration, variables }: StackSources): Variables {
  const flags = flagValues(stack.planArgs, 'var')
  return (name) => {
    const declaration = configuration.root.source.variables.get(name)
    const flag = flags.findLast((one) => one.startsWith(`${name}=`))?.slice(name.length + 1)
    if (flag !== undefined) return valueFromText(declaration, flag)
    const text = stack.env[`TF_VAR_${name}`] ?? process.env[`TF_VAR_${name}`]
    const written = variables().get(name)
    if (text === undefined) return written
    const fromEnvironment = valueFromText(declaration, text)
    if (written === undefined) return fromEnvironment
    // The environment beats a unit's inputs, and a var-file beats both.
    return unit ? oneOf([written, fromEnvironment]) : written
  }
}

function workspaceGiven(stack: Stack): string | undefined {
  return stack.workspace ?? stack.env.TF_WORKSPACE ?? process.env.TF_WORKSPACE
}

function evaluationOf(
  stack: Stack,
  configuration: Configuration,
  variables: Variables,
): Evaluation {
  const evaluation = new Evaluation(configuration, new ModuleInstances(), variables)
  evaluation.workspace =
    workspaceGiven(stack) ?? (stack.workspaces?.areLikely ? new Unknown() : 'default')
  return evaluation
}

/** A stack without a plan, with its var-files, `-var`, `TF_VAR_` and workspace. */
export function evaluateStack(
  tree: Tree,
  stack: Stack,
  sources = readSources(tree, stack),
): Evaluation {
  return evaluationOf(stack, sources.configuration, givenVariables(stack, sources))
}

/** The paths that a stack reads beside its modules' own files. */
export interface Reads {
  /** With the settings that the stack is known to have. */
  known: PathPattern[]
  /** If the workflow chooses another workspace, or sets a variable that the files leave at its default. */
  otherwise: PathPattern[]
}

export function traceReads(
  { tree, files }: { tree: Tree; files: () => string[] },
  stack: Stack,
  unit: Unit | undefined,
): Reads {
  const sources = readSources(tree, stack, { unit })
  const directory = sources.configuration.root.location ?? stack.directory
  const given = givenVariables(stack, sources)
  let usesDefault = false

  function trace(isOpen: boolean): PathPattern[] {
    const evaluation = evaluationOf(stack, sources.configuration, (name) => {
      const value = given(name)
      usesDefault ||= value === undefined
      return value === undefined && isOpen ? new Unknown() : value
    })
    // The engine has not been asked yet, so only a workspace that is named is known.
    if (isOpen || workspaceGiven(stack) === undefined) evaluation.workspace = new Unknown()
    return readsOf({ tree, files, directory }, evaluation)
  }

  const named = [...settingsFilesOf(stack), ...(unit?.includes ?? []), ...(unit?.reads ?? [])]
  const paths = named.flatMap((path) => [{ path }, { path: tree.resolve(path) }])
  // A var-file can hand a path to a provider or to a downloaded module.
  const handedOn = leavesOf([...sources.variables().values()])
    .filter((value) => typeof value === 'string' && /^\.\.?\/.*\w/.test(value))
    .flatMap((value) => patternsOf(tree, directory, value))
  const known = [...paths, ...handedOn, ...(unit?.mayRead ?? []), ...trace(false)]
  const isSettled = !usesDefault && !(stack.workspaces?.addsOthers && workspaceGiven(stack))
  // A variable that is a whole path is taken at its default, or every stack would read every file.
  const isTelling = ({ path, rest }: PathPattern): boolean =>
    !rest || rest.some(Boolean) || !isInside(directory, path)
  return { known, otherwise: isSettled ? [] : trace(true).filter(isTelling) }
}

/** An engine reads only what is on disk, so a sparse checkout must hold all of a stack. */
export function requireOnDisk(tree: WorkingTree, stack: Stack): void {
  const absent = tree.absentFiles()
  if (absent.length === 0) return
  const { unit, configuration } = readSources(tree, stack)
  const folders = new Set([stack.directory, ...configuration.modules().map((one) => one.directory)])
  const files = new Set([
    ...settingsFilesOf(stack),
    ...(unit?.includes ?? []),
    ...(unit?.reads ?? []),
  ])
  const isNeeded = (file: string): boolean =>
    files.has(file) || (folders.has(dirname(file)) && ENGINE_FILE.test(file))
  const missing = unique(absent.filter(isNeeded).map(dirname))
  if (missing.length > 0) {
    throw new ReviewError(
      `The sparse checkout leaves out files of this stack, in ${codeList(missing)}. Add those folders to it.`,
    )
  }
}
