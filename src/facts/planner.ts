// Gets each stack's plan: from a saved file, or from the engine.
import { once } from '../common/collections'
import { ReviewError } from '../common/errors'
import type { Options } from '../config/options'
import type { Overlay } from '../engine/copy'
import type { Engine } from '../engine/engine'
import { mightCreateState } from '../engine/new-state'
import { type PlanRequest, planRequestFor } from '../engine/requests'
import type { Planned, Session } from '../engine/session'
import type { Revisions } from '../git/revisions'
import { loadHclParser } from '../hcl/parse'
import type { Plan } from '../plan/plan'
import { readPlan } from '../plan/read'
import { requireOnDisk } from '../stacks/sources'
import type { Stack } from '../stacks/stack'
import { hasEmptyState } from './planned-stack'
import type { Job } from './readers/entry'
import { readSavedPlan } from './saved-plan'
import { inEveryWorkspace } from './workspaces'

/** Tells the user what is being done, such as "planning". */
export type Progress = (stack: Stack, step: string) => void

/** One stack's plan. Disposing of it deletes the engine's files for that stack. */
export interface PlanRun extends Disposable {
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

export class Planner implements Disposable {
  /** Stacks that are initialised, or failed to be, and wait for their turn. */
  private readonly sessions = new Map<Stack, Promise<Session>>()
  private readonly cleanUp = new DisposableStack()

  /** Saved JSON plans need no engine, so it is loaded when the first stack does. */
  private readonly engine = once(async (): Promise<Engine> => {
    const { revisions, options, signal, refusal } = this.given
    if (refusal) throw new ReviewError(refusal)
    const { Engine } = await import('../engine/engine')
    const timeLimitMs = Number(options['timeout-minutes']) * 60_000
    const token = options['github-token']
    return this.cleanUp.use(new Engine({ root: revisions.root, timeLimitMs, signal, token }))
  })

  constructor(private readonly given: PlannerOptions) {}

  private planRequestFor(stack: Stack): PlanRequest {
    const { revisions, options } = this.given
    requireOnDisk(revisions.head, stack)
    return {
      ...planRequestFor(revisions.head, stack),
      isNamed: options['working-directory'].length > 0,
      privateState: mightCreateState(revisions, stack) ? '' : undefined,
    }
  }

  private async open(stack: Stack, files?: Overlay, isAlone = false): Promise<Session> {
    const engine = await this.engine()
    if (!files) this.given.progress(stack, 'initialising')
    return engine.open({ ...this.planRequestFor(stack), files }, isAlone)
  }

  private session(stack: Stack): Promise<Session> {
    return this.sessions.getOrInsertComputed(stack, () => this.open(stack))
  }

  /** Installs providers, one stack at a time for each set of them. That cannot be done while others are planned. */
  async prepare(stacks: Stack[]): Promise<void> {
    for (const stack of stacks.filter(({ planFile, obstacle }) => !planFile && !obstacle)) {
      const engine = await this.engine()
      if (engine.hasProvidersOf(planRequestFor(this.given.revisions.head, stack))) continue
      this.sessions.set(stack, this.open(stack, undefined, true))
      // A failure is reported when the stack's turn comes, and the next stack tries in its place.
      await Promise.allSettled([this.session(stack)])
    }
  }

  /** The job itself, or where nobody has said which of its stack's workspaces are deployed, one for each. */
  async inEachWorkspace(job: Job): Promise<Job[]> {
    const { stack, upstream } = job
    if (!stack.workspaces?.addsOthers || upstream || stack.planFile || stack.obstacle) return [job]
    try {
      const stacks = await inEveryWorkspace(await this.session(stack))
      return stacks.map((one) => ({ stack: one }))
    } catch (error) {
      // This too is reported when the stack's turn comes.
      const failed = Promise.reject<Session>(error as Error)
      failed.catch(() => undefined)
      this.sessions.set(stack, failed)
      return [job]
    }
  }

  async plan({ stack, upstream }: Job): Promise<PlanRun> {
    const { obstacle } = stack
    if (obstacle) throw new ReviewError(obstacle.message, [], obstacle.configuration)
    if (stack.planFile) return { plan: await this.readSaved(stack), [Symbol.dispose]: () => {} }
    const files = upstream?.files
    const opening = files ? this.open(stack, files) : this.session(stack)
    this.sessions.delete(stack)
    using untilPlanned = new DisposableStack()
    const session = untilPlanned.use(await opening)
    this.given.progress(stack, files ? 'planning against the planned outputs' : 'planning')
    const { json, ...settings } = await session.plan()
    const plan = readPlan(json)
    const workspaces = hasEmptyState(plan) ? await session.workspaces() : undefined
    const kept = untilPlanned.move()
    const mockedUnits = settings.mockedUnits.filter((unit) => !upstream?.units.includes(unit))
    const live = { session, settings: { ...settings, workspaces, mockedUnits } }
    return { plan, live, [Symbol.dispose]: () => kept.dispose() }
  }

  private async readSaved(stack: Stack): Promise<Plan> {
    const saved = await readSavedPlan(stack.planFile ?? '-')
    if (typeof saved === 'string') return readPlan(saved)
    await loadHclParser()
    const engine = await this.engine()
    return readPlan(await engine.show(planRequestFor(this.given.revisions.head, stack), saved))
  }

  [Symbol.dispose](): void {
    this.cleanUp.dispose()
  }
}
