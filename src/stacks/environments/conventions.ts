// What one root's files leave open, and the other roots of the repository settle.
import { groupBy, sole } from '../../common/collections'
import { basename, dirname, join } from '../../common/paths'
import type { RootModule } from '../root-module'
import { type Environment, fromStack, type InferredRoot, keepsWorkspaces } from './pairing'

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

export function followingConventions(roots: InferredRoot[]): InferredRoot[] {
  return withoutUndeployed(withHcpNames(followingNeighbours(roots)))
}
