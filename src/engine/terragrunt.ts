// A Terragrunt unit, which runs in a copy of its source under a download folder.
import fs from 'node:fs'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { dirname, fromRoot, isInside, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import { embeddedJson, type Json, type JsonObject, stringifyExact, valueAt } from '../plan/json'
import {
  cachedRuns,
  copyIfThere,
  DATA_DIRECTORY,
  linkProviders,
  LOCAL_STATES,
  UNIT_CACHE,
} from './data-directory'
import { documentIn } from './diagnostics'
import { Driver, type Invocation, type Places, type Site } from './driver'
import { ExcludedUnit } from './plan-error'
import { findProgram, requireProgram } from './programs'
import { isRemote } from './remote'
import type { PlanRequest } from './requests'

const SETTINGS = {
  TG_NON_INTERACTIVE: 'true',
  TG_NO_COLOR: 'true',
  TG_NO_TIPS: 'true',
  TG_TF_FORWARD_STDOUT: 'true',
  TG_BACKEND_BOOTSTRAP: 'false',
  TG_LOG_LEVEL: 'warn',
  TG_LOG_CUSTOM_FORMAT: '%level(case=upper) %msg',
  TF_WORKSPACE: undefined,
  TF_DATA_DIR: undefined,
  TF_PLUGIN_CACHE_DIR: undefined,
}

/** Whether an `exclude` block, as `render` gives it, keeps the unit from being applied. */
function isExcluded(exclude: Json | undefined, isNamed: boolean): boolean {
  const actions = valueAt(exclude, ['actions'])
  const has = (action: string): boolean => Array.isArray(actions) && actions.includes(action)
  const coversApply = has('all') || has('all_except_output') || (has('plan') && has('apply'))
  // Without `no_run`, Terragrunt still runs a unit that is asked for by itself.
  const holdsHere = valueAt(exclude, ['no_run']) === true || !isNamed
  return valueAt(exclude, ['if']) === true && coversApply && holdsHere
}

export class TerragruntDriver extends Driver {
  private readonly downloads: string
  private working: string
  private binary = 'tofu'

  constructor(request: PlanRequest, site: Site) {
    super(request, site)
    this.working = this.directory
    this.downloads = this.usersDownloads() ?? path.join(site.scratch, 'units')
  }

  /** Without a backend the state lies in the user's cache, and Terragrunt must look there. */
  private usersDownloads(): string | undefined {
    const { root, checkout, env } = this.site
    if (root !== checkout || !this.opensState) return undefined
    if (env.TG_DOWNLOAD_DIR) return path.resolve(this.directory, env.TG_DOWNLOAD_DIR)
    const units = [this.request.stack.directory, ...this.request.dependencies]
    const holdsState = units.some(
      (unit) => cachedRuns(path.join(root, unit), LOCAL_STATES).length > 0,
    )
    return holdsState ? path.join(this.directory, UNIT_CACHE) : undefined
  }

  /** Terragrunt's own choice stands, unless the stack names an engine or the choice would be a setup action's wrapper. */
  private chosenEngine(): string | undefined {
    const { env } = this.site
    const { tool } = this.request.stack
    const named = tool === 'terraform' || tool === 'tofu' ? tool : env.TG_TF_PATH
    if (named) return this.programFor(named)
    const usual = findProgram('tofu', env) ?? findProgram('terraform', env)
    return usual && path.parse(usual).name.endsWith('-bin') ? usual : undefined
  }

  private programFor(name: string): string {
    return name === 'terraform' || name === 'tofu' ? requireProgram(name, this.site.env) : name
  }

  engine(): string {
    return this.chosenEngine() ?? this.programFor(this.binary)
  }

  invocation(env: NodeJS.ProcessEnv = {}): Invocation {
    const own = { TG_DOWNLOAD_DIR: this.downloads, TG_TF_PATH: this.chosenEngine() }
    return {
      program: requireProgram('terragrunt', this.site.env),
      title: 'terragrunt',
      // Terragrunt would otherwise notice that the backend is not the unit's, and open that one.
      prefix: this.opensState ? ['run', '--'] : ['run', '--no-auto-init', '--'],
      cwd: this.directory,
      env: { ...this.site.env, ...SETTINGS, ...own, ...env },
    }
  }

  /** For Terragrunt's own commands, as opposed to those that it passes on. */
  private itself(cwd = this.directory): Invocation {
    return { ...this.invocation(), prefix: [], cwd }
  }

  places(): Places {
    const inCache = fromRoot(this.downloads, this.working)
    const top = leavesRoot(inCache)
      ? this.site.root
      : path.join(this.downloads, ...inCache.split('/').slice(0, 2))
    return { top, working: this.working, data: path.join(this.working, DATA_DIRECTORY) }
  }

  /** The folders in the repository that Terragrunt lays over each other: the unit's, and its module's. */
  private homes(): [unit: string, source: string] {
    const { stack, sourceDirectory } = this.request
    const unit = stack.unitSource ?? stack.directory
    return [unit, sourceDirectory ?? unit]
  }

  toEngine(file: string): string {
    const [unit, source] = this.homes()
    const home = isInside(file, unit) ? unit : source
    return path.join(this.working, path.relative(home, file))
  }

  protected toRepository(absolute: string): string {
    const { root } = this.site
    if (leavesRoot(fromRoot(this.downloads, absolute))) return fromRoot(root, absolute)
    const original = this.homes()
      .map((home) => path.resolve(root, home, path.relative(this.working, absolute)))
      .find((file) => fs.existsSync(file))
    // A file that Terragrunt generated or downloaded is nowhere in the repository.
    return original ? fromRoot(root, original) : '..'
  }

  planArguments(): string[] {
    const { varFiles, planArgs } = this.request.stack
    const files = varFiles.map((file) => `-var-file=${path.resolve(this.directory, file)}`)
    return [...files, ...planArgs]
  }

  /** The mirror runs without Terragrunt, so the unit's inputs come from the first plan. */
  mirrorVariables(variables: JsonObject): string[] {
    const file = path.join(this.site.scratch, 'inputs.tfvars.json')
    fs.writeFileSync(file, stringifyExact(variables))
    return [`-var-file=${file}`]
  }

  /** Earlier versions create the state's bucket unasked. Some builds call themselves "latest", so a flag of 1.0 is tried too. */
  private async requireVersion(cwd: string): Promise<void> {
    const invocation = this.itself(cwd)
    const { ok, stdout, stderr } = await this.start(invocation, ['--no-tips', '--version'])
    if (/version v?0\./.test(stdout) || /not defined: -+no-tips/.test(stdout + stderr)) {
      throw new ReviewError(
        `planward needs Terragrunt 1.0 or later, and ${code(invocation.program)} is older. Earlier versions create the state's bucket while they plan. Upgrade it, or pass saved JSON plans.`,
      )
    }
    if (!ok) throw this.failure(invocation, '--version', stderr)
  }

  /** The engine runs in the download folder, where a version manager's shim would not find the unit's pin. */
  private bringVersionFiles(): void {
    const { versions = {} } = this.request.stack
    for (const pin of [versions.terraform, versions.tofu]) {
      if (!pin || leavesRoot(fromRoot(this.site.scratch, this.downloads))) continue
      const folder = path.join(this.site.checkout, dirname(pin.file))
      copyIfThere(folder, this.downloads, path.basename(pin.file))
    }
  }

  private async ask(args: string[], firstKey: string): Promise<Json> {
    const answer = embeddedJson(documentIn(await this.must(this.itself(), args), firstKey) ?? '')
    if (answer) return answer
    throw new ReviewError(
      `${code(`terragrunt ${args.join(' ')}`)} gave no answer that can be read.`,
    )
  }

  /** Generates the unit if need be, and finds out where and with which engine it runs. */
  private async prepare(): Promise<void> {
    const { stack, mayBeExcluded, isNamed = false } = this.request
    const start = path.join(
      this.site.root,
      stack.generatedBy ? dirname(stack.generatedBy) : stack.directory,
    )
    const pin = stack.versions?.terragrunt?.file ?? ''
    const version = `version of ${this.invocation().program} by ${pin}`
    await this.site.once(version, () => this.requireVersion(start))
    if (stack.generatedBy) await this.must(this.itself(start), ['stack', 'generate'])
    if (!fs.existsSync(this.directory)) {
      throw new ReviewError(
        `Terragrunt did not generate ${code(stack.directory)}. Check the unit's \`path\`.`,
      )
    }
    this.bringVersionFiles()
    if (mayBeExcluded) {
      const rendered = await this.ask(['render', '--json'], '(?:catalog|dependencies)')
      if (isExcluded(valueAt(rendered, ['exclude']), isNamed)) throw new ExcludedUnit()
    }
    const about = await this.ask(['info', 'print'], 'config_path')
    this.working = String(valueAt(about, ['working_dir']))
    this.binary = String(valueAt(about, ['terraform_binary']))
  }

  /** A copy of the repository has a cache of its own, which lacks the state of a unit without a backend. */
  private bringLocalState(unit: string): void {
    const [run, another] = cachedRuns(unit, LOCAL_STATES)
    if (another) {
      throw new ReviewError(
        `There are several local states under ${code(UNIT_CACHE)}, and it is not known which is this unit's. Give the unit a backend.`,
      )
    }
    for (const name of LOCAL_STATES) if (run) copyIfThere(run, this.working, name)
  }

  async init(pluginCache: string | undefined): Promise<void> {
    const { backend, stack } = this.request
    const { root, checkout, env } = this.site
    const unit = path.join(checkout, stack.directory)
    await this.prepare()
    if (pluginCache && pluginCache !== env.TF_PLUGIN_CACHE_DIR) {
      for (const run of cachedRuns(unit, [DATA_DIRECTORY])) {
        linkProviders(path.join(run, DATA_DIRECTORY, 'providers'), pluginCache)
      }
    }
    const workspace = isRemote(backend?.type) ? this.workspace : undefined
    const invocation = this.invocation({
      TF_PLUGIN_CACHE_DIR: pluginCache,
      TF_WORKSPACE: workspace,
    })
    await this.must(invocation, this.initArguments())
    if (root !== checkout) this.bringLocalState(unit)
    this.usePrivateState()
  }

  async readyToShow(): Promise<Invocation> {
    await this.init(undefined)
    return this.invocation()
  }
}
