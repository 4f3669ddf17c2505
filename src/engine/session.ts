import fs from 'node:fs'
import path from 'node:path'
import { type Diagnostic, ReviewError } from '../common/errors'
import { fromRoot, leavesRoot } from '../common/paths'
import { code, codeList } from '../common/prose'
import type { Json, JsonObject } from '../plan/json'
import type { Plan } from '../plan/plan'
import { flagValues, type Stack } from '../stacks/stack'
import {
  BACKEND_RECORD,
  copyIfThere,
  installedModules,
  linkProviders,
  MODULE_LIST,
  recordedBackend,
} from './data-directory'
import { fromEvent, fromText, type Locator, MOST_DIAGNOSTICS } from './diagnostics'
import { buildMirror, type Overlay, stateInPlan, useLocalState } from './mirror'
import { type Command, type Outcome, run } from './process'
import { remoteWorkspace, requireLocalExecution } from './remote'

/** A stack, with what its sources say about how to initialise it. */
export interface PlanRequest {
  stack: Stack
  isUnit: boolean
  /** The folder in the repository that a Terragrunt unit's module comes from. */
  sourceDirectory: string | undefined
  backend: { type: string; settings: Json } | undefined
  downloadsModules: boolean
  encryptsState: boolean
  /** Equal for stacks that need the same providers. */
  providersKey: string
}

export interface Planned {
  json: string
  backend: { type: string; settings: JsonObject }
  workspace: string
  modules: Map<string, string>
  /** The arguments of `plan`, also those from the environment. */
  args: string[]
  usesMockOutputs: boolean
  /** What the engine warned of. It can quote secrets. */
  warnings: Diagnostic[]
}

export interface Site {
  root: string
  /** A private folder for this stack. */
  scratch: string
  env: NodeJS.ProcessEnv
  timeLimitMs: number
  signal: AbortSignal
}

export interface Invocation {
  program: string
  title: string
  /** What comes before the engine's own arguments. */
  prefix: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

const NEEDS_VARIABLES =
  /No value for required variable|Unable to compute static value|Failed to request input|Variables not allowed|const variable/i

export const isRemote = (type: string | undefined): boolean => type === 'cloud' || type === 'remote'

/** One stack's time with the engine, from `init` until its files are deleted. */
export abstract class Session {
  protected readonly directory: string
  protected readonly planFile: string
  protected usesMockOutputs = false
  protected workspace: string | undefined
  private mirrors = 0
  private readonly warnings: Diagnostic[] = []

  constructor(
    protected readonly request: PlanRequest,
    protected readonly site: Site,
  ) {
    this.directory = path.join(site.root, request.stack.directory)
    this.planFile = path.join(site.scratch, 'plan')
    this.workspace = request.stack.workspace ?? (site.env.TF_WORKSPACE || undefined)
  }

  /** How the stack's own commands are run. */
  protected abstract invocation(): Invocation
  /** Terraform or OpenTofu itself. */
  protected abstract engine(): string
  /** Where the engine runs and keeps its data. `top` holds every file that it reads. */
  protected abstract places(): { top: string; working: string; data: string }
  /** Where a file of the repository is for the engine, and back. */
  protected abstract toEngine(file: string): string | undefined
  protected abstract toRepository(absolute: string): string
  /** Arguments that give the mirror the stack's variables, beyond those of the first plan. */
  protected abstract mirrorVariables(variables: JsonObject): string[]
  /** Reading a saved plan takes the providers that made it. */
  protected abstract readyToShow(): Promise<Invocation>
  /** `pluginCache` is given only while nothing else runs, since Terraform does not lock it. */
  abstract init(pluginCache?: string): Promise<void>

  protected readonly locate: Locator = (file) => {
    const inRepository = this.toRepository(path.resolve(this.places().working, file))
    return leavesRoot(inRepository) ||
      /(?:^|\/)\.terra(?:form|grunt-cache)\//.test(inRepository) ||
      file.startsWith('<')
      ? undefined
      : inRepository
  }

