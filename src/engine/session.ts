// One stack's time with the engine, from `init` until its files are deleted.
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Diagnostic, ReviewError } from '../common/errors'
import { fromRoot } from '../common/paths'
import { code, codeList } from '../common/prose'
import { embeddedJson, isObject, valueAt } from '../plan/json'
import type { Plan } from '../plan/plan'
import type { Stack } from '../stacks/stack'
import { type Backend, locate, workspaceOf } from '../stacks/state'
import type { Overlay } from './copy'
import {
  installedModules,
  LOCAL_STATES,
  type RecordedBackend,
  recordedBackend,
} from './data-directory'
import { documentIn, fromEvents } from './diagnostics'
import type { Driver, Invocation } from './driver'
import { stateInPlan } from './local-state'
import { planInMirror } from './mirror'
import { PlanError } from './plan-error'
import type { Outcome } from './process'
import { isRemote, remoteWorkspace, requireLocalExecution } from './remote'
import type { PlanRequest } from './requests'

/** A plan, and how it was made. */
export interface Planned {
  json: string
  backend: RecordedBackend
  workspace: string
  modules: Map<string, string>
  /** The arguments of `plan`, also those from the environment. */
  args: string[]
  /** The folders of the units for which Terragrunt took `mock_outputs`. */
  mockedUnits: string[]
  /** What the engine warned of. It can quote secrets. */
  warnings: Diagnostic[]
  /** The plan was made against an empty private state, since opening the real one could create it. */
  avoidedBackend: boolean
  /** All that the backend has. They are asked for only where the state is empty. */
  workspaces?: string[]
}

const MOCKED = /Config (.+?)[\\/][^\\/]+ is a dependency of .* mock outputs provided/g

export class Session implements Disposable {
  private readonly planFile: string
  private listed: Promise<string[]> | undefined

  constructor(
    readonly driver: Driver,
    /** Initialises another session in the same run. */
    private readonly open: (request: PlanRequest) => Promise<Session>,
  ) {
    this.planFile = path.join(driver.site.scratch, 'plan')
  }

  get stack(): Stack {
    return this.driver.request.stack
  }

  /** The workspace that the stack's settings, the environment or the user's own `init` select. */
  get selectedWorkspace(): string | undefined {
    return this.driver.workspace
  }

  get workspace(): string {
    return this.driver.workspace ?? 'default'
  }

  /** As `init` recorded it. */
  get backend(): RecordedBackend {
    return recordedBackend(this.driver.places().data)
  }

  private async checkRemote(backend: PlanRequest['backend']): Promise<void> {
    if (!backend || !isRemote(backend.type)) return
    const { workspace, site } = this.driver
    await requireLocalExecution(remoteWorkspace(backend.settings, workspace, site.env), site)
  }

  async init(pluginCache: string | undefined): Promise<void> {
    const { driver } = this
    if (driver.opensState) await this.checkRemote(driver.request.backend)
    await driver.init(pluginCache)
  }

  private async listWorkspaces(): Promise<string[]> {
    const { driver } = this
    const { type, settings } = this.backend
    const folder = path.resolve(
      driver.places().working,
      String(settings.workspace_dir ?? LOCAL_STATES[1]),
    )
    // Starting the engine takes a while, and here its answer is certain.
    if (type === 'http' || (type === 'local' && !fs.existsSync(folder))) return ['default']
    const listing = await driver.must(driver.invocation(), ['workspace', 'list'])
    const names = [...listing.matchAll(/^[* ] (\S+)\r?$/gm)].map(([, name = '']) => name)
    if (names.length > 0) return names
    throw new ReviewError('`workspace list` named no workspace, not even `default`.')
  }

  /** The workspaces that exist. HCP Terraform has no `default`, and is asked for one workspace at a time. */
  async workspaces(): Promise<string[]> {
    if (isRemote(this.backend.type) || !this.driver.opensState) return [this.workspace]
    return (this.listed ??= this.listWorkspaces())
  }

  /** Most backends create a workspace that is merely selected, so it is selected only once it is known to exist. */
  private async requireWorkspace(): Promise<void> {
    const names = this.workspace === 'default' ? ['default'] : await this.workspaces()
    if (names.includes(this.workspace)) return
    const missing = `The workspace ${code(this.workspace)} does not exist; there ${names.length === 1 ? 'is' : 'are'} ${codeList(names, 8)}.`
    const cure = this.stack.workspaces
      ? "Its name comes from the stack's files. Create it with `workspace new`, or say under `stacks` in the configuration what is deployed."
      : 'Correct its name, or create it with `workspace new`.'
    throw new ReviewError(`${missing} ${cure}`)
  }

  /** The state file's text, which is empty where there is none. The workspace must exist. */
  private async pullState(workspace: string | undefined): Promise<string> {
    const { driver } = this
    const output = await driver.must(driver.invocation({ TF_WORKSPACE: workspace }), [
      'state',
      'pull',
    ])
    const state = documentIn(output, 'version')
    // Only a Terragrunt hook prints anything where there is no state.
    if (state || driver.request.isUnit || !output.trim()) return state ?? ''
    throw new ReviewError('`state pull` printed no state.')
  }

  /** Whether the state of `default` holds a managed object. */
  async isDefaultInUse(): Promise<boolean> {
    const resources = valueAt(embeddedJson(await this.pullState('default')), ['resources'])
    return Array.isArray(resources) && resources.some((one) => isObject(one) && one.mode !== 'data')
  }

