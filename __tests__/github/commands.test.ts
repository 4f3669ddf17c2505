// Each command and each key of the policy, through the built action.
import { warmHub } from '../support/github'
import { blocked, buckets, countingEngine, destroying } from '../support/github-pulls'
import { destroy, planFile, planOf, update } from '../support/plans'
import firstRelease from './first-release.json'

test.concurrent(
  'help, near misses and approvals without effect are answered, and get no thumb',
  async () => {
    const { github, line } = await blocked('{ approvers: others }')
    const answers = [
      ['maintainer', '/planward help', /planward allow[^]*planward skip[^]*planward plan/],
      [
        'maintainer',
        '/planward approve',
        /`\/planward approve` is not a command[^]*planward allow/,
      ],
      ['maintainer', `/planward allow ${'0'.repeat(32)}`, /matches no finding/],
      ['author', line, /does not count: the policy wants someone other than the author/],
    ]
    for (const [login, body, answer] of answers) {
      await github.command(login, body)
      expect(github.replies.at(-1)).toMatch(answer)
      github.runs[0].status = 'completed'
    }
    expect([github.reactions, github.states.at(-1)]).toEqual([['confused', 'confused'], 'failure'])
  },
)

test.concurrent('a stranger starts no plan, and gets the help once', async () => {
  const { github } = await blocked()
  for (const body of ['/planward plan', '/planward help', '/planward what'])
    await github.command('outsider', body)
  expect([github.reruns, github.replies.length]).toEqual([[], 1])
  expect(github.own[0].body).toContain('`outsider` cannot start a review')
})

test.concurrent(
  'a review approves, unless it is pending, dismissed or edited by another',
  async () => {
    const { github, line } = await blocked()
    github.review('maintainer', line, 'PENDING')
    github.review('maintainer', line, 'DISMISSED')
    github.edit(github.review('maintainer', 'Fine'), 'author', line)
    expect((await github.run(destroying('logs'))).code).toBe(1)

    const review = github.review('colleague', line)
    await github.commentEvent(review, { action: 'submitted' })
    expect([github.states.at(-1), github.reactions]).toEqual(['success', ['THUMBS_UP']])

    // Another job of the run has failed, which must not be the only one to run again.
    github.runs[0].status = 'completed'
    await github.commentEvent(Object.assign(review, { state: 'DISMISSED' }), {
      action: 'dismissed',
    })
    expect([github.states.at(-1), github.reruns.at(-1)]).toEqual(['failure', 'rerun'])
  },
)

test.concurrent(
  'a job that checks out and reviews does so under pull_request_review too',
  async () => {
    const { github } = await blocked()
    const payload = { action: 'submitted', review: github.review('maintainer', 'Fine') }
    const { code } = await github.run({
      ...countingEngine().run,
      event: 'pull_request_review',
      payload,
    })
    expect([code, github.states.at(-1)]).toEqual([1, 'error'])
  },
)

test.concurrent('overrides let anyone approve in dev, and only a team in prod', async () => {
  const stacks = (...names) => ({
    'dev/main.tf': buckets(...names)['main.tf'],
    'prod/main.tf': buckets(...names)['main.tf'],
  })
  const policy = 'policy: { overrides: [{ stacks: prod, approvers: ["@acme/platform"] }] }'
  const github = await warmHub(
    { ...stacks('kept', 'logs'), '.github/planward.yml': policy },
    stacks('kept'),
  )
  const plan = destroying('logs').inputs['plan-file']
  const inputs = { 'plan-file': `${plan}\n${plan}`, 'working-directory': 'dev\nprod' }
  const blocking = async (token) => {
    const { report } = await github.run({ inputs: { ...inputs, 'github-token': token } })
    return report.stacks.filter(({ findings }) => findings[0].blocks).map(({ name }) => name)
  }
  expect(await blocking('workflow-token')).toEqual(['dev', 'prod'])
  expect(github.own[0].body).toMatch(/`@acme\/platform`[^]*Members: read/)
  const { line } = github
  github.say('colleague', line)
  expect(await blocking('app-token')).toEqual(['prod'])
  github.say('maintainer', line)
  expect([await blocking('workflow-token'), await blocking('app-token')]).toEqual([['prod'], []])
})