  protected start(
    { program, title, prefix, cwd, env }: Invocation,
    args: string[],
    onLine?: Command['onLine'],
  ): Promise<Outcome> {
    const { timeLimitMs, signal } = this.site
    return run({
      program,
      title: `${title} ${args[0]}`,
      args: [...prefix, ...args],
      cwd,
      env,
      timeLimitMs,
      signal,
      onLine,
    })
  }

  protected variableArguments(): string[] {
    const { varFiles, planArgs } = this.request.stack
    const files = [...varFiles, ...flagValues(planArgs, 'var-file')].map(
      (file) => `-var-file=${file}`,
    )
    return [...files, ...flagValues(planArgs, 'var').map((setting) => `-var=${setting}`)]
  }

  /** Newer engines want variables for `init` and `show` too, and older ones reject them. */
  protected async must(
    invocation: Invocation,
    [command = '', ...rest]: string[],
    keepsOutput = false,
  ): Promise<string> {
    const onLine = keepsOutput ? undefined : (): void => undefined
    let outcome = await this.start(invocation, [command, ...rest], onLine)
    if (
      !outcome.ok &&
      NEEDS_VARIABLES.test(outcome.stderr) &&
      this.variableArguments().length > 0
    ) {
      const words =
        command === 'workspace'
          ? [command, ...rest, ...this.variableArguments()]
          : [command, ...this.variableArguments(), ...rest]
      const second = await this.start(invocation, words, onLine)
      if (second.ok) outcome = second
    }
    if (!outcome.ok)
      throw new ReviewError(
        `${code(`${invocation.title} ${command}`)} failed.`,
        fromText(outcome.stderr, this.locate),
      )
    return outcome.stdout
  }

  protected async checkRemote(backend: PlanRequest['backend']): Promise<void> {
    if (backend && isRemote(backend.type))
      await requireLocalExecution(remoteWorkspace(backend.settings, this.workspace, this.site.env))
  }

  protected initArguments(): string[] {
    return [
      'init',
      '-input=false',
      '-no-color',
      '-lock=false',
      ...this.request.stack.backendConfig.map((setting) => `-backend-config=${setting}`),
    ]
  }

  /** Most backends create a workspace that is merely selected, so it is selected only once it is known to exist. */
  private async requireWorkspace(): Promise<void> {
    if (!this.workspace || this.workspace === 'default') return
    const listing = await this.must(this.invocation(), ['workspace', 'list'], true)
    const names = listing
      .split('\n')
      .map((line) => line.replace('*', '').trim())
      .filter(Boolean)
    if (!names.includes(this.workspace)) {
      throw new ReviewError(
        `The workspace ${code(this.workspace)} does not exist; there ${names.length === 1 ? 'is' : 'are'} ${codeList(names, 8)}. Correct its name, or create it with \`workspace new\`.`,
      )
    }
  }

  private async planAndShow(
    invocation: Invocation,
    args: string[],
    planFile: string,
  ): Promise<string> {
    const diagnostics: Diagnostic[] = []
    const { ok, stderr } = await this.start(
      invocation,
      ['plan', '-input=false', '-lock=false', '-no-color', '-json', ...args, `-out=${planFile}`],
      (line) => {
        const diagnostic =
          diagnostics.length < MOST_DIAGNOSTICS ? fromEvent(line, this.locate) : undefined
        const warning = fromEvent(line, this.locate, 'warn')
        if (warning && this.warnings.length < MOST_DIAGNOSTICS) this.warnings.push(warning)
        if (diagnostic) diagnostics.push(diagnostic)
        else if (invocation.title === 'terragrunt' && line.includes('mock outputs provided'))
          this.usesMockOutputs = true
      },
    )
    // A failed plan may still write a file. Terraform 1.15 even exits with 0 after it could not read a var-file.
    if (!ok || diagnostics.length > 0)
      throw new ReviewError(
        `${code(`${invocation.title} plan`)} failed.`,
        diagnostics.length > 0 ? diagnostics : fromText(stderr, this.locate),
      )
    if (!fs.existsSync(planFile))
      throw new ReviewError(
        `${code(`${invocation.title} plan`)} wrote no plan, as when a unit has an \`exclude\` block. If that is meant, list the other stacks in the configuration.`,
      )
    return this.show(invocation, planFile)
  }

