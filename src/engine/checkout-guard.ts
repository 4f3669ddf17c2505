import fs from 'node:fs'
import path from 'node:path'
import { LOCK_FILE } from './data-directory'

const CACHES = ['.terraform', '.terragrunt-cache']

/** Puts back what `init` writes into a stack's folder: the lock file and the module cache. */
export class CheckoutGuard {
  private readonly restorers = new Map<string, () => void>()

  watch(directory: string): void {
    this.restorers.getOrInsertComputed(directory, () => {
      const lockFile = path.join(directory, LOCK_FILE)
      const read = (): Buffer | undefined =>
        fs.existsSync(lockFile) ? fs.readFileSync(lockFile) : undefined
      const lock = read()
      const link = fs.lstatSync(lockFile, { throwIfNoEntry: false })?.isSymbolicLink()
        ? fs.readlinkSync(lockFile)
        : undefined
      const absent = CACHES.map((name) => path.join(directory, name)).filter(
        (cache) => !fs.existsSync(cache),
      )
      return () => {
        for (const cache of absent) fs.rmSync(cache, { recursive: true, force: true })
        if (lock && read()?.equals(lock)) return
        fs.rmSync(lockFile, { force: true })
        if (link) fs.symlinkSync(link, lockFile)
        else if (lock) fs.writeFileSync(lockFile, lock)
      }
    })
  }

  restore(): void {
    for (const restore of this.restorers.values()) restore()
    this.restorers.clear()
  }
}