  async showSaved(plan: Uint8Array): Promise<string> {
    fs.writeFileSync(this.planFile, plan)
    return this.driver.show(await this.driver.readyToShow(), this.planFile)
  }

  /** The same error, with the values that it could quote. Where those cannot be had, it quotes nothing. */
  private async withStates(error: ReviewError, invocation: Invocation): Promise<ReviewError> {
    try {
      const states = [await this.pullState(this.driver.workspace)]
      // A plan that was begun holds the data sources that it has read.
      if (fs.existsSync(this.planFile))
        states.push(await this.driver.show(invocation, this.planFile))
      if (states.some((state) => state && !embeddedJson(state))) throw new ReviewError('No JSON.')
      return new PlanError(error.message, error.diagnostics, states)
    } catch (cause) {
      if (!(cause instanceof ReviewError)) throw cause
      return new ReviewError(
        `${error.message} The details of its errors are left out: they could quote a secret, and the state could not be read to find out.`,
        error.diagnostics.map((diagnostic) => ({ ...diagnostic, detail: '' })),
      )
    }
  }

  private mockedUnits({ stdout, stderr }: Outcome): string[] {
    const { driver } = this
    if (!driver.request.isUnit) return []
    const from = driver.invocation().cwd
    return [...(stderr + stdout).matchAll(MOCKED)].map(([, folder = '']) =>
      fromRoot(driver.site.root, path.resolve(from, folder)),
    )
  }

  async plan(): Promise<Planned> {
    const { driver, backend } = this
    const { working, data } = driver.places()
    if (!isRemote(backend.type)) await this.requireWorkspace()
    else if (!isRemote(driver.request.backend?.type)) await this.checkRemote(backend)
    const invocation = driver.invocation({ TF_WORKSPACE: driver.workspace })
    const { outcome, error } = await driver.plan(invocation, driver.planArguments(), this.planFile)
    // Of the base's errors only the summary is shown.
    if (error) throw driver.request.isBase ? error : await this.withStates(error, invocation)
    const { TF_CLI_ARGS = '', TF_CLI_ARGS_plan = '' } = driver.site.env
    return {
      json: await this.driver.show(invocation, this.planFile),
      backend,
      workspace: this.workspace,
      modules: installedModules(data, working),
      args: [...this.stack.planArgs, ...`${TF_CLI_ARGS} ${TF_CLI_ARGS_plan}`.split(/\s+/)],
      mockedUnits: this.mockedUnits(outcome),
      warnings: fromEvents(outcome.stdout, 'warn', driver.locate),
      avoidedBackend: driver.request.privateState === '',
    }
  }

  /** What `terraform.workspace` was in the plan. Under a `cloud` block with a name, it is that name. */
  private workspaceInCode(): string {
    const { type, settings } = this.backend
    const name = type === 'cloud' && remoteWorkspace(settings, this.workspace, {}).name
    return name || this.workspace
  }

  /** The refreshed state of the plan just made. OpenTofu refuses one in clear text where it encrypts. */
  private refreshedState(first: Plan): string | undefined {
    const { request, site } = this.driver
    if (request.encryptsState || site.env.TF_ENCRYPTION) return undefined
    return stateInPlan(this.planFile, first)
  }

  /** Plans again with some files exchanged that call no other module or provider, and gives the JSON. */
  replan(files: Overlay, first: Plan): Promise<string> {
    const [state, workspace] = [this.refreshedState(first), this.workspaceInCode()]
    return planInMirror(this.driver, { files, state, workspace, variables: first.variables })
  }

  /** Equal for sessions that read one state, wherever their copy of the repository lies. */
  private stateIdentity(): string {
    const { root, checkout } = this.driver.site
    const inJson = (folder: string): string => JSON.stringify(folder).slice(1, -1)
    const recorded = JSON.stringify(this.backend).replaceAll(inJson(root), () => inJson(checkout))
    const { directory } = this.stack
    const location = locate(JSON.parse(recorded) as Backend, directory, this.workspace)
    return location?.key ?? `${this.workspace} ${recorded}`
  }

  /** Whether the files alone show that another commit's version of this stack has this state. */
  private surelySharesState(base: PlanRequest): boolean {
    const { request } = this.driver
    const where = ({ backend, stack }: PlanRequest): unknown => [
      backend,
      stack.directory,
      workspaceOf(stack),
    ]
    return (
      !base.isUnit &&
      base.isBackendKnown &&
      !request.isUnit &&
      isDeepStrictEqual(where(base), where(request))
    )
  }

  /**
   * Plans another commit's version of this stack, with its own files and settings, in a copy of the
   * repository at `root`. That is quick against the state that the first plan has refreshed. Where
   * it takes `init` to know that the state is the same, the backend is read again.
   */
  async planBase(base: PlanRequest, first: Plan): Promise<Planned & { root: string }> {
    const privateState = this.surelySharesState(base) ? this.refreshedState(first) : undefined
    const { planArgs } = base.stack
    const settings = {
      workspace: this.workspaceInCode(),
      planArgs: [...planArgs, '-refresh=false'],
    }
    // An older engine than the one that is installed for head may not be there at all.
    const stack = {
      ...base.stack,
      ...(privateState ? settings : {}),
      versions: this.stack.versions,
    }
    using session = await this.open({ ...base, stack, privateState, isBase: true })
    if (!privateState && session.stateIdentity() !== this.stateIdentity()) {
      throw new ReviewError('It uses another state.')
    }
    return { ...(await session.plan()), root: session.driver.site.root }
  }

  [Symbol.dispose](): void {
    fs.rmSync(this.driver.site.scratch, { recursive: true, force: true })
  }
}