  private show(invocation: Invocation, planFile: string): Promise<string> {
    return this.must(invocation, ['show', '-json', '-no-color', planFile], true)
  }

  async showSaved(plan: Uint8Array): Promise<string> {
    fs.writeFileSync(this.planFile, plan)
    return this.show(await this.readyToShow(), this.planFile)
  }

  protected planArguments(): string[] {
    const { varFiles, planArgs } = this.request.stack
    return [...varFiles.map((file) => `-var-file=${file}`), ...planArgs]
  }

  async plan(): Promise<Planned> {
    const { working, data } = this.places()
    const backend = recordedBackend(data)
    if (!isRemote(backend.type)) await this.requireWorkspace()
    else if (!isRemote(this.request.backend?.type)) await this.checkRemote(backend)
    const invocation = this.invocation()
    const json = await this.planAndShow(
      { ...invocation, env: { ...invocation.env, TF_WORKSPACE: this.workspace } },
      this.planArguments(),
      this.planFile,
    )
    const args = [
      ...this.request.stack.planArgs,
      ...`${this.site.env.TF_CLI_ARGS ?? ''} ${this.site.env.TF_CLI_ARGS_plan ?? ''}`.split(/\s+/),
    ]
    return {
      json,
      backend,
      workspace: this.workspace ?? 'default',
      modules: installedModules(data, working),
      args,
      usesMockOutputs: this.usesMockOutputs,
      warnings: [...this.warnings],
    }
  }

  /** Plans again with some files exchanged. `reinstall` is for an overlay that calls other modules or locks other providers. */
  async replan(files: Overlay, first: Plan, reinstall = false): Promise<string> {
    const { top, working, data } = this.places()
    const home = path.join(this.site.scratch, `mirror-${++this.mirrors}`)
    const [tree, mirrorData] = [path.join(home, 'tree'), path.join(home, 'data')]
    const mirrored = path.join(tree, path.relative(top, working))
    const overlay: Overlay = new Map()
    for (const [file, content] of files) {
      const target = this.toEngine(file)
      if (target === undefined || leavesRoot(fromRoot(top, target)))
        throw new ReviewError(`${code(file)} is not among the files that the engine was given.`)
      overlay.set(fromRoot(top, target), content)
    }
    const state = stateInPlan(this.planFile, first)
    const isEncrypted =
      state === undefined || this.request.encryptsState || Boolean(this.site.env.TF_ENCRYPTION)
    buildMirror(top, tree, fromRoot(top, working), overlay, reinstall ? ['.terraform'] : [])
    fs.mkdirSync(mirrorData)
    linkProviders(path.join(data, 'providers'), path.join(mirrorData, 'providers'))
    if (!reinstall) copyIfThere(data, mirrorData, MODULE_LIST)
    const workspace = this.workspace ?? 'default'
    if (!isEncrypted) useLocalState(mirrored, mirrorData, workspace, state)
    else {
      // OpenTofu refuses a state in clear text then, so the real backend is read. Planning never writes it.
      copyIfThere(data, mirrorData, BACKEND_RECORD)
      for (const name of ['terraform.tfstate', 'terraform.tfstate.d'])
        copyIfThere(working, mirrored, name)
    }
    const env = {
      ...this.site.env,
      TF_DATA_DIR: mirrorData,
      TF_WORKSPACE: workspace,
      TF_PLUGIN_CACHE_DIR: undefined,
      TF_CLI_ARGS_init: undefined,
    }
    // Starting in the original folder keeps `path.cwd`.
    const invocation = {
      program: this.engine(),
      title: path.parse(this.engine()).name.replace('-bin', ''),
      prefix: [`-chdir=${mirrored}`],
      cwd: working,
      env,
    }
    if (reinstall)
      await this.must(invocation, ['init', '-input=false', '-no-color', '-backend=false'])
    return this.planAndShow(
      invocation,
      [...this.planArguments(), ...this.mirrorVariables(first.variables), '-refresh=false'],
      path.join(home, 'plan'),
    )
  }

  close(): void {
    fs.rmSync(this.site.scratch, { recursive: true, force: true })
  }
}
