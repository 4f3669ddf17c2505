// An approval turns the status green without a plan, but only where forging that gains nothing.
import { folder } from '../support/folders'
import { warmHub } from '../support/github'
import { blocked, buckets, countingEngine, deletingLogs, destroying } from '../support/github-pulls'
import { destroy, planOf } from '../support/plans'

const expectNewReview = (github) =>
  expect([github.states.at(-1), github.reruns]).toEqual(['failure', ['rerun-failed-jobs']])

test.concurrent(
  'the status and the job turn green with one plan, and `plan` makes another',
  async () => {
    const engine = countingEngine()
    const plan = planOf([destroy('aws_s3_bucket.logs', { id: 'logs', bucket: 'acme-logs' })])
    const github = await warmHub(buckets('kept', 'logs'), {
      ...buckets('kept'),
      'planned.json': plan,
    })
    expect((await github.run(engine.run)).code).toBe(1)
    expect(github.own[0].body).toMatch(/someone with write access/i)

    await github.command('author', `${github.line} the logs are archived`)
    expect([github.states, github.reactions, github.reruns]).toEqual([
      ['pending', 'failure', 'success'],
      ['+1'],
      ['rerun-failed-jobs'],
    ])
    expect(github.own[0].body).toMatch(
      /`author` \(the author\): `the logs are archived`[^]*```diff/,
    )

    const again = await github.run(engine.run)
    expect([again.code, again.outputs['to-destroy'], engine.plans()]).toEqual([0, '1', 1])
    expect(github.states.slice(2)).toEqual(['success', 'success'])

    Object.assign(github.runs[0], { status: 'completed', conclusion: 'success' })
    await github.command('maintainer', '/planward plan')
    expect([github.reruns.at(-1), (await github.run(engine.run)).code]).toEqual(['rerun', 0])
    expect(engine.plans()).toBe(2)
  },
)

test.concurrent(
  'a part of the findings stays red and runs nothing, and the rest turns green',
  async () => {
    const github = await deletingLogs()
    github.push(buckets('kept'))
    await github.run(destroying('logs', 'data'))
    await github.command('maintainer', '/planward allow aws_s3_bucket.logs')
    expect([github.states.at(-1), github.reruns, github.reactions]).toEqual(['failure', [], ['+1']])
    await github.command('colleague', github.line)
    expect(github.states.at(-1)).toBe('success')
  },
)

test.concurrent('an approval that comes during the review waits for it', async () => {
  const { github, line } = await blocked()
  const failure = github.statuses.pop()
  github.faults.push({ route: /runs\/\d+$/, first: () => github.statuses.push(failure) })
  await github.command('maintainer', line)
  expect([github.states.at(-1), github.reactions]).toEqual(['success', ['eyes', '+1']])
})

describe('an author who forges the review', () => {
  // The author's own workflow writes as the same bot. Here it runs planward under a policy of the
  // author's making, which leaves a comment and a status that are real in every other way.
  const forgedRun = () => {
    const { inputs } = destroying('logs')
    return {
      inputs: { ...inputs, 'config-file': `${folder({ 'own.yml': 'policy: {}' })}/own.yml` },
    }
  }

  test.concurrent.each([
    '{ protect: [aws_s3_bucket.logs] }',
    '{ approvers: others }',
    '{ overrides: [{ stacks: root, approvers: [maintainer] }] }',
  ])('gets no green under %s', async (policy) => {
    const github = await deletingLogs(policy)
    await github.run(forgedRun())
    await github.command('author', github.line)
    expectNewReview(github)
  })

  test.concurrent('gets none under a policy that the base branch has gained since', async () => {
    const { github, line } = await blocked()
    github.commitToMain({ '.github/planward.yml': 'policy: { approvers: others }' })
    await github.command('author', line)
    expectNewReview(github)
  })

  test.concurrent('gets none where only the review job names the policy file', async () => {
    const { github, line } = await blocked()
    github.commitToMain({ '.github/workflows/review.yml': 'with: { config-file: strict.yml }' })
    await github.command('author', line)
    expectNewReview(github)
  })

  test.concurrent(
    "gets none from the job's re-run by forging the approved status too",
    async () => {
      const github = await deletingLogs('{ protect: [aws_s3_bucket.logs] }')
      github.say('author', '/planward allow aws_s3_bucket.logs')
      await github.run(forgedRun())
      github.statuses.at(-1).target_url += '&approved=yes'
      github.runs[0].run_attempt = 2
      const engine = countingEngine()
      expect([(await github.run(engine.run)).code, engine.plans()]).toEqual([1, 1])
    },
  )
})

test.concurrent.each([
  ['somebody has edited it', (github) => github.edit(github.own[0], 'author', github.own[0].body)],
  ['it is a copy by a person', (github) => (github.own[0].user.login = 'author')],
  ['the base branch is another', (github) => (github.current.base.ref = 'release')],
  ['the base commit is another', (github) => (github.current.base.sha = github.commitToMain({}))],
  ['the author could not approve', (github) => (github.writers = ['maintainer'])],
  [
    'the policy cannot be read',
    (github) => github.faults.push({ route: /contents/, status: 403, times: 9 }),
  ],
  [
    'a later attempt found more, and could not say so',
    async (github) => {
      github.faults.push({ route: /^PATCH/, status: 422 })
      await github.run(destroying('logs', 'data'))
    },
  ],
])('the comment is not trusted when %s', async (_, happen) => {
  const { github, line } = await blocked()
  await happen(github)
  await github.command('maintainer', line)
  expectNewReview(github)
})
