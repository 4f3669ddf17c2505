import fs from 'node:fs'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { fromRoot, isInside, leavesRoot } from '../common/paths'
import { embeddedJson, type JsonObject, stringifyExact, valueAt } from '../plan/json'
import { findProgram, requireProgram } from './programs'
import { type Invocation, isRemote, type PlanRequest, Session, type Site } from './session'

/** A Terragrunt unit, which runs in a copy of its source under a download folder. */
export class TerragruntSession extends Session {
  private readonly downloads: string
  private working: string
  private binary: string | undefined

  constructor(request: PlanRequest, site: Site) {
    super(request, site)
    // A cache that is there may hold local state, so it is used. Otherwise nothing is written to the checkout.
    const own = path.join(this.directory, '.terragrunt-cache')
    this.downloads =
      site.env.TG_DOWNLOAD_DIR ?? (fs.existsSync(own) ? own : path.join(site.scratch, 'units'))
    this.working = this.directory
  }

  /** Terragrunt's own choice stands, unless the stack names an engine or the choice would be a setup action's wrapper. */
  private chosenEngine(): string | undefined {
    const { env } = this.site
    const { tool } = this.request.stack
    if (tool === 'terraform' || tool === 'tofu') return requireProgram(tool, env)
    const named = env.TG_TF_PATH
    if (named) return named === 'terraform' || named === 'tofu' ? requireProgram(named, env) : named
    const usual = findProgram('tofu', env) ?? findProgram('terraform', env)
    return usual && path.parse(usual).name.endsWith('-bin') ? usual : undefined
  }

  protected engine(): string {
    const name = this.binary ?? 'tofu'
    return (
      this.chosenEngine() ??
      (name === 'terraform' || name === 'tofu' ? requireProgram(name, this.site.env) : name)
    )
  }

  protected invocation(env: NodeJS.ProcessEnv = {}): Invocation {
    const settings = {
      TG_NON_INTERACTIVE: 'true',
      TG_NO_COLOR: 'true',
      TG_NO_TIPS: 'true',
      TG_TF_FORWARD_STDOUT: 'true',
      TG_BACKEND_BOOTSTRAP: 'false',
    }
    const own = {
      TG_LOG_LEVEL: 'warn',
      TG_LOG_CUSTOM_FORMAT: '%level(case=upper) %msg',
      TG_DOWNLOAD_DIR: this.downloads,
      TG_TF_PATH: this.chosenEngine(),
    }
    const unset = {
      TF_WORKSPACE: undefined,
      TF_DATA_DIR: undefined,
      TF_PLUGIN_CACHE_DIR: undefined,
    }
    const program = requireProgram('terragrunt', this.site.env)
    return {
      program,
      title: 'terragrunt',
      prefix: ['run', '--'],
      cwd: this.directory,
      env: { ...this.site.env, ...settings, ...own, ...unset, ...env },
    }
  }

  protected places(): { top: string; working: string; data: string } {
    const inCache = fromRoot(this.downloads, this.working)
    const top = leavesRoot(inCache)
      ? this.site.root
      : path.join(this.downloads, ...inCache.split('/').slice(0, 2))
    return { top, working: this.working, data: path.join(this.working, '.terraform') }
  }

  protected toEngine(file: string): string | undefined {
    const { stack, sourceDirectory = stack.directory } = this.request
    return path.join(
      this.working,
      path.relative(isInside(file, stack.directory) ? stack.directory : sourceDirectory, file),
    )
  }

  protected toRepository(absolute: string): string {
    if (leavesRoot(fromRoot(this.downloads, absolute))) return fromRoot(this.site.root, absolute)
    const inUnit = path.resolve(this.directory, path.relative(this.working, absolute))
    const inSource = path.resolve(
      this.site.root,
      this.request.sourceDirectory ?? this.request.stack.directory,
      path.relative(this.working, absolute),
    )
    return fromRoot(
      this.site.root,
      [inUnit, inSource].find((file) => fs.existsSync(file)) ?? path.dirname(this.site.root),
    )
  }

  /** The mirror runs without Terragrunt, so the unit's inputs come from the first plan. */
  protected mirrorVariables(variables: JsonObject): string[] {
    const file = path.join(this.site.scratch, 'inputs.tfvars.json')
    fs.writeFileSync(file, stringifyExact(variables))
    return [`-var-file=${file}`]
  }

  protected override planArguments(): string[] {
    const { varFiles, planArgs } = this.request.stack
    return [
      ...varFiles.map((file) => `-var-file=${path.resolve(this.directory, file)}`),
      ...planArgs,
    ]
  }

  protected async readyToShow(): Promise<Invocation> {
    await this.init()
    return this.invocation()
  }

  async init(pluginCache?: string): Promise<void> {
    const { backend } = this.request
    await this.checkRemote(backend)
    const about = embeddedJson(
      await this.must({ ...this.invocation(), prefix: [] }, ['info', 'print'], true),
    )
    const [working, binary] = [
      valueAt(about, ['working_dir']),
      valueAt(about, ['terraform_binary']),
    ]
    if (typeof working !== 'string')
      throw new ReviewError(
        'Terragrunt did not say where it works. planward needs Terragrunt 1.0 or later.',
      )
    this.working = working
    this.binary = typeof binary === 'string' ? binary : undefined
    await this.must(
      this.invocation({
        TF_PLUGIN_CACHE_DIR: pluginCache,
        TF_WORKSPACE: isRemote(backend?.type) ? this.workspace : undefined,
      }),
      this.initArguments(),
    )
  }
}
