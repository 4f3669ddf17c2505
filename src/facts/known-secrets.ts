// Secrets that a stack's files and settings show, apart from its plan.
import { join } from '../common/paths'
import type { Revisions } from '../git/revisions'
import type { Tree } from '../git/tree'
import { evaluateArgument, NOTHING_KNOWN } from '../hcl/evaluate'
import { parseFile } from '../hcl/module'
import { literalOf } from '../hcl/syntax'
import { isKnown, type Value } from '../hcl/values'
import { readSettings, varFilesOf } from '../hcl/variables'
import type { Json } from '../plan/json'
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

/** Secrets in a stack's own files and settings. The engine's errors can quote them, and a failed plan marks nothing. */
export function learnFromSources(
  secrets: Secrets,
  tree: Tree,
  stack: Stack,
  sources = readSources(tree, stack),
): void {
  const { configuration, variables } = sources
  const declarations = configuration.root.source.variables
  const learn = (name: string, value: Value | undefined): void => {
    const isSecret = ['sensitive', 'ephemeral'].some(
      (mark) => literalOf(declarations.get(name), mark) === true,
    )
    if (value !== undefined && isKnown(value))
      secrets.learnFromVariable(name, value as Json, isSecret)
  }
  const pairs = [...flagValues(stack.planArgs, 'var'), ...stack.backendConfig].map(
    (setting) => /^([^=]+)=(.*)$/s.exec(setting) ?? [],
  )
  const backend = readSettings(
    tree,
    backendFiles(stack).map((file) => join(stack.directory, file)),
  )
  for (const [name, value] of [...variables(), ...backend]) learn(name, value)
  for (const [, name, value] of pairs) if (name) learn(name, value)
  for (const [name, declaration] of declarations) {
    learn(name, evaluateArgument(declaration, 'default', NOTHING_KNOWN))
    learn(name, stack.env[`TF_VAR_${name}`] ?? process.env[`TF_VAR_${name}`])
  }
  // In a file that does not parse, any value could be the secret one.
  for (const file of varFilesOf(tree, stack.directory, varFilesGiven(stack))) {
    if (parseFile(tree, file)?.broken)
      secrets.declare(
        tree
          .read(file)
          ?.replace(/^\s*"?[\w-]+"?\s*[=:]/gm, '')
          .match(/[^\s"',{}[\]]{4,}/g) ?? [],
      )
  }
}
