import { type ChildProcess, spawn } from 'node:child_process'
import { decode } from '../common/bytes'
import { ReviewError } from '../common/errors'
import { code } from '../common/prose'
import { refuseOversized } from '../plan/read'

/** A runner kills a cancelled step after ten seconds, and there is tidying up to do before that. */
const GRACE_MS = 2500
const KEPT_CHARACTERS = 200_000
const HAS_PROCESS_GROUPS = process.platform !== 'win32'

export interface Command {
  program: string
  args: string[]
  /** For messages: `terraform plan`. */
  title: string
  cwd: string
  env: NodeJS.ProcessEnv
  timeLimitMs: number
  signal: AbortSignal
  /** Gets each line of both streams. Without it, standard output is kept whole. */
  onLine?: (line: string) => void
}

export interface Outcome {
  ok: boolean
  stdout: string
  /** The end of it. */
  stderr: string
}

/** Providers and hooks are children of the engine, so the whole group gets the signal. */
function send(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, signal)
    else child.kill(signal)
  } catch {
    // It has ended already.
  }
}

/** `readline` would hold a line of any length. */
function lineSplitter(onLine: (line: string) => void): (chunk: string) => void {
  let unfinished = ''
  return (chunk) => {
    const lines = chunk.split('\n')
    lines[0] = unfinished.length < KEPT_CHARACTERS ? unfinished + lines[0] : unfinished
    unfinished = lines.pop() ?? ''
    for (const line of lines) onLine(line)
  }
}

function cancelled(): ReviewError {
  return new ReviewError('The run was cancelled before the plan was done. Run it again.')
}

/** Runs one command with no shell. Its output goes to no log, since it holds secrets and may hold workflow commands. */
export function run({
  program,
  args,
  title,
  cwd,
  env,
  timeLimitMs,
  signal,
  onLine,
}: Command): Promise<Outcome> {
  if (signal.aborted) return Promise.reject(cancelled())
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    })
    const chunks: Buffer[] = []
    let [bytes, stderr] = [0, '']
    let stopped: unknown
    const timers = [
      setTimeout(
        () =>
          stop(
            new ReviewError(
              `${code(title)} did not finish in time. Find what it waits for, or raise \`timeout-minutes\`.`,
            ),
          ),
        timeLimitMs,
      ),
    ]
    const stop = (reason: unknown): void => {
      if (stopped) return
      stopped = reason
      send(child, 'SIGINT')
      timers.push(setTimeout(() => send(child, 'SIGKILL'), GRACE_MS))
    }
    const onAbort = (): void => stop(cancelled())
    signal.addEventListener('abort', onAbort)

    const splitErrors = onLine && lineSplitter(onLine)
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      stderr = (stderr + chunk).slice(-KEPT_CHARACTERS)
      splitErrors?.(chunk)
    })
    if (onLine) child.stdout.setEncoding('utf8').on('data', lineSplitter(onLine))
    else {
      child.stdout.on('data', (chunk: Buffer) => {
        try {
          refuseOversized((bytes += chunk.length))
          chunks.push(chunk)
        } catch (error) {
          stop(error)
        }
      })
    }
    child.on(
      'error',
      (error) =>
        (stopped ??= new ReviewError(
          `${code(title)} could not be started: ${code(error.message)}. Check that it is installed.`,
        )),
    )
    child.on('exit', (status) => {
      // What it started may hold the pipes open for ever.
      if (stopped || status === null) send(child, 'SIGKILL')
      timers.push(
        setTimeout(
          () => [child.stdout, child.stderr].forEach((stream) => stream.destroy()),
          GRACE_MS * 4,
        ),
      )
    })
    child.on('close', (status, killedBy) => {
      timers.forEach(clearTimeout)
      signal.removeEventListener('abort', onAbort)
      if (killedBy)
        stopped ??= new ReviewError(
          `${code(title)} was killed by ${killedBy}, which mostly means that memory ran out. Use a larger machine, or lower \`parallelism\`.`,
        )
      if (stopped) reject(stopped)
      else resolve({ ok: status === 0, stdout: decode(Buffer.concat(chunks)), stderr })
    })
  })
}
