import * as fc from 'fast-check'
import { idleProtections, onlyStricter } from '../../src/config/policy'
import { approvedWords, commandsIn } from '../../src/github/comment-commands'
import { Policy } from '../../src/policy/policy'
import { parseSettings } from '../../src/config/parse'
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

describe('severity', () => {
  const DATABASE = destroy(
    'module.db["eu/1"].aws_db_instance.main[0]',
    {},
    {},
    'delete_because_count_index',
  )
  const ROLE = replace('aws_iam_role.r', { name: 'a' }, { name: 'b' }, [['name']])
  const RENAME = [
    destroy('terraform_data.a', { id: '1', input: 'x' }),
    create('terraform_data.b', { input: 'x' }),
  ]

  test.each([
    [[DATABASE], {}, 'error', 'fail'],
    [[DATABASE], { allow: [{ match: 'aws_db_instance.main' }] }, 'notice', 'pass'],
    [[DATABASE], { allow: [{ match: 'module.db.*', stacks: ['dev-*'] }] }, 'notice', 'pass'],
    [[DATABASE], { allow: [{ match: 'module.db["eu/1"].*' }] }, 'notice', 'pass'],
    [[DATABASE], { allow: [{ match: 'module.db["us/1"].*' }] }, 'error', 'fail'],
    [[DATABASE], { allow: [{ match: '*', stacks: ['prod'] }] }, 'error', 'fail'],
    [[DATABASE], { allow: [{ match: '*', actions: ['replace'] }] }, 'error', 'fail'],
    [[DATABASE], { allow: [{ match: '*' }], protect: ['aws_db_instance.*'] }, 'error', 'fail'],
    [[DATABASE], { observe: ['dev-*'] }, 'error', 'pass'],
    [[DATABASE], { rules: { 'unexpected-destroy': 'off' } }, 'notice', 'pass'],
    [[DATABASE], { gate: 'data' }, 'error', 'fail'],
    [[ROLE], { gate: 'data' }, 'warning', 'pass'],
    [[destroy('never_seen.a', {})], { gate: 'data' }, 'error', 'fail'],
    [[destroy('terraform_data.a', {})], {}, 'notice', 'pass'],
    [[destroy('aws_ecs_task_definition.a', {})], {}, 'error', 'fail'],
    [RENAME, { gate: 'data' }, 'error', 'fail'],
  ])('case %#', async (changes, policy, severity, verdict) => {
    const report = judged(await factsOf(planOf(changes), { name: 'dev-1' }), { policy })
    expect([report.stacks[0].findings.map((finding) => finding.severity), report.verdict]).toEqual([
      [severity],
      verdict,
    ])
  })

  test('`fail-on` decides what blocks, and `off` drops a finding that destroys nothing', async () => {
    const facts = await factsOf(planOf([], { complete: false }))
    expect(
      ['error', 'warning', 'never'].map((failOn) => judged(facts, { failOn }).verdict),
    ).toEqual(['pass', 'fail', 'pass'])
    expect(rulesOf(judged(facts, { policy: { rules: { 'partial-plan': 'off' } } }))).toEqual([])
    expect(
      judged({ ...facts, error: { message: '', diagnostics: [] } }, { failOn: 'never' }).verdict,
    ).toBe('error')
  })
})

