// The engines, for one run over any number of stacks: their private folders and shared providers.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { CheckoutGuard } from './checkout-guard'
import { makeCopy } from './copy'
import { linkProviders } from './data-directory'
import type { Site } from './driver'
import { engineEnvironment } from './programs'
import type { PlanRequest } from './requests'
import { Session } from './session'
import { TerraformDriver } from './terraform'
import { TerragruntDriver } from './terragrunt'

export interface EngineOptions {
  root: string
  timeLimitMs: number
  signal: AbortSignal
  /** The action's token, which no child may get. */
  token: string | undefined
}

/** Whether planning a stack takes files that the checkout must not get. */
function needsCopy({ files, stack, isUnit, privateState }: PlanRequest): boolean {
  return Boolean(files ?? stack.generatedBy) || (privateState !== undefined && !isUnit)
}

/** The same settings, with each absolute path into the checkout leading into the copy. */
function redirected(request: PlanRequest, site: Site): [PlanRequest, Site] {
  const redirect = (text: string): string =>
    text.replaceAll(site.checkout + path.sep, () => site.root + path.sep)
  const env = { ...site.env }
  for (const [name, value] of Object.entries(env)) {
    if (/^TF_(?:VAR_|CLI_ARGS)/.test(name)) env[name] = value && redirect(value)
  }
  const { varFiles, planArgs, backendConfig } = request.stack
  const stack = {
    ...request.stack,
    varFiles: varFiles.map(redirect),
    planArgs: planArgs.map(redirect),
    backendConfig: backendConfig.map(redirect),
  }
  return [
    { ...request, stack },
    { ...site, env },
  ]
}

/** Disposing of it leaves nothing of the run behind. */
export class Engine implements Disposable {
  private readonly temporary = fs.mkdtempDisposableSync(
    path.join(fs.realpathSync(process.env.RUNNER_TEMP ?? os.tmpdir()), 'planward-'),
  )
  private readonly cache =
    process.env.TF_PLUGIN_CACHE_DIR || path.join(this.temporary.path, 'plugins')
  private readonly guard = new CheckoutGuard()
  private readonly done = new Map<string, Promise<unknown>>()
  /** For each `providersKey`, the folder with the providers and the lock file that `init` chose. */
  private readonly installed = new Map<string, string>()

  constructor(private readonly options: EngineOptions) {
    process.once('exit', this[Symbol.dispose])
  }

  private newFolder(prefix: string): string {
    return fs.mkdtempSync(path.join(this.temporary.path, prefix))
  }

  private site(request: PlanRequest): Site {
    const { root: checkout, timeLimitMs, signal, token } = this.options
    const { stack, files = new Map(), dependencies } = request
    const scratch = this.newFolder('stack-')
    // The copy keeps the checkout's name, which code reads with `basename(abspath(path.root))`.
    const root = needsCopy(request) ? path.join(scratch, 'copy', path.basename(checkout)) : checkout
    if (root === checkout) {
      for (const folder of [stack.directory, ...dependencies])
        this.guard.watch(path.join(root, folder))
    } else {
      const { directory } = stack
      makeCopy({ from: checkout, to: root, directory, overlay: files, linksFolders: false })
    }
    const env = engineEnvironment(stack.env, token)
    // A copy shares the checkout's `.git`, and holds the checkout's own files for mise.
    env.GIT_OPTIONAL_LOCKS = '0'
    env.MISE_TRUSTED_CONFIG_PATHS = [env.MISE_TRUSTED_CONFIG_PATHS ?? [], scratch]
      .flat()
      .join(path.delimiter)
    if (request.privateState !== undefined) env.TF_CLI_ARGS_init = undefined
    const once: Site['once'] = (key, work) => this.done.getOrInsertComputed(key, work)
    return { root, checkout, scratch, env, timeLimitMs, signal, guard: this.guard, once }
  }

  private session(given: PlanRequest): Session {
    const { stack, isUnit, isBase } = given
    if (stack.tool === 'terragrunt' && !isUnit) {
      throw new ReviewError(
        `${code(stack.directory)} has no \`terragrunt.hcl\`. Name a unit's folder, or another \`tool\`.`,
      )
    }
    const own = this.site(given)
    const [request, site] = isBase ? redirected(given, own) : [given, own]
    const driver = isUnit ? new TerragruntDriver(request, site) : new TerraformDriver(request, site)
    return new Session(driver, (other) => this.open(other))
  }

  /** Whether a stack that needs the same providers has been initialised. */
  hasProvidersOf({ providersKey }: PlanRequest): boolean {
    return this.installed.has(providersKey)
  }

  /**
   * Initialises a stack. Terraform does not lock its provider cache, so only a stack that `isAlone`
   * may fill it. Any other gets links to what is installed by then, and fetches the rest for itself.
   */
  async open(request: PlanRequest, isAlone = false): Promise<Session> {
    using untilReady = new DisposableStack()
    const session = untilReady.use(this.session(request))
    const { driver } = session
    const cache = isAlone ? this.cache : path.join(driver.site.scratch, 'plugins')
    fs.mkdirSync(cache, { recursive: true })
    const providers = this.installed.get(request.providersKey)
    const isPlain = driver instanceof TerraformDriver
    if (isPlain && providers) driver.adoptProviders(providers)
    else if (!isAlone) linkProviders(this.cache, cache)
    await session.init(isPlain && providers ? undefined : cache)
    if (isPlain && isAlone) {
      const folder = this.newFolder('providers-')
      driver.publishProviders(folder)
      this.installed.set(request.providersKey, folder)
    }
    this.guard.noteInit(path.join(driver.site.root, request.stack.directory))
    untilReady.move()
    return session
  }

  /** The JSON of a saved binary plan. */
  async show(request: PlanRequest, plan: Uint8Array): Promise<string> {
    using session = this.session(request)
    return await session.showSaved(plan)
  }

  readonly [Symbol.dispose] = (): void => {
    process.off('exit', this[Symbol.dispose])
    this.temporary.remove()
    this.guard.restore()
  }
}
