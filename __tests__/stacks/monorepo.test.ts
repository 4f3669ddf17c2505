import { localRevisions } from '../../src/git/revisions'
import { repository, write } from '../support/folders'
import { affected, call, choose, complete, THING } from './choose'

const unit = (body = '') =>
  `include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n${body}`

const MONOREPO = {
  'README.md': '',
  'envs/prod/main.tf': complete('prod') + call('app', '../../modules/app'),
  'envs/prod/README.md': '',
  'envs/prod/common.tf': { link: '../../shared/common.txt' },
  'envs/test/main.tf': `${THING}locals {\n  policy = templatefile("\${path.module}/../../policies/\${var.name}.json", {})\n}\n`,
  'envs/dev/main.tf': complete('dev') + call('db', '../../modules/db'),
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

let root
beforeAll(() => {
  root = repository(MONOREPO)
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
])('a change of %s affects %j', async (file, names) => {
  write(root, { [file]: `${MONOREPO[file]}\n# changed\n` })
  const chosen = await choose(localRevisions(root, undefined))
  write(root, { [file]: MONOREPO[file] })
  expect([chosen.names, chosen.unreviewed]).toEqual([names, []])
})

test('each stack comes with its reason', async () => {
  const { stacks } = await affected(MONOREPO, { 'units/network/new.tf': '' })
  expect(stacks.map(({ name, reason }) => [name, reason])).toEqual([
    ['live/eu/app', 'it depends on `live/eu/network`'],
    ['live/eu/network', 'it uses the module `units/network`, which changed'],
  ])
})

test('a file whose path is not known affects the stack that may read it', async () => {
  const base = { 'a/main.tf': 'locals {\n  x = file(var.path)\n}\n', 'b/main.tf': THING }
  expect((await affected(base, { 'data/x.json': '' })).names).toEqual(['a'])
})

test('pictures and documents count where a stack reads their folder', async () => {
  const site = {
    'a/main.tf': 'locals {\n  x = fileset("${path.module}/site", "**")\n}\n',
    'a/site/logo.png': '',
    'a/README.md': '',
  }
  expect((await affected(site, { 'a/site/logo.png': null })).names).toEqual(['a'])
  expect((await affected(site, { 'a/README.md': 'More' })).names).toEqual([])
})
