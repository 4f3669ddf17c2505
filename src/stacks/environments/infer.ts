// Turns each root into one stack for each environment that its files show.
import { sole } from '../../common/collections'
import { code, codeList, joined, text } from '../../common/prose'
import type { RootModule } from '../root-module'
import { defaultName, plainStack, type Stack } from '../stack'
import type { Survey } from '../survey'
import { followingConventions } from './conventions'
import { workspacesFromDataFiles } from './data-files'
import { environmentsOf, nameFiles } from './naming'
import { Ownership } from './ownership'
import { type Environment, environmentsFrom, fromStack, type InferredRoot } from './pairing'

function inferRoot(root: RootModule, ownership: Ownership, survey: Survey): InferredRoot {
  const { tree } = root
  const variables = ownership.candidatesFor(root, 'variables')
  const backends = ownership.candidatesFor(root, 'backend')
  const varFiles = nameFiles(tree, variables.own)
  // Shared backend files that bear the names of the root's own var-files add no environment.
  const names = environmentsOf(varFiles)
  const matching = nameFiles(tree, backends.nearby).filter(
    (file) => names.includes(file.environment) || (file.isAddition && names.length > 0),
  )
  const backendFiles = [...nameFiles(tree, backends.own), ...matching]
  const environments = environmentsFrom(root, varFiles, backendFiles)
  const possible = (): Environment[] =>
    environmentsFrom(
      root,
      nameFiles(tree, [...variables.own, ...variables.nearby]),
      nameFiles(tree, [...backends.own, ...backends.nearby]),
    )

  const only = sole(environments)
  const workspaces = only?.name === '' ? workspacesFromDataFiles(root, survey) : []
  if (!only || workspaces.length === 0) return { root, environments, possible }
  const byDataFile = workspaces.map((name) => ({ ...only, name, workspace: name }))
  return { root, environments: byDataFile, possible: () => byDataFile }
}

export function inferEnvironments(survey: Survey, roots: RootModule[]): InferredRoot[] {
  const ownership = new Ownership(survey, roots)
  const inferred = roots.map((root) => inferRoot(root, ownership, survey))
  return followingConventions(inferred)
}

function sentenceFor({ varFiles, backendConfig, workspace }: Stack): string | undefined {
  const parts = [
    varFiles.length > 0 && text`variables from ${codeList(varFiles)}`,
    backendConfig.length > 0 && text`backend settings from ${codeList(backendConfig)}`,
    workspace !== undefined && text`the workspace ${code(workspace)}`,
  ].filter(Boolean)
  return parts.length > 0 ? `Inferred from the names of files: ${joined(parts, '; ')}.` : undefined
}

/** A root's only environment keeps the folder's name. Each of several is `folder@environment`. */
export function stacksOf({ root: { directory }, environments }: InferredRoot): Stack[] {
  const named = environments.flatMap(({ workspace }) => workspace ?? [])
  const firstNamed = environments.find(({ workspace }) => workspace !== undefined)
  return environments.map((environment) => {
    const { name, varFiles, backendFiles, workspace } = environment
    const stack: Stack = {
      ...plainStack(directory),
      name: defaultName(directory, environments.length > 1 || workspace ? name : undefined),
      workspace,
      varFiles: fromStack(directory, varFiles),
      backendConfig: fromStack(directory, backendFiles),
      workspaces:
        workspace === undefined
          ? { named: [], areLikely: false, addsOthers: true }
          : { named, areLikely: true, addsOthers: environment === firstNamed },
    }
    return { ...stack, inferred: sentenceFor(stack) }
  })
}
