// The two sides of the change under review.
import fs from 'node:fs'
import { once } from '../common/collections'
import { code } from '../common/prose'
import { Repository } from './repository'
import { type CommitTree, WorkingTree } from './tree'

/** The two sides of a change, and the way to the history behind them. */
export interface Revisions {
  root: string
  repository: Repository | undefined
  head: WorkingTree
  /** The commit that the report is for. */
  commit: string | undefined
  base: { commit: string; tree: CommitTree } | undefined
  /** Why there is no base. */
  noBase: string | undefined
  /** The base branch as it is now. This also fetches the history that a shallow checkout lacks. */
  tip(): string | undefined
}

export function withoutRepository(directory: string, commit?: string): Revisions {
  const root = fs.realpathSync(directory)
  const noBase = 'this is not a git repository'
  return {
    root,
    repository: undefined,
    head: new WorkingTree(root),
    commit,
    base: undefined,
    noBase,
    tip: () => undefined,
  }
}

export function revisionsOf(
  repository: Repository,
  about: Pick<Revisions, 'commit' | 'noBase' | 'tip'> & { base: string | undefined },
): Revisions {
  const tree = about.base === undefined ? undefined : repository.treeAt(about.base)
  const base = tree && about.base ? { commit: about.base, tree } : undefined
  return {
    ...about,
    root: repository.root,
    repository,
    head: repository.working,
    base,
    noBase: base ? undefined : about.noBase,
    tip: once(about.tip),
  }
}

/** The working tree against the commit at which it left `ref`, or else the main branch. */
export function localRevisions(directory: string, ref: string | undefined): Revisions {
  const repository = Repository.find(directory)
  if (!repository) return withoutRepository(directory)
  const { head } = repository
  const tip = ref === undefined ? repository.mainBranch : repository.resolve(ref)
  // A shallow clone may lack the commit at which the two met. The branch itself then stands in.
  const hasForked = tip !== undefined && head !== undefined && tip !== head
  return revisionsOf(repository, {
    commit: head,
    base: (hasForked && repository.mergeBase(tip, head)) || tip,
    noBase: ref
      ? `git does not know ${code(ref)}`
      : 'no main branch was found; name one with `--base`',
    tip: () => tip,
  })
}

/** The files that the change adds, edits or deletes. */
export function changedFiles({ base }: Revisions): string[] {
  return [...(base?.tree.differences.keys() ?? [])]
}
