// Turns each root into one stack for each environment that its files show.
import { posix } from 'node:path'
import { groupBy, sole } from '../../common/collections'
import { basename, dirname, join } from '../../common/paths'
import { code, codeList, joined, text } from '../../common/prose'
import type { RootModule } from '../root-module'
import { defaultName, plainStack, type Stack } from '../stack'
import type { Survey } from '../survey'
import { workspacesFromDataFiles } from './data-files'
import { environmentsOf, filesFor, type NamedFile, nameFiles } from './naming'
import { Ownership } from './ownership'

/** One way in which a root is deployed. Paths start at the repository's root. */
export interface Environment {
  /** Such as `prod`. Empty where no file names it. */
  name: string
  varFiles: string[]
  backendFiles: string[]
  workspace?: string
}

/** A root with what its files say about its environments. */
export interface InferredRoot {
  root: RootModule
  environments: Environment[]
  /** The environments if it also used the files near it, which nothing shows. Only ever suggested. */
  possible(): Environment[]
}

function partsOf(names: string[]): string[] {
  return names.flatMap((name) => name.toLowerCase().split(/[._-]/))
}

/** `prod` goes with `production.tfvars` and with `prod-eu.tfvars`, unless a closer name exists. */
function backendFor(name: string, varFiles: NamedFile[], backends: string[]): string | undefined {
  if (backends.includes(name)) return name
  const words = varFiles.filter((file) => file.environment === name).flatMap((file) => file.words)
  const isAlike = (backend: string): boolean => {
    const [short, long] = backend.length < name.length ? [backend, name] : [name, backend]
    const [theirs, ours] = [new Set(partsOf([backend])), new Set(partsOf(words))]
    return theirs.isSubsetOf(ours) || ours.isSubsetOf(theirs) || long.startsWith(short)
  }
  const taken = environmentsOf(varFiles)
  return sole(backends.filter((backend) => !taken.includes(backend) && isAlike(backend)))
}

/** Pairs var-files with backend files by name. A file without a partner is an environment too. */
function pair(varFiles: NamedFile[], backendFiles: NamedFile[]): Environment[] {
  const [names, backends] = [environmentsOf(varFiles), environmentsOf(backendFiles)]
  const partners = new Map(names.map((name) => [name, backendFor(name, varFiles, backends)]))
  const isPaired = (backend: string): boolean => partners.values().some((one) => one === backend)
  const environmentOf = (name: string, backend: string | undefined): Environment => ({
    name,
    varFiles: filesFor(varFiles, name),
    backendFiles: filesFor(backendFiles, backend ?? ''),
  })
  // One backend file that is named after no var-file is for all of them.
  const forAll = sole(backends.filter((backend) => backends.length === 1 && !isPaired(backend)))
  const alone = names.length > 0 && forAll ? [] : backends.filter((backend) => !isPaired(backend))
  const environments = [
    ...names.map((name) => environmentOf(name, partners.get(name) ?? forAll)),
    ...alone.map((backend) => environmentOf(backend, backend)),
  ]
  return environments.length > 0 ? environments : [environmentOf('', undefined)]
}

/**
 * A lone backend file beside a complete backend is left over, unless it is named after one of
 * several var-files. Several backend files say that there are several states.
 */
function usedBackendFiles(
  root: RootModule,
  files: NamedFile[],
  varFiles: NamedFile[],
): NamedFile[] {
  if (files.length === 0 || !root.backend() || root.backend()?.type === 'cloud') return []
  const [backends, names] = [environmentsOf(files), environmentsOf(varFiles)]
  const isForOne = names.length > 1 && backends.some((backend) => names.includes(backend))
  const isUsed =
    backends.length > 1 || isForOne || files.some(({ path }) => root.isCompletedBy(path))
  return isUsed ? files : []
}

export function fromStack(directory: string, files: string[]): string[] {
  return files.map((file) => posix.relative(`/${directory}`, `/${file}`))
}

/** Whether several var-files over this one backend can only mean a workspace each. */
function keepsWorkspaces(root: RootModule, { backendFiles }: Environment): boolean {
  const backend = root.backend()
  if (backend?.usesVariables || backend?.workspaces === 'one') return false
  const given = fromStack(root.directory, backendFiles)
  const isComplete = root.lackingSettings(given).length === 0 && !root.leavesPathOpen(given)
  return isComplete || root.usesWorkspace() || backend?.type === 'cloud'
}

