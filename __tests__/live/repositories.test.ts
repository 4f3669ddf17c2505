import fs from 'node:fs'
import path from 'node:path'
import {
  applied,
  apply,
  block,
  call,
  engine,
  forgetInit,
  localState,
  secret,
} from '../support/engines'
import { branchOff, filesIn, folder, git, repository, write } from '../support/folders'
import { hub } from '../support/github'
import { report } from '../support/run'

const byName = ({ stacks }) =>
  Object.fromEntries(
    stacks.map(({ name, error, findings }) => [
      name,
      error ? 'error' : findings.map(({ rule }) => rule).join(),
    ]),
  )

test('in a shared module that gains count, prod moves and dev really destroys, and one failure hides neither', async () => {
  const environment = (name) => ({
    [`envs/${name}/main.tf`]: call('stack', '../../modules/stack', `name = "${name}"`),
  })
  const stack = (...lines) => ({
    'modules/stack/main.tf': block('variable "name"') + call('search', '../search', ...lines),
  })
  const names = ['dev', 'prod', 'stage']
  const base = {
    ...Object.assign({}, ...names.map(environment)),
    ...stack(),
    'modules/search/main.tf': secret('admin'),
    'other/main.tf': secret('a'),
  }
  const head = {
    ...stack('count = var.name == "dev" ? 0 : 1'),
    'envs/broken/main.tf': 'resource {',
  }
  const root = applied(
    'terraform',
    base,
    head,
    names.map((name) => `envs/${name}`),
  )
  const before = filesIn(root)
  const review = await report(root)
  expect([review.verdict, byName(review)]).toEqual([
    'error',
    {
      'envs/broken': 'error',
      'envs/dev': 'unexpected-destroy',
      'envs/prod': 'missing-moved',
      'envs/stage': 'missing-moved',
    },
  ])
  expect([review.fixes, review.moves]).toMatchObject([
    [{ file: 'modules/stack/moved.tf' }],
    [{ status: 'verified' }, { status: 'verified' }],
  ])
  expect(filesIn(root)).toEqual(before)
})

test.each(['terraform', 'tofu'])(
  '%s plans several workspaces of one folder at once',
  async (tool) => {
    const names = ['a', 'b', 'c', 'd', 'e', 'f']
    const listed = names.map(
      (name) =>
        `  - { name: ${name}, directory: app, tool: ${tool}, workspace: ${name}, env: { TF_VAR_name: ${name} } }\n`,
    )
    const code = block('variable "name"') + secret('a', 'keepers = { name = var.name }')
    const root = repository({
      'app/main.tf': code,
      '.github/planward.yml': `stacks:\n${listed.join('')}`,
    })
    const app = path.join(root, 'app')
    for (const name of names) {
      engine(tool, app, 'workspace', 'new', name)
      apply(tool, app, `-var=name=${name}`)
    }
    forgetInit(app)
    branchOff(root, { 'app/more.tf': secret('b') })
    const { stacks } = await report(root, ['--parallelism', '6'])
    expect(stacks).toMatchObject(
      names.map((name) => ({ name, counts: { create: 1, replace: 0 }, findings: [] })),
    )
    expect(git(root, 'status', '--porcelain')).toBe('')
  },
)

test('a block with keys is not written into a folder whose other stack was not planned', async () => {
  const listed = {
    '.github/planward.yml':
      'stacks:\n  - { name: dev, directory: app }\n  - { directory: app, workspace: prod }\n',
  }
  const keyed =
    block('variable "env"', 'default = "dev"') + secret('db', 'for_each = toset([var.env])')
  const root = applied(
    'terraform',
    { ...listed, 'app/main.tf': secret('db') },
    { 'app/main.tf': keyed },
    ['app'],
  )
  const { moves, fixes, stacks } = await report(root, ['fix', '--stack', 'dev'])
  expect([moves.length, fixes, stacks[0].unchecked]).toEqual([
    1,
    [],
    [expect.stringContaining('could be wrong for `app@prod`')],
  ])
})

