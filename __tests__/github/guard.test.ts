// After the merge: the apply guard, and the run on a schedule.
import { warmHub } from '../support/github'
import { blocked, buckets, destroying } from '../support/github-pulls'
import { planFile, update } from '../support/plans'

const guard = (github, { inputs }, env = {}) =>
  github.run({ event: 'push', payload: { before: github.current.base.sha }, inputs, env })
const updating = (...names) => ({
  inputs: {
    'plan-file': planFile(names.map((name) => update(`aws_s3_bucket.${name}`, { a: 1 }, { a: 2 }))),
  },
})

test.concurrent(
  'the merged pull request hears of a stopped apply, in one comment that stays current',
  async () => {
    const { github, line } = await blocked()
    github.merge()
    expect((await guard(github, destroying('logs'))).code).toBe(1)
    expect(github.own[1].body).toMatch(/^## ❌.*apply/i)
    expect(github.own[1].body).toContain(line)
    github.say('maintainer', line)
    expect((await guard(github, destroying('logs'))).code).toBe(0)
    expect([github.own.length, github.states.at(-1)]).toEqual([2, 'success'])
    expect(github.own[1].body).toContain('Approved by `maintainer`')
  },
)

test.concurrent.each([
  [['kept'], ['kept'], []],
  [['kept'], ['kept', 'data'], ['other resources or attributes change than in the review']],
  [[], ['kept'], ['The review showed no change in `root`']],
])('a review of %j and an apply of %j', async (reviewed, applied, told) => {
  const github = await warmHub(buckets('kept'), buckets('kept', 'data'))
  await github.run(updating(...reviewed))
  const before = github.own.length
  github.merge()
  expect((await guard(github, updating(...applied))).code).toBe(0)
  expect(github.own.slice(before).map(({ body }) => body)).toEqual(
    told.map((words) => expect.stringContaining(words)),
  )
})

test.concurrent('one guard does not turn green what another has turned red', async () => {
  const { github, line } = await blocked()
  github.merge()
  await guard(github, destroying('logs'), { GITHUB_JOB: 'prod' })
  expect((await guard(github, updating(), { GITHUB_JOB: 'dev' })).code).toBe(0)
  expect(github.states.at(-1)).toBe('failure')
  github.say('maintainer', line)
  await guard(github, destroying('logs'), { GITHUB_JOB: 'prod', GITHUB_RUN_ATTEMPT: '2' })
  expect(github.states.at(-1)).toBe('success')
})

test.concurrent('on a schedule the headline tells drift from what is not applied', async () => {
  const github = await warmHub(buckets('kept', 'data'))
  const changes = ['kept', 'data'].map((name) =>
    update(`aws_s3_bucket.${name}`, { a: 1 }, { a: 2 }),
  )
  const drift = { resource_drift: [update('aws_s3_bucket.kept', { a: 2 }, { a: 1 })] }
  const inputs = { 'plan-file': planFile(changes, drift) }
  const { outputs } = await github.run({ event: 'schedule', inputs })
  expect(outputs.headline).toMatch(/1 .*drifted.*1 .*not applied/)
})
