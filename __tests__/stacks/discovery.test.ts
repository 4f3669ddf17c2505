import { localRevisions } from '../../src/git/revisions'
import { git, repository } from '../support/folders'
import { affected, all, backend, call, changed, choose, complete, THING } from './choose'

const unit = (body = '') =>
  `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n${body}`
const PROVIDER = 'provider "a" {}\n'
const excluded = (condition) => `exclude {\n  if = ${condition}\n  actions = ["all"]\n}\n`
const block = (kind, name, source, more = '') =>
  `${kind} "${name}" {\n  source = "${source}"\n  path = "${name}"\n${more}}\n`

const MONOREPO = {
  'envs/prod/main.tf': complete('prod') + call('app', '../../modules/app'),
  'envs/test/main.tf': THING,
  'envs/dev/main.tf': complete('dev') + call('db', '../../modules/db'),
  'modules/app/main.tf': call('db', '../db'),
  'modules/app/examples/basic/main.tf': PROVIDER + call('app', '../..'),
  'modules/app/tests/setup/main.tf': THING,
  'modules/db/main.tf': THING,
  'modules/unused/main.tf': THING,
  'live/root.hcl': '',
  'live/network/terragrunt.hcl': unit('terraform {\n  source = "../../units//network"\n}\n'),
  'live/app/terragrunt.hcl': unit('dependency "network" {\n  config_path = "../network"\n}\n'),
  'units/network/main.tf': THING,
}

test.each([
  [
    'modules, examples and tests',
    MONOREPO,
    ['envs/dev', 'envs/prod', 'envs/test', 'live/app', 'live/network'],
  ],
  [
    'a folder that stacks link into',
    { 'common/main.tf': THING, 'dev/main.tf': { link: '../common/main.tf' } },
    ['dev'],
  ],
  [
    'folders without a backend, where none has one',
    { 'a/main.tf': THING, 'b/main.tf': THING },
    ['a', 'b'],
  ],
  [
    'folders without a backend beside one that has',
    {
      'a/main.tf': complete(),
      'b/main.tf': THING,
      'c/main.tf': THING,
      'c/terraform.tfstate': '{}',
    },
    ['a', 'c'],
  ],
  [
    'the parent of units',
    {
      'terragrunt.hcl': '',
      'a/terragrunt.hcl': 'include {\n  path = find_in_parent_folders()\n}\n',
    },
    ['a'],
  ],
  [
    'stacks that deploy templates, and templates of stacks',
    {
      'mail/templates/main.tf': complete(),
      'mail/templates/.terraform.lock.hcl': '',
      'live/templates/terragrunt.hcl': '# See values.yaml\n',
      'templates/main.tf': complete(),
      'envs/_template/main.tf': complete(),
    },
    ['live/templates', 'mail/templates'],
  ],
  [
    'units that are excluded, or may be',
    { 'a/terragrunt.hcl': excluded('true'), 'b/terragrunt.hcl': excluded('get_env("X") == "1"') },
    ['b'],
  ],
  [
    'units of nested stack files, and their catalog',
    {
      'live/terragrunt.stack.hcl':
        block('stack', 'eu', '../catalog/region') +
        block('unit', 'dns', 'github.com/acme/catalog//dns', '  no_dot_terragrunt_stack = true\n'),
      'catalog/region/terragrunt.stack.hcl': block('unit', 'vpc', '${get_repo_root()}/catalog/vpc'),
      'catalog/vpc/terragrunt.hcl': '',
      'catalog/spare/terragrunt.hcl': 'inputs = { name = values.name }\n',
    },
    ['live/.terragrunt-stack/eu/.terragrunt-stack/vpc', 'live/dns'],
  ],
])('%s', async (_, files, names) => {
  expect((await all(files)).names).toEqual(names)
})

test('a dot-folder is a stack only at the top, and with a backend', async () => {
  const files = {
    '.infra/main.tf': complete(),
    'a/main.tf': complete('a'),
    'a/.offline/main.tf': complete('b'),
  }
  expect((await affected(files, {}, ['--all'])).names).toEqual(['.infra', 'a'])
})

test.each([
  [block('stack', 'eu', 'github.com/acme/catalog//region'), /comes from another repository/],
  ['unit "a" {\n  source = "../a"\n  path = get_env("P")\n}\n', /has a computed path/],
  ['unit "a" {\n', /not valid HCL/],
])('units that cannot be listed fail: %j', async (text, cause) => {
  const { stacks } = await all({ 'live/terragrunt.stack.hcl': text })
  expect(stacks.map(({ obstacle }) => obstacle.message)).toEqual([expect.stringMatching(cause)])
})

