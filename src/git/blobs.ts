// The contents of files that are not on disk: those of another commit, or outside a sparse checkout.
import { GitError } from './run'

const CONFIGURATION_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\.(?:hcl|tfbackend|ya?ml)$/

/** A file as git stores it. */
export interface StoredFile {
  blob: string
  isLink: boolean
  isSubmodule: boolean
}

export function storedFile(mode: string, blob: string): StoredFile {
  return { blob, isLink: mode === '120000', isSubmodule: mode === '160000' }
}

/** Gives a stored file's bytes. A submodule has none. */
export type BlobReader = (file: StoredFile) => Uint8Array | undefined

export class Blobs {
  private readonly contents = new Map<string, Buffer>()

  /** `catFile` gives what `git cat-file --batch` prints for these ids. */
  constructor(private readonly catFile: (ids: string[]) => Buffer) {}

  /** One process reads all configuration files among `files`, as soon as the first is wanted. */
  readerOf(files: Map<string, StoredFile | undefined>): BlobReader {
    const likely = [...files].flatMap(([name, file]) =>
      file && !file.isSubmodule && CONFIGURATION_FILE.test(name) ? [file.blob] : [],
    )
    return ({ blob, isSubmodule }) => {
      if (isSubmodule) return undefined
      if (!this.contents.has(blob)) this.load(new Set([blob, ...likely.splice(0)]))
      const bytes = this.contents.get(blob)
      if (!bytes) throw new GitError('cat-file', `this clone lacks the object ${blob}`)
      return bytes
    }
  }

  /** Each answer is `ID blob SIZE`, a line break, the bytes and a line break; or `ID missing`. */
  private load(ids: Set<string>): void {
    const output = this.catFile([...ids.difference(this.contents)])
    let at = 0
    while (at < output.length) {
      const start = output.indexOf('\n', at) + 1
      const [id = '', , size] = output.toString('latin1', at, start - 1).split(' ')
      const end = start + Number(size ?? -1)
      if (start === 0 || !(end < output.length)) return
      if (size !== undefined) this.contents.set(id, output.subarray(start, end))
      at = end + 1
    }
  }
}
