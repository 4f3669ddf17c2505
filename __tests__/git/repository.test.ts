import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { Repository, trustCheckout } from '../../src/git/repository'
import { changedFiles, localRevisions } from '../../src/git/revisions'
import { GitError } from '../../src/git/run'
import { WorkingTree } from '../../src/git/tree'
import { requireOnDisk } from '../../src/stacks/sources'
import { plainStack } from '../../src/stacks/stack'
import { loadHclParser } from '../../src/hcl/parse'
import { commit, folder, git, repository } from '../support/folders'

const environment = { ...process.env }
beforeAll(loadHclParser)
afterEach(() => {
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name]
  Object.assign(process.env, environment)
})

function everythingAbout(root) {
  const revisions = localRevisions(root, undefined)
  return {
    base: revisions.base.commit,
    changed: changedFiles(revisions).sort(),
    files: revisions.repository.files(),
    before: revisions.base.tree.read('a/main.tf'),
    history: revisions.repository.log('HEAD', 5).length,
  }
}

function cloneOf(origin, ...flags) {
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  const root = folder()
  git(root, 'clone', '-q', ...flags, `file://${origin}`, '.')
  return root
}

test.each(['exit 1', 'echo "fatal: broken" >&2; exit 128', 'kill -INT $$'])(
  'whichever git call ends in `%s`, no answer is given',
  (failure) => {
    const root = repository({ 'a/main.tf': '# one\n' }, { 'a/main.tf': '# two\n' })
    const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
    const bin = folder({
      git: `#!/bin/sh\necho >> "$CALLS"\nif [ $(wc -l < "$CALLS") = $FAILING ]; then ${failure}; fi\nexec "${real}" "$@"\n`,
    })
    fs.chmodSync(path.join(bin, 'git'), 0o755)
    const calls = path.join(bin, 'calls')
    const run = (failing) => {
      fs.writeFileSync(calls, '')
      const PATH = `${bin}:${environment.PATH}`
      Object.assign(process.env, { PATH, CALLS: calls, FAILING: String(failing) })
      return everythingAbout(root)
    }
    expect(run(0)).toMatchObject({ changed: ['a/main.tf'], before: '# one\n', history: 2 })
    const count = fs.readFileSync(calls, 'utf8').length
    expect(count).toBe(6)
    for (let failing = 1; failing <= count; failing++) expect(() => run(failing)).toThrow(GitError)
  },
)

test('without git, a checkout is an error and a plain folder is not', () => {
  const [root, plain] = [repository({ 'main.tf': '' }), folder({ '.git/plan.json': '' })]

  process.env.PATH = plain
  expect(() => Repository.find(root)).toThrow('git is not installed')
  expect(Repository.find(plain)).toBeUndefined()
})

test('what git does not have is undefined, and a remote that cannot be reached is an error', () => {
  const origin = repository({ 'main.tf': '' })
  const root = cloneOf(origin)
  const clone = Repository.find(root)
  const unknown = 'a'.repeat(40)
  expect(clone.resolve('HEAD')).toBe(clone.head)
  expect([
    clone.resolve(unknown),
    clone.resolve('main.tf'),
    clone.resolve('--all'),
    clone.mergeBase(unknown, clone.head),
    clone.treeAt(unknown),
    clone.fetch('refs/heads/gone', 1),
    clone.fetch(unknown, 1),
  ]).toEqual(Array.from({ length: 7 }, () => undefined))
  git(root, 'remote', 'set-url', 'origin', path.join(origin, 'nowhere'))
  expect(() => clone.fetch('refs/heads/main', 1)).toThrow(GitError)
  expect(() => clone.remoteBranches('*')).toThrow(GitError)
  expect(localRevisions(root, 'mian').noBase).toBe('git does not know `mian`')
})

