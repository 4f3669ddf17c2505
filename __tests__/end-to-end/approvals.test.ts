import { warmHub } from '../support/github'
import { blocked, buckets, destroying } from '../support/github-pulls'
import { destroy, planFile, replace } from '../support/plans'

test.concurrent(
  'an approval passes, outlives an unrelated push, and does not stretch to one more destroy',
  async () => {
    const { github, line } = await blocked()
    github.say('maintainer', `Fine by me.\r\n${line}`)
    github.push({ 'README.md': 'x' })
    expect((await github.run(destroying('logs'))).code).toBe(0)
    expect(github.own[0].body).toContain('Approved by `maintainer`')

    github.push(buckets('kept'))
    const { code, report } = await github.run(destroying('logs', 'data'))
    expect([
      code,
      report.stacks[0].findings.map(({ severity, addresses }) => [severity, addresses]),
    ]).toEqual([
      1,
      [
        ['error', ['aws_s3_bucket.data']],
        ['notice', ['aws_s3_bucket.logs']],
      ],
    ])
  },
)

test.concurrent(
  'outsiders, bots, quotes and text that somebody else edited in approve nothing, and are answered',
  async () => {
    const { github, line } = await blocked()
    github.say('outsider', line)
    github.say('helper[bot]', line)
    github.say('maintainer', `> ${line}\n\nNot yet.\n\n/planward allow ${'0'.repeat(32)}`)
    github.edit(github.say('maintainer', 'Looking'), 'author', line)
    expect((await github.run(destroying('logs'))).code).toBe(1)
    for (const answer of [
      '`outsider` does not count',
      'somebody else has edited',
      'matches no finding',
    ])
      expect(github.own[0].body).toContain(answer)
  },
)

test.concurrent('a comment that only its author has edited counts', async () => {
  const { github, line } = await blocked()
  github.edit(github.say('maintainer', 'Looking'), 'maintainer', line)
  expect((await github.run(destroying('logs'))).code).toBe(0)
})

test.concurrent.each([
  '{ protect: [aws_s3_bucket.*] }',
  '{ approvers: others }',
  '{ approvers: [maintainer] }',
])('under %s the author cannot approve', async (policy) => {
  const { github, line } = await blocked(policy)
  github.say('author', line)
  expect((await github.run(destroying('logs'))).code).toBe(1)
  github.say('maintainer', line)
  expect((await github.run(destroying('logs'))).code).toBe(0)
})

describe('on issue_comment', () => {
  test.concurrent(
    'an approval is acknowledged and re-runs the failed job, once that run has ended',
    async () => {
      const { github, line } = await blocked()
      github.runs[0].status = 'in_progress'
      const route = /^GET .*\/runs\/\d+$/
      github.faults.push({ route }, { route, first: () => (github.runs[0].status = 'completed') })
      const { code } = await github.commentEvent(github.say('maintainer', line))
      expect([code, github.reactions, github.reruns, github.states.at(-1)]).toEqual([
        0,
        ['+1'],
        ['rerun-failed-jobs'],
        'success',
      ])
    },
  )

  test.concurrent('a re-run that only seemed to fail is not repeated', async () => {
    const { github, line } = await blocked()
    github.faults.push({ route: /rerun-failed-jobs$/, status: 502, afterWrite: true })
    expect([
      (await github.commentEvent(github.say('maintainer', line))).code,
      github.reruns,
    ]).toEqual([0, ['rerun-failed-jobs']])
  })

  test.concurrent('an outsider starts no run, and is answered', async () => {
    const { github, line } = await blocked()
    await github.commentEvent(github.say('outsider', line))
    expect([github.reruns, github.own[0].body]).toEqual([
      [],
      expect.stringContaining('`outsider` does not count'),
    ])
  })

  test.concurrent('other comments cost no request', async () => {
    const { github } = await blocked()
    github.requests.length = 0
    expect([
      (await github.commentEvent(github.say('maintainer', 'Looks fine'))).code,
      github.requests,
    ]).toEqual([0, []])
  })

  test.concurrent.each([
    ['deleted', ['review'], 'rerun'],
    ['edited', ['stacks', 'plan', 'report'], 'job report'],
  ])('an approval that is %s turns the status red at once', async (action, jobs, rerun) => {
    const { github, line } = await blocked()
    const comment = github.say('maintainer', line)
    await github.run(destroying('logs'))
    Object.assign(github, { jobs }).runs[0].conclusion = 'success'
    await github.commentEvent(
      action === 'edited' ? github.edit(comment, 'maintainer', 'No') : comment,
      {
        action,
        from: action === 'edited' && line,
      },
    )
    expect([github.states.slice(-2), github.reruns]).toEqual([['success', 'failure'], [rerun]])
  })
})

