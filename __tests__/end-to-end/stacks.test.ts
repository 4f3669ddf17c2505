import path from 'node:path'
import { repository } from '../support/folders'
import { hub } from '../support/github'
import { cli, report } from '../support/run'

const backend = (key) =>
  `terraform {\n  backend "s3" {\n    bucket = "state"\n    key = "${key}"\n  }\n}\n`
const call = (name, source) => `module "${name}" {\n  source = "${source}"\n}\n`
const THING = 'resource "a_b" "c" {}\n'
const unit = (body = '') =>
  `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n${body}`

const MONOREPO = {
  'README.md': '',
  'envs/prod/main.tf': backend('prod') + call('app', '../../modules/app'),
  'envs/prod/README.md': '',
  'envs/prod/common.tf': { link: '../../shared/common.txt' },
  'envs/test/main.tf': `${THING}locals {\n  policy = templatefile("\${path.module}/../../policies/\${var.name}.json", {})\n}\n`,
  'envs/dev/main.tf': backend('dev') + call('db', '../../modules/db'),
  'envs/dev/.terraform.lock.hcl': '',
  'modules/app/main.tf': `${call('db', '../db')}data "archive_file" "code" {\n  source_dir = "\${path.module}/../../lambda"\n}\n`,
  'modules/app/templates/user-data.sh': '',
  'modules/app/examples/basic/main.tf': `provider "a" {}\n${call('app', '../..')}`,
  'modules/app/tests/setup/main.tf': THING,
  'modules/db/main.tf': THING,
  'modules/unused/main.tf': THING,
  'shared/common.txt': '',
  'policies/read.json': '',
  'lambda/index.js': '',
  'web/index.js': '',
  'live/root.hcl':
    'locals {\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))\n}\n',
  'live/eu/env.hcl': '',
  'live/eu/network/terragrunt.hcl': unit(
    'terraform {\n  source = "${get_repo_root()}/units//network"\n}\n',
  ),
  'live/eu/app/terragrunt.hcl': unit('dependency "network" {\n  config_path = "../network"\n}\n'),
  'live/us/env.hcl': '',
  'live/us/app/terragrunt.hcl': unit(
    'inputs = yamldecode(file("${get_terragrunt_dir()}/../../../values/us.yaml"))\n',
  ),
  'units/network/main.tf': THING,
  'values/us.yaml': '',
}

async function stacks(root, ...args) {
  const { stdout, stderr, code } = await cli(root, ['stacks', '--format', 'json', ...args])
  return code === 0 ? JSON.parse(stdout).map(({ name }) => name) : stderr
}

test('stacks are told from modules, examples and tests', async () => {
  expect(await stacks(repository(MONOREPO), '--all')).toEqual([
    'envs/dev',
    'envs/prod',
    'envs/test',
    'live/eu/app',
    'live/eu/network',
    'live/us/app',
  ])
})

test.each([
  ['envs/dev/.terraform.lock.hcl', ['envs/dev']],
  ['modules/db/main.tf', ['envs/dev', 'envs/prod']],
  ['modules/app/templates/user-data.sh', ['envs/prod']],
  ['shared/common.txt', ['envs/prod']],
  ['lambda/index.js', ['envs/prod']],
  ['policies/read.json', ['envs/test']],
  ['units/network/main.tf', ['live/eu/app', 'live/eu/network']],
  ['live/root.hcl', ['live/eu/app', 'live/eu/network', 'live/us/app']],
  ['live/us/env.hcl', ['live/us/app']],
  ['values/us.yaml', ['live/us/app']],
  ['envs/prod/README.md', []],
  ['web/index.js', []],
  ['modules/unused/main.tf', []],
  ['modules/app/examples/basic/main.tf', []],
])('a change of %s affects %j', async (file, affected) => {
  expect(await stacks(repository(MONOREPO, { [file]: `${MONOREPO[file]}\n# changed\n` }))).toEqual(
    affected,
  )
})

test('each stack comes with its reason', async () => {
  const { stdout } = await cli(repository(MONOREPO, { 'units/network/new.tf': '' }), ['stacks'])
  expect(stdout).toBe(
    'live/eu/app\tit depends on `live/eu/network`\nlive/eu/network\tit uses the module `units/network`, which changed\n',
  )
})

test('a file whose path is not known affects the stack that may read it', async () => {
  const root = repository(
    { 'a/main.tf': 'locals {\n  x = file(var.path)\n}\n', 'b/main.tf': THING },
    { 'data/x.json': '' },
  )
  expect(await stacks(root)).toEqual(['a'])
})

test('a module that loses its last caller does not become a stack', async () => {
  expect(
    await stacks(
      repository(
        { 'a/main.tf': call('b', '../b'), 'b/main.tf': THING },
        { 'a/main.tf': '', 'b/more.tf': '' },
      ),
    ),
  ).toEqual(['a'])
})

test('pictures and documents count where a stack reads their folder', async () => {
  const site = {
    'a/main.tf': 'locals {\n  x = fileset("${path.module}/site", "**")\n}\n',
    'a/site/logo.png': '',
    'a/README.md': '',
  }
  expect(await stacks(repository(site, { 'a/site/logo.png': null }))).toEqual(['a'])
  expect(await stacks(repository(site, { 'a/README.md': 'More' }))).toEqual([])
})