describe('an approval', () => {
  const gone = (key) =>
    change(
      `module.m.a_x.${key}`,
      ['delete'],
      {},
      null,
      {},
      { action_reason: 'delete_because_no_module' },
    )
  const stack = (name, ...keys) =>
    factsOf(planOf(keys.map(gone), { configuration: { root_module: {} } }), { name })
  const approve = (stacks, ...words) =>
    judged(stacks, {
      approvals: words.map((word) => ({ word, by: 'maintainer', isAuthor: false })),
    })

  test('by id covers exactly the objects and the stack that it was made for', async () => {
    const { id } = judged(await stack('prod', 'a', 'b')).stacks[0].findings[0]
    expect(id).toMatch(/^[\da-f]{32}$/)
    const verdicts = [
      await stack('prod', 'b', 'a'),
      await stack('prod', 'a', 'b', 'c'),
      await stack('dev', 'a', 'b'),
    ].map((facts) => approve(facts, id).verdict)
    expect(verdicts).toEqual(['pass', 'fail', 'fail'])
  })

  test('by address covers that address alone, and needs its stack where two have it', async () => {
    const [prod, dev] = [await stack('envs/prod', 'a', 'b'), await stack('envs/dev', 'a')]
    expect(approve(prod, 'module.m.a_x.a').verdict).toBe('fail')
    expect(approve(prod, 'module.m.a_x.a', 'module.m.a_x.b').verdict).toBe('pass')
    expect(approve([prod, dev], 'module.m.a_x.a').answers).toEqual([
      expect.stringMatching(/Put the stack's name/),
    ])
    expect(rulesOf(approve([prod, dev], 'dev:module.m.a_x.a'))).toEqual([
      'unexpected-destroy error',
      'unexpected-destroy notice',
    ])
  })

  test.each([
    ['/planward allow abc', ['abc']],
    [
      'Fine.\r\n\r\n/planward allow 0123abcd, 4567cdef since it is unused',
      ['0123abcd', '4567cdef'],
    ],
    ['- checked\n/planward allow prod:a_b.c["x y"] `a_b.d`', ['prod:a_b.c["x y"]', 'a_b.d']],
    ['/planward allow a_b.c_d_e["*<b>*"]', ['a_b.c_d_e["*<b>*"]']],
    ['/planward allow a_b.c and a_b.d, but not a_b.e', ['a_b.c', 'a_b.d']],
    ['Do not /planward allow abc', []],
    ['> /planward allow abc', []],
    ['> They said\n/planward allow abc', []],
    ['```\n/planward allow abc\n```', []],
    ['~~~\n/planward allow abc', []],
    ['    /planward allow abc', []],
    ['`/planward allow abc`', []],
    ['`code\n/planward allow abc\n`', []],
    ['<!--\n\n/planward allow abc\n\n-->', []],
    ['Text <!--\n/planward allow abc\n-->', []],
    ['<blockquote>\n\n/planward allow abc\n\n</blockquote>', []],
    ['Text <code>\n/planward allow abc\n</code>', []],
  ])('in %j is %j', (body, words) => {
    expect(approvedWords(body)).toEqual(words)
  })
})

describe('the configuration', () => {
  test.each([
    ['polcy: {}', /line 1: `polcy` is not a known key. Did you mean `policy`/],
    ['policy:\n  gate: all\n  alow: []', /line 3: .*Did you mean `allow`/],
    ['policy:\n  allow:\n    - match: a\n    - mach: b', /line 4: .*Did you mean `match`/],
    ['policy:\n  rules:\n    defered-read: off', /line 3: .*Did you mean `deferred-read`/],
    ['stacks:\n  - directory: a\n    var_file: b', /line 3: .*Did you mean `var-file`/],
    ['policy:\n  gate: none', /line 2: `policy.gate` must be `all` or `data`/],
    ['stacks:\n  directory: a', /line 1: `stacks` must be a list/],
    ['stacks:\n  - name: a', /line 2: `stacks\[0\].directory` is missing/],
    ['policy:\n\tgate: all', /line 2: this is not valid YAML/],
    ['policy:\n  gate: all\n  gate: data', /line 3: this is not valid YAML/],
    ['policy: {}\n---\npolicy: {}', /several YAML documents/],
    [`# ${'x'.repeat(1_000_000)}`, /limit of 1 MB/],
  ])('%#: a mistake is named with its line', (text, message) => {
    expect(() => parseSettings(text, 'file')).toThrow(message)
  })

  test('may be empty, and `off` is a word', () => {
    expect(parseSettings('# nothing yet\n', 'file')).toEqual({})
    expect(parseSettings('policy:\n  rules: { deferred-read: off }', 'file')).toEqual({
      policy: { rules: { 'deferred-read': 'off' } },
    })
  })
})

test('an approval that was given with release 1.0.0 still holds', async () => {
  const facts = await factsOf(planOf([destroy('aws_db_instance.main', {})]), { name: 'prod' })
  const approvals = approvedWords('/planward allow 4f95c28db1263206dcfe2367748cd9d0').map(
    (word) => ({
      word,
      by: 'maintainer',
      isAuthor: false,
    }),
  )
  expect([judged(facts).verdict, judged(facts, { approvals }).verdict]).toEqual(['fail', 'pass'])
})

test.each([
  ['/planward allow a_b.c - see example.com', { words: ['a_b.c'], reason: 'see example.com' }],
  ['/Planward SKIP 0123abcd: dev is down', { verb: 'skip', reason: 'dev is down' }],
  ['/planward', { verb: 'help' }],
  ['/planward allow', { verb: 'miss', problem: expect.stringContaining('needs an id') }],
  [
    `Fine, /planward allow ${'a'.repeat(32)}`,
    { problem: expect.stringContaining('start of a line') },
  ],
])('%j is understood', (body, command) => {
  expect(commandsIn(body)).toMatchObject([command])
})

const by = (word, more = {}) => ({ word, by: 'maintainer', isAuthor: false, ...more })
const firstFinding = (report) => report.stacks[0].findings[0]

describe('protect', () => {
  const ADDRESS = 'module.db["prod"].module.inner[0].aws_db_instance.this[0]'

  test.each([
    ['module.db["prod"].module.inner.aws_db_instance.this', true],
    ['module.db.module.inner[0].aws_db_instance.this[0]', true],
    ['module.db["prod"]', true],
    ['module.db["dev"].module.inner.aws_db_instance.this', false],
    ['aws_db_instance.this[1]', false],
  ])('%s: %s', (pattern, isProtected) => {
    expect(new Policy({ protect: pattern }).isProtected(ADDRESS)).toBe(isProtected)
  })

  test.each([
    'aws_db_instance',
    'module.db[prod].*',
    "module.db['prod']",
    'prod:aws_db_instance.*',
    'aws_db_instance.main.id',
    'aws_db_instance.main.*',
    '*.main[first]',
  ])('%s is reported, as it can match nothing', (pattern) => {
    const policy = { overrides: [{ stacks: 'prod', protect: pattern }] }
    expect(idleProtections([policy])).toEqual([expect.stringContaining('protects nothing')])
  })

  test('no pattern that matches is reported', async () => {
    const cut = fc.nat(ADDRESS.length)
    await fc.assert(
      fc.property(cut, cut, (start, length) => {
        const protect = `${ADDRESS.slice(0, start)}*${ADDRESS.slice(start + length)}`
        expect(new Policy({ protect }).isProtected(ADDRESS)).toBe(true)
        expect(idleProtections([{ protect }])).toEqual([])
      }),
      { numRuns: 500 },
    )
  })

  test('follows an object that is moved and replaced', async () => {
    const moved = {
      ...replace('aws_db_instance.b', { a: 1 }, { a: 2 }, [['a']]),
      previous_address: 'aws_db_instance.a',
    }
    const approvals = [by('aws_db_instance.b', { isAuthor: true })]
    const policy = { protect: 'aws_db_instance.a' }
    expect(judged(await factsOf(planOf([moved])), { policy, approvals }).verdict).toBe('fail')
  })

  test('sees a key that is hidden, which no answer repeats', async () => {
    const token = `ghp_${'a1B2'.repeat(9)}`
    const address = `terraform_data.a["${token}"]`
    const facts = await factsOf(planOf([destroy(address, {})]))
    const policy = { protect: address }
    const refused = judged(facts, { policy, approvals: [by(address, { isAuthor: true })] })
    const inPart = judged(JSON.parse(JSON.stringify(facts)), { policy })
    expect([judged(facts).verdict, refused.verdict, inPart.verdict]).toEqual([
      'pass',
      'fail',
      'fail',
    ])
    expect(JSON.stringify([refused.stacks, refused.answers])).not.toContain(token)
    expect(judged(facts, { policy, approvals: [by(address)] }).verdict).toBe('pass')
  })
})

describe('a loss in place', () => {
  const LOGS = 'aws_cloudwatch_log_group.app'
  const shortened = (days) =>
    factsOf(planOf([update(LOGS, { retention_in_days: 90 }, { retention_in_days: days })]))

  test('is approved for its values, and not by its address', async () => {
    const [to30, to7] = [await shortened(30), await shortened(7)]
    const approvals = [by(firstFinding(judged(to30)).id)]
    const byAddress = judged(to30, { approvals: [by(LOGS)] })
    const reports = [judged(to30, { approvals }), judged(to7, { approvals }), byAddress]
    expect(reports.map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'fail'])
    expect(byAddress.answers).toEqual([expect.stringContaining("use the finding's id")])
  })

  test.each([
    [{ allow: [{ match: LOGS }] }, 'pass'],
    [{ allow: [{ match: LOGS, actions: ['replace'] }] }, 'fail'],
    [{ gate: 'data' }, 'fail'],
    [{ rules: { 'data-loss': 'off' } }, 'pass'],
    [{ rules: { 'data-loss': 'off' }, protect: LOGS }, 'fail'],
  ])('under %j gives %s', async (policy, verdict) => {
    expect(judged(await shortened(30), { policy }).verdict).toBe(verdict)
  })
})