describe('after the merge', () => {
  const pushed = (github, before, run) => github.run({ event: 'push', payload: { before }, ...run })

  test.concurrent(
    'an approved destroy that is not applied yet does not block the next pull request',
    async () => {
      const { github, line } = await blocked()
      github.say('maintainer', line)
      github.merge()
      github.openPull({ 'README.md': 'x' })
      const { code, report } = await github.run(destroying('logs'))
      expect([code, report.stacks[0].findings]).toMatchObject([
        0,
        [{ rule: 'pending-destroy', severity: 'notice', approvedBy: ['maintainer'] }],
      ])
    },
  )

  test.concurrent(
    'an approved replacement is inherited, but not the next replacement of the same object',
    async () => {
      const named = (real) => ({
        'main.tf': `resource "aws_s3_bucket" "logs" {\n  bucket = "${real}"\n}\n`,
      })
      const renaming = (from, to) => ({
        inputs: {
          'plan-file': planFile([
            replace('aws_s3_bucket.logs', { bucket: from }, { bucket: to }, [['bucket']]),
          ]),
        },
      })
      const github = await warmHub(named('one'), named('two'))
      github.say('maintainer', '/planward allow aws_s3_bucket.logs')
      github.merge()
      github.openPull({ 'README.md': 'x' })
      expect((await github.run(renaming('one', 'two'))).code).toBe(0)
      github.push(named('three'))
      expect((await github.run(renaming('two', 'three'))).code).toBe(1)
    },
  )

  test.concurrent(
    'the guard at apply time wants an approval, which can also be given after the merge',
    async () => {
      const { github, line } = await blocked()
      github.merge()
      expect((await pushed(github, github.current.base.sha, destroying('logs'))).code).toBe(1)
      const merged = github.current.merge_commit_sha
      github.commitToMain({ 'README.md': 'x' })
      const later = await pushed(github, merged, destroying('logs'))
      expect(later.report.stacks[0].findings).toMatchObject([
        { rule: 'pending-destroy', severity: 'error' },
      ])

      github.say('maintainer', line)
      expect((await pushed(github, merged, destroying('logs'))).code).toBe(0)
      expect((await pushed(github, merged, destroying('logs', 'other'))).code).toBe(1)
    },
  )
})

test.concurrent(
  'the merge queue counts the approvals of its entry and of those ahead',
  async () => {
    const { github, line } = await blocked()
    const first = github.enqueue(github.current).merge_group
    github.openPull({ 'README.md': 'x' })
    const group = github.enqueue(github.current, first.head_sha).merge_group
    const plan = planFile([
      destroy('aws_s3_bucket.logs', { id: 'logs' }),
      replace('aws_s3_bucket.data', { acl: 'a' }, { acl: 'b' }, [['acl']]),
    ])
    const queued = () =>
      github.run({
        event: 'merge_group',
        payload: { merge_group: group },
        inputs: { 'plan-file': plan },
      })

    expect((await queued()).code).toBe(1)
    github.say('maintainer', `${line} aws_s3_bucket.data`, 1)
    expect((await queued()).code).toBe(0)
    expect([github.statuses.at(-1), github.own]).toMatchObject([
      { state: 'success', sha: group.head_sha },
      [],
    ])
  },
)
