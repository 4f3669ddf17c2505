// Finds the engines, and says what they may see of the environment.
import fs from 'node:fs'
import path from 'node:path'
import which from 'which'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import type { Tool } from '../config/options'
import type { Stack } from '../stacks/stack'
import { LOCK_FILE } from './data-directory'

const SETUP: Record<Tool, string> = {
  terraform: 'hashicorp/setup-terraform',
  tofu: 'opentofu/setup-opentofu',
  terragrunt: 'gruntwork-io/terragrunt-action',
}
/** The runner's own secrets and command files. Cloud credentials and the OIDC request variables stay. */
const RUNNER_ONLY =
  /^(?:INPUT_.*|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|ACTIONS_(?:RUNTIME_TOKEN|RUNTIME_URL|CACHE_URL|RESULTS_URL))$/

/** This process's environment with a stack's own, less whatever holds the action's token. */
export function engineEnvironment(
  own: Record<string, string>,
  token: string | undefined,
): NodeJS.ProcessEnv {
  const variables = Object.entries({
    CHECKPOINT_DISABLE: '1',
    ...process.env,
    ...own,
    TF_IN_AUTOMATION: '1',
    TF_INPUT: '0',
  })
  return Object.fromEntries(
    variables.filter(
      ([name, value]) => !RUNNER_ONLY.test(name) && !(token && value?.includes(token)),
    ),
  )
}

/** The setup actions put a wrapper in front of the program, which changes exit codes and copies secrets to the step's outputs. */
export function findProgram(tool: Tool, env: NodeJS.ProcessEnv): string | undefined {
  const onPath = (name: string, folders: string | undefined): string | undefined =>
    folders ? (which.sync(name, { path: folders, nothrow: true }) ?? undefined) : undefined
  const found = onPath(tool, env.PATH ?? env.Path)
  return (
    onPath(`${tool}-bin`, env[`${tool.toUpperCase()}_CLI_PATH`]) ??
    onPath(`${tool}-bin`, found && path.dirname(found)) ??
    found
  )
}

export function requireProgram(tool: Tool, env: NodeJS.ProcessEnv): string {
  const program = findProgram(tool, env)
  if (!program)
    throw new ReviewError(
      `${code(tool)} is not installed. Install it first (in a workflow, with ${code(SETUP[tool])}), or pass a saved JSON plan.`,
    )
  return program
}

/** Goes by the folder's files and the pinned versions, and then by what is installed. */
export function detectEngine(
  { versions }: Stack,
  directory: string,
  env: NodeJS.ProcessEnv,
): 'terraform' | 'tofu' {
  const names = fs.readdirSync(directory)
  if (names.some((name) => /\.tofu(?:\.json)?$|^\.opentofu-version$/.test(name))) return 'tofu'
  if (versions?.tofu && !versions.terraform) return 'tofu'
  const isLockedByTofu =
    names.includes(LOCK_FILE) &&
    fs.readFileSync(path.join(directory, LOCK_FILE), 'utf8').includes('opentofu.org/')
  const prefersTofu = isLockedByTofu || !findProgram('terraform', env)
  return prefersTofu && findProgram('tofu', env) ? 'tofu' : 'terraform'
}

/** The engine names neither the constraint, which stands in a quoted line, nor where another version would come from. */
export function explainVersionMismatch(stderr: string, { versions }: Stack): string | undefined {
  const words = stderr.replace(/[\s│]+/g, ' ')
  const [, name, installed] =
    /not support (Terraform|OpenTofu) (?:version )?v?([\w.-]*\w)/.exec(words) ?? []
  if (!installed) return undefined
  const tool = name === 'OpenTofu' ? 'tofu' : 'terraform'
  const constraint = /required_version"? ?[=:] ?"([^"]+)"/.exec(words)?.[1]
  const pin = versions?.[tool]
  const wanted = constraint ? `is ${code(constraint)}` : 'asks for another version'
  const pinned = pin ? ` ${code(pin.file)} pins ${code(pin.version)}.` : ''
  return `${name} ${installed} ran, and \`required_version\` ${wanted}.${pinned} Install a version that fits (in a workflow, with ${code(SETUP[tool])}). Where stacks need different versions, use a version manager or a matrix.`
}
