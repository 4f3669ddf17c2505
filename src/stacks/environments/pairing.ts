// Makes a root's environments from its var-files and backend files.
import { posix } from 'node:path'
import { groupBy, sole } from '../../common/collections'
import type { RootModule } from '../root-module'
import { environmentsOf, filesFor, type NamedFile } from './naming'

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

/** Paths from the repository's root, as the engine is given them in a stack's folder. */
export function fromStack(directory: string, files: string[]): string[] {
  return files.map((file) => posix.relative(`/${directory}`, `/${file}`))
}

/** Whether several var-files over this one backend can only mean a workspace each. */
export function keepsWorkspaces(root: RootModule, { backendFiles }: Environment): boolean {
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

/** Never empty: a root without files has one environment, without a name. */
export function environmentsFrom(
  root: RootModule,
  varFiles: NamedFile[],
  backendFiles: NamedFile[],
): Environment[] {
  return withWorkspaces(root, pair(varFiles, usedBackendFiles(root, backendFiles, varFiles)))
}
