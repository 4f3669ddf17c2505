import { rangeOf } from '../../src/stacks/install'
import { matrixOf } from '../../src/stacks/matrix'
import { affected, all, complete, configured, THING } from './choose'

const APP = { 'live/app/main.tf': complete() }
const requiring = (version) => `terraform {\n  required_version = "${version}"\n}\n`

test.each([
  [{}, {}],
  [{ '.terraform-version': '# pinned\r\nv1.9.8\r\n' }, { 'terraform-version': '1.9.8' }],
  [
    {
      '.terraform-version': '1.5.7',
      'live/.tool-versions': 'nodejs 26\nterraform 1.9.8 1.8.0 # ok\n',
    },
    { 'terraform-version': '1.9.8' },
  ],
  [
    { '.terraform-version': '1.5.7', 'live/.tool-versions': 'nodejs 26\n' },
    { 'terraform-version': '1.5.7' },
  ],
  [
    { '.terraform-version': '1.5.7', 'live/app/.opentofu-version': '1.10.1' },
    { 'tofu-version': '1.10.1' },
  ],
  [
    { 'mise.toml': '[tools]\n"aqua:opentofu/opentofu" = { version = "1.10" }\n' },
    { 'tofu-version': '1.10' },
  ],
  [
    {
      '.config/mise.toml': 'tools.terragrunt = ["1.0.2"]\ntools.terraform = "1.9"\n',
      'live/app/terragrunt.hcl': '',
    },
    { 'terraform-version': '1.9', 'terragrunt-version': '1.0.2' },
  ],
  [
    { '.terraform-version': 'latest-allowed', 'live/app/v.tf': requiring('~> 1.6.0') },
    { 'terraform-version': '~1.6.0' },
  ],
  [
    {
      '.terraform-version': '1.5.7',
      ...configured("stacks:\n  - { directory: live/app, matrix: { terraform-version: '1.6' } }"),
    },
    { 'terraform-version': '1.6' },
  ],
])('%j gives the matrix %j', async (files, values) => {
  expect(matrixOf((await all({ ...APP, ...files })).stacks)).toEqual([
    { stack: 'live/app', ...values },
  ])
})

test.each([
  [['>= 1.3'], undefined],
  [['~> 1.5', '>= 1.0, < 2.0'], undefined],
  [['1.5.7'], '1.5.7'],
  [['= 1.5'], '1.5.0'],
  [['>= 1.3, < 1.6', '!= 1.4.0'], '>=1.3.0 <1.6.0'],
])('required_version %j is the range %s', (required, range) => {
  expect(rangeOf(required)).toBe(range)
})

test.each([
  ['the pin', { '.tool-versions': 'nodejs 24\nterraform 1.9.9\n' }, ['live/app']],
  ['another program', { '.tool-versions': 'nodejs 26\nterraform 1.9.8\n' }, []],
  ['a pin that goes', { 'other/.terraform-version': null }, ['other']],
  ['a pin that comes', { 'live/mise.toml': '[tools]\nterraform = "1.12"\n' }, ['live/app']],
])('a change of %s', async (_, change, names) => {
  const base = {
    ...APP,
    '.tool-versions': 'nodejs 24\nterraform 1.9.8\n',
    'other/main.tf': complete('other'),
    'other/.terraform-version': '1.5.7\n',
  }
  expect((await affected(base, change)).names).toEqual(names)
})

test('a broken mise.toml is a clear error, and can be repaired', async () => {
  const broken = { ...APP, 'mise.toml': '[tools]\nterraform = \n' }
  await expect(all(broken)).rejects.toThrow('`mise.toml` is not valid TOML at line 2')
  expect((await affected(broken, { 'mise.toml': '' })).names).toEqual(['live/app'])
})

test('more stacks than a matrix holds are batched among those with equal values', async () => {
  const many = Array.from({ length: 300 }, (_, at) => [
    `${at < 290 ? 'eu' : 'us'}/s${at}/main.tf`,
    THING,
  ])
  const entries = ['eu', 'us'].map(
    (role) => `  - { directory: "${role}/*", matrix: { role: ${role} } }\n`,
  )
  const { stacks } = await all({
    ...Object.fromEntries(many),
    ...configured(`stacks:\n${entries.join('')}`),
  })
  const matrix = matrixOf(stacks)
  const planned = matrix.flatMap(({ stack, role }) =>
    stack.split('\n').filter((name) => name.startsWith(String(role))),
  )
  expect([matrix.length, new Set(planned).size]).toEqual([150, 300])
})
