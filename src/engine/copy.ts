// A private copy of the repository with some files exchanged, for plans of other code than the checkout's.
import fs from 'node:fs'
import path from 'node:path'
import { ancestors, fromRoot, join, leavesRoot } from '../common/paths'
import { DATA_DIRECTORY, UNIT_CACHE } from './data-directory'

/** Files to lay over a copy, by their path from its root. Null deletes one. */
export type Overlay = Map<string, string | Uint8Array | { link: string } | null>

export interface Copy {
  from: string
  to: string
  /** The folder that the engine will run in, from the root. */
  directory: string
  overlay: Overlay
  /**
   * A plan can write files, as `archive_file` does, and would write through a linked folder into
   * the checkout. That is harmless only where it writes what the first plan wrote, and then links
   * are much quicker in a large repository.
   */
  linksFolders: boolean
}

/** Large folders of other programs, which plans read at most. */
const ALWAYS_LINKED = new Set(['.git', 'node_modules', '.venv', 'venv', '__pycache__'])
const CACHES = new Set([DATA_DIRECTORY, UNIT_CACHE])

/** A link within the repository leads to the copy's version of its target. */
function relink({ from, to }: Copy, file: string, link: string): void {
  const target = path.resolve(from, path.dirname(file), link)
  const inside = fromRoot(from, target)
  const type = fs.statSync(target, { throwIfNoEntry: false })?.isDirectory() ? 'junction' : 'file'
  fs.symlinkSync(leavesRoot(inside) ? target : path.join(to, inside), path.join(to, file), type)
}

function entriesOf(folder: string): fs.Dirent[] {
  const isFolder = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()
  return isFolder ? fs.readdirSync(folder, { withFileTypes: true }) : []
}

function layOver(copy: Copy, written: Set<string>): void {
  for (const [file, content] of copy.overlay) {
    if (content === null || written.has(file)) continue
    const target = path.join(copy.to, file)
    fs.mkdirSync(path.dirname(target), { recursive: true })
    if (typeof content === 'object' && 'link' in content) {
      relink(copy, file, content.link)
      continue
    }
    // A script must stay executable.
    const mode = fs.existsSync(path.join(copy.from, file))
      ? fs.statSync(path.join(copy.from, file)).mode | 0o200
      : undefined
    fs.writeFileSync(target, content, { mode })
  }
}

export function makeCopy(copy: Copy): void {
  const { from, to, directory, overlay, linksFolders } = copy
  const data = join(directory, DATA_DIRECTORY)
  const modules = join(data, 'modules')
  const present = [...overlay].filter(([, content]) => content !== null).map(([file]) => file)
  // These folders are written to, so none of them may be a link.
  const written = new Set([modules, ...[modules, ...present].flatMap(ancestors)])
  const thinned = new Set([...overlay.keys()].flatMap(ancestors))

  function copyEntry(file: string, entry: fs.Dirent): void {
    const [source, target] = [path.join(from, file), path.join(to, file)]
    if (entry.isSymbolicLink()) return relink(copy, file, fs.readlinkSync(source))
    if (entry.isFile()) return fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE)
    if (!entry.isDirectory() || CACHES.has(entry.name)) return
    const isLinked = (linksFolders || ALWAYS_LINKED.has(entry.name)) && !thinned.has(file)
    // The temporary folder can lie inside the repository.
    const holdsCopy = !leavesRoot(fromRoot(source, to))
    if (isLinked || holdsCopy) return fs.symlinkSync(source, target, 'junction')
    copyFolder(file)
  }

  function copyFolder(folder: string): void {
    fs.mkdirSync(path.join(to, folder), { recursive: true })
    // Of the data directory only the modules are wanted, and a file that became a folder is gone.
    if (folder === data || overlay.has(folder)) return
    for (const entry of entriesOf(path.join(from, folder))) {
      const file = join(folder, entry.name)
      if (!written.has(file) && !overlay.has(file)) copyEntry(file, entry)
    }
  }

  for (const folder of written) copyFolder(folder)
  layOver(copy, written)
}
