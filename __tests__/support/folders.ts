import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

export type Files = Record<string, string | Uint8Array | null | { link: string }>

const made = []

export function folder(files: Files = {}) {
  // Every test runs under a path with a space and an accent.
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'planward tëst-')))
  made.push(root)
  write(root, files)
  return root
}

export function cleanUp() {
  for (const root of made.splice(0)) fs.rmSync(root, { recursive: true, force: true })
}

/** Null deletes a file. */
export function write(root, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    if (content === null) fs.rmSync(file, { recursive: true, force: true })
    else if (typeof content === 'object' && 'link' in content) fs.symlinkSync(content.link, file)
    else fs.writeFileSync(file, content)
  }
}

export const read = (root, name) => fs.readFileSync(path.join(root, name), 'utf8')

export function filesIn(root) {
  const names = fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => !/^\.git(?:[/\\]|$)/.test(name))
  const isFile = (name) => fs.statSync(path.join(root, name), { throwIfNoEntry: false })?.isFile()
  return Object.fromEntries(
    names
      .filter(isFile)
      .map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(root, name))]),
  )
}

const DATE = '2027-01-01T00:00:00Z'
const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: os.devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: DATE,
  GIT_COMMITTER_DATE: DATE,
}

export function git(root, ...args) {
  const settings = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'maintenance.auto=false',
  ]
  return execFileSync('git', [...settings, ...args], {
    cwd: root,
    env: GIT_ENV,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim()
}

export function commit(root, files: Files = {}, message = 'Change') {
  write(root, files)
  git(root, 'add', '-A')
  git(root, 'commit', '-q', '--allow-empty', '-m', message)
  return git(root, 'rev-parse', 'HEAD')
}

/** A repository with `base` on main. With `head`, the branch `feature` is checked out and holds that change. */
export function repository(base: Files, head?: Files) {
  const root = folder()
  git(root, 'init', '-q', '--template=', '-b', 'main')
  write(root, { '.git/info/exclude': '.terraform/\n*.tfstate*\nterraform.tfstate.d/\nplan.*\n' })
  commit(root, base, 'Base')
  if (head) branchOff(root, head)
  return root
}

export function branchOff(root, files: Files, name = 'feature') {
  git(root, 'checkout', '-q', '-b', name, 'main')
  return commit(root, files)
}
