// Gets each stack's plan: from a saved file, or from the engine.
import { once } from '../common/collections'
import { ReviewError } from '../common/errors'
import type { Options } from '../config/options'
import type { Engine, Opener } from '../engine/engine'
import { requestFor } from '../engine/requests'
import type { Planned, Session } from '../engine/session'
import type { Revisions } from '../git/revisions'
import { loadHclParser } from '../hcl/parse'
import type { Plan } from '../plan/plan'
import { readPlan } from '../plan/read'
import type { Stack } from '../stacks/stack'
import { readSavedPlan } from './saved-plan'

/** Tells the user what is being done, such as "planning". */
export type Progress = (stack: Stack, step: string) => void

/** One stack's plan. Disposing of it deletes the engine's files for that stack. */
export interface PlanRun extends AsyncDisposable {
  plan: Plan
  /** Absent for a saved plan, which cannot be planned again. */
  live?: { session: Session; settings: Omit<Planned, 'json'> }
}

interface PlannerOptions {
  revisions: Revisions
  options: Options
  signal: AbortSignal
  progress: Progress
  /** Why no engine may be started. */
  refusal: string | undefined
}

export class Planner implements AsyncDisposable {
  private readonly openers = new Map<Stack, Opener>()
  private started: Engine | undefined

  /** Saved JSON plans need no engine, so it is loaded when the first stack does. */
  private readonly engine = once(async (): Promise<Engine> => {
    const { revisions, options, signal, refusal } = this.given
    if (refusal) throw new ReviewError(refusal)
    const { Engine } = await import('../engine/engine')
    const timeLimitMs = Number(options['timeout-minutes']) * 60_000
    const token = options['github-token']
    return (this.started = new Engine({ root: revisions.root, timeLimitMs, signal, token }))
  })

  constructor(private readonly given: PlannerOptions) {}

  /** Installs the providers of all stacks, which cannot be done while others are planned. */
  async prepare(stacks: Stack[]): Promise<void> {
    const { revisions, progress } = this.given
    const live = stacks.filter((stack) => !stack.planFile)
    if (live.length === 0) return
    const requests = live.map((stack) => requestFor(revisions.head, stack))
    const engine = await this.engine()
    const prepared = await engine.prepare(requests, ({ stack }) => progress(stack, 'initialising'))
    for (const [{ stack }, open] of prepared) this.openers.set(stack, open)
  }

  async plan(stack: Stack): Promise<PlanRun> {
    const open = this.openers.get(stack)
    await using files = new AsyncDisposableStack()
    const run = open
      ? await this.planLive(
          stack,
          files.adopt(await open(), (session) => session.close()),
        )
      : await this.readSaved(stack)
    const kept = files.move()
    return { ...run, [Symbol.asyncDispose]: () => kept.disposeAsync() }
  }

  private async planLive(stack: Stack, session: Session): Promise<Pick<PlanRun, 'plan' | 'live'>> {
    this.given.progress(stack, 'planning')
    const { json, ...settings } = await session.plan()
    return { plan: readPlan(json), live: { session, settings } }
  }

  private async readSaved(stack: Stack): Promise<Pick<PlanRun, 'plan'>> {
    const saved = await readSavedPlan(stack.planFile ?? '-')
    if (typeof saved === 'string') return { plan: readPlan(saved) }
    await loadHclParser()
    const engine = await this.engine()
    return {
      plan: readPlan(await engine.show(requestFor(this.given.revisions.head, stack), saved)),
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.started?.close()
  }
}
