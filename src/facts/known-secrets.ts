// Secrets that a stack's files and settings show, apart from its plan.
import { join } from '../common/paths'
import type { Revisions } from '../git/revisions'
import type { Tree } from '../git/tree'
import { evaluateArgument, NOTHING_KNOWN } from '../hcl/evaluate'
import { parseFile } from '../hcl/module'
import { literalOf } from '../hcl/syntax'
import { isKnown, type Value } from '../hcl/values'
import { readSettings, valueFromText, varFilesOf } from '../hcl/variables'
import { Secrets } from '../secrets/secrets'
import { readSources } from '../stacks/sources'
import { backendFiles, flagValues, type Stack, varFilesGiven } from '../stacks/stack'

/** What must be hidden even if the plan fails. */
export function secretsKnownBeforehand(stack: Stack, { head }: Revisions): Secrets {
  const secrets = new Secrets()
  secrets.learnFromEnvironment({ ...process.env, ...stack.env })
  if (!stack.planFile) learnFromSources(secrets, head, stack)
  return secrets
}

/** What the command line gives as `-var name=value` or `-backend-config name=value`. */
function settingsOnCommandLine(stack: Stack): [name: string, text: string][] {
  const settings = [...flagValues(stack.planArgs, 'var'), ...stack.backendConfig]
  return settings.flatMap((setting) => {
    const [, name, text = ''] = /^([^=]+)=(.*)$/s.exec(setting) ?? []
    return name === undefined ? [] : [[name, text] as [string, string]]
  })
}

/** In a var-file that does not parse, any word but a variable's name could be the secret one. */
function wordsOfBrokenFiles(tree: Tree, stack: Stack): string[] {
  return varFilesOf(tree, stack.directory, varFilesGiven(stack))
    .filter((file) => parseFile(tree, file)?.broken)
    .map((file) => tree.read(file)?.replace(/^[ \t]*"?[\w-]+"?[ \t]*[=:]/gm, '') ?? '')
    .flatMap((values) => values.match(/[^\s"',{}[\]]{4,}/g) ?? [])
}

/**
 * Learns the secrets in a stack's own files and settings. The engine's errors can quote them, and
 * the state holds those that the base commit's files had.
 */
export function learnFromSources(
  secrets: Secrets,
  tree: Tree,
  stack: Stack,
  sources = readSources(tree, stack),
): void {
  const declarations = sources.configuration.root.source.variables
  const learn = (name: string, value: Value | undefined): void => {
    if (value === undefined || !isKnown(value)) return
    const isMarked = (mark: string): boolean => literalOf(declarations.get(name), mark) === true
    secrets.learnFromVariable(name, value, isMarked('sensitive') || isMarked('ephemeral'))
  }
  // Such a text is HCL where the variable is a map or a list, and an error can quote either form.
  const learnText = (name: string, text: string | undefined): void => {
    if (text === undefined) return
    learn(name, text)
    learn(name, valueFromText(declarations.get(name), text))
  }

  const backendSettings = backendFiles(stack).map((file) => join(stack.directory, file))
  for (const [name, value] of sources.variables()) learn(name, value)
  for (const [name, value] of readSettings(tree, backendSettings)) learn(name, value)
  for (const [name, text] of settingsOnCommandLine(stack)) learnText(name, text)
  for (const [name, declaration] of declarations) {
    learn(name, evaluateArgument(declaration, 'default', NOTHING_KNOWN))
    learnText(name, stack.env[`TF_VAR_${name}`] ?? process.env[`TF_VAR_${name}`])
  }
  secrets.declare(wordsOfBrokenFiles(tree, stack))
}
