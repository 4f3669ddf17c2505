import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { groupBy } from '../common/collections'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { CheckoutGuard } from './checkout-guard'
import { engineEnvironment } from './programs'
import type { PlanRequest, Session, Site } from './session'
import { TerraformSession } from './terraform'
import { TerragruntSession } from './terragrunt'

export interface EngineOptions {
  root: string
  timeLimitMs: number
  signal: AbortSignal
  /** The action's token, which no child may get. */
  token: string | undefined
}

/** Gives a stack's initialised session. It is called once, when the stack's turn has come. */
export type Opener = () => Promise<Session>

/** The engines, for one run over any number of stacks. `close` leaves nothing of it behind. */
export class Engine {
  private readonly scratch = fs.realpathSync(
    fs.mkdtempSync(path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), 'planward-')),
  )
  private readonly guard = new CheckoutGuard()
  private readonly moduleDownloads = new Map<string, Promise<unknown>>()

  constructor(private readonly options: EngineOptions) {
    process.once('exit', this.close)
  }

  private site({ stack }: PlanRequest): Site {
    const { root, timeLimitMs, signal, token } = this.options
    this.guard.watch(path.join(root, stack.directory))
    return {
      root,
      timeLimitMs,
      signal,
      env: engineEnvironment(stack.env, token),
      scratch: fs.mkdtempSync(path.join(this.scratch, 'stack-')),
    }
  }

  private session(request: PlanRequest): Session {
    const { stack, isUnit } = request
    if (stack.tool === 'terragrunt' && !isUnit)
      throw new ReviewError(
        `${code(stack.directory)} has no \`terragrunt.hcl\`. Name a unit's folder, or another \`tool\`.`,
      )
    const site = this.site(request)
    return isUnit
      ? new TerragruntSession(request, site)
      : new TerraformSession(request, site, this.moduleDownloads)
  }

  /**
   * Terraform does not lock its provider cache. So one stack for each set of providers is initialised first, one at
   * a time, and the others are later given links to what it installed.
   */
  async prepare(
    requests: PlanRequest[],
    onInit: (request: PlanRequest) => void,
  ): Promise<Map<PlanRequest, Opener>> {
    const cache = process.env.TF_PLUGIN_CACHE_DIR || path.join(this.scratch, 'plugins')
    fs.mkdirSync(cache, { recursive: true })
    const openers = new Map<PlanRequest, Opener>()
    for (const group of groupBy(requests, (request) => request.providersKey).values()) {
      let installed: string | undefined
      for (const request of group) {
        const providers = installed
        const open = async (): Promise<Session> => {
          onInit(request)
          const session = this.session(request)
          if (providers && session instanceof TerraformSession) session.adoptProviders(providers)
          await session.init(providers ? undefined : cache)
          return session
        }
        if (providers) {
          openers.set(request, open)
          continue
        }
        const opened = open()
        openers.set(request, () => opened)
        // A failure is reported when the stack's turn comes, and the next stack tries in its place.
        const session = await opened.catch(() => undefined)
        if (session instanceof TerraformSession && group.length > 1)
          session.publishProviders(
            (installed = fs.mkdtempSync(path.join(this.scratch, 'providers-'))),
          )
      }
    }
    return openers
  }

  /** The JSON of a saved binary plan. */
  async show(request: PlanRequest, plan: Uint8Array): Promise<string> {
    const session = this.session(request)
    try {
      return await session.showSaved(plan)
    } finally {
      session.close()
    }
  }

  readonly close = (): void => {
    process.off('exit', this.close)
    fs.rmSync(this.scratch, { recursive: true, force: true })
    this.guard.restore()
  }
}