test.concurrent.each([
  ['{ gate: data }', 0],
  ['{ allow: [{ match: aws_iam_role.* }] }', 0],
  ['{ observe: root }', 0],
  ['{ rules: { unexpected-destroy: warning } }', 0],
  ['{ observe: root, overrides: [{ stacks: "*", observe: [] }] }', 1],
])('under %s the destroy of a role exits with %i', async (policy, code) => {
  const github = await warmHub(
    { '.github/planward.yml': `policy: ${policy}` },
    { 'README.md': 'x' },
  )
  const inputs = { 'plan-file': planFile([destroy('aws_iam_role.old', { id: 'old' })]) }
  expect((await github.run({ inputs, checkout: false })).code).toBe(code)
})

test.concurrent('`ignore` spares a file its plan, and an override hides an attribute', async () => {
  const policy = 'policy: { ignore: notes/*.tfvars, overrides: [{ stacks: app, hide: etag }] }'
  const github = await warmHub(
    { 'app/main.tf': '', '.github/planward.yml': policy },
    { 'notes/prod.tfvars': 'a = 1', 'other/prod.tfvars': 'a = 1' },
  )
  const { code, summary } = await github.run()
  expect([code, summary.includes('other/prod.tfvars'), summary.includes('notes/')]).toEqual([
    1,
    true,
    false,
  ])

  const plan = planFile([update('a_b.c', { etag: 'one', size: 1 }, { etag: 'other', size: 2 })])
  await github.run({ inputs: { 'plan-file': plan, 'working-directory': 'app' } })
  expect(github.own[0].body).toContain('size')
  expect(github.own[0].body).not.toContain('etag')
})

describe('a skip', () => {
  const GOOD = { 'prod/main.tf': '# x', 'prod/planned.json': planOf([]) }
  async function broken(policy) {
    const base = {
      'dev/main.tf': '',
      'prod/main.tf': '',
      '.github/planward.yml': `policy: ${policy}`,
    }
    const github = await warmHub(base, { ...GOOD, 'dev/main.tf': '# x' })
    const { run } = countingEngine()
    expect((await github.run(run)).outputs.verdict).toBe('error')
    return { github, run, line: github.line }
  }

  test.concurrent(
    'stays in the verdict, and holds for its commit and its queue entry alone',
    async () => {
      const { github, run, line } = await broken('{}')
      await github.command('author', `${line} dev is down`)
      expect(github.statuses.at(-1)).toMatchObject({
        state: 'success',
        description: expect.stringMatching(/skipped/),
      })
      expect(github.own[0].body).toContain('dev is down')
      const queued = () =>
        github.run({ ...run, event: 'merge_group', payload: github.enqueue(github.current) })
      expect((await queued()).code).toBe(0)

      github.push({ 'README.md': 'x' })
      expect([(await github.run(run)).code, (await queued()).code]).toEqual([1, 1])
    },
  )

  test.concurrent('does not pass to the entry behind it in the queue', async () => {
    const { github, run, line } = await broken('{}')
    await github.command('author', line)
    const ahead = github.enqueue(github.current).merge_group
    github.openPull({ 'README.md': 'x' })
    const payload = github.enqueue(github.current, ahead.head_sha)
    expect((await github.run({ ...run, event: 'merge_group', payload })).code).toBe(1)
  })

  test.concurrent(
    'is not for the author where anything is protected, nor for the apply',
    async () => {
      const { github, run, line } = await broken('{ protect: [aws_db_instance.*] }')
      github.say('author', line)
      expect((await github.run(run)).code).toBe(1)
      github.say('maintainer', line)
      expect((await github.run(run)).code).toBe(0)

      github.merge()
      const inputs = { 'working-directory': 'dev', 'plan-file': 'dev/main.tf' }
      const guard = await github.run({ event: 'push', inputs })
      expect([guard.code, guard.report.stacks[0].name]).toEqual([1, 'dev'])
    },
  )
})

test.concurrent(
  'the configuration, comment and approvals of the first release still hold',
  async () => {
    const { configuration, comment, approvals } = firstRelease
    const github = await warmHub(
      { ...buckets('kept', 'logs', 'data', 'scratch'), '.github/planward.yml': configuration },
      buckets('kept'),
    )
    const { id } = github.say('github-actions[bot]', comment)
    for (const line of approvals) github.say('maintainer', line)
    expect((await github.run(destroying('logs', 'data', 'scratch'))).code).toBe(0)
    expect(github.own).toMatchObject([
      { id, body: expect.stringContaining('since the last push: no new destroys or findings') },
    ])
  },
)
