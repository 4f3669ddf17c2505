import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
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
