// Terraform or OpenTofu, run in the stack's folder with a private data directory.
import fs from 'node:fs'
import path from 'node:path'
import { fromRoot, join, leavesRoot } from '../common/paths'
import {
  BACKEND_RECORD,
  copyIfThere,
  DATA_DIRECTORY,
  linkProviders,
  LOCK_FILE,
  MODULE_LIST,
  readIfThere,
  replaceFile,
} from './data-directory'
import { Driver, INIT, type Invocation, type Places, type Site } from './driver'
import { recordLocalBackend } from './local-state'
import { detectEngine, requireProgram } from './programs'
import { isRemote } from './remote'
import type { PlanRequest } from './requests'

const OUTDATED_RECORD = /Backend (?:configuration changed|initialization required)/

export class TerraformDriver extends Driver {
  private readonly tool: 'terraform' | 'tofu'
  private readonly data: string
  /** The stack's folder in the checkout, also where a copy is planned. */
  private readonly home: string
  /** The `.terraform` there, from an earlier `init` by the user. */
  private readonly usersData: string

  constructor(request: PlanRequest, site: Site) {
    super(request, site)
    const { tool, directory } = request.stack
    const home = path.join(site.checkout, directory)
    this.home = fs.existsSync(home) ? home : this.directory
    const isNamed = tool === 'terraform' || tool === 'tofu'
    this.tool = isNamed ? tool : detectEngine(request.stack, this.directory, site.env)
    this.data = path.join(site.scratch, 'data')
    this.usersData = path.resolve(this.home, site.env.TF_DATA_DIR ?? DATA_DIRECTORY)
    this.workspace ??= readIfThere(path.join(this.usersData, 'environment'))?.trim()
  }

  engine(): string {
    return requireProgram(this.tool, this.site.env)
  }

  invocation(env: NodeJS.ProcessEnv = {}): Invocation {
    const own = { TF_DATA_DIR: this.data, TF_WORKSPACE: undefined, TF_PLUGIN_CACHE_DIR: undefined }
    // Starting in the checkout keeps `path.cwd`, and the version that a version manager picks. But
    // through `path.cwd`, another commit's code would read the checkout's files.
    const cwd = this.request.isBase && this.request.usesCwd ? this.directory : this.home
    return {
      program: this.engine(),
      title: this.tool,
      prefix: cwd === this.directory ? [] : [`-chdir=${this.directory}`],
      cwd,
      env: { ...this.site.env, ...own, ...env },
    }
  }

  places(): Places {
    return { top: this.site.root, working: this.directory, data: this.data }
  }

  toEngine(file: string): string {
    return path.join(this.site.root, file)
  }

  protected toRepository(absolute: string): string {
    return fromRoot(this.site.root, absolute)
  }

  planArguments(): string[] {
    const { directory, varFiles, planArgs } = this.request.stack
    // A copy of the repository lacks what lies outside it.
    const reachable = (file: string): string =>
      leavesRoot(join(directory, file)) ? path.resolve(this.home, file) : file
    return [...varFiles.map((file) => `-var-file=${reachable(file)}`), ...planArgs]
  }

  mirrorVariables(): string[] {
    return []
  }

  /** `path.module` of a downloaded module ends up in attributes, so it must be `.terraform/modules/…` as in any other run. */
  private async downloadModules(): Promise<void> {
    if (!this.request.downloadsModules) return
    const { guard, signal, env } = this.site
    const invocation = this.invocation({ TF_DATA_DIR: env.TF_DATA_DIR })
    await this.site.once(`modules of ${this.directory}`, () =>
      guard.inTurn(this.directory, signal, () => this.must(invocation, ['get', '-no-color'])),
    )
    const usual = path.resolve(this.directory, env.TF_DATA_DIR ?? DATA_DIRECTORY)
    copyIfThere(usual, this.data, MODULE_LIST)
  }

  private async initBackend(invocation: Invocation): Promise<void> {
    // The user's own `init` may have been given backend settings that the files lack.
    const mayReuse = this.opensState && this.request.stack.backendConfig.length === 0
    if (mayReuse) copyIfThere(this.usersData, this.data, BACKEND_RECORD)
    let outcome = await this.attempt(invocation, this.initArguments())
    if (!outcome.ok && OUTDATED_RECORD.test(outcome.stderr)) {
      fs.rmSync(path.join(this.data, BACKEND_RECORD), { force: true })
      outcome = await this.attempt(invocation, this.initArguments())
    }
    // With no record, the engine takes a local backend's own workspaces for states to migrate into it.
    const { backend, isBackendKnown } = this.request
    if (
      !outcome.ok &&
      /state migration/.test(outcome.stderr) &&
      backend?.type === 'local' &&
      isBackendKnown
    ) {
      recordLocalBackend(this.data, backend.settings)
      outcome = await this.attempt(invocation, this.initArguments())
    }
    if (!outcome.ok) throw this.failure(invocation, 'init', outcome.stderr)
  }

  async init(pluginCache: string | undefined): Promise<void> {
    fs.mkdirSync(this.data, { recursive: true })
    if (pluginCache && pluginCache !== this.site.env.TF_PLUGIN_CACHE_DIR) {
      linkProviders(path.join(this.usersData, 'providers'), pluginCache)
    }
    const isLocked = fs.existsSync(path.join(this.directory, LOCK_FILE))
    const selectsWorkspace = isRemote(this.request.backend?.type) || !this.opensState
    this.usePrivateState()
    await this.downloadModules()
    await this.initBackend(
      this.invocation({
        TF_PLUGIN_CACHE_DIR: pluginCache,
        // Without a lock file the cache would be passed over. The lock file that results is thrown away.
        TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: isLocked ? undefined : 'true',
        TF_WORKSPACE: selectsWorkspace ? this.workspace : undefined,
      }),
    )
  }

  /** Hands on what `init` installed, for stacks that need the same providers. */
  publishProviders(to: string): void {
    linkProviders(path.join(this.data, 'providers'), path.join(to, 'providers'))
    copyIfThere(this.directory, to, LOCK_FILE)
  }

  /** With the same lock file and the providers in place, `init` installs nothing, and so can run beside others. */
  adoptProviders(from: string): void {
    linkProviders(path.join(from, 'providers'), path.join(this.data, 'providers'))
    const lock = readIfThere(path.join(from, LOCK_FILE))
    const own = path.join(this.directory, LOCK_FILE)
    if (lock !== undefined && lock !== readIfThere(own)) replaceFile(own, lock)
  }

  async readyToShow(): Promise<Invocation> {
    if (fs.existsSync(path.join(this.usersData, 'providers'))) {
      return this.invocation({ TF_DATA_DIR: this.site.env.TF_DATA_DIR })
    }
    await this.must(this.invocation(), [...INIT, '-backend=false'])
    return this.invocation()
  }
}