test('a var-file that is given by its absolute path is seen to change', async () => {
  const code = block('variable "n"', 'default = 1') + secret('a', 'count = var.n')
  const root = applied(
    'terraform',
    { 'app/main.tf': code, 'prod.tfvars': 'n = 1\n' },
    { 'prod.tfvars': 'n = 0\n' },
    ['app'],
  )
  const { findings } = await report(root, ['--var-file', path.join(root, 'prod.tfvars')])
  expect(findings).toMatchObject([{ message: expect.stringContaining('This change causes it') }])
})

test('one state under two var-files, or under a stack that the change does not touch, is shared', async () => {
  const listed = ['dev', 'test'].map(
    (name) => `  - { name: ${name}, directory: app, var-file: ${name}.tfvars }\n`,
  )
  const files = {
    'app/main.tf': '',
    'app/dev.tfvars': '',
    'app/test.tfvars': '',
    '.github/planward.yml': `stacks:\n${listed.join('')}`,
  }
  expect(byName(await report(repository(files, { 'app/main.tf': '# x' })))).toEqual({
    dev: 'shared-state',
    test: 'shared-state',
  })

  const state = localState('../one.tfstate')
  const review = await report(
    applied(
      'terraform',
      { 'a/main.tf': state + secret('a') },
      { 'b/main.tf': state + secret('b', 'upper = false') },
      ['a'],
    ),
  )
  expect(byName(review)).toEqual({ b: 'shared-state,foreign-destroy' })
})

test('an object that goes from one stack to another is a move between stacks', async () => {
  const [kept, moving] = [
    secret('kept', 'upper = false'),
    secret('token', 'keepers = { service = "billing" }'),
  ]
  const root = applied(
    'terraform',
    { 'a/main.tf': kept + moving, 'b/main.tf': kept },
    { 'a/main.tf': kept, 'b/main.tf': kept + moving },
    ['a', 'b'],
  )
  expect(byName(await report(root))).toEqual({ a: 'cross-stack-move', b: '' })
})

describe.each(['terraform', 'tofu'])('Terragrunt with %s', (tool) => {
  const env = { TG_TF_PATH: tool }
  const unit = (...lines) =>
    [
      block('include "root"', 'path = find_in_parent_folders("root.hcl")'),
      block('terraform', 'source = "../../modules//app"'),
      ...lines,
    ].join('')
  const app = (name) => ({
    'modules/app/main.tf':
      block('variable "name"') +
      secret(name, 'keepers = { name = var.name }') +
      block('output "id"', 'value = "id-${var.name}"'),
  })
  const DEPENDENT = unit(
    block('dependency "first"', 'config_path = "../first"', 'mock_outputs = { id = "mock" }'),
    'inputs = { name = dependency.first.outputs.id }\n',
  )

  function units(appliedUnits) {
    const backend = [
      'backend = "local"',
      'generate = { path = "backend.tf", if_exists = "overwrite" }',
      'config = { path = "${get_repo_root()}/state/${path_relative_to_include()}.tfstate" }',
    ]
    const root = repository({
      'root.hcl': block('remote_state', ...backend),
      ...app('a'),
      'live/first/terragrunt.hcl': unit('inputs = { name = "first" }\n'),
      'live/second/terragrunt.hcl': DEPENDENT,
    })
    for (const name of appliedUnits)
      engine(
        'terragrunt',
        path.join(root, 'live', name),
        'run',
        `--tf-path=${tool}`,
        '--',
        'apply',
        '-auto-approve',
      )
    for (const name of appliedUnits) forgetInit(path.join(root, 'live', name))
    return root
  }

  test("a rename is proved and fixed in the repository's module, once for both units", async () => {
    const root = units(['first', 'second'])
    branchOff(root, app('b'))
    const before = filesIn(root)
    const review = await report(root, [], { env })
    expect([review.moves, review.fixes]).toMatchObject([
      [{ status: 'verified' }, { status: 'verified' }],
      [{ file: 'modules/app/moved.tf' }],
    ])
    expect([review.findings[0].file, filesIn(root)]).toEqual(['modules/app/main.tf', before])
    await report(root, ['fix', '--no-verify'], { env })
    expect((await report(root, [], { env })).verdict).toBe('pass')
  })

  test('mock outputs are said, and an error points into the repository', async () => {
    const root = units([])
    branchOff(root, { 'live/second/terragrunt.hcl': `${DEPENDENT}# x\n` })
    expect((await report(root, [], { env })).rules).toContain('partial-plan warning')
    write(root, { 'modules/app/wrong.tf': '\noutput "x" {\n  value = var.missing\n}\n' })
    expect((await report(root, ['live/first'], { env })).stacks[0].error).toContain(
      'modules/app/wrong.tf:3: ',
    )
  })

  test.each([
    [
      'inputs = { name = local.nope }\n',
      /live\/first\/terragrunt.hcl:\d+: Unsupported attribute\nThis object does not have/,
    ],
    [block('exclude', 'if = true', 'no_run = true', 'actions = ["plan"]'), /wrote no plan/],
  ])('a unit with %j is an error that names the cause', async (line, cause) => {
    const root = units([])
    write(root, { 'live/first/terragrunt.hcl': unit(line) })
    expect((await report(root, ['live/first'], { env })).stacks[0].error).toMatch(cause)
  })

  test('a unit that was moved away from its state is an empty state', async () => {
    const root = units(['first'])
    const code = fs.readFileSync(path.join(root, 'live/first/terragrunt.hcl'))
    branchOff(root, {
      'live/first': null,
      'live/renamed/terragrunt.hcl': code,
      'live/second/terragrunt.hcl': DEPENDENT.replace('../first', '../renamed'),
    })
    const review = await report(root, ['live/renamed'], { env })
    expect([review.rules, review.findings[0].message]).toEqual([
      // The warning names `live/second`, which reads this unit and was not asked for.
      ['empty-state error', 'partial-plan warning'],
      expect.stringContaining('moved here from `live/first`'),
    ])
  })
})

