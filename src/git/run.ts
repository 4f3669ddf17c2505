// Starts git. A call either gives git's whole answer or throws: a failure is never an empty answer.
import { spawnSync } from 'node:child_process'
import { errorCode, ReviewError } from '../common/errors'
import { code } from '../common/prose'

const TIME_LIMIT_MS = 300_000

/** One of git's own settings, as `git -c NAME=VALUE` takes it. */
export type Setting = [name: string, value: string]

export interface GitOptions {
  input?: string
  /** They reach git through the environment, since a command line is visible to other users. */
  settings?: Setting[]
  environment?: Record<string, string>
}

/** Git could not be started, was stopped, or refused. */
export class GitError extends ReviewError {
  constructor(
    command: string,
    /** In git's own words, where it gave any. */
    readonly reason: string,
    /** What it had printed by then. */
    readonly output = '',
  ) {
    super(`${code(`git ${command}`)} failed, so the review cannot be done: ${code(reason)}.`)
  }
}

/** The variables that add settings to those which the environment already gives to git. */
export function variablesFor(settings: Setting[]): Record<string, string> {
  const variables: Record<string, string> = {}
  let count = Number(process.env.GIT_CONFIG_COUNT ?? 0)
  for (const [name, value] of settings) {
    variables[`GIT_CONFIG_KEY_${count}`] = name
    variables[`GIT_CONFIG_VALUE_${count}`] = value
    variables.GIT_CONFIG_COUNT = String(++count)
  }
  return variables
}

export function runGit(directory: string, args: string[], options: GitOptions = {}): Buffer {
  const { stdout, stderr, status, signal, error } = spawnSync('git', args, {
    cwd: directory,
    input: options.input,
    env: {
      ...process.env,
      ...variablesFor(options.settings ?? []),
      ...options.environment,
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      // A few answers, such as "the remote has no such branch", come only as a message.
      LC_ALL: 'C',
    },
    maxBuffer: 2 ** 30,
    timeout: TIME_LIMIT_MS,
  })
  if (status === 0 && !error) return stdout
  const [command = ''] = args
  if (errorCode(error) === 'ENOENT') throw new GitError(command, 'git is not installed')
  if (errorCode(error) === 'ETIMEDOUT') throw new GitError(command, 'no answer in five minutes')
  if (signal) throw new GitError(command, `stopped by ${signal}`)
  const message = String(stderr ?? '').trim()
  throw new GitError(command, message || error?.message || `exit code ${status}`, String(stdout))
}
