// The repository behind the test server. A push is one `git fast-import`, since starting processes
// is what makes these tests slow.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { type Files, folder, read, write } from './folders'

/** What `git init` would write. */
export function emptyRepository(config = '') {
  const root = folder({
    '.git/HEAD': 'ref: refs/heads/main\n',
    '.git/config': `[gc]\nauto = 0\n[maintenance]\nauto = false\n${config}`,
    '.git/info/exclude': '.terraform/\n*.tfstate*\nterraform.tfstate.d/\nplan.*\n',
  })
  for (const name of ['objects', 'refs']) fs.mkdirSync(path.join(root, '.git', name))
  return root
}

const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, '\n']

function changeOf([name, content]) {
  const file = JSON.stringify(name)
  if (content === null) return [`D ${file}\n`]
  return typeof content.link === 'string'
    ? [`M 120000 inline ${file}\n`, ...data(content.link)]
    : [`M 100644 inline ${file}\n`, ...data(content)]
}

export class Origin {
  readonly root = emptyRepository('[uploadpack]\nallowAnySHA1InWant = true\n')
  private readonly trees = new Map()
  private commits = 0

  /** The files of `base` are also on the disk, so that a test can apply them. */
  constructor(base: Files) {
    write(this.root, base)
    this.commit({ ref: 'refs/heads/main', parents: [], files: base })
  }

  tip(branch = 'main') {
    return read(this.root, `.git/refs/heads/${branch}`).trim()
  }

  setRef(ref, commit) {
    write(this.root, { [`.git/${ref}`]: commit && `${commit}\n` })
  }

  /** Each commit applies `files` to its first parent. A parent that is a number is one of these commits. */
  commit(...commits: { ref; parents; files: Files; message? }[]) {
    const stream = commits.flatMap(({ ref, parents, files, message = 'Change' }, at) => [
      `commit ${ref}\nmark :${at + 1}\n`,
      `committer test <test@example.invalid> ${1_798_761_600 + this.commits++} +0000\n`,
      ...data(message),
      ...parents.map(
        (parent, nth) =>
          `${nth === 0 ? 'from' : 'merge'} ${typeof parent === 'number' ? `:${parent + 1}` : parent}\n`,
      ),
      ...Object.entries(files).flatMap(changeOf),
      `\nget-mark :${at + 1}\n`,
    ])
    const input = Buffer.concat(stream.map((part) => Buffer.from(part)))
    const settings = ['-c', 'fastimport.unpackLimit=0']
    const options = { cwd: this.root, input, encoding: 'utf8', env: { PATH: process.env.PATH } }
    const ids = execFileSync('git', [...settings, 'fast-import', '--quiet', '--force'], options)
      .trim()
      .split('\n')
    for (const [at, { parents, files }] of commits.entries())
      this.trees.set(ids[at], { ...this.trees.get(ids[parents[0]] ?? parents[0]), ...files })
    return ids
  }

  /** `ref` is a commit or a branch. */
  fileAt(ref, file) {
    return (this.trees.get(ref) ?? this.trees.get(this.tip(ref)))[file]
  }
}
