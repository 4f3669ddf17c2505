// A stack is planned in its own folder, as its users plan it, since paths end up in attributes.
// The engines insist on writing the lock file and downloaded modules there. This takes them out
// again, unless another run still needs them or the user's own `init` has made them the user's.
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode } from '../common/errors'
import {
  BACKEND_RECORD,
  DATA_DIRECTORY,
  LOCK_FILE,
  providersIn,
  readIfThere,
  UNIT_CACHE,
} from './data-directory'

const CACHES = [path.join(DATA_DIRECTORY, 'modules'), UNIT_CACHE]
const POLL_MS = 100

/** A folder before the first of the runs in it began. */
interface Snapshot {
  lock?: string
  /** Where the lock file is a symbolic link, its target. */
  lockLink?: string
  absentCaches: string[]
  usersInit: string
}

/** Where the runs in a folder find each other: the snapshot, and one file for each process. */
function meetingPlace(directory: string, name = ''): string {
  return path.join(directory, DATA_DIRECTORY, 'planward', name)
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

function hasOtherRuns(directory: string): boolean {
  const pids = fs.globSync('[0-9]*', { cwd: meetingPlace(directory) }).map(Number)
  return pids.some((pid) => pid !== process.pid && isRunning(pid))
}

/** What only the user's own `init` changes, since planward keeps providers and backends elsewhere. */
function usersInit(directory: string): string {
  const data = path.join(directory, DATA_DIRECTORY)
  const record = fs.statSync(path.join(data, BACKEND_RECORD), { throwIfNoEntry: false })
  return JSON.stringify([providersIn(path.join(data, 'providers')), record?.mtimeMs])
}

function takeSnapshot(directory: string): Snapshot {
  const lockFile = path.join(directory, LOCK_FILE)
  const isLink = fs.lstatSync(lockFile, { throwIfNoEntry: false })?.isSymbolicLink()
  return {
    lock: readIfThere(lockFile),
    lockLink: isLink ? fs.readlinkSync(lockFile) : undefined,
    absentCaches: CACHES.filter((name) => !fs.existsSync(path.join(directory, name))),
    usersInit: usersInit(directory),
  }
}

function restoreLock(lockFile: string, { lock, lockLink }: Snapshot): void {
  const isLink = fs.lstatSync(lockFile, { throwIfNoEntry: false })?.isSymbolicLink() ?? false
  if (readIfThere(lockFile) === lock && isLink === (lockLink !== undefined)) return
  fs.rmSync(lockFile, { force: true })
  if (lockLink !== undefined) fs.symlinkSync(lockLink, lockFile)
  else if (lock !== undefined) fs.writeFileSync(lockFile, lock)
}

/** Whether this call made the file. */
function createFile(file: string, content: string): boolean {
  try {
    fs.writeFileSync(file, content, { flag: 'wx' })
    return true
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false
    throw error
  }
}

export class CheckoutGuard {
  private readonly watched = new Set<string>()
  /** Each folder's lock file as `init` left it. */
  private readonly locks = new Map<string, string | undefined>()

  /** Call it before an engine runs in the folder. */
  watch(directory: string): void {
    if (this.watched.has(directory) || !fs.existsSync(directory)) return
    try {
      fs.mkdirSync(meetingPlace(directory), { recursive: true })
    } catch (error) {
      // The engine cannot write into a read-only checkout either.
      if (['EROFS', 'EACCES', 'EPERM'].includes(errorCode(error) ?? '')) return
      throw error
    }
    this.watched.add(directory)
    fs.writeFileSync(meetingPlace(directory, String(process.pid)), '')
    // With no other run, a snapshot can only be that of one that was killed.
    const file = meetingPlace(directory, 'snapshot.json')
    if (!hasOtherRuns(directory)) fs.rmSync(file, { force: true })
    createFile(file, JSON.stringify(takeSnapshot(directory)))
  }

  /** Whatever changes the lock file from now on is not this run, and is left as it is. */
  noteInit(directory: string): void {
    this.locks.set(directory, readIfThere(path.join(directory, LOCK_FILE)))
  }

  /** Waits for other runs' downloads into the folder, which would delete each other's. */
  async inTurn<T>(directory: string, signal: AbortSignal, download: () => Promise<T>): Promise<T> {
    if (!this.watched.has(directory)) return download()
    const turn = meetingPlace(directory, 'downloading')
    while (!signal.aborted && !createFile(turn, String(process.pid))) {
      await sleep(POLL_MS)
      if (!isRunning(Number(readIfThere(turn)))) fs.rmSync(turn, { force: true })
    }
    return download().finally(() => fs.rmSync(turn, { force: true }))
  }

  private putBack(directory: string, snapshot: Snapshot): void {
    if (usersInit(directory) !== snapshot.usersInit) return
    for (const cache of snapshot.absentCaches) {
      fs.rmSync(path.join(directory, cache), { recursive: true, force: true })
    }
    const lockFile = path.join(directory, LOCK_FILE)
    const isEdited =
      this.locks.has(directory) && this.locks.get(directory) !== readIfThere(lockFile)
    if (!isEdited) restoreLock(lockFile, snapshot)
  }

  /** The last run to leave a folder puts it back. */
  restore(): void {
    for (const directory of this.watched) {
      fs.rmSync(meetingPlace(directory, String(process.pid)), { force: true })
      const snapshot = readIfThere(meetingPlace(directory, 'snapshot.json'))
      if (!snapshot || hasOtherRuns(directory)) continue
      fs.rmSync(meetingPlace(directory), { recursive: true, force: true })
      this.putBack(directory, JSON.parse(snapshot) as Snapshot)
      const data = path.join(directory, DATA_DIRECTORY)
      if (fs.globSync('{*,.*}', { cwd: data }).length === 0) {
        fs.rmSync(data, { recursive: true, force: true })
      }
    }
    this.watched.clear()
  }
}
