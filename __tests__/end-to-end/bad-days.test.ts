// Whatever GitHub does: at most one comment, no status left pending, no false pass.
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { warmHub } from '../support/github'
import { destroy, planFile } from '../support/plans'

const CREATE = /^POST .*\/issues\/1\/comments$/
const LIST = /^GET .*\/issues\/1\/comments$/
const STATUS = /^POST .*\/statuses\//

async function blocked(options?) {
  const github = await warmHub({ 'README.md': '' }, { 'README.md': 'x' }, options)
  const inputs = { 'plan-file': planFile([destroy('aws_s3_bucket.logs', { id: 'logs' })]) }
  const expectDelivered = (run) =>
    expect([run.code, github.own.length, github.states.at(-1)]).toEqual([1, 1, 'failure'])
  return { github, inputs, expectDelivered }
}

test.concurrent.each([
  ['a 502 before the comment is written', { route: CREATE, status: 502 }],
  ['a 502 after the comment is written', { route: CREATE, status: 502, afterWrite: true }],
  ['a cut connection before the comment is written', { route: CREATE, cut: true }],
  ['a cut connection after the comment is written', { route: CREATE, cut: true, afterWrite: true }],
  ['a 500 on the list of comments', { route: LIST, status: 500 }],
  ['two 503s on the status', { route: STATUS, status: 503, times: 2 }],
  [
    'the secondary rate limit',
    {
      route: CREATE,
      status: 403,
      message: 'You have exceeded a secondary rate limit',
      headers: { 'retry-after': '0' },
    },
  ],
  [
    'the primary rate limit',
    {
      route: STATUS,
      status: 429,
      message: 'API rate limit exceeded',
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' },
    },
  ],
])('%s', async (_, fault) => {
  const { github, inputs, expectDelivered } = await blocked()
  github.faults.push(fault)
  const run = await github.run({ inputs })
  expectDelivered(run)
  expect([fault.times, run.log]).toEqual([0, expect.not.stringContaining('::warning')])
})

test.concurrent(
  'a status that cannot be set fails the job, even though the plan passes',
  async () => {
    const { github } = await blocked()
    github.faults.push({ route: STATUS, status: 422, times: 9 })
    expect((await github.run({ inputs: { 'plan-file': planFile([]) } })).code).toBe(1)
  },
)

test.concurrent('approvals that cannot be checked do not count', async () => {
  const { github, inputs, expectDelivered } = await blocked()
  github.say('maintainer', '/planward allow aws_s3_bucket.logs')
  github.faults.push({ route: /permission$/, status: 403, times: 9 })
  expectDelivered(await github.run({ inputs }))
})

test.concurrent('a run for an older head leaves the comment to the newer one', async () => {
  const { github, inputs } = await blocked()
  await github.run({ inputs })
  const [old, { body }] = [github.current.head.sha, github.own[0]]
  github.faults.push({ route: STATUS, first: () => github.push({ 'README.md': 'y' }) })
  await github.run({ inputs: { 'plan-file': planFile([]) } })
  expect([github.own[0].body, github.statuses.at(-1).sha]).toEqual([body, old])
})

test.concurrent('two runs that both find no comment leave one', async () => {
  const { github, inputs, expectDelivered } = await blocked()
  let release
  const together = new Promise((resolve) => (release = resolve))
  github.faults.push(
    { route: CREATE, first: () => together },
    { route: CREATE, first: () => release() },
  )
  const runs = await Promise.all([github.run({ inputs }), github.run({ inputs, checkout: false })])
  runs.forEach(expectDelivered)
  expect(github.requests.filter((route) => CREATE.test(route))).toHaveLength(2)
})

test.concurrent('a comment that is deleted mid-run is written anew', async () => {
  const { github, inputs, expectDelivered } = await blocked()
  await github.run({ inputs })
  github.push({})
  github.faults.push({ route: /^PATCH/, first: () => github.comments.splice(0) })
  expectDelivered(await github.run({ inputs }))
})

test.concurrent('a comment whose text and hidden state were edited is repaired', async () => {
  const { github, inputs, expectDelivered } = await blocked()
  await github.run({ inputs })
  github.edit(
    github.own[0],
    'author',
    `## ✅ Fine\r\n<!-- planward ${btoa('{"now":{"findings":7}}')} -->\r\nTrust me`,
  )
  expectDelivered(await github.run({ inputs }))
  expect(github.own[0].body).toMatch(/^## ❌/)
})

test.concurrent.each(['app-token', 'personal-token'])(
  'an %s finds its own comment on Enterprise Server',
  async (token) => {
    const { github, inputs, expectDelivered } = await blocked({ prefix: '/api/v3' })
    await github.run({ inputs: { ...inputs, 'github-token': token } })
    github.push({})
    expectDelivered(await github.run({ inputs: { ...inputs, 'github-token': token } }))
    expect(github.requests).toContain('POST /api/graphql')
  },
)

test.concurrent('every request goes through the proxy', async () => {
  const { github, inputs, expectDelivered } = await blocked()
  const asked = new Set()
  const proxy = createServer().on('connect', (request, client) => {
    asked.add(request.url)
    const server = connect(Number(new URL(github.url).port), '127.0.0.1', () =>
      client.write('HTTP/1.1 200 OK\r\n\r\n'),
    )
    client
      .on('error', () => {})
      .pipe(server.on('error', () => {}))
      .pipe(client)
  })
  await new Promise<void>((ready) => proxy.listen(0, '127.0.0.1', ready))
  // Loopback addresses bypass a proxy, so the API gets a reserved name that only the proxy answers for.
  const env = {
    GITHUB_API_URL: 'http://github.test',
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
  }
  expectDelivered(await github.run({ inputs, env, warm: false }).finally(() => proxy.close()))
  expect([...asked]).toEqual(['github.test:80'])
})
