// What Terraform, OpenTofu and Terragrunt have in common when they are run for one stack.
import fs from 'node:fs'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { JsonObject } from '../plan/json'
import { flagValues, varFilesGiven } from '../stacks/stack'
import type { CheckoutGuard } from './checkout-guard'
import { documentIn, fromEvents, fromText, type Locator } from './diagnostics'
import { useLocalState } from './local-state'
import { type Outcome, run } from './process'
import { explainVersionMismatch } from './programs'
import type { PlanRequest } from './requests'

/** Where, and under which limits, one stack's commands run. */
export interface Site {
  /** The repository as the engine sees it: the checkout, or a private copy. */
  root: string
  checkout: string
  /** A private folder for this stack. */
  scratch: string
  env: NodeJS.ProcessEnv
  timeLimitMs: number
  signal: AbortSignal
  guard: CheckoutGuard
  /** Does a piece of work once in the whole run, however many stacks ask for it. */
  once(key: string, work: () => Promise<unknown>): Promise<unknown>
}

/** A program with all that it needs but the command. */
export interface Invocation {
  program: string
  title: string
  /** What comes before the engine's own arguments. */
  prefix: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

export interface Places {
  /** Holds every file that the engine reads. */
  top: string
  /** The root module. */
  working: string
  /** What `init` installed and recorded. */
  data: string
}

const NEEDS_VARIABLES =
  /No value for required variable|Unable to compute static value|Failed to request input|Variables not allowed|const variable/i

export const INIT = ['init', '-input=false', '-no-color']
const PLAN = ['plan', '-input=false', '-lock=false', '-no-color', '-json']

export abstract class Driver {
  /** The stack's folder under `site.root`. */
  protected readonly directory: string
  /** Undefined where nothing selects one, which means `default`. */
  workspace: string | undefined
  /** False where the stack is planned against a private state. */
  readonly opensState: boolean

  constructor(
    readonly request: PlanRequest,
    readonly site: Site,
  ) {
    this.directory = path.join(site.root, request.stack.directory)
    this.workspace = request.stack.workspace ?? (site.env.TF_WORKSPACE || undefined)
    this.opensState = request.privateState === undefined
  }

  /** How the stack's own commands are run. No workspace is selected unless `env` does so. */
  abstract invocation(env?: NodeJS.ProcessEnv): Invocation
  /** Terraform or OpenTofu itself. */
  abstract engine(): string
  abstract places(): Places
  /** Where a file of the repository is for the engine. */
  abstract toEngine(file: string): string
  protected abstract toRepository(absolute: string): string
  /** The arguments of `plan` that the stack's settings ask for. */
  abstract planArguments(): string[]
  /** Arguments that give the mirror the variables which those do not. */
  abstract mirrorVariables(variables: JsonObject): string[]
  /** Reading a saved plan takes the providers that made it. */
  abstract readyToShow(): Promise<Invocation>
  /** Nothing else may write to `pluginCache` meanwhile, since Terraform does not lock it. */
  abstract init(pluginCache: string | undefined): Promise<void>

  readonly locate: Locator = (file) => {
    if (file.startsWith('<')) return undefined
    const inRepository = this.toRepository(path.resolve(this.places().working, file))
    const isDownloaded = /(?:^|\/)\.terra(?:form|grunt-cache|grunt-stack)\//.test(inRepository)
    return leavesRoot(inRepository) || isDownloaded ? undefined : inRepository
  }

  /** Runs a command, which may fail. */
  start({ program, title, prefix, cwd, env }: Invocation, args: string[]): Promise<Outcome> {
    const { timeLimitMs, signal } = this.site
    const words = [...prefix, ...args]
    return run({
      program,
      title: `${title} ${args[0]}`,
      args: words,
      cwd,
      env,
      timeLimitMs,
      signal,
    })
  }

  /** Newer engines want variables for `init` and `show` too, and older ones reject them. */
  async attempt(invocation: Invocation, args: string[]): Promise<Outcome> {
    const first = await this.start(invocation, args)
    if (first.ok || !NEEDS_VARIABLES.test(first.stderr)) return first
    const { stack } = this.request
    const variables = [
      ...varFilesGiven(stack).map((file) => `-var-file=${file}`),
      ...flagValues(stack.planArgs, 'var').map((setting) => `-var=${setting}`),
    ]
    if (variables.length === 0) return first
    const hasSubcommand = args[0] === 'workspace' || args[0] === 'state'
    const second = await this.start(
      invocation,
      args.toSpliced(hasSubcommand ? 2 : 1, 0, ...variables),
    )
    return second.ok ? second : first
  }

  failure(invocation: Invocation, command: string | undefined, stderr: string): ReviewError {
    const mismatch = explainVersionMismatch(stderr, this.request.stack)
    const message = `${code(`${invocation.title} ${command}`)} failed.`
    return new ReviewError(
      mismatch ? `${message} ${mismatch}` : message,
      fromText(stderr, this.locate),
    )
  }

  /** Runs a command that has to succeed, and gives what it printed. */
  async must(invocation: Invocation, args: string[]): Promise<string> {
    const { ok, stdout, stderr } = await this.attempt(invocation, args)
    if (!ok) throw this.failure(invocation, args[0], stderr)
    return stdout
  }

  /** Runs `plan`. The error is handed back, so that the caller can add to it. */
  async plan(
    invocation: Invocation,
    args: string[],
    planFile: string,
  ): Promise<{ outcome: Outcome; error?: ReviewError }> {
    const outcome = await this.start(invocation, [...PLAN, ...args, `-out=${planFile}`])
    const title = code(`${invocation.title} plan`)
    // A failed plan may still write a file. Terraform 1.15 even exits with 0 after it could not read a var-file.
    const errors = fromEvents(outcome.stdout, 'error', this.locate)
    if (errors.length > 0) return { outcome, error: new ReviewError(`${title} failed.`, errors) }
    if (!outcome.ok) return { outcome, error: this.failure(invocation, 'plan', outcome.stderr) }
    if (fs.existsSync(planFile)) return { outcome }
    const message = `${title} wrote no plan, as when a unit's \`exclude\` block covers \`plan\` but not \`apply\`. Let it cover both, or neither.`
    return { outcome, error: new ReviewError(message) }
  }

  /** A plan file as JSON. */
  async show(invocation: Invocation, planFile: string): Promise<string> {
    const output = await this.must(invocation, ['show', '-json', '-no-color', planFile])
    return documentIn(output, 'format_version') ?? output
  }

  protected usePrivateState(): void {
    const { privateState } = this.request
    if (privateState === undefined) return
    useLocalState(this.places(), this.workspace ?? 'default', privateState)
  }

  protected initArguments(): string[] {
    if (!this.opensState) return [...INIT, '-backend=false']
    const settings = this.request.stack.backendConfig.map((one) => `-backend-config=${one}`)
    return [...INIT, '-lock=false', ...settings]
  }
}
