// One folder with several states: workspaces, and var-files that pair with backend files.
import fs from 'node:fs'
import path from 'node:path'
import { apply, block, engine, forgetInit, localState, rulesOf, secret } from '../support/engines'
import { branchOff, repository, write } from '../support/folders'
import { report } from '../support/run'

const BACKEND = block('terraform', 'backend "local" {}')
const HARMLESS = { 'app/more.tf': block('resource "terraform_data" "more"') }

function inWorkspaces(tool, files, workspaces) {
  const root = repository(files)
  const app = path.join(root, 'app')
  engine(tool, app, 'init')
  for (const [name, args] of Object.entries(workspaces)) {
    engine(tool, app, 'workspace', 'new', name)
    engine(tool, app, 'apply', '-auto-approve', ...args)
  }
  forgetInit(app)
  return root
}

test.each(['terraform', 'tofu'])(
  '%s plans the workspaces that exist, and no empty default',
  async (tool) => {
    const code = (prod) =>
      BACKEND + secret('a', `keepers = { size = { dev = 1, prod = ${prod} }[terraform.workspace] }`)
    const root = inWorkspaces(tool, { 'app/main.tf': code(2) }, { dev: [], prod: [] })
    branchOff(root, HARMLESS)
    const harmless = await report(root, ['--tool', tool])
    expect([harmless.verdict, rulesOf(harmless)]).toEqual([
      'pass',
      { 'app@dev': '', 'app@prod': '' },
    ])

    write(root, { 'app/main.tf': code(3) })
    const replacing = await report(root, ['--tool', tool])
    expect(rulesOf(replacing)).toEqual({ 'app@dev': '', 'app@prod': 'unexpected-replace error' })
    expect(replacing.findings[0].message).toContain('This change causes it')
  },
)

test('var-files name workspaces: a missing one fails and is not created, and another is added', async () => {
  const files = {
    'app/main.tf':
      localState('terraform.tfstate') +
      block('variable "size"', 'default = 0') +
      secret('a', 'keepers = { size = var.size }'),
    'app/dev.tfvars': 'size = 1\n',
    'app/prod.tfvars': 'size = 2\n',
  }
  const workspaces = { dev: ['-var-file=dev.tfvars'], prod: ['-var-file=prod.tfvars'], extra: [] }
  const root = inWorkspaces('terraform', files, workspaces)
  branchOff(root, HARMLESS)
  expect(rulesOf(await report(root))).toEqual({ 'app@dev': '', 'app@prod': '', 'app@extra': '' })

  write(root, { 'app/stage.tfvars': 'size = 3\n' })
  expect(rulesOf(await report(root))['app@stage']).toMatch(/`stage` does not exist/)
  expect(fs.readdirSync(path.join(root, 'app/terraform.tfstate.d'))).toEqual([
    'dev',
    'extra',
    'prod',
  ])
})

test('an empty default is no pass beside workspaces that no file hints at', async () => {
  const root = inWorkspaces(
    'terraform',
    { 'app/main.tf': secret('a') + secret('b', 'upper = false') },
    { prod: [] },
  )
  branchOff(root, { 'app/main.tf': secret('a') })
  expect(rulesOf(await report(root))).toEqual({ 'app@prod': 'unexpected-destroy error' })

  const named = await report(root, ['--workspace', 'default'])
  expect([named.rules, named.findings[0].message]).toEqual([
    ['empty-state error'],
    expect.stringMatching(/another workspace: `prod`/),
  ])

  for (let at = 0; at < 10; at++) fs.mkdirSync(path.join(root, `app/terraform.tfstate.d/pr-${at}`))
  expect(rulesOf(await report(root)).app).toMatch(
    /11 workspaces[^]*directory: "app", workspace: "prod"/,
  )
})

test('against an empty state, a change passes with a warning unless it drops an object', async () => {
  const code = (count) => ({
    'main.tf': block('resource "terraform_data" "a"', `count = ${count}`),
  })
  const root = repository(code(2), code(3))
  expect((await report(root)).rules).toEqual(['empty-state warning'])
  write(root, code(1))
  expect((await report(root)).findings).toMatchObject([
    { severity: 'error', message: expect.stringContaining('removes `terraform_data.a[1]`') },
  ])
  write(root, code(0))
  expect((await report(root)).rules).toEqual(['empty-state error'])
  write(root, { 'main.tf': block('variable "left"', 'default = 1') })
  expect((await report(root, ['--no-verify'])).rules).toEqual(['empty-state error'])
})

test('var-files pair with backend files, and each pair is planned against its own state', async () => {
  const pair = (name) => ({
    [`app/env/${name}.tfvars`]: `name = "${name}"\n`,
    [`app/backend/${name}.tfbackend`]: `path = "${name}.tfstate"\n`,
  })
  const code = BACKEND + block('variable "name"') + secret('a', 'keepers = { name = var.name }')
  const root = repository({ 'app/main.tf': code, ...pair('dev'), ...pair('prod') })
  const app = path.join(root, 'app')
  for (const name of ['dev', 'prod']) {
    engine('terraform', app, 'init', `-backend-config=backend/${name}.tfbackend`)
    apply('terraform', app, `-var-file=env/${name}.tfvars`)
    forgetInit(app)
  }
  branchOff(root, HARMLESS)
  const harmless = await report(root)
  expect(harmless.stacks).toMatchObject(
    Array(2).fill({ findings: [], counts: { create: 1, replace: 0 } }),
  )

  write(root, { 'app/env/prod.tfvars': 'name = "production"\n' })
  expect(rulesOf(await report(root))).toEqual({
    'app@dev': '',
    'app@prod': 'unexpected-replace error',
  })
})
