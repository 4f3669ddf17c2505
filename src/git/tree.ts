import fs from 'node:fs'
import path from 'node:path'
import { decode } from '../common/bytes'
import { groupBy, unique } from '../common/collections'
import { basename, dirname, fromRoot, join, leavesRoot } from '../common/paths'

/** Generated configurations reach a few megabytes. A larger file counts as unreadable. */
const MAX_SOURCE_BYTES = 20_000_000

/** The repository's files at one commit, or as they are on disk. */
export interface Tree {
  /** The names of the files in a folder. */
  list(directory: string): string[]
  read(file: string): string | undefined
  /** Where a path leads once symbolic links are followed. */
  resolve(file: string): string
}

function orNothing<T>(look: () => T): T | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}

export class WorkingTree implements Tree {
  private readonly listings = new Map<string, Map<string, fs.Dirent>>()
  private readonly texts = new Map<string, string | undefined>()
  private readonly targets = new Map<string, string>([['.', '.']])

  constructor(readonly root: string) {}

  private entries(directory: string): Map<string, fs.Dirent> {
    return this.listings.getOrInsertComputed(directory, () => {
      const entries =
        orNothing(() =>
          fs.readdirSync(path.resolve(this.root, directory), { withFileTypes: true }),
        ) ?? []
      return new Map(entries.map((entry) => [entry.name, entry]))
    })
  }

  list(directory: string): string[] {
    return [...this.entries(directory).values()]
      .filter((entry) => !entry.isDirectory())
      .map((entry) => entry.name)
      .sort()
  }

  read(file: string): string | undefined {
    return this.texts.getOrInsertComputed(file, () =>
      orNothing(() => {
        const absolute = path.resolve(this.root, file)
        const about = fs.statSync(absolute)
        return about.isFile() && about.size <= MAX_SOURCE_BYTES
          ? decode(fs.readFileSync(absolute))
          : undefined
      }),
    )
  }

  resolve(file: string): string {
    return this.targets.getOrInsertComputed(file, () => {
      if (leavesRoot(file)) return file
      if (!this.entries(dirname(file)).get(basename(file))?.isSymbolicLink())
        return join(this.resolve(dirname(file)), basename(file))
      return (
        orNothing(() => fromRoot(this.root, fs.realpathSync(path.resolve(this.root, file)))) ?? file
      )
    })
  }

  /** Every file, for a folder that git does not know. */
  walk(directory = '.'): string[] {
    return [...this.entries(directory).values()].flatMap((entry) => {
      if (!entry.isDirectory()) return [join(directory, entry.name)]
      return entry.name.startsWith('.') || entry.name === 'node_modules'
        ? []
        : this.walk(join(directory, entry.name))
    })
  }
}

/** A file that differs from the working tree: its blob at the commit, or undefined where the commit lacks it. */
export type Difference = { blob: string; isLink: boolean } | undefined

/** A commit as the working tree plus its differences, so that unchanged files are read and parsed once. */
export class CommitTree implements Tree {
  private readonly byDirectory: Map<string, string[]>

  constructor(
    private readonly working: Tree,
    readonly differences: Map<string, Difference>,
    private readonly readBlob: (blob: string) => Uint8Array | undefined,
  ) {
    this.byDirectory = groupBy(differences.keys(), dirname)
  }

  list(directory: string): string[] {
    const real = this.resolve(directory)
    const differing = this.byDirectory.get(real)
    if (!differing) return this.working.list(real)
    const exists = (name: string): boolean =>
      !this.differences.has(join(real, name)) ||
      this.differences.get(join(real, name)) !== undefined
    return unique([...this.working.list(real), ...differing.map((file) => basename(file))])
      .filter(exists)
      .sort()
  }

  bytes(file: string): Uint8Array | undefined {
    const difference = this.differences.get(file)
    return difference && this.readBlob(difference.blob)
  }

  read(file: string): string | undefined {
    const real = this.resolve(file)
    if (!this.differences.has(real)) return this.working.read(real)
    const bytes = this.bytes(real)
    return bytes && decode(bytes)
  }

  resolve(file: string): string {
    if (!this.differences.has(file)) return this.working.resolve(file)
    const target = this.differences.get(file)?.isLink ? this.bytes(file) : undefined
    return target ? join(dirname(file), decode(target)) : file
  }
}
