// Questions to a git repository. Undefined always means that git said "there is none". Where git
// fails, is stopped or is missing, a `GitError` is thrown. So each question is put in a form in
// which git answers "none" with exit code 0.
import fs from 'node:fs'
import path from 'node:path'
import { once } from '../common/collections'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { Blobs, type StoredFile, storedFile } from './blobs'
import { listFiles } from './listing'
import { GitError, type GitOptions, runGit, type Setting, variablesFor } from './run'
import { CommitTree, WorkingTree } from './tree'

/**
 * The branches that changes are likely to be merged into, the likeliest first. They are patterns,
 * since a pattern that matches nothing is no error.
 */
const MAIN_BRANCHES = [
  'refs/remotes/origin/[H]EAD',
  'refs/remotes/origin/[m]ain',
  'refs/remotes/origin/[m]aster',
  'refs/heads/[m]ain',
  'refs/heads/[m]aster',
]

/** How a server says that it has no such branch or commit. */
const NOT_ON_REMOTE = /couldn't find remote ref|not our ref|unadvertised object/

/** Fixed, so that every job of a matrix makes the same merge commit. */
const MERGE_AUTHOR = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'planward'],
    [`GIT_${role}_EMAIL`, 'planward@localhost'],
    [`GIT_${role}_DATE`, '2000-01-01T00:00:00Z'],
  ]),
)

export interface Commit {
  id: string
  parent: string | undefined
  subject: string
}

/** The nearest checkout at or above `directory`. As for git, a `.git` folder without `HEAD` makes none. */
function checkoutAround(directory: string): string | undefined {
  const folder = fs.realpathSync(directory)
  const mark = path.join(folder, '.git')
  const about = fs.statSync(mark, { throwIfNoEntry: false })
  if (about && (!about.isDirectory() || fs.readdirSync(mark).includes('HEAD'))) return folder
  return path.dirname(folder) === folder ? undefined : checkoutAround(path.dirname(folder))
}

/**
 * Lets this process, and the programs that it starts, use a checkout that another user owns. That
 * is the usual case in a container job. Terragrunt needs it too, for `get_repo_root()`.
 */
export function trustCheckout(directory: string): void {
  const root = checkoutAround(directory)?.split(path.sep).join('/')
  if (root) Object.assign(process.env, variablesFor([['safe.directory', root]]))
}

export class Repository {
  readonly working: WorkingTree
  /** Settings for talking to `origin`, such as credentials. */
  remoteSettings: Setting[] = []
  private readonly trees = new Map<string, CommitTree | undefined>()
  private readonly blobs = new Blobs((ids) => this.catFile(ids))
  private readonly listing = once(() => listFiles(this.root))

  private constructor(
    readonly root: string,
    /** Undefined before the first commit. */
    public head: string | undefined,
    /** The commit of the branch that changes are most likely to be merged into. */
    readonly mainBranch: string | undefined,
    private readonly isShallow: boolean,
  ) {
    this.working = new WorkingTree(root, () => {
      const { absent } = this.listing()
      return { files: absent, read: this.blobs.readerOf(absent) }
    })
  }

  /** Undefined where the folder is in no repository. */
  static find(directory: string): Repository | undefined {
    if (!process.env.GIT_DIR && !checkoutAround(directory)) return undefined
    const facts = ['--show-toplevel', '--is-shallow-repository']
    const commits = ['--revs-only', 'HEAD', ...MAIN_BRANCHES.map((refs) => `--glob=${refs}`)]
    let answer: string
    try {
      answer = runGit(directory, ['rev-parse', ...facts, ...commits]).toString()
    } catch (error) {
      // Git does not look past a mount point or `GIT_CEILING_DIRECTORIES`.
      const isFenced =
        error instanceof GitError && error.reason.includes('not a git repository (or any')
      if (isFenced && (process.env.GIT_CEILING_DIRECTORIES || /mount point/.test(error.reason)))
        return undefined
      throw error
    }
    const [root, isShallow, head, mainBranch] = answer.trimEnd().split('\n')
    if (!root) throw new GitError('rev-parse', 'it named no folder')
    return new Repository(fs.realpathSync(root), head, mainBranch, isShallow === 'true')
  }

  private ask(args: string[], options?: GitOptions): string {
    return runGit(this.root, args, options).toString()
  }

  /** For commands that are given `-z`. */
  private entries(args: string[]): string[] {
    return this.ask(args).split('\0').filter(Boolean)
  }

  /** In a partial clone, any command that reads a file may have to fetch it. */
  private get remote(): GitOptions {
    return { settings: this.remoteSettings }
  }

  /** The commit that a name stands for. Undefined where this clone lacks it. */
  resolve(ref: string): string | undefined {
    if (ref.startsWith('-')) return undefined
    return /^\w+$/m.exec(
      this.ask(['rev-parse', '--revs-only', `${ref}^{commit}`], this.remote),
    )?.[0]
  }

  /** Undefined where this clone lacks one of the two, or the history in which they meet. */
  mergeBase(ref: string, other: string): string | undefined {
    if (ref.startsWith('-')) return undefined
    const range = `${ref}^{commit}...${other}^{commit}`
    return /(?<=^\^)\w+$/m.exec(this.ask(['rev-parse', '--revs-only', range], this.remote))?.[0]
  }

  /** Also where a shallow checkout lacks them. */
  parentsOf(commit: string): string[] {
    const [header = ''] = this.ask(['cat-file', 'commit', commit]).split('\n\n')
    return header.match(/(?<=^parent )\w+/gm) ?? []
  }

