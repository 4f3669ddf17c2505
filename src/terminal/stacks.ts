// `planward stacks`: what a review would plan, and why. It starts no engine.
import { groupBy, unique } from '../common/collections'
import { inert, oneLine } from '../common/escapes'
import { join } from '../common/paths'
import { codeList } from '../common/prose'
import { chooseStacks, type ReviewRequest } from '../review'
import type { Selection } from '../stacks/select'
import { backendFiles, type Stack, varFilesGiven } from '../stacks/stack'
import { print, tell } from './output'

/** Backend settings given as `key=value` are left out, since they can be secrets. */
function toJson(stack: Stack): Record<string, unknown> {
  const { name, directory, workspace, reason, inferred, obstacle, versions } = stack
  const fromRoot = (files: string[]): string[] | undefined =>
    files.length > 0 ? files.map((file) => join(directory, file)) : undefined
  const pinned = Object.entries(versions ?? {}).map(([tool, { version }]) => [tool, version])
  return {
    name,
    directory,
    varFiles: fromRoot(varFilesGiven(stack)),
    backendConfig: fromRoot(backendFiles(stack)),
    workspace,
    versions: versions && Object.fromEntries(pinned),
    reason,
    inferred,
    cannotPlan: obstacle?.message,
  }
}

/**
 * Stacks that may use a changed file which nothing declares. The review does not plan them, since it
 * would do so without that file. A script that makes saved plans from this list knows the file.
 */
function suspectsAsJson({ stacks, inventory, leftOut }: Selection): Record<string, unknown>[] {
  const listed = new Set(stacks.map((stack) => stack.name))
  const uses = leftOut().unreviewed.flatMap(({ path, suspects }) =>
    suspects.map((stack) => ({ path, stack })),
  )
  const byStack = groupBy(uses, ({ stack }) => (listed.has(stack.name) ? undefined : stack))
  return [...byStack].map(([stack, own]) => {
    const files = own.map(({ path }) => path)
    const reason = `it may use ${codeList(files)}, which changed, but is not planned with it`
    return { ...toJson({ ...inventory.withOptions(stack), reason }), unreviewedFiles: files }
  })
}

export function lineOf({ name, reason, inferred }: Stack): string {
  const remarks = [reason, inferred].filter(Boolean)
  return `${[oneLine(name), ...remarks].join('\t')}\n`
}

/** Each cause once, with the stacks that it stops. */
export function tellObstacles(stacks: Stack[]): void {
  for (const [message, stopped] of groupBy(stacks, (stack) => stack.obstacle?.message)) {
    const names = stopped.map((stack) => stack.name)
    tell(`${codeList(names)} cannot be planned. ${message}`)
  }
}

function tellWhatIsMissing({ stacks, removed, leftOut }: Selection): void {
  for (const { name } of removed) tell(`${oneLine(name)} is removed by this change.`)
  for (const { path, suspects } of leftOut().unreviewed) {
    const folders = unique(suspects.map((stack) => stack.directory))
    const guess = folders.length > 0 ? ` ${codeList(folders)} may use it.` : ''
    tell(
      `${oneLine(path)} changed, and no stack is planned with it, so a review fails with \`unreviewed-file\`.${guess}`,
    )
  }
  tellObstacles(stacks)
  const configuration = stacks.find((stack) => stack.obstacle?.configuration)?.obstacle
    ?.configuration
  if (configuration) process.stderr.write(`\n${inert(configuration)}`)
}

export async function listStacks(request: ReviewRequest): Promise<number> {
  const { selection } = await chooseStacks(request)
  const { stacks } = selection
  if (request.options.format === 'json') {
    const all = [...stacks.map(toJson), ...suspectsAsJson(selection)]
    print(`${JSON.stringify(all, null, 2)}\n`)
  } else if (stacks.length > 0) {
    print(stacks.map(lineOf).join(''))
  } else if (request.reach.everything) {
    tell('No stack was found. List yours in the configuration.')
  } else if (selection.leftOut().unreviewed.length === 0) {
    tell('No stack is affected. `--all` lists every stack.')
  }
  tellWhatIsMissing(selection)
  return 0
}
