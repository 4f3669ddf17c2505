// Whose change is it? Questions to the base branch's history.
import { isDefined, once, unique } from '../common/collections'
import { join } from '../common/paths'
import type { Step } from '../plan/address'
import { sameMeaning } from '../plan/meaning'
import { type Change, stepsOf } from '../plan/plan'
import type { CommitFact } from '../rules/facts'
import type { Evaluation } from '../source/evaluation'
import type { Commit } from '../source/git'
import { isKnown } from '../source/values'
import { varFilesGiven } from '../stacks/stack'
import type { Subject } from './subject'

/** How far back "recent" goes, in commits that touched the stack. */
export const RECENT_COMMITS = 30

export class History {
  private readonly recent = once((): Commit[] => {
    const { revisions, baseSources, stack } = this.subject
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
      revisions.repository?.log(revisions.base.commit, RECENT_COMMITS, unique([directory, ...modules, ...files].filter(isDefined))) ?? []
    )
  })

  private readonly tip = once(() => {
    const tip = this.subject.revisions.tip()
    return tip && tip !== this.subject.revisions.base?.commit ? this.subject.at(tip) : undefined
  })

  constructor(private readonly subject: Subject) {}

  /** The newest commit before which `held` was true. It is taken to be false at the base commit. */
  private commitThatEnded(held: (then: Evaluation) => boolean): { commit: CommitFact; before: Evaluation } | undefined {
    for (const { id, parent, subject } of this.recent()) {
      const before = parent === undefined ? undefined : this.subject.at(parent)
      if (before && held(before)) return { commit: { id, subject: this.subject.concealer.secrets.scrub(subject) }, before }
    }
    return undefined
  }

  isDeclaredAtTip(steps: Step[]): boolean {
    return this.tip()?.presence(steps).is === 'declared'
  }

  removalOf(steps: Step[]): CommitFact | undefined {
    return this.commitThatEnded((then) => then.presence(steps).is === 'declared')?.commit
  }

  /** The commit that changed a forcing attribute from what the state has to what the plan wants. */
  causeOfReplacement(change: Change): CommitFact | undefined {
    const { base } = this.subject
    const gives = (evaluation: Evaluation, name: string, side: 'before' | 'after'): boolean => {
      const value = evaluation.argument(change.module, change, name) ?? null
      return evaluation.presence(stepsOf(change)).is === 'declared' && isKnown(value) && sameMeaning(value, change[side]?.[name])
    }
    const names = unique(change.replacePaths.map(([name]) => String(name)))
    if (!base || names.length === 0 || !names.every((name) => gives(base, name, 'after') && !gives(base, name, 'before'))) return undefined
    return this.commitThatEnded((then) => names.every((name) => gives(then, name, 'before')))?.commit
  }
}