test('a matrix plans on several runners and reports once, and an approval plans nothing again', async () => {
  const states = folder()
  const stack = (name, code) => ({
    [`${name}/main.tf`]:
      localState(path.join(states, name)) + secret('kept', 'upper = false') + code,
  })
  const github = await hub({ ...stack('a', secret('gone')), ...stack('b', ''), ...stack('c', '') })
  for (const name of ['a', 'b']) apply('terraform', path.join(github.root, name))
  for (const name of ['a', 'b']) forgetInit(path.join(github.root, name))
  github.openPull({ ...stack('a', ''), ...stack('b', secret('added', 'lower = false')) })

  const matrix = JSON.parse((await github.run({ inputs: { command: 'stacks' } })).outputs.matrix)
  expect(matrix).toEqual([{ stack: 'a' }, { stack: 'b' }])
  const parts = folder()
  const judge = () =>
    github.run({
      inputs: { command: 'report', reports: parts },
      env: { TF_CLI_CONFIG_FILE: 'no engine may run' },
    })
  for (const { stack: name } of matrix) {
    expect((await judge()).report.verdict).toBe('error')
    github.requests.length = 0
    const { code, report: part } = await github.run({ inputs: { command: 'plan', stack: name } })
    const stored = JSON.parse(fs.readFileSync(path.join(states, name), 'utf8')).resources.map(
      ({ instances }) => instances[0].attributes.bcrypt_hash,
    )
    expect([
      code,
      github.requests,
      stored.filter((hash) => JSON.stringify(part).includes(hash)),
    ]).toEqual([0, [], []])
    write(parts, { [`${name}/part.json`]: JSON.stringify(part) })
  }
  expect(byName((await judge()).report)).toEqual({ a: 'unexpected-destroy', b: '' })
  github.say('maintainer', '/planward allow a:random_password.gone')
  expect([(await judge()).code, github.own.length]).toEqual([0, 1])

  github.push({ 'a/more.tf': '' })
  expect((await judge()).report.stacks[0].error).toMatch(/from another commit/)
})

test('a `cloud` block whose execution mode cannot be confirmed is refused before init', async () => {
  const cloud = block(
    'terraform',
    block(
      'cloud',
      'hostname = "tfe.test"',
      'organization = "acme"',
      block('workspaces', 'name = "app"'),
    ),
  )
  expect((await report(folder({ 'main.tf': cloud }))).stacks[0].error).toMatch(
    /no token for `tfe.test`.*pass that as the plan file/,
  )
})
