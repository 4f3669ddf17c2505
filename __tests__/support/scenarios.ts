import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { storedFile } from '../../src/git/blobs'
import { withoutRepository } from '../../src/git/revisions'
import { CommitTree } from '../../src/git/tree'
import { filesIn, repository, write } from './folders'

const FOLDER = path.resolve(__dirname, '../scenarios')

export const SCENARIOS = fs.readdirSync(FOLDER).filter((name) => name !== 'README.md')

export function scenario(name) {
  const json = (file) => JSON.parse(fs.readFileSync(path.join(FOLDER, name, file), 'utf8'))
  const [before, after] = ['before', 'after'].map((side) => filesIn(path.join(FOLDER, name, side)))
  const head = { ...Object.fromEntries(Object.keys(before).map((file) => [file, null])), ...after }
  const plan = gunzipSync(fs.readFileSync(path.join(FOLDER, name, 'plan.json.gz'))).toString()
  return { directory: '.', ...json('scenario.json'), truth: json('truth.json'), before, head, plan }
}

/** The scenario as a repository with its pull request checked out. `cwd` is the stack's folder, which holds `plan.json`. */
export function staged(name) {
  const about = scenario(name)
  const root = repository(about.before, about.head)
  const cwd = path.join(root, about.directory)
  write(cwd, { 'plan.json': about.plan })
  return { ...about, root, cwd }
}

/**
 * The scenario's two sides as a review sees them, read where they lie. A repository for each of
 * hundreds of scenarios would cost ten runs of git, and add nothing that they are there to test.
 */
export function inPlace(name) {
  const about = scenario(name)
  const plain = withoutRepository(path.join(FOLDER, name, 'after'))
  const differences = new Map()
  for (const [file, now] of Object.entries(about.head)) {
    const then = about.before[file]
    if (!then || !now?.equals(then)) differences.set(file, then && storedFile('100644', file))
  }
  const tree = new CommitTree(plain.head, differences, ({ blob }) => about.before[blob])
  const revisions = { ...plain, base: { commit: 'base', tree }, noBase: undefined }
  return { ...about, revisions, cwd: path.join(plain.root, about.directory) }
}
