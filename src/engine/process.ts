// Runs one command of an engine, and stops it with all that it started.
import { execa } from 'execa'
import { decode } from '../common/bytes'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'

/** A runner kills a cancelled step after ten seconds, and there is tidying up to do before that. */
const GRACE_MS = 2500
/** As much as a plan may have. Node cannot hold a longer text. */
const MOST_OUTPUT_BYTES = 500_000_000

export interface Command {
  program: string
  args: string[]
  /** For messages: `terraform plan`. */
  title: string
  cwd: string
  env: NodeJS.ProcessEnv
  timeLimitMs: number
  signal: AbortSignal
}

/** What a command that ran to its end printed. `ok` is an exit code of 0. */
export interface Outcome {
  ok: boolean
  stdout: string
  stderr: string
}

interface Ending {
  isCanceled: boolean
  timedOut: boolean
  isMaxBuffer: boolean
  signal?: string
  exitCode?: number
  originalMessage?: string
}

const CANCELLED = 'The run was cancelled before the plan was done. Run it again.'

/** Why a command did not come to an end of its own. */
function interruption(title: string, ending: Ending): string | undefined {
  if (ending.isCanceled) return CANCELLED
  if (ending.timedOut) {
    return `${code(title)} did not finish in time. Find what it waits for, or raise \`timeout-minutes\`.`
  }
  if (ending.isMaxBuffer) {
    return `${code(title)} printed more than the limit of ${MOST_OUTPUT_BYTES / 1e6} MB. Split the stack, or unset \`TF_LOG\`.`
  }
  if (ending.signal) {
    return `${code(title)} was killed by ${ending.signal}, which mostly means that memory ran out. Use a larger machine, or lower \`parallelism\`.`
  }
  if (ending.exitCode !== undefined) return undefined
  return `${code(title)} could not be started: ${code(ending.originalMessage ?? '')}. Check that it is installed.`
}

/** No shell is involved. The output goes to no log, since it holds secrets and may hold workflow commands. */
export async function run(command: Command): Promise<Outcome> {
  const { program, args, title, cwd, env, timeLimitMs, signal } = command
  if (signal.aborted) throw new ReviewError(CANCELLED)
  const child = execa(program, args, {
    cwd,
    env,
    extendEnv: false,
    stdin: 'ignore',
    encoding: 'buffer',
    maxBuffer: MOST_OUTPUT_BYTES,
    reject: false,
    timeout: Math.ceil(timeLimitMs),
    cancelSignal: signal,
    // The engines stop in good order on this one. Providers and hooks are their children.
    killSignal: 'SIGINT',
    killDescendants: true,
    forceKillAfterDelay: GRACE_MS,
    // That would exit at Ctrl-C, before the checkout is tidied.
    cleanup: false,
  })
  // Something that a hook left running, such as a tunnel, would hold the pipes open for ever.
  child.nodeChildProcess.once('exit', () => {
    const release = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe.push(null))
    setTimeout(release, 4 * GRACE_MS).unref()
  })
  const result = await child
  const problem = interruption(title, result)
  if (problem) {
    child.kill('SIGKILL')
    throw new ReviewError(problem)
  }
  return { ok: result.exitCode === 0, stdout: decode(result.stdout), stderr: decode(result.stderr) }
}