test('a folder that stacks link into is no stack', async () => {
  expect(
    await stacks(
      repository({ 'common/main.tf': THING, 'dev/main.tf': { link: '../common/main.tf' } }),
      '--all',
    ),
  ).toEqual(['dev'])
})

test.each([
  [
    'a stack with others under it',
    '.',
    { 'main.tf': backend('root') + THING },
    ['root', 'envs/dev', 'envs/prod'],
  ],
  ['a shared module', 'modules/db', {}, ['envs/dev', 'envs/prod']],
  [
    'a file that units include',
    '.',
    {
      'terragrunt.hcl': '',
      'u/terragrunt.hcl': 'include {\n  path = find_in_parent_folders()\n}\n',
    },
    ['envs/dev', 'envs/prod'],
  ],
  ['one stack', 'envs/test', {}, ['envs/test']],
  ['an example', 'modules/app/examples/basic', {}, ['modules/app/examples/basic']],
])('a review in the folder of %s takes the right stacks', async (_, here, more, names) => {
  const root = repository({ ...MONOREPO, ...more }, { 'modules/db/more.tf': '' })
  // An engine, if one is installed, is stopped at once.
  const review = await report(path.join(root, here), ['--timeout-minutes', '0.00001'])
  expect(review.stacks.map(({ name }) => name)).toEqual(names)
})

test('changed files that no stack uses are said', async () => {
  const { verdict, unchecked } = await report(
    repository(MONOREPO, { 'modules/unused/more.tf': '' }),
  )
  expect([verdict, unchecked]).toEqual([
    'pass',
    [expect.stringContaining('No stack uses `modules/unused`')],
  ])
})

test.each([
  [{ 'live/terragrunt.stack.hcl': '' }, [], /terragrunt stack generate/],
  [{ '.github/planward.yaml': '' }, [], /Rename it/],
  [{ a: null }, ['--base', 'mian'], /git does not know `mian`/],
])('%j with %j cannot pass unseen', async (change, args, cause) => {
  expect(
    await report(repository({ 'a/main.tf': backend('a') + THING }, change), args),
  ).toMatchObject({
    code: 2,
    error: expect.stringMatching(cause),
  })
})

describe('listed stacks', () => {
  const listing = (...entries) => ({
    '.github/planward.yml': `stacks:\n${entries.map((entry) => `  - ${entry}\n`).join('')}`,
  })
  const [DEV, PROD] = ['dev', 'prod'].map(
    (name) => `{ name: ${name}, directory: app, workspace: ${name}, var-file: [${name}.tfvars] }`,
  )
  const APP = {
    'app/main.tf': THING,
    'app/dev.tfvars': '',
    'app/prod.tfvars': '',
    ...listing(DEV, PROD),
  }

  test("a var-file affects its own stack, and the folder's code all of them", async () => {
    expect(await stacks(repository(APP, { 'app/prod.tfvars': 'a = 1' }))).toEqual(['prod'])
    expect(await stacks(repository(APP, { 'app/more.tf': '' }))).toEqual(['dev', 'prod'])
    expect(
      await stacks(
        repository(APP, listing(DEV, PROD.replace('workspace: prod', 'workspace: other'))),
      ),
    ).toEqual(['prod'])
  })

  test.each([
    [listing('{ directory: "none/*" }'), /matches no folder/],
    [listing(DEV, DEV), /Two stacks are named `dev`/],
    [listing('{ directory: ../up }'), /outside the repository/],
    [
      {
        'app/loop.tf': call('a', '../a'),
        'a/main.tf': call('b', '../b'),
        'b/main.tf': call('a', '../a'),
      },
      /in a circle: `a` → `b` → `a`/,
    ],
  ])('%j is a clear error', async (change, cause) => {
    expect(await stacks(repository(APP, change))).toMatch(cause)
  })

  test('a stack that is dropped from the list or deleted blocks, unless it was emptied first', async () => {
    expect((await report(repository(APP, listing(DEV)))).rules).toEqual(['stack-removed error'])
    expect(
      (await report(repository({ 'a/main.tf': backend('a') + THING }, { a: null }))).rules,
    ).toEqual(['stack-removed error'])
    expect((await report(repository({ 'a/main.tf': backend('a') }, { a: null }))).verdict).toBe(
      'pass',
    )
  })

  test('more stacks than a matrix holds are batched among those with equal values', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 300 }, (_, at) => [`${at < 290 ? 'eu' : 'us'}/s${at}/main.tf`, THING]),
    )
    const github = await hub(
      {},
      {
        ...many,
        ...listing(
          '{ directory: "eu/*", matrix: { role: eu } }',
          '{ directory: "us/*", matrix: { role: us } }',
        ),
      },
    )
    const matrix = JSON.parse((await github.run({ inputs: { command: 'stacks' } })).outputs.matrix)
    const planned = matrix.flatMap(({ stack, role }) =>
      stack.split('\n').filter((name) => name.startsWith(role)),
    )
    expect([matrix.length, new Set(planned).size, github.requests]).toEqual([150, 300, []])
  })
})