describe('a destroy', () => {
  async function lost(about) {
    const facts = await factsOf(planOf([destroy('aws_db_instance.a', {})]), { name: 'prod' })
    return { ...facts, losses: facts.losses.map((loss) => ({ ...loss, ...about })) }
  }
  const DECLARED = { removal: { kind: 'declared', subject: 'aws_db_instance.a' } }

  test.each([
    [{}, 'pass'],
    [{ approvers: 'others' }, 'fail'],
    [{ overrides: [{ stacks: 'prod', approvers: ['maintainer'] }] }, 'fail'],
    [{ approvers: 'others', overrides: [{ stacks: 'dev', approvers: 'writers' }] }, 'fail'],
    [
      {
        overrides: [
          { stacks: '*', approvers: 'others' },
          { stacks: 'prod', approvers: 'writers' },
        ],
      },
      'pass',
    ],
    [onlyStricter({ approvers: 'others', overrides: [{ stacks: '*', observe: '*' }] }), 'fail'],
  ])('by a `removed` block under %j gives %s', async (policy, verdict) => {
    expect(judged(await lost(DECLARED), { policy }).verdict).toBe(verdict)
  })

  test('inherits an approval only where the base branch is known to cause it', async () => {
    const commit = { id: 'abc', subject: 'Earlier' }
    const approvals = [by('aws_db_instance.a', { commits: ['abc'], isInherited: true })]
    const [known, suspected] = [await lost({ commit, origin: 'base' }), await lost({ commit })]
    expect([known, suspected].map((facts) => judged(facts, { approvals }).verdict)).toEqual([
      'pass',
      'fail',
    ])
  })
})
