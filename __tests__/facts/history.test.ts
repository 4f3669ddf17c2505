import { branchOff, commit, git, repository } from '../support/folders'
import { create, destroy, keep, planFile, replace } from '../support/plans'
import { reviewed } from '../support/review'
import { report } from '../support/run'

const bucket = (name, real = name) =>
  `resource "aws_s3_bucket" "${name}" {\n  bucket = "${real}"\n}\n`
const values = (name) => ({ id: name, bucket: name })
const review = (root, ...changes) =>
  reviewed(root, [
    root,
    '--plan',
    planFile([keep('aws_s3_bucket.kept', values('kept')), ...changes]),
  ])
const GONE = destroy('aws_s3_bucket.logs', values('logs'))

test('a block that this change deletes is named with its line at base', async () => {
  const { findings } = await review(
    repository({ 'main.tf': bucket('kept') + bucket('logs') }, { 'main.tf': bucket('kept') }),
    GONE,
  )
  expect(findings).toMatchObject([
    { rule: 'unexpected-destroy', file: 'main.tf', line: 4, atBase: true },
  ])
})

test('what main has gained since is a stale branch, and no rename', async () => {
  const root = repository(
    { 'main.tf': bucket('kept') + bucket('old', 'logs') },
    { 'README.md': 'x' },
  )
  git(root, 'checkout', '-q', 'main')
  commit(root, { 'main.tf': bucket('kept') + bucket('logs') })
  git(root, 'checkout', '-q', 'feature')
  const { rules, moves } = await review(root, GONE, create('aws_s3_bucket.old', { bucket: 'logs' }))
  expect([rules, moves]).toEqual([['stale-branch error'], []])
})

test('what an earlier commit removed is a warning that names the commit, and keeps its id', async () => {
  const root = repository(
    { 'main.tf': bucket('kept') + bucket('logs') },
    { 'main.tf': bucket('kept') },
  )
  const [original] = (await review(root, GONE)).findings
  git(root, 'checkout', '-q', 'main')
  const removal = commit(root, { 'main.tf': bucket('kept') }, 'Drop the logs')
  commit(root, { 'other.tf': '' })
  branchOff(root, { 'README.md': 'x' }, 'later')
  const { verdict, findings } = await review(root, GONE)
  expect([verdict, findings]).toMatchObject([
    'pass',
    [{ rule: 'pending-destroy', severity: 'warning', id: original.id }],
  ])
  expect(findings[0].message).toContain(`${removal.slice(0, 7)} (\`Drop the logs\`)`)
})

test('a key that left on main is pending, and one that these variables never had is not', async () => {
  const code = (keys) =>
    `${bucket('kept')}resource "aws_s3_bucket" "team" {\n  for_each = toset(${JSON.stringify(keys)})\n  bucket = each.key\n}\n`
  const root = repository({ 'main.tf': code(['a', 'b']) })
  commit(root, { 'main.tf': code(['a']) })
  branchOff(root, { 'README.md': 'x' })
  const left = (key) =>
    destroy(`aws_s3_bucket.team["${key}"]`, values(key), {}, 'delete_because_each_key')
  const { rules, findings } = await review(root, left('b'), left('z'))
  expect(rules).toEqual(['unexpected-destroy error', 'pending-destroy warning'])
  expect(findings[0].message).toMatch(/check that the var-file/)
})

test('deleting a `removed` block before it is applied is the doing of this change', async () => {
  const root = repository({ 'main.tf': bucket('kept') + bucket('logs') })
  commit(root, {
    'main.tf': `${bucket('kept')}removed {\n  from = aws_s3_bucket.logs\n  lifecycle {\n    destroy = false\n  }\n}\n`,
  })
  branchOff(root, { 'main.tf': bucket('kept') })
  const { rules, findings } = await review(root, GONE)
  expect([rules, findings[0].message]).toEqual([
    ['unexpected-destroy error'],
    expect.stringMatching(/deletes the `removed` block/),
  ])
})

test('a replacement that main caused names its commit', async () => {
  const root = repository({ 'main.tf': bucket('kept') + bucket('logs', 'one') })
  const cause = commit(root, { 'main.tf': bucket('kept') + bucket('logs', 'two') })
  branchOff(root, { 'README.md': 'x' })
  const { findings } = await review(
    root,
    replace('aws_s3_bucket.logs', values('one'), values('two'), [['bucket']]),
  )
  expect(findings[0].message).toContain(
    `already on the base branch, since commit ${cause.slice(0, 7)}`,
  )
})

