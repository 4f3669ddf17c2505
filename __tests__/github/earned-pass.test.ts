// The right commit is reviewed against the right base, and green is never set by accident.
import * as fc from 'fast-check'
import { folder, write } from '../support/folders'
import { warmHub } from '../support/github'
import { blocked, buckets, countingEngine, deletingLogs, destroying } from '../support/github-pulls'
import { destroy, planOf } from '../support/plans'

const STATUS = /^POST .*\/statuses\//
const deletingStack = (options?) =>
  warmHub({ 'old/main.tf': buckets('logs')['main.tf'] }, { old: null }, options)

describe('a change that deletes a stack', () => {
  test.concurrent('is seen in a container job, whose user does not own the checkout', async () => {
    const github = await deletingStack({ shallow: true })
    // The test's origin is a folder too, and a real one would not be distrusted.
    const settings = folder({ config: `[safe]\ndirectory = ${github.root}/.git\n` })
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_GLOBAL: `${settings}/config` }
    const { report } = await github.run({ env })
    expect(report.stacks[0].findings).toMatchObject([{ rule: 'stack-removed', blocks: true }])
  })

  test.concurrent(
    'does not pass where the base cannot be fetched, or there is no git',
    async () => {
      const github = await deletingStack({ shallow: true })
      github.checkOut(github.current.merge_commit_sha)
      write(github.workspace, { '.git/config': `[remote "origin"]\nurl = ${folder()}\n` })
      const [unfetched, unpacked] = [await github.run(), await github.run({ cwd: folder() })]
      expect([unfetched.report.error, unpacked.report.error, github.states.at(-1)]).toEqual([
        expect.stringMatching(/base commit could not be fetched/),
        expect.stringMatching(/install git/),
        'error',
      ])
    },
  )
})

describe('after a change of the base branch', () => {
  async function retargeted() {
    const github = await deletingLogs()
    const files = { '.github/planward.yml': 'policy: { protect: [aws_s3_bucket.logs] }' }
    const parents = [github.origin.tip()]
    const [sha] = github.origin.commit({ ref: 'refs/heads/release', parents, files })
    const payload = { pull_request: structuredClone(github.current) }
    Object.assign(github.current.base, { ref: 'release', sha })
    github.say('author', '/planward allow aws_s3_bucket.logs')
    return { github, sha, payload }
  }

  test.concurrent.each([
    ['the event that says so', () => ({ payload: { changes: { base: {} } } })],
    ['a later event', () => ({})],
    ['a re-run of an earlier event', (payload) => ({ payload, env: { GITHUB_RUN_ATTEMPT: '2' } })],
  ])("%s is merged with the new base, though GitHub's merge is stale", async (_, options) => {
    const { github, sha, payload } = await retargeted()
    const { code, report } = await github.run({ ...destroying('logs'), ...options(payload) })
    expect([code, report.base]).toEqual([1, sha])
  })

  test.concurrent('a review that began before does not pass', async () => {
    const { github, payload } = await retargeted()
    await github.run({ ...destroying('logs'), payload })
    expect(github.states.at(-1)).toBe('error')
  })
})

test.concurrent('the last entry of a merge queue fails for what one ahead destroys', async () => {
  const stacks = { 'a/main.tf': buckets('kept', 'logs')['main.tf'], 'b/main.tf': '' }
  const plan = planOf([destroy('aws_s3_bucket.logs', { id: 'logs' })])
  const github = await warmHub(
    { ...stacks, 'a/planned.json': plan, 'b/planned.json': planOf([]) },
    { 'a/main.tf': buckets('kept')['main.tf'] },
    { shallow: true },
  )
  const ahead = github.enqueue(github.current).merge_group
  github.openPull({ 'b/main.tf': '# x' })
  const payload = github.enqueue(github.current, ahead.head_sha)
  const { report } = await github.run({ ...countingEngine().run, event: 'merge_group', payload })
  expect([report.verdict, report.stacks.map(({ name }) => name)]).toEqual(['fail', ['a', 'b']])
})

