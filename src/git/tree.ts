// The repository's files, on disk or at a commit, behind one interface.
import fs from 'node:fs'
import path from 'node:path'
import { decode } from '../common/bytes'
import { groupBy, once } from '../common/collections'
import { errorCode, ReviewError } from '../common/errors'
import { basename, dirname, fromRoot, join, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { BlobReader, StoredFile } from './blobs'

/** Generated configurations reach a few megabytes. A larger file is listed, but not read. */
const MAX_SOURCE_BYTES = 20_000_000
const MOST_LINKS_FOLLOWED = 40
/** The ways in which the system says that a path leads to nothing. */
const NOT_THERE = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE']

/** The repository's files at one commit. A file that is there but cannot be read is an error. */
export interface Tree {
  /** The checkout's folder on this machine. */
  readonly root: string
  /** The names of the files in a folder, sorted. */
  list(directory: string): string[]
  /** Undefined where there is no such file, or it is too large to be a source. */
  read(file: string): string | undefined
  /** Where a path leads once symbolic links are followed. */
  resolve(file: string): string
}

/** The files as the system gives them. */
class Disk implements Tree {
  private readonly listings = new Map<string, Map<string, fs.Dirent>>()
  private readonly texts = new Map<string, string | undefined>()
  private readonly targets = new Map<string, string>([['.', '.']])

  constructor(readonly root: string) {}

  /** Undefined where the path leads to nothing. */
  private look<T>(file: string, at: (absolute: string) => T): T | undefined {
    try {
      return at(path.resolve(this.root, file))
    } catch (error) {
      const reason = errorCode(error)
      if (reason === undefined) throw error
      if (NOT_THERE.includes(reason)) return undefined
      throw new ReviewError(
        `${code(file)} cannot be read (${reason}). Let the user that runs the review read it.`,
      )
    }
  }

  entries(directory: string): Map<string, fs.Dirent> {
    return this.listings.getOrInsertComputed(directory, () => {
      const entries = this.look(directory, (at) => fs.readdirSync(at, { withFileTypes: true }))
      return new Map(entries?.map((entry) => [entry.name, entry]))
    })
  }

  list(directory: string): string[] {
    const files = [...this.entries(directory).values()].filter((entry) => !entry.isDirectory())
    return files.map((entry) => entry.name).sort()
  }

  read(file: string): string | undefined {
    return this.texts.getOrInsertComputed(file, () =>
      this.look(file, (absolute) => {
        const about = fs.statSync(absolute, { throwIfNoEntry: false })
        const isSource = about?.isFile() && about.size <= MAX_SOURCE_BYTES
        return isSource ? decode(fs.readFileSync(absolute)) : undefined
      }),
    )
  }

  resolve(file: string): string {
    return this.targets.getOrInsertComputed(file, () => {
      if (leavesRoot(file)) return file
      const [directory, name] = [dirname(file), basename(file)]
      if (!this.entries(directory).get(name)?.isSymbolicLink()) {
        return join(this.resolve(directory), name)
      }
      return this.look(file, (at) => fromRoot(this.root, fs.realpathSync(at))) ?? file
    })
  }
}

/** A commit as another tree plus its differences, so that unchanged files are read and parsed once. */
export class CommitTree implements Tree {
  readonly root: string
  private readonly byDirectory: Map<string, string[]>
  private readonly texts = new Map<string, string | undefined>()

  constructor(
    private readonly working: Tree,
    /** The files that differ, each as the commit has it. Undefined where the commit lacks it. */
    readonly differences: Map<string, StoredFile | undefined>,
    private readonly readBlob: BlobReader,
  ) {
    this.root = working.root
    this.byDirectory = groupBy(differences.keys(), dirname)
  }

  list(directory: string): string[] {
    const real = this.resolve(directory)
    const names = new Set(this.working.list(real))
    for (const file of this.byDirectory.get(real) ?? []) {
      if (this.differences.get(file)) names.add(basename(file))
      else names.delete(basename(file))
    }
    return [...names].sort()
  }

  /** The bytes of a file that differs. */
  bytes(file: string): Uint8Array | undefined {
    const stored = this.differences.get(file)
    return stored && this.readBlob(stored)
  }

  read(file: string): string | undefined {
    const real = this.resolve(file)
    if (!this.differences.has(real)) return this.working.read(real)
    return this.texts.getOrInsertComputed(real, () => {
      const bytes = this.bytes(real)
      return bytes && bytes.length <= MAX_SOURCE_BYTES ? decode(bytes) : undefined
    })
  }

  resolve(file: string, linksLeft = MOST_LINKS_FOLLOWED): string {
    if (file === '.' || leavesRoot(file) || linksLeft === 0) return file
    // A folder on the way may be a link that the change points elsewhere.
    const real = join(this.resolve(dirname(file), linksLeft), basename(file))
    if (!this.differences.has(real)) return this.working.resolve(real)
    const target = this.differences.get(real)?.isLink ? this.bytes(real) : undefined
    return target ? this.resolve(join(dirname(real), decode(target)), linksLeft - 1) : real
  }
}

/** The tracked files that a sparse checkout leaves off the disk, and the way to read them. */
interface AbsentFiles {
  files: Map<string, StoredFile>
  read: BlobReader
}

/** The code under review. What a sparse checkout leaves out is read from git: it is not deleted. */
export class WorkingTree implements Tree {
  private readonly disk: Disk
  private readonly absent: () => AbsentFiles | undefined
  private readonly whole = once((): Tree => {
    const absent = this.absent()
    return absent?.files.size ? new CommitTree(this.disk, absent.files, absent.read) : this.disk
  })

  constructor(
    readonly root: string,
    absent?: () => AbsentFiles,
  ) {
    this.disk = new Disk(root)
    this.absent = once(() => absent?.())
  }

  list(directory: string): string[] {
    return this.whole().list(directory)
  }

  read(file: string): string | undefined {
    return this.whole().read(file)
  }

  resolve(file: string): string {
    return this.whole().resolve(file)
  }

  /** The files that are part of the code, but that no engine would find. */
  absentFiles(): string[] {
    return [...(this.absent()?.files.keys() ?? [])]
  }

  /** Every file, for a folder that git does not know. */
  walk(directory = '.'): string[] {
    return [...this.disk.entries(directory).values()].flatMap((entry) => {
      if (!entry.isDirectory()) return [join(directory, entry.name)]
      const isSkipped = entry.name.startsWith('.') || entry.name === 'node_modules'
      return isSkipped ? [] : this.walk(join(directory, entry.name))
    })
  }
}
