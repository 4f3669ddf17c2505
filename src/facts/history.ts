// Whose change is it? Questions to the base branch's history.
import { isDefined, once, unique } from '../common/collections'
import { join } from '../common/paths'
import type { Commit } from '../git/repository'
import type { Evaluation } from '../hcl/evaluation'
import { isKnown } from '../hcl/values'
import type { Step } from '../plan/address'
import type { Path } from '../plan/json'
import { sameMeaning } from '../plan/meaning'
import { type Change, stepsOf } from '../plan/plan'
import { varFilesGiven } from '../stacks/stack'
import type { PlannedStack } from './planned-stack'
import type { CommitFact } from './types/losses'

/** How far back "recent" goes, in commits that touched the stack. */
const RECENT_COMMITS = 30

/** Whether a configuration gives the forcing attributes the values of one side of the change. */
function gives(evaluation: Evaluation, change: Change, side: 'before' | 'after'): boolean {
  const givesOne = ([name = '']: Path): boolean => {
    const value = evaluation.argument(change.module, change, String(name)) ?? null
    return isKnown(value) && sameMeaning(value, change[side]?.[name])
  }
  return (
    evaluation.presence(stepsOf(change)).is === 'declared' && change.replacePaths.every(givesOne)
  )
}

export class History {
  private readonly recent = once((): Commit[] => {
    const { revisions, baseSources, stack } = this.planned
    if (!revisions.base || !baseSources) return []
    revisions.tip()
    const { directory } = stack.before ?? stack
    const modules = baseSources.configuration.modules().map((module) => module.directory)
    const files = [
      ...varFilesGiven(stack).map((file) => join(directory, file)),
      ...(baseSources.unit?.includes ?? []),
      ...(baseSources.unit?.reads ?? []),
    ]
    return (
      revisions.repository?.log(
        revisions.base.commit,
        RECENT_COMMITS,
        unique([directory, ...modules, ...files].filter(isDefined)),
      ) ?? []
    )
  })

  private readonly tip = once(() => {
    const tip = this.planned.revisions.tip()
    return tip && tip !== this.planned.revisions.base?.commit ? this.planned.at(tip) : undefined
  })

  constructor(private readonly planned: PlannedStack) {}

  /** The newest commit before which `held` was true. It is taken to be false at the base commit. */
  private commitThatEnded(held: (then: Evaluation) => boolean): CommitFact | undefined {
    for (const { id, parent, subject } of this.recent()) {
      const before = parent === undefined ? undefined : this.planned.at(parent)
      if (before && held(before))
        return { id, subject: this.planned.concealer.secrets.scrub(subject) }
    }
    return undefined
  }

  isDeclaredAtTip(steps: Step[]): boolean {
    return this.tip()?.presence(steps).is === 'declared'
  }

  removalOf(steps: Step[]): CommitFact | undefined {
    return this.commitThatEnded((then) => then.presence(steps).is === 'declared')
  }

  /** Whether the base commit, with this plan's variables, already asks for the values that force the replacement. */
  wantsTheSameAtBase(change: Change): boolean {
    const { base } = this.planned
    return (
      base !== undefined &&
      change.replacePaths.length > 0 &&
      gives(base, change, 'after') &&
      !gives(base, change, 'before')
    )
  }

  /** The commit that changed the forcing attributes from what the state has to what the plan wants. */
  causeOfReplacement(change: Change): CommitFact | undefined {
    return this.wantsTheSameAtBase(change)
      ? this.commitThatEnded((then) => gives(then, change, 'before'))
      : undefined
  }
}
