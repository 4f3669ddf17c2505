import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { isDefined, once } from '../common/collections'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { CommitTree, type Difference, WorkingTree } from './tree'

const TIME_LIMIT_MS = 300_000
const CONFIGURATION_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\.(?:hcl|tfbackend|ya?ml)$/
/** What the engines leave behind in a folder whose `.gitignore` does not list it. */
const ENGINE_CACHES = [
  '--exclude=.terraform/',
  '--exclude=.terragrunt-cache/',
  '--exclude=*.tfstate',
  '--exclude=*.tfstate.backup',
]

export interface Commit {
  id: string
  parent: string | undefined
  subject: string
}

interface GitResult {
  stdout: Buffer
  stderr: string
  ok: boolean
}

function run(
  directory: string,
  args: string[],
  input?: string,
  env?: Record<string, string>,
): GitResult {
  const { stdout, stderr, status } = spawnSync('git', args, {
    cwd: directory,
    input,
    env: {
      ...process.env,
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      ...env,
    },
    maxBuffer: 2 ** 30,
    timeout: TIME_LIMIT_MS,
  })
  return { stdout, stderr: String(stderr ?? ''), ok: status === 0 }
}

/** A git repository. This is the only place that starts git. */
export class Repository {
  readonly working: WorkingTree
  /** Settings for talking to `origin`, such as credentials. */
  remoteEnvironment: Record<string, string> = {}
  private readonly trees = new Map<string, CommitTree | undefined>()
  private readonly blobs = new Map<string, Buffer>()
  private readonly untracked = once(() =>
    this.paths(['ls-files', '-z', '--others', '--exclude-standard', ...ENGINE_CACHES]),
  )

  private constructor(
    readonly root: string,
    public head: string | undefined,
  ) {
    this.working = new WorkingTree(root)
  }

  static find(directory: string): Repository | undefined {
    const [root, head] = String(
      run(directory, ['rev-parse', '--show-toplevel', '--verify', '--quiet', 'HEAD']).stdout ?? '',
    ).split('\n')
    return root ? new Repository(fs.realpathSync(root), head || undefined) : undefined
  }

  private text(args: string[], env?: Record<string, string>): string | undefined {
    const result = run(this.root, args, undefined, env)
    return result.ok ? result.stdout.toString() : undefined
  }

  private paths(args: string[]): string[] {
    return (this.text(args) ?? '').split('\0').filter(Boolean)
  }

  resolve(ref: string): string | undefined {
    return this.text([
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${ref}^{commit}`,
    ])?.trim()
  }

  mergeBase(ref: string, other: string): string | undefined {
    return this.text(['merge-base', '--end-of-options', ref, other])?.trim()
  }

  /** Also where a shallow checkout lacks them. */
  parentsOf(commit: string): string[] {
    const header = this.text(['cat-file', 'commit', commit])?.split('\n\n')[0] ?? ''
    return header.match(/(?<=^parent )\w+/gm) ?? []
  }

  /** The branch that changes are most likely to be merged into. */
  defaultBranch(): string | undefined {
    const wanted = [
      'remotes/origin/HEAD',
      'remotes/origin/main',
      'remotes/origin/master',
      'heads/main',
      'heads/master',
    ].map((ref) => `refs/${ref}`)
    const existing = this.text(['for-each-ref', '--format=%(refname)', ...wanted])?.split('\n')
    return wanted.find((ref) => existing?.includes(ref))
  }

  /** Fetches a commit or a ref from `origin`, and never makes a full clone shallow. */
  fetch(source: string, depth: number): string | undefined {
    const isShallow = this.text(['rev-parse', '--is-shallow-repository'])?.trim() === 'true'
    const args = [
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-recurse-submodules',
      ...(isShallow ? [`--depth=${depth}`] : []),
      '--',
      'origin',
      source,
    ]
    return this.text(args, this.remoteEnvironment) === undefined
      ? undefined
      : this.resolve('FETCH_HEAD')
  }

  /** The branches of `origin` that match a pattern, by the commit they are at. */
  remoteBranches(pattern: string): Map<string, string> {
    const lines =
      this.text(['ls-remote', '--heads', '--', 'origin', pattern], this.remoteEnvironment)
        ?.trim()
        .split('\n') ?? []
    return new Map(lines.map((line) => line.split('\t') as [string, string]))
  }

  /** Checks a commit out, and returns the way back. */
  switchTo(commit: string): () => void {
    const previous = this.text(['symbolic-ref', '--quiet', '--short', 'HEAD'])?.trim() ?? this.head
    const checkout = (...target: string[]): GitResult =>
      run(this.root, ['-c', 'core.hooksPath=', 'checkout', '--quiet', ...target, '--'])
    const { ok, stderr } = checkout('--detach', commit)
    if (!ok)
      throw new ReviewError(
        `The pull request's code cannot be checked out: ${code(stderr.trim())}. Check it out in an earlier step.`,
      )
    this.head = commit
    return () => void (previous && checkout(previous))
  }

  /** Tracked files, and new ones that are not ignored. */
  files(): string[] {
    return [...this.paths(['ls-files', '-z', '--recurse-submodules']), ...this.untracked()]
  }

  /** First-parent history, newest first. With `paths`, only the commits that touched them. */
  log(range: string, most: number, paths: string[] = []): Commit[] {
    const args = [
      'log',
      '-z',
      '--first-parent',
      `--max-count=${most}`,
      '--format=%H%n%P%n%s',
      '--end-of-options',
      range,
      '--',
      ...paths,
    ]
    return this.paths(args).map((entry) => {
      const [id = '', parents = '', subject = ''] = entry.split('\n')
      return { id, parent: parents.split(' ')[0] || undefined, subject }
    })
  }

  private loadBlobs(ids: string[]): void {
    const wanted = ids.filter((id) => !this.blobs.has(id))
    if (wanted.length === 0) return
    const { stdout, ok } = run(
      this.root,
      ['cat-file', '--batch'],
      wanted.join('\n'),
      this.remoteEnvironment,
    )
    for (let at = 0; ok && at < stdout.length;) {
      const start = stdout.indexOf('\n', at) + 1
      const [id = '', , size] = stdout.toString('latin1', at, start - 1).split(' ')
      if (size !== undefined) this.blobs.set(id, stdout.subarray(start, start + Number(size)))
      at = size === undefined ? start : start + Number(size) + 1
    }
  }

  /** Undefined for a commit that this clone lacks. */
  treeAt(commit: string): CommitTree | undefined {
    return this.trees.getOrInsertComputed(commit, () => {
      const raw = this.text([
        'diff',
        '--raw',
        '-z',
        '--no-renames',
        '--no-abbrev',
        '--ignore-submodules=dirty',
        commit,
        '--',
      ])
      if (raw === undefined) return undefined
      const differences = new Map<string, Difference>(
        this.untracked().map((file) => [file, undefined]),
      )
      for (const [, mode, blob = '', file = ''] of raw.matchAll(
        /:(\d+) \d+ (\w+) \w+ \w+\0([^\0]*)\0/g,
      )) {
        differences.set(file, Number(mode) === 0 ? undefined : { blob, isLink: mode === '120000' })
      }
      // One process reads all configuration files as soon as the first is wanted.
      const likely = [...differences]
        .map(([file, entry]) => (CONFIGURATION_FILE.test(file) ? entry?.blob : undefined))
        .filter(isDefined)
      return new CommitTree(this.working, differences, (blob) => {
        if (!this.blobs.has(blob)) this.loadBlobs([blob, ...likely.splice(0)])
        return this.blobs.get(blob)
      })
    })
  }
}
