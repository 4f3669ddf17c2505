// `planward init`: writes the workflow, and the configuration if one is needed. It asks nothing,
// overwrites nothing and starts no engine.
import fs from 'node:fs'
import path from 'node:path'
import { groupBy, unique } from '../../common/collections'
import { errorCode, ReviewError } from '../../common/errors'
import { code, codeList, count } from '../../common/prose'
import type { Tree } from '../../git/tree'
import { chooseStacks, type ReviewRequest } from '../../review'
import type { Stack } from '../../stacks/stack'
import { print } from '../output'
import { lineOf } from '../stacks'
import { loginsFor } from './logins'
import { needsMatrix, workflowFor } from './workflow'

const WORKFLOWS = '.github/workflows'
const WORKFLOW_FILE = `${WORKFLOWS}/planward.yml`

/** What one step of `init` did, and what it leaves to a person. */
interface Outcome {
  done: string[]
  tasks: string[]
}

/** False where the file is there already. */
function create(root: string, file: string, content: string): boolean {
  const absolute = path.resolve(root, file)
  fs.mkdirSync(path.dirname(absolute), { recursive: true })
  try {
    fs.writeFileSync(absolute, content, { flag: 'wx' })
    return true
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false
    throw error
  }
}

function existingWorkflow(tree: Tree): string | undefined {
  const files = tree.list(WORKFLOWS).map((name) => `${WORKFLOWS}/${name}`)
  return files.find((file) =>
    /^[^#\n]*uses:\s*["']?planward\/planward@/m.test(tree.read(file) ?? ''),
  )
}

function writeWorkflow(tree: Tree, stacks: Stack[], workflow: string): Outcome {
  const existing = existingWorkflow(tree)
  if (existing) return { done: [`Kept ${code(existing)}, which runs planward already.`], tasks: [] }
  if (!create(tree.root, WORKFLOW_FILE, workflow)) {
    const task = `${code(WORKFLOW_FILE)} is there and does not run planward. Rename it, and run \`planward init\` again.`
    return { done: [], tasks: [task] }
  }
  const how = needsMatrix(stacks)
    ? ', with a job for each stack, since they need different versions or values'
    : ''
  return { done: [`Wrote ${code(WORKFLOW_FILE)}${how}.`], tasks: [] }
}

function writeConfiguration(root: string, file: string, stacks: Stack[]): Outcome {
  const stopped = stacks.filter((stack) => stack.obstacle?.configuration !== undefined)
  const configuration = stopped[0]?.obstacle?.configuration
  if (configuration === undefined) return { done: [], tasks: [] }
  const names = codeList(unique(stopped.map((stack) => stack.directory)))
  const check = `The files do not say how to plan ${names}. Check the list against your scripts, and fill in what stands in angle brackets.`
  if (create(root, file, configuration)) {
    return { done: [`Wrote ${code(file)}.`], tasks: [`Complete ${code(file)}. ${check}`] }
  }
  const listing = configuration.trimEnd().replace(/^/gm, '     ')
  return { done: [], tasks: [`Add this to ${code(file)}. ${check}\n\n${listing}\n`] }
}

/** Obstacles that no configuration is offered for, such as Atmos. */
function otherObstacles(stacks: Stack[]): string[] {
  const byMessage = groupBy(stacks, ({ obstacle }) =>
    obstacle?.configuration === undefined ? obstacle?.message : undefined,
  )
  return [...byMessage].map(
    ([message, own]) => `${codeList(own.map(({ name }) => name))}: ${message}`,
  )
}

/** The review refuses these, and it is better to hear that now than from the first pull request. */
function versionsTooOld(stacks: Stack[]): string[] {
  const isTooOld = ([tool, version]: [string, string]): boolean =>
    (tool === 'terragrunt' && version.startsWith('0.')) ||
    (tool === 'terraform' && /^(?:[~^]?0\.|~?1\.[0-2](?:\.|$))/.test(version))
  const old = stacks.filter(({ install = {} }) => Object.entries(install).some(isTooOld))
  if (old.length === 0) return []
  const names = codeList(old.map(({ name }) => name))
  return [
    `Planning needs Terraform 1.3 and Terragrunt 1.0, or later. Upgrade ${names}, or pass saved plans as \`plan-file\`.`,
  ]
}

export async function initialise(request: ReviewRequest): Promise<number> {
  const { head } = request.revisions
  const { settings, selection } = await chooseStacks({ ...request, reach: { everything: true } })
  const { stacks } = selection
  if (stacks.length === 0) {
    throw new ReviewError(
      `No stack was found, so nothing was written. Run this in the repository that holds your root modules, or list them under \`stacks\` in ${code(settings.file)}.`,
    )
  }
  const logins = loginsFor(selection.inventory)
  const outcomes = [
    writeWorkflow(head, stacks, workflowFor(stacks, logins)),
    writeConfiguration(head.root, settings.file, stacks),
  ]
  const tasks = [
    ...outcomes.flatMap((outcome) => outcome.tasks),
    ...otherObstacles(stacks),
    ...versionsTooOld(stacks),
    ...logins.map((login) => login.task),
    'Commit the files and open a pull request.',
    "Make the status `planward` a required check in the branch's rules.",
  ]
  print(`Found ${count(stacks.length, 'stack')}:\n`)
  print(stacks.map((stack) => `  ${lineOf(stack)}`).join(''))
  print(`\n${outcomes.flatMap(({ done }) => done.map((line) => `${line}\n`)).join('')}`)
  print(`\nLeft to do:\n${tasks.map((task, at) => `  ${at + 1}. ${task}\n`).join('')}`)
  return 0
}