test.concurrent.each([
  ['before it starts', -1],
  ['while it plans', 0],
  ['while its green is on the way', 1],
])('an older run leaves the red of a newer one that ends %s', async (_, skip) => {
  const github = await deletingLogs()
  const newer = () => github.run({ ...destroying('logs'), env: { GITHUB_RUN_ID: '200' } })
  if (skip < 0) await newer()
  else github.faults.push({ route: STATUS, skip, first: newer })
  await github.run({ inputs: { ...destroying().inputs, comment: 'always' } })
  expect([github.states.at(-1), github.own.length]).toEqual(['failure', 1])
})

test.concurrent.each([
  ['the comments', { route: /^GET .*\/comments$/, times: 9 }],
  ['the last status', { route: STATUS, skip: 1 }],
])('a cancel ends the wait for %s, and leaves no status pending', async (_, fault) => {
  const github = await deletingLogs()
  const limit = { status: 429, message: 'rate limit', headers: { 'retry-after': '600' } }
  github.faults.push({ ...limit, ...fault })
  const { child, result } = github.launch(destroying('logs'))
  child.stdout.on('data', (text) => text.includes('Waiting 600') && child.kill('SIGINT'))
  expect([(await result).code, github.states]).toEqual([1, ['pending', 'failure']])
})

test.concurrent(
  'a branch from before the policy is judged by it, also where its head is checked out',
  async () => {
    const github = await deletingLogs()
    const policy = { '.github/planward.yml': 'policy: { approvers: others }' }
    github.current.base.sha = github.commitToMain(policy)
    github.say('author', '/planward allow aws_s3_bucket.logs')
    const { report } = await github.run({
      ...destroying('logs'),
      checkout: github.current.head.sha,
    })
    expect([report.verdict, report.answers]).toEqual([
      'fail',
      [expect.stringMatching(/other than/)],
    ])
  },
)

describe('whichever one request fails, no pass is unearned', () => {
  const failures = fc.constantFrom(
    { status: 401 },
    { status: 403, message: 'Resource not accessible by integration' },
    { status: 404 },
    { status: 200, message: 'an answer of the wrong shape' },
    { status: 502, times: 4, afterWrite: true },
    { cut: true },
  )

  /** Each sets up a pull request that must stay red, and gives the run that is put to the test. */
  const situations = {
    'approvals that do not count': async () => {
      const { github, line } = await blocked('{ approvers: ["@acme/platform"] }')
      for (const login of ['outsider', 'colleague']) github.say(login, line)
      github.edit(github.say('maintainer', 'Looking'), 'author', line)
      github.edit(github.review('maintainer', 'Looking'), 'author', line)
      const inputs = { ...destroying('logs').inputs, 'github-token': 'app-token' }
      return { github, act: () => github.run({ inputs }) }
    },
    'a forged review': async () => {
      const github = await deletingLogs('{ approvers: others }')
      const own = `${folder({ 'own.yml': 'policy: {}' })}/own.yml`
      await github.run({ inputs: { ...destroying('logs').inputs, 'config-file': own } })
      const comment = github.say('author', github.line)
      return { github, act: () => github.commentEvent(comment) }
    },
    'an older run': async () => {
      const { github } = await blocked()
      const older = { ...destroying(), env: { GITHUB_RUN_ID: '99' } }
      return { github, act: () => github.run(older) }
    },
  }

  test.concurrent.each(Object.keys(situations))('with %s', async (name) => {
    const { github, act } = await situations[name]()
    const { comments, statuses, runs } = github
    const start = structuredClone({ comments, statuses, runs, requests: [], faults: [] })
    const actAfresh = async (faults) => {
      Object.assign(github, structuredClone(start), { faults })
      await act()
    }
    await actAfresh([])
    const requests = [...github.requests]
    // Each run takes the next request, so that all are reached, and the seed picks how it fails.
    let at = 0
    await fc.assert(
      fc.property(failures, async (failure) => {
        const route = requests[at]
        const skip = requests.slice(0, at++).filter((earlier) => earlier === route).length
        await actAfresh([{ ...failure, skip, route: new RegExp(`^${RegExp.escape(route)}$`) }])
        expect([route, github.states]).toEqual([route, expect.not.arrayContaining(['success'])])
      }),
      { numRuns: requests.length, endOnFailure: true },
    )
  })
})
