import fs from 'node:fs'
import path from 'node:path'
import { folder, git } from '../support/folders'
import { commandsIn, warmHub } from '../support/github'
import { create, destroy, planFile } from '../support/plans'
import { PROJECT } from '../support/run'
import { scenario } from '../support/scenarios'

async function withScenario(name, options?) {
  const { before, head, plan } = scenario(name)
  const github = await warmHub(before, head, options)
  return { github, inputs: { 'plan-file': path.join(folder({ 'plan.json': plan }), 'plan.json') } }
}
const SHALLOW = { shallow: true }
const NOTHING = { 'plan-file': '' }
const clean = () => ({ 'plan-file': planFile([]) })

test.concurrent('a rename fails the check, and its fix turns the same comment green', async () => {
  const { github, inputs } = await withScenario('plain-rename', SHALLOW)
  const first = await github.run({ inputs, warm: false })
  expect(first).toMatchObject({
    code: 1,
    outputs: {
      verdict: 'fail',
      'has-changes': 'true',
      'to-add': '1',
      'to-change': '1',
      'to-replace': '1',
      'to-destroy': '1',
    },
  })
  expect(github.statuses).toMatchObject(
    ['pending', 'failure'].map((state) => ({
      state,
      context: 'planward',
      sha: github.current.head.sha,
    })),
  )
  expect(first.report.base).toBe(github.current.base.sha)
  expect(first.log).toMatch(/^::error title=planward%3A missing moved block,file=main.tf,line=5::/m)
  for (const text of [first.summary, github.own[0].body])
    expect(text).toContain('from = aws_s3_bucket.bucket\n  to   = aws_s3_bucket.uploads')
  expect(github.reviewComments).toMatchObject([
    {
      path: 'main.tf',
      line: 5,
      body: expect.stringMatching(
        /```suggestion\nmoved \{[^]*\}\n\nresource "aws_s3_bucket" "uploads" \{\n```/,
      ),
    },
  ])

  const [{ id }] = github.own
  await github.run({ inputs })
  expect(github.reviewComments).toHaveLength(1)

  github.push({ 'moved.tf': first.report.stacks[0].fixes[0].append })
  expect((await github.run({ inputs: clean() })).code).toBe(0)
  expect(github.own).toMatchObject([
    {
      id,
      body: expect.stringMatching(
        /^## ✅[^]*since the last push: 1 fewer destroy, 1 fewer replacement, 1 finding gone/,
      ),
    },
  ])
  expect([github.states.at(-1), github.reviewComments]).toEqual(['success', []])
})

test.concurrent('a mistyped block gets a suggestion on its own line', async () => {
  const { github, inputs } = await withScenario('moved-block-with-typo')
  await github.run({ inputs })
  expect(github.reviewComments).toMatchObject([
    {
      path: 'moved.tf',
      line: 2,
      body: expect.stringContaining('suggestion\n  from = random_password.erlang_cookie\n```'),
    },
  ])
})

test.concurrent('the comment is found past the first page, by marker and author', async () => {
  const { github, inputs } = await withScenario('force-new-replaces-table')
  const forged = github.say('outsider', 'Copied\n<!-- planward  -->')
  for (let count = 0; count < 150; count++) github.say('outsider', 'Chatter')
  await github.run({ inputs })
  github.requests.length = 0
  await github.run({ inputs })
  expect(github.own.map(({ user }) => user.login)).toEqual(['outsider', 'github-actions[bot]'])
  expect(forged.editors).toEqual([])
  expect(github.requests.length).toBeLessThanOrEqual(12)
})

test.concurrent.each([
  ['auto', 0],
  ['always', 1],
  ['never', 0],
])('with `comment: %s` an empty plan leaves %i comments', async (comment, comments) => {
  const github = await warmHub({ 'main.tf': '' }, { 'main.tf': '# x' })
  await github.run({ inputs: { ...clean(), comment } })
  expect([github.own.length, github.states]).toEqual([comments, ['pending', 'success']])
})

test.concurrent('each `id` has its own comment and status', async () => {
  const { github, inputs } = await withScenario('force-new-replaces-table')
  for (const id of ['eu', 'us', 'eu']) await github.run({ inputs: { ...inputs, id } })
  expect([github.own.length, [...new Set(github.statuses.map(({ context }) => context))]]).toEqual([
    2,
    ['planward/eu', 'planward/us'],
  ])
})

test.concurrent.each([
  [{ 'fail-on': 'sometimes' }, /`fail-on` is `sometimes`/],
  [{ 'plan-file': 'missing.json', 'fail-on': 'never' }, /does not exist/],
  [{ ...NOTHING, 'working-directory': 'envs/*' }, /matches no folder/],
])('%j replaces a green comment with the error', async (wrong, cause) => {
  const { github, inputs } = await withScenario('only-additions')
  await github.run({ inputs })
  const { code, outputs, log } = await github.run({ inputs: { ...inputs, ...wrong } })
  expect([code, outputs.verdict, github.states.at(-1)]).toEqual([1, 'error', 'error'])
  expect(github.own).toMatchObject([{ body: expect.stringMatching(cause) }])
  expect(log).not.toMatch(/\n\s+at /)
})

