import { fullMessage } from '../../src/report/json'
import { cureFor, withCures } from '../../src/rules/cures'
import { repository } from '../support/folders'
import {
  change,
  create,
  destroy,
  factsOf,
  judged,
  planOf,
  replace,
  rulesOf,
  update,
} from '../support/plans'

const rulesFor = async (changes, rest = {}) => rulesOf(judged(await factsOf(planOf(changes, rest))))

test('drift is told only where the plan acts on it', async () => {
  const drift = {
    resource_drift: [update('a_x.b', { size: 1, tags: { a: '1' } }, { size: 2, tags: { a: '1' } })],
  }
  expect(await rulesFor([update('a_x.b', { size: 2 }, { size: 1 })], drift)).toEqual([
    'drift-revert warning',
  ])
  expect(
    await rulesFor([update('a_x.b', { size: 2, other: 1 }, { size: 2, other: 2 })], drift),
  ).toEqual([])
})

test.each([
  ['aws_s3_bucket', 'error'],
  ['never_seen', 'error'],
  ['aws_iam_role', 'warning'],
])('a vanished %s is a %s', async (type, severity) => {
  expect(
    await rulesFor([create(`${type}.b`, {})], { resource_drift: [destroy(`${type}.b`, {})] }),
  ).toEqual([`drift-recreate ${severity}`])
})

test('an apply that will stop is foretold', async () => {
  const role = (name) =>
    change(
      'aws_iam_role.r',
      ['create', 'delete'],
      { name: 'r', path: '/' },
      { name, path: '/b/' },
      { replace_paths: [['path']] },
    )
  const checks = [
    {
      status: 'fail',
      instances: [
        {
          address: { to_display: 'check.health' },
          status: 'fail',
          problems: [{ message: 'down' }],
        },
      ],
    },
  ]
  expect(await rulesFor([destroy('aws_db_instance.d', { deletion_protection: true })])).toContain(
    'apply-will-fail warning',
  )
  expect(await rulesFor([role('r')])).toContain('apply-will-fail warning')
  expect(await rulesFor([role('other')])).not.toContain('apply-will-fail warning')
  expect(await rulesFor([], { checks })).toEqual(['apply-will-fail warning'])
})

test('an incomplete plan is a warning', async () => {
  expect(await rulesFor([], { complete: false })).toEqual(['partial-plan warning'])
})

test('a replacement says when its object is only being imported', async () => {
  const report = judged(
    await factsOf(
      planOf([replace('a_x.b', { a: 1 }, { a: 2 }, [['a']], { importing: { id: 'x' } })]),
    ),
  )
  expect(fullMessage(report.stacks[0].findings[0])).toMatch(/only just being imported/)
})

test('an empty state is only a warning where nothing about its place changed', async () => {
  const root = repository({ 'main.tf': 'resource "a_x" "b" {}\n' }, { 'README.md': '' })
  expect(rulesOf(judged(await factsOf(planOf([create('a_x.b', {})]), { root })))).toEqual([
    'empty-state warning',
  ])
  expect(
    rulesOf(
      judged(
        await factsOf(planOf([create('a_x.b', {})]), {
          root: repository({}, { 'main.tf': 'resource "a_x" "b" {}\n' }),
        }),
      ),
    ),
  ).toEqual([])
})

describe('between stacks', () => {
  const LOGS = { id: 'logs', bucket: 'logs', region: 'eu' }
  const two = async (arrival, options = {}) =>
    judged([
      await factsOf(planOf([destroy('aws_s3_bucket.logs', LOGS)]), { name: 'app', ...options }),
      await factsOf(planOf([create('module.m.aws_s3_bucket.this', arrival)]), { name: 'storage' }),
    ])

  test('a move gets its `removed` and `import` blocks and their order', async () => {
    const [finding] = (await two({ bucket: 'logs', region: 'eu' })).stacks[0].findings
    expect(fullMessage(finding)).toMatch(
      /from = aws_s3_bucket.logs[^]*destroy = false[^]*to = module.m.aws_s3_bucket.this\n {2}id = "logs"[^]*Apply `storage` first/,
    )
    expect(
      fullMessage((await two({ bucket: 'logs' }, { showValues: false })).stacks[0].findings[0]),
    ).toContain('id = "IMPORT_ID"')
  })

  test('the same name in another region is no move', async () => {
    expect(rulesOf(await two({ bucket: 'logs', region: 'us' }))).toEqual([
      'unexpected-destroy error',
    ])
  })

  test("a shared module's block is offered once, and not at all where it is wrong for another caller", async () => {
    const call = 'module "m" {\n  source = "../m"\n}\n'
    const root = repository(
      { 'a/main.tf': call, 'b/main.tf': call, 'm/main.tf': 'resource "a_x" "old" {}\n' },
      { 'm/main.tf': 'resource "a_x" "new" {}\n' },
    )
    const stack = (name, real) =>
      factsOf(
        planOf([
          destroy('module.m.a_x.old', { id: name, name }),
          create('module.m.a_x.new', { name: real }),
        ]),
        {
          root,
          name,
          directory: name,
        },
      )
    const filesFor = async (real) =>
      judged([await stack('a', 'a'), await stack('b', real)]).stacks.flatMap(({ fixes }) =>
        fixes.map(({ file }) => file),
      )
    expect(await filesFor('b')).toEqual(['m/moved.tf'])
    expect(await filesFor('another')).toEqual(['a/moved.tf'])
  })
})

test.each([
  ['Backend configuration changed', /-migrate-state/],
  ['Inconsistent dependency lock file', /providers lock/],
  ['No valid credential sources found', /Log in before/],
])('"%s" gets its cure', (summary, cure) => {
  expect(cureFor({ summary, detail: '' })).toMatch(cure)
})

test('a broken var-file is told without the variables that it leaves unset', () => {
  const broken = {
    summary: 'Invalid multi-line string',
    detail: '',
    place: { file: 'a.tfvars', line: 1 },
  }
  const unset = {
    summary: 'No value for required variable',
    detail: '',
    place: { file: 'main.tf', line: 1 },
  }
  expect(withCures([broken, unset]).map(({ summary }) => summary)).toEqual([broken.summary])
  expect(withCures([unset])[0].cure).toMatch(/var-file/)
})