test('a merge commit is the same each time, and there is none on a conflict', () => {
  const root = repository({ 'a.tf': '# a' }, { 'a.tf': '# feature' })
  const feature = git(root, 'rev-parse', 'HEAD')
  git(root, 'checkout', '-q', 'main')
  const [clean, conflicting] = [commit(root, { 'b.tf': '' }), commit(root, { 'a.tf': '# main' })]
  const found = Repository.find(root)
  const merge = found.mergeCommit(clean, feature)
  expect(found.parentsOf(merge)).toEqual([clean, feature])
  expect(found.treeAt(merge).read('a.tf')).toBe('# feature')
  expect(found.mergeCommit(clean, feature)).toBe(merge)
  expect(found.mergeCommit(conflicting, feature)).toBeUndefined()
  expect(() => found.mergeCommit('a'.repeat(40), feature)).toThrow(GitError)
})

test('a checkout that git distrusts is an error until it is trusted', () => {
  const root = repository({ 'a/main.tf': '' }, { 'a/main.tf': '#' })
  Object.assign(process.env, {
    GIT_TEST_ASSUME_DIFFERENT_OWNER: '1',
    GIT_CONFIG_GLOBAL: path.join(root, 'none'),
    GIT_CONFIG_NOSYSTEM: '1',
  })
  expect(() => Repository.find(root)).toThrow('dubious ownership')
  trustCheckout(path.join(root, 'a'))
  expect(everythingAbout(root).changed).toEqual(['a/main.tf'])
})

test.each([[[]], [['--filter=blob:none']]])(
  'a sparse checkout %j shows every file, and refuses a stack that is not all there',
  (flags) => {
    const call = 'module "m" {\n  source = "../m"\n}\n'
    const files = { 'a/main.tf': '# a\n', 'b/main.tf': call, 'c/main.tf': '# c\n', 'm/x.tf': '' }
    const origin = repository(files, { 'c/main.tf': '# edited\n', 'c/gone.tf': '# gone\n' })
    const root = cloneOf(origin, '--sparse', ...flags)
    git(root, 'sparse-checkout', 'set', 'a', 'b')
    const revisions = localRevisions(root, 'origin/main')
    const { head, base } = revisions
    expect(changedFiles(revisions)).toEqual(['c/gone.tf', 'c/main.tf'])
    expect([head.list('c'), base.tree.list('c')]).toEqual([['gone.tf', 'main.tf'], ['main.tf']])
    expect([head.read('c/main.tf'), base.tree.read('c/main.tf')]).toEqual(['# edited\n', '# c\n'])
    requireOnDisk(head, plainStack('a'))
    expect(() => requireOnDisk(head, plainStack('b'))).toThrow('in `m`')
    expect(() => requireOnDisk(head, plainStack('c'))).toThrow('in `c`')
  },
)

test('a file or folder that cannot be read is an error, and one that is not there is not', () => {
  const tree = new WorkingTree(folder({ 'a/main.tf': '' }))
  expect([tree.list('b'), tree.list('a/main.tf'), tree.read('a/b')]).toEqual([[], [], undefined])
  // Permissions would not stop the root user, which containers run as.
  const refuse = () => {
    throw Object.assign(new Error('permission denied'), { code: 'EACCES' })
  }
  const spies = [jest.spyOn(fs, 'readdirSync'), jest.spyOn(fs, 'readFileSync')]
  for (const spy of spies) spy.mockImplementationOnce(refuse)
  expect(() => tree.list('a')).toThrow('`a` cannot be read (EACCES)')
  expect(() => tree.read('a/main.tf')).toThrow('`a/main.tf` cannot be read')
  for (const spy of spies) spy.mockRestore()
})

test('the base commit follows its own links to folders', () => {
  const root = repository({ 'v1/x.tf': '# 1', 'v2/x.tf': '# 2', current: { link: 'v1' } })
  git(root, 'checkout', '-q', '-b', 'feature')
  fs.rmSync(path.join(root, 'current'))
  commit(root, { current: { link: 'v2' } })
  const { head, base } = localRevisions(root, undefined)
  expect([base.tree.read('current/x.tf'), head.read('current/x.tf')]).toEqual(['# 1', '# 2'])
})