  /**
   * Fetches a commit or a ref from `origin`, and never makes a full clone shallow. Undefined where
   * `origin` says that it has no such thing.
   */
  fetch(source: string, depth: number): string | undefined {
    const flags = ['--quiet', '--no-tags', '--no-recurse-submodules']
    if (this.isShallow) flags.push(`--depth=${depth}`)
    try {
      this.ask(['fetch', ...flags, '--', 'origin', source], this.remote)
    } catch (error) {
      if (error instanceof GitError && NOT_ON_REMOTE.test(error.reason)) return undefined
      throw error
    }
    return this.resolve('FETCH_HEAD')
  }

  /** The branches of `origin` that match a pattern, by the commit they are at. */
  remoteBranches(pattern: string): Map<string, string> {
    const answer = this.ask(['ls-remote', '--heads', '--', 'origin', pattern], this.remote)
    const branches = answer.matchAll(/^(\w+)\t(.+)$/gm)
    return new Map(branches.map(([, commit = '', ref = '']) => [commit, ref]))
  }

  /** A commit that merges `head` into `base`, made without the working tree. Undefined on a conflict. */
  mergeCommit(base: string, head: string): string | undefined {
    let tree: string
    try {
      tree = this.ask(['merge-tree', '--write-tree', '--no-messages', base, head], this.remote)
    } catch (error) {
      // On a conflict, git still prints the tree, and then the files that are at fault.
      if (error instanceof GitError && /^\w+\n\d+ /.test(error.output)) return undefined
      throw error
    }
    const args = [
      'commit-tree',
      '--no-gpg-sign',
      '-p',
      base,
      '-p',
      head,
      '-m',
      'Merge',
      tree.trim(),
    ]
    return this.ask(args, { environment: MERGE_AUTHOR }).trim()
  }

  /** Checks a commit out, and returns the way back. */
  switchTo(commit: string): () => void {
    const previous = this.ask(['branch', '--show-current']).trim() || this.head
    const checkOut = (...target: string[]): void => {
      const settings: Setting[] = [...this.remoteSettings, ['core.hooksPath', '']]
      this.ask(['checkout', '--quiet', ...target, '--'], { ...this.remote, settings })
    }
    try {
      checkOut('--detach', commit)
    } catch (error) {
      if (!(error instanceof GitError)) throw error
      throw new ReviewError(
        `The pull request's code cannot be checked out: ${code(error.reason)}. Check it out in an earlier step.`,
      )
    }
    this.head = commit
    return () => {
      if (previous) checkOut(previous)
    }
  }

  /** Tracked files, and new ones that are not ignored. */
  files(): string[] {
    const { tracked, untracked, hasSubmodules } = this.listing()
    const all = hasSubmodules ? this.entries(['ls-files', '-z', '--recurse-submodules']) : tracked
    return [...all, ...untracked]
  }

  /** First-parent history, newest first. With `paths`, only the commits that touched them. */
  log(range: string, most: number, paths: string[] = []): Commit[] {
    const flags = ['-z', '--first-parent', '--no-show-signature', `--max-count=${most}`]
    const args = ['log', ...flags, '--format=%H%n%P%n%s', '--end-of-options', range, '--', ...paths]
    return this.entries(args).map((entry) => {
      const [id = '', parents = '', subject = ''] = entry.split('\n')
      return { id, parent: parents.split(' ')[0] || undefined, subject }
    })
  }

  private catFile(ids: string[]): Buffer {
    const options = { ...this.remote, input: `${ids.join('\n')}\n` }
    // A sparse checkout is often a partial clone, where `cat-file` would make a request a file.
    if (ids.length > 1 && this.listing().absent.size > 0 && this.isPartial()) {
      const flags = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no']
      const settings: Setting[] = [...this.remoteSettings, ['fetch.negotiationAlgorithm', 'noop']]
      const args = ['fetch', ...flags, '--filter=blob:none', '--stdin', 'origin']
      this.ask(args, { ...options, settings })
    }
    return runGit(this.root, ['cat-file', '--batch'], options)
  }

  private readonly isPartial = once(() => {
    const args = ['config', '--type=bool', '--default=false', '--get', 'remote.origin.promisor']
    return this.ask(args).trim() === 'true'
  })

  /** Undefined for a commit that this clone lacks. */
  treeAt(commit: string): CommitTree | undefined {
    return this.trees.getOrInsertComputed(commit, () => {
      try {
        const differences = this.differencesFrom(commit)
        return new CommitTree(this.working, differences, this.blobs.readerOf(differences))
      } catch (error) {
        if (error instanceof GitError && this.resolve(commit) === undefined) return undefined
        throw error
      }
    })
  }

  /** The files that differ from the working tree, each as the commit has it. */
  private differencesFrom(commit: string): Map<string, StoredFile | undefined> {
    const flags = ['--raw', '-z', '--no-renames', '--no-abbrev', '--ignore-submodules=dirty']
    const raw = this.ask(['diff', ...flags, commit, '--'], this.remote)
    const differences = new Map<string, StoredFile | undefined>()
    for (const file of this.listing().untracked) differences.set(file, undefined)
    const entries = raw.matchAll(/:(\d+) \d+ (\w+) \w+ \w+\0([^\0]*)\0/g)
    for (const [, mode = '', blob = '', file = ''] of entries) {
      differences.set(file, Number(mode) === 0 ? undefined : storedFile(mode, blob))
    }
    return differences
  }
}