test.concurrent(
  'a read-only token still gives the verdict, and names the permissions',
  async () => {
    const { github, inputs } = await withScenario('plain-rename', { fork: true })
    github.readOnly = true
    const { code, summary } = await github.run({ inputs })
    expect([code, summary]).toEqual([
      1,
      expect.stringMatching(/^## ❌[^]*`statuses: write`[^]*`pull-requests: write`/),
    ])
    expect((await github.run({ inputs: clean() })).code).toBe(0)
  },
)

test.concurrent('values are shown only in a private repository', async () => {
  const { github, inputs } = await withScenario('instance-replacement-cascades-to-attachments')
  const everything = async (given) =>
    JSON.stringify([await github.run({ inputs: { ...inputs, ...given } }), github.own])
  expect(await everything({})).toContain('ami-0a1b2c3d4e5f60002')
  github.isPrivate = false
  expect(await everything({})).not.toContain('ami-0a1b')
  expect(await everything({ 'show-values': 'true' })).toContain('ami-0a1b2c3d4e5f60002')
})

test.concurrent('nothing in a plan is obeyed as a workflow command', async () => {
  const { github, inputs } = await withScenario('markup-in-keys-and-values')
  const commands = commandsIn((await github.run({ inputs })).log)
  expect(
    commands.filter(
      (line) =>
        !/^::(?:(?:end)?group::|error title=planward|error::\d+ resources)/.test(line) ||
        line.includes('##['),
    ),
  ).toEqual([])
})

test.concurrent(
  '5,000 destroys fit the comment and the summary, and can be approved in one line',
  async () => {
    const github = await warmHub({ 'README.md': '' }, { 'README.md': 'x' })
    const destroys = Array.from({ length: 5000 }, (_, at) =>
      destroy(`aws_s3_bucket.b${at}`, { id: `b${at}`, policy: '🙂'.repeat(100) }),
    )
    const inputs = { 'plan-file': planFile(destroys) }
    const { summary } = await github.run({ inputs })
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
    expect(github.own[0].body).toMatch(/^## ❌ 5000 resources[^]*the job summary has more/)
    github.say('maintainer', github.line)
    expect((await github.run({ inputs })).code).toBe(0)
  },
)

test.concurrent('a change that touches no Terraform passes without an engine', async () => {
  const github = await warmHub({ 'main.tf': 'resource "a" "b" {}\n' }, { 'docs/guide.txt': 'x' })
  const { code, summary } = await github.run()
  expect([code, github.states, github.own, summary]).toEqual([
    0,
    ['pending', 'success'],
    [],
    expect.stringContaining('No stack is affected'),
  ])
})

test.concurrent('an edit of the workflow is a warning', async () => {
  const github = await warmHub(
    { '.github/workflows/review.yml': 'a' },
    { '.github/workflows/review.yml': 'b' },
  )
  expect((await github.run()).report.stacks[0].findings).toMatchObject([
    { rule: 'gate-changed', severity: 'warning' },
  ])
})

test.concurrent.each(['pull_request_target', 'workflow_dispatch'])(
  "a fork's code is not planned under %s",
  async (event) => {
    const github = await warmHub({ 'main.tf': '' }, { 'main.tf': '# x' }, { fork: true })
    const { code, report } = await github.run({ event, inputs: { 'pr-number': 1 } })
    expect([code, github.states.at(-1), report.error]).toEqual([
      1,
      'error',
      expect.stringMatching(/comes from a fork/),
    ])
  },
)

test.concurrent(
  "workflow_dispatch reviews the pull request's code whatever was checked out, and puts that back",
  async () => {
    const { github, inputs } = await withScenario('plain-rename', SHALLOW)
    const { report } = await github.run({
      event: 'workflow_dispatch',
      inputs: { ...inputs, 'pr-number': 1 },
    })
    expect(report).toMatchObject({
      commit: github.current.head.sha,
      stacks: [{ findings: [{ rule: 'missing-moved', line: 5 }], unchecked: [] }],
    })
    expect([github.own.length, git(github.workspace, 'rev-parse', 'HEAD')]).toEqual([
      1,
      github.current.base.sha,
    ])
  },
)

test.concurrent('workflow_dispatch without a pull request only writes the summary', async () => {
  const { github, inputs } = await withScenario('force-new-replaces-table')
  const { code, summary } = await github.run({ event: 'workflow_dispatch', inputs })
  expect([code, summary, github.requests]).toEqual([1, expect.stringMatching(/^## ❌/), []])
})

test.concurrent(
  'the base is the commit that was merged against, also when the head itself is checked out',
  async () => {
    const { github, inputs } = await withScenario('plain-rename', SHALLOW)
    const forkPoint = github.current.base.sha
    const later = github.commitToMain({ 'README.md': 'x' })
    github.push({})
    expect((await github.run({ inputs })).report.base).toBe(later)
    expect((await github.run({ inputs, checkout: github.current.head.sha })).report.base).toBe(
      forkPoint,
    )
  },
)

test.concurrent('where git cannot fetch the base, its policy is read through the API', async () => {
  const github = await warmHub(
    { '.github/planward.yml': 'policy: { protect: [terraform_data.*] }' },
    { '.github/planward.yml': null },
  )
  const { code } = await github.run({
    checkout: false,
    cwd: folder(),
    inputs: { 'plan-file': planFile([destroy('terraform_data.a', { id: 'a' })]) },
  })
  expect([code, github.own[0].body]).toEqual([1, expect.stringContaining('The policy protects')])
})

test.concurrent('the action runs from a bare checkout, without node_modules', async () => {
  const github = await warmHub(
    { 'main.tf': 'resource "a_b" "c" {}\n' },
    { 'main.tf': 'resource "a_b" "d" {}\n' },
  )
  const bare = folder({ 'package.json': '{ "type": "module" }' })
  fs.cpSync(path.join(PROJECT, 'dist'), path.join(bare, 'dist'), { recursive: true })
  const inputs = {
    'plan-file': planFile([
      destroy('a_b.c', { id: 'x', name: 'x' }),
      create('a_b.d', { name: 'x' }),
    ]),
  }
  expect(
    (await github.run({ inputs, warm: false, bundle: path.join(bare, 'dist/index.js') })).report
      .stacks[0].findings,
  ).toMatchObject([{ rule: 'missing-moved', line: 1 }])
})
