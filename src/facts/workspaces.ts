// Which workspaces of a root are deployed. Files can only suggest it, so the engine is asked.
import { codeList, count } from '../common/prose'
import type { Session } from '../engine/session'
import { defaultName, type Obstacle, type Stack } from '../stacks/stack'

/** More are mostly short-lived, such as one for each pull request, and planning all would take long. */
const MOST_ADDED = 10

function inWorkspace(stack: Stack, workspace: string, named: string[]): Stack {
  // Where var-files name workspaces, this stack's belongs to its own workspace and to no other.
  const hasOwnFiles = named.length > 0
  return {
    ...stack,
    name: hasOwnFiles ? defaultName(stack.directory, workspace) : `${stack.name}@${workspace}`,
    workspace,
    varFiles: hasOwnFiles
      ? stack.varFiles.filter((file) => !isNamedAfter(file, named))
      : stack.varFiles,
    workspaces: { named, areLikely: true, addsOthers: false },
    inferred: `workspace ${codeList([workspace])}, which the backend has`,
    before: stack.before && inWorkspace(stack.before, workspace, named),
  }
}

/** As `env/prod.tfvars` and `prod/terraform.tfvars` are named after `prod`. */
function isNamedAfter(file: string, workspaces: string[]): boolean {
  const parts = file.replace(/\.tfvars(?:\.json)?$/, '').split('/')
  return parts.slice(-2).some((part) => workspaces.includes(part))
}

function tooMany({ directory }: Stack, workspaces: string[]): Obstacle {
  const entries = workspaces.map(
    (workspace) =>
      `  - { directory: ${JSON.stringify(directory)}, workspace: ${JSON.stringify(workspace)} }`,
  )
  return {
    message: `This root has ${count(workspaces.length, 'workspace')} that no file names (${codeList(workspaces)}), and at most ${MOST_ADDED} are planned unasked. List those that are to be reviewed in the configuration.`,
    configuration: ['stacks:', ...entries, ''].join('\n'),
  }
}

/** A stack, and one like it for each further workspace that exists. An empty `default` beside them is left out. */
export async function inEveryWorkspace(session: Session): Promise<Stack[]> {
  const { stack, selectedWorkspace } = session
  const { named = [], areLikely = false } = stack.workspaces ?? {}
  // The user's own `workspace select` has settled it.
  if (!stack.workspace && selectedWorkspace && selectedWorkspace !== 'default') return [stack]

  const existing = await session.workspaces()
  if (existing.length === 1) return [stack]
  const isDefaultInUse = await session.isDefaultInUse()
  // Beside a `default` in use, and with no hint of them in the files, they are someone's experiments.
  if (isDefaultInUse && !areLikely) return [stack]

  const wanted = existing.filter((name) => name !== 'default' || isDefaultInUse)
  const others = wanted.filter((name) => name !== session.workspace && !named.includes(name))
  if (others.length > MOST_ADDED) return [{ ...stack, obstacle: tooMany(stack, others) }]
  const isKept = session.workspace !== 'default' || isDefaultInUse
  return [...(isKept ? [stack] : []), ...others.map((name) => inWorkspace(stack, name, named))]
}