test('a unit from another repository is planned when the settings above it change', async () => {
  const files = {
    'root.hcl': '',
    'dev/account.hcl': '',
    'dev/app/terragrunt.stack.hcl': block('unit', 'db', 'github.com/acme/catalog//db'),
    'prod/app/terragrunt.stack.hcl': block('unit', 'db', 'github.com/acme/catalog//db'),
  }
  const chosen = await affected(files, { 'dev/account.hcl': '# edited\n' })
  expect(chosen.stacks).toMatchObject([
    { name: 'dev/app/.terragrunt-stack/db', generatedBy: 'dev/app/terragrunt.stack.hcl' },
  ])
})

test('a module that loses its last caller does not become a stack', async () => {
  const base = { 'a/main.tf': call('b', '../b'), 'b/main.tf': THING }
  const chosen = await affected(base, { 'a/main.tf': '', 'b/more.tf': '' })
  expect([chosen.names, chosen.unreviewed]).toEqual([['a'], []])
})

test("a repository's first backend does not hide its other stacks", async () => {
  const base = { 'a/main.tf': THING, 'b/main.tf': THING }
  const chosen = await affected(base, { 'a/main.tf': complete(), 'b/more.tf': '' })
  expect(chosen.names).toEqual(['a', 'b'])
})

test.each([
  [
    'a stack with others under it',
    '.',
    { 'main.tf': complete('root') },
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
  const chosen = await affected({ ...MONOREPO, ...more }, { 'modules/db/more.tf': '' }, [], {
    here,
  })
  expect(chosen.names).toEqual(names)
})

describe('a stack that goes away', () => {
  const WORKSPACES = {
    'app/main.tf': complete(),
    'app/dev.tfvars': '',
    'app/qa.tfvars': '',
    'app/prod.tfvars': '',
  }

  test.each([
    ['a deleted folder', { 'a/main.tf': complete() }, { a: null }, [], ['a']],
    ['a folder that was emptied first', { 'a/main.tf': backend('local') }, { a: null }, [], []],
    [
      'a folder that moves',
      { 'a/main.tf': complete() },
      { a: null, 'b/main.tf': complete() },
      ['b'],
      [],
    ],
    ['a deleted var-file', WORKSPACES, { 'app/prod.tfvars': null }, [], ['app@prod']],
    [
      'one environment for another',
      WORKSPACES,
      { 'app/prod.tfvars': null, 'app/demo.tfvars': '' },
      ['app@demo'],
      ['app@prod'],
    ],
    [
      'a unit that becomes excluded',
      { 'a/terragrunt.hcl': '' },
      { 'a/terragrunt.hcl': excluded('true') },
      [],
      ['a'],
    ],
    [
      'a unit that leaves its stack file',
      {
        'terragrunt.stack.hcl':
          block('unit', 'a', 'github.com/x//a') + block('unit', 'b', 'github.com/x//b'),
      },
      { 'terragrunt.stack.hcl': block('unit', 'a', 'github.com/x//a') },
      ['.terragrunt-stack/a'],
      ['.terragrunt-stack/b'],
    ],
  ])('%s', async (_, base, change, names, removed) => {
    const chosen = await affected(base, change)
    expect([chosen.names, chosen.removedNames, chosen.unreviewed]).toEqual([names, removed, []])
  })

  test('only a stack without a predecessor is new', async () => {
    const { stacks } = await affected(WORKSPACES, {
      'app/demo.tfvars': '',
      'app/qa.tfvars': 'a = 1\n',
    })
    expect(stacks.map(({ name, isNew, before }) => [name, isNew, before?.name])).toEqual([
      ['app@demo', true, undefined],
      ['app@qa', undefined, 'app@qa'],
    ])
  })

  test('without a base it could go unseen, unless the folders are named', async () => {
    const root = repository({ 'a/main.tf': complete() })
    git(root, 'branch', '-m', 'trunk')
    const mayMiss = async (...args) =>
      (await choose(localRevisions(root, undefined), args)).mayMissRemoval
    expect([await mayMiss(), await mayMiss('*'), await mayMiss('a')]).toEqual([true, true, false])
  })
})

test('modules that call each other are a clear error', async () => {
  const root = changed(
    { 'app/main.tf': complete() },
    {
      'app/loop.tf': call('a', '../a'),
      'a/main.tf': call('b', '../b'),
      'b/main.tf': call('a', '../a'),
    },
  )
  await expect(choose(localRevisions(root, undefined))).rejects.toThrow(
    'in a circle: `a` → `b` → `a`',
  )
})
