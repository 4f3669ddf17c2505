// The files of a checkout, from one run of `git ls-files`.
import fs from 'node:fs'
import path from 'node:path'
import { type StoredFile, storedFile } from './blobs'
import { runGit } from './run'

/** What the engines leave behind in a folder whose `.gitignore` does not list it. */
const ENGINE_CACHES = ['.terraform/', '.terragrunt-cache/', '*.tfstate', '*.tfstate.backup']

/** The files that git knows of. */
export interface Listing {
  tracked: string[]
  /** New files that are not ignored. */
  untracked: string[]
  /** Tracked files that a sparse checkout leaves off the disk. */
  absent: Map<string, StoredFile>
  hasSubmodules: boolean
}

/** Each entry is `? FILE` for a new file, or `TAG MODE BLOB STAGE\tFILE` for a tracked one. */
export function listFiles(root: string): Listing {
  const listing: Listing = { tracked: [], untracked: [], absent: new Map(), hasSubmodules: false }
  const others = ['--others', '--exclude-standard', ...ENGINE_CACHES.map((name) => `-x${name}`)]
  const answer = runGit(root, ['ls-files', '-z', '-t', '--stage', ...others]).toString()
  for (const entry of answer.split('\0').filter(Boolean)) {
    if (entry.startsWith('?')) {
      listing.untracked.push(entry.slice(2))
      continue
    }
    const file = entry.slice(entry.indexOf('\t') + 1)
    listing.tracked.push(file)
    listing.hasSubmodules ||= entry.startsWith('160000', 2)
    // `--skip-worktree` is also set by hand, on files that are there.
    if (entry.startsWith('S') && !fs.existsSync(path.join(root, file))) {
      const [, mode = '', blob = ''] = entry.split(' ')
      listing.absent.set(file, storedFile(mode, blob))
    }
  }
  return listing
}