/** Where var-files name workspaces, one that has a backend file of its own is no exception. */
function withWorkspaces(root: RootModule, environments: Environment[]): Environment[] {
  const byBackend = groupBy(environments, ({ backendFiles }) => backendFiles.join('\n'))
  const usesWorkspaces = byBackend
    .values()
    .some((sharing) => sharing.length > 1 && keepsWorkspaces(root, sharing[0]))
  if (!usesWorkspaces) return environments
  return environments.map((one) =>
    one.varFiles.length > 0 ? { ...one, workspace: one.name } : one,
  )
}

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
  const backendFiles = usedBackendFiles(
    root,
    [...nameFiles(tree, backends.own), ...matching],
    varFiles,
  )
  const environments = withWorkspaces(root, pair(varFiles, backendFiles))
  const possible = (): Environment[] => {
    const others = nameFiles(tree, [...backends.own, ...backends.nearby])
    const all = nameFiles(tree, [...variables.own, ...variables.nearby])
    return withWorkspaces(root, pair(all, usedBackendFiles(root, others, all)))
  }

  const only = sole(environments)
  const workspaces = only?.name === '' ? workspacesFromDataFiles(root, survey) : []
  if (!only || workspaces.length === 0) return { root, environments, possible }
  const byDataFile = workspaces.map((name) => ({ ...only, name, workspace: name }))
  return { root, environments: byDataFile, possible: () => byDataFile }
}

/** The folder of an environment's own var-file, from the root: `projects` for `projects/north.tfvars`. */
function varFolderOf({ directory }: RootModule, { varFiles }: Environment): string | undefined {
  const file = fromStack(directory, varFiles).at(-1)
  return file && join(dirname(directory), '*', dirname(file))
}

/** Where the roots beside it keep `projects/WORKSPACE.tfvars`, a root's only such file names one too. */
function followingNeighbours(roots: InferredRoot[]): InferredRoot[] {
  const conventions = new Set(
    roots.flatMap(({ root, environments }) =>
      environments.filter((one) => one.workspace).map((one) => varFolderOf(root, one)),
    ),
  )
  return roots.map((inferred) => {
    const { root } = inferred
    const only = sole(inferred.environments)
    if (!only?.name || only.varFiles.length === 0 || only.backendFiles.length > 0) return inferred
    if (!conventions.has(varFolderOf(root, only)) || !keepsWorkspaces(root, only)) return inferred
    return { ...inferred, environments: [{ ...only, workspace: only.name }] }
  })
}

/**
 * Some repositories mark each deployment by a backend file alone. A root with the same partial
 * backend and no such file is not deployed yet.
 */
function withoutUndeployed(roots: InferredRoot[]): InferredRoot[] {
  const shapeOf = ({ root }: InferredRoot): string =>
    JSON.stringify([root.backend()?.type, [...(root.backend()?.given ?? [])].sort()])
  const isMarked = ({ root, environments }: InferredRoot): boolean =>
    environments.every(
      ({ name, varFiles, backendFiles }) =>
        name !== '' && varFiles.length === 0 && dirname(backendFiles[0] ?? '/') === root.directory,
    )
  const marked = roots.filter(isMarked)
  if (marked.length < 2) return roots
  const shapes = new Set(marked.map(shapeOf))
  const isUndeployed = (inferred: InferredRoot): boolean =>
    inferred.environments.every((one) => one.varFiles.length + one.backendFiles.length === 0) &&
    shapes.has(shapeOf(inferred)) &&
    (inferred.root.lackingSettings([]).length > 0 || inferred.root.leavesPathOpen([]))
  return roots.filter((inferred) => !isUndeployed(inferred))
}

/** In HCP a name is taken once for a whole organization, so `prod` of two roots must be `app-prod`. */
function withHcpNames(roots: InferredRoot[]): InferredRoot[] {
  const isInHcp = ({ root, environments }: InferredRoot): boolean =>
    environments.some(({ workspace }) => workspace) && root.backend()?.type === 'cloud'
  const users = groupBy(
    roots.filter(isInHcp).flatMap(({ environments }) => environments),
    ({ workspace }) => workspace,
  )
  const isTaken = ({ workspace = '' }: Environment): boolean =>
    (users.get(workspace)?.length ?? 0) > 1
  return roots.map((inferred) => {
    if (!isInHcp(inferred) || !inferred.environments.some(isTaken)) return inferred
    const folder = basename(inferred.root.directory)
    const environments = inferred.environments.map((one) => ({
      ...one,
      workspace: `${folder}-${one.name}`,
    }))
    return { ...inferred, environments }
  })
}

export function inferEnvironments(survey: Survey, roots: RootModule[]): InferredRoot[] {
  const ownership = new Ownership(survey, roots)
  const inferred = roots.map((root) => inferRoot(root, ownership, survey))
  return withoutUndeployed(withHcpNames(followingNeighbours(inferred)))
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