test('a replacement after a provider upgrade names the versions', async () => {
  const lock = (version) => ({
    '.terraform.lock.hcl': `provider "example.com/hashicorp/aws" {\n  version = "${version}"\n}\n`,
  })
  const root = repository(
    { 'main.tf': bucket('kept') + bucket('logs'), ...lock('5.1.0') },
    lock('6.0.0'),
  )
  const { findings } = await review(
    root,
    replace(
      'aws_s3_bucket.logs',
      { ...values('logs'), acl: 'a' },
      { ...values('logs'), acl: 'b' },
      [['acl']],
    ),
  )
  expect(findings[0].message).toContain('`provider aws` from `5.1.0` to `6.0.0`')
})

test('a `removed` block does not excuse a missing move', async () => {
  const removed =
    'removed {\n  from = aws_s3_bucket.logs\n  lifecycle {\n    destroy = true\n  }\n}\n'
  const root = repository(
    { 'main.tf': bucket('kept') + bucket('logs') },
    { 'main.tf': bucket('kept') + bucket('new', 'logs') + removed },
  )
  const { rules, findings } = await review(
    root,
    GONE,
    create('aws_s3_bucket.new', { bucket: 'logs' }),
  )
  expect([rules, findings[0].message]).toEqual([
    ['missing-moved error'],
    expect.stringMatching(/Delete the `removed` block/),
  ])
})

describe('what only the evaluator puts on the base branch', () => {
  const counted = (count, wanted = '') =>
    `${bucket('kept')}variable "wanted" {\n${wanted}\n}\nresource "aws_s3_bucket" "logs" {\n  count = ${count}\n}\n`
  const FIRST = destroy('aws_s3_bucket.logs[0]', values('logs'), {}, 'delete_because_count_index')

  function afterMain(code, head) {
    const root = repository({ 'main.tf': counted(1) })
    commit(root, { 'main.tf': code }, 'Rewrite')
    branchOff(root, head)
    return root
  }

  test('blocks, and names the commit as a suspect', async () => {
    const root = afterMain(counted('var.wanted ? 1 : 0', 'default = false'), { 'README.md': 'x' })
    const { rules, findings } = await review(root, FIRST)
    expect([rules, findings[0].message]).toEqual([
      ['unexpected-destroy error'],
      expect.stringMatching(/`Rewrite`.* seems to be/),
    ])
  })

  test('blocks where this change deletes the block', async () => {
    const root = afterMain(counted('var.wanted ? 1 : 0', 'default = false'), {
      'main.tf': bucket('kept'),
    })
    expect((await review(root, destroy(FIRST.address, values('logs')))).verdict).toBe('fail')
  })

  test('is pending where the count is written out, or nothing differs from the base', async () => {
    const written = afterMain(counted(0), { 'README.md': 'x' })
    const unchanged = afterMain(counted('var.wanted ? 1 : 0', 'default = false'), {})
    for (const root of [written, unchanged])
      expect((await review(root, FIRST)).rules).toEqual(['pending-destroy warning'])
  })
})

describe('the policy', () => {
  const [before, after] = [
    { 'main.tf': bucket('kept') + bucket('logs') },
    { 'main.tf': bucket('kept') },
  ]
  const policy = (text) => ({ '.github/planward.yml': `policy:\n  ${text}\n` })
  const ALLOW = policy('allow: [{ match: aws_s3_bucket.logs }]')

  test('comes from the base commit', async () => {
    expect((await review(repository({ ...before, ...ALLOW }, after), GONE)).rules).toEqual([
      'unexpected-destroy notice',
    ])
    expect((await review(repository(before, { ...after, ...ALLOW }), GONE)).rules).toEqual([
      'unexpected-destroy error',
      'gate-changed warning',
    ])
  })

  test('cannot loosen the gate where there is no base to read it from', async () => {
    const root = repository(before, { ...after, ...ALLOW })
    expect((await report(root, ['--plan', planFile([GONE]), '--base', 'unknown'])).verdict).toBe(
      'fail',
    )
  })

  test('when broken at base lets only its repair pass', async () => {
    const broken = { ...before, ...policy('protekt: []') }
    const mixed = await report(repository(broken, { ...after, ...policy('protect: []') }), [
      '--all',
    ])
    expect([mixed.verdict, mixed.error]).toEqual([
      'error',
      expect.stringMatching(/at the base commit, line 2.*Did you mean `protect`/),
    ])
    expect((await report(repository(broken, policy('protect: []')), ['--all'])).verdict).toBe(
      'pass',
    )
    expect((await report(repository(broken, { 'README.md': 'x' }), ['--all'])).verdict).toBe(
      'error',
    )
  })
})
