import fs from 'node:fs'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { fromRoot } from '../common/paths'
import {
  BACKEND_RECORD,
  copyIfThere,
  linkProviders,
  LOCK_FILE,
  MODULE_LIST,
  readIfThere,
} from './data-directory'
import { detectEngine, requireProgram } from './programs'
import { type Invocation, isRemote, type PlanRequest, Session, type Site } from './session'

/** Terraform or OpenTofu, run in the stack's folder with a private data directory. */
export class TerraformSession extends Session {
  private readonly tool: 'terraform' | 'tofu'
  private readonly data: string
  /** The folder's own `.terraform`, from an earlier `init` by the user. */
  private readonly usersData: string

  constructor(
    request: PlanRequest,
    site: Site,
    private readonly moduleDownloads: Map<string, Promise<unknown>>,
  ) {
    super(request, site)
    const { tool } = request.stack
    this.tool =
      tool === 'terraform' || tool === 'tofu' ? tool : detectEngine(this.directory, site.env)
    this.data = path.join(site.scratch, 'data')
    this.usersData = path.resolve(this.directory, site.env.TF_DATA_DIR ?? '.terraform')
    this.workspace ??= readIfThere(path.join(this.usersData, 'environment'))?.trim()
  }

  protected engine(): string {
    return requireProgram(this.tool, this.site.env)
  }

  protected invocation(env: NodeJS.ProcessEnv = {}): Invocation {
    const own = {
      ...this.site.env,
      TF_DATA_DIR: this.data,
      TF_WORKSPACE: undefined,
      TF_PLUGIN_CACHE_DIR: undefined,
      ...env,
    }
    return { program: this.engine(), title: this.tool, prefix: [], cwd: this.directory, env: own }
  }

  protected places(): { top: string; working: string; data: string } {
    return { top: this.site.root, working: this.directory, data: this.data }
  }

  protected toEngine(file: string): string {
    return path.join(this.site.root, file)
  }

  protected toRepository(absolute: string): string {
    return fromRoot(this.site.root, absolute)
  }

  protected mirrorVariables(): string[] {
    return []
  }

  /** `path.module` of a downloaded module ends up in attributes, so it must be `.terraform/modules/…` as in any other run. */
  private async downloadModules(): Promise<void> {
    if (!this.request.downloadsModules) return
    await this.moduleDownloads.getOrInsertComputed(this.directory, () =>
      this.must(this.invocation({ TF_DATA_DIR: this.site.env.TF_DATA_DIR }), ['get', '-no-color']),
    )
    copyIfThere(this.usersData, this.data, MODULE_LIST)
  }

  async init(pluginCache?: string): Promise<void> {
    const { backend, stack } = this.request
    fs.mkdirSync(this.data, { recursive: true })
    if (pluginCache && pluginCache !== this.site.env.TF_PLUGIN_CACHE_DIR)
      linkProviders(path.join(this.usersData, 'providers'), pluginCache)
    const invocation = this.invocation({
      TF_PLUGIN_CACHE_DIR: pluginCache,
      // Without a lock file the cache would be passed over. The lock file that results is thrown away.
      TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: fs.existsSync(
        path.join(this.directory, LOCK_FILE),
      )
        ? undefined
        : 'true',
      TF_WORKSPACE: isRemote(backend?.type) ? this.workspace : undefined,
    })
    await this.checkRemote(backend)
    await this.downloadModules()
    // The user's own `init` may have been given backend settings that the files lack.
    if (stack.backendConfig.length === 0) copyIfThere(this.usersData, this.data, BACKEND_RECORD)
    try {
      await this.must(invocation, this.initArguments())
    } catch (error) {
      const isOutdated =
        error instanceof ReviewError &&
        error.diagnostics.some(({ summary }) =>
          /Backend (?:configuration changed|initialization required)/.test(summary),
        )
      if (!isOutdated) throw error
      fs.rmSync(path.join(this.data, BACKEND_RECORD), { force: true })
      await this.must(invocation, this.initArguments())
    }
  }

  /** Hands on what `init` installed, for stacks that need the same providers. */
  publishProviders(to: string): void {
    fs.mkdirSync(to, { recursive: true })
    linkProviders(path.join(this.data, 'providers'), path.join(to, 'providers'))
    if (fs.existsSync(path.join(this.directory, LOCK_FILE)))
      fs.copyFileSync(path.join(this.directory, LOCK_FILE), path.join(to, LOCK_FILE))
  }

  /** With the same lock file and the providers in place, `init` installs nothing, and so can run beside others. */
  adoptProviders(from: string): void {
    linkProviders(path.join(from, 'providers'), path.join(this.data, 'providers'))
    const [lock, own] = [
      readIfThere(path.join(from, LOCK_FILE)),
      path.join(this.directory, LOCK_FILE),
    ]
    if (lock === undefined || lock === readIfThere(own)) return
    fs.rmSync(own, { force: true })
    fs.writeFileSync(own, lock)
  }

  protected async readyToShow(): Promise<Invocation> {
    const isInitialised = fs.existsSync(this.usersData)
    const invocation = this.invocation(
      isInitialised ? { TF_DATA_DIR: this.site.env.TF_DATA_DIR } : {},
    )
    if (!isInitialised)
      await this.must(invocation, ['init', '-input=false', '-no-color', '-backend=false'])
    return invocation
  }
}
