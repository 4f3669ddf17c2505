// Stacks that read each other's outputs.
import path from 'node:path'
import { applied, block, call, engine, forgetInit, rulesOf, secret } from '../support/engines'
import { branchOff, filesIn, repository, write } from '../support/folders'
import { cli, report } from '../support/run'

const output = (name, value, ...lines) => block(`output "${name}"`, `value = ${value}`, ...lines)
const note = (name, value) => block(`resource "terraform_data" "${name}"`, `input = ${value}`)
const keyedBy = (value) => secret('db', `keepers = { key = ${value} }`)
const reads = (name, ...lines) =>
  block(
    `data "terraform_remote_state" "${name}"`,
    'backend = "local"',
    `config = { path = "\${path.root}/../${name}/terraform.tfstate" }`,
    ...lines,
  )
const CORE = 'data.terraform_remote_state.core.outputs'

const said = ({ findings }, rule) => findings.find((finding) => finding.rule === rule).message

describe.each(['terraform', 'tofu'])('terraform_remote_state with %s', (tool) => {
  const core = (changes = {}) => {
    const outputs = { zone: '"a"', label: '"x"', unread: '1', ports: 'toset(["80"])', ...changes }
    const blocks = Object.entries(outputs)
      .filter(([, value]) => value)
      .map(([name, value]) => output(name, value))
    return { 'core/main.tf': note('kept', '1') + blocks.join('') }
  }
  const APP =
    reads('core') +
    keyedBy(`${CORE}.zone`) +
    note('label', `${CORE}["label"]`) +
    block(
      'resource "terraform_data" "port"',
      `for_each = ${CORE}.ports`,
      'depends_on = [data.terraform_remote_state.core]',
    ) +
    output('zone', `upper(${CORE}.zone)`)
  const BASE = {
    ...core(),
    'app/main.tf': APP,
    'web/main.tf': reads('app') + keyedBy('data.terraform_remote_state.app.outputs.zone'),
  }
  const deployed = () => applied(tool, BASE, {}, ['core', 'app', 'web'])
  const review = (root, ...args) => report(root, [...args, '--tool', tool])

  test('a changed output blocks where it forces a replacement, also two stacks on, and passes where it is harmless', async () => {
    const root = deployed()
    write(root, core({ zone: '"b"' }))
    const before = filesIn(root)
    const replacing = await review(root)
    const blocked = 'apply-order notice,unexpected-replace error'
    expect(rulesOf(replacing)).toEqual({ core: '', app: blocked, web: blocked })
    expect(said(replacing, 'unexpected-replace')).toContain('once `core` is applied')
    expect(filesIn(root)).toEqual(before)

    const alone = await review(root, 'core')
    expect([rulesOf(alone), said(alone, 'partial-plan')]).toEqual([
      { core: 'partial-plan warning' },
      expect.stringContaining('`app`'),
    ])

    write(root, core({ label: '"$${y} \\" %%{"', ports: 'toset(["80", "443"])' }))
    const harmless = await review(root)
    expect([harmless.verdict, rulesOf(harmless)]).toEqual([
      'pass',
      { core: '', app: 'apply-order notice' },
    ])
    expect(harmless.stacks.find(({ name }) => name === 'app').counts).toMatchObject({
      create: 1,
      update: 1,
      replace: 0,
    })

    write(root, core({ unread: '2' }))
    expect(rulesOf(await review(root))).toEqual({ core: '' })
  })

  test('a new output and its reader pass, and an unknown or removed one blocks where it feeds what exists', async () => {
    const root = deployed()
    const added = { 'app/more.tf': note('new', `${CORE}.fresh`) }
    write(root, { ...core({ fresh: '"f"' }), ...added })
    const known = await review(root)
    expect([known.verdict, rulesOf(known)]).toEqual([
      'pass',
      { core: '', app: 'apply-order notice' },
    ])

    write(root, {
      ...core({ fresh: 'terraform_data.later.id' }),
      'core/more.tf': note('later', '1'),
    })
    expect(rulesOf(await review(root)).app).toBe('apply-order notice,partial-plan warning')

    write(root, { ...core({ label: 'terraform_data.later.id' }), 'app/more.tf': null })
    const feeding = await review(root)
    expect(feeding.findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { rule: 'unknown-output', addresses: ['terraform_data.label'] },
    ])

    write(root, core({ label: null }))
    expect(said(await review(root), 'unknown-output')).toMatch(
      /could not be planned.*Invalid index/,
    )
  })
})

test('two new stacks pass though the first has no state yet, and its secret output stays hidden', async () => {
  const token = output(
    'token',
    'sensitive(join("-", ["CANARY", "q8Zr", "T2mV"]))',
    'sensitive = true',
  )
  const head = {
    'core/main.tf': note('kept', '1') + token,
    'app/main.tf': reads('core') + note('a', `${CORE}.token`),
  }
  const root = repository({ 'README.md': '' }, head)
  const review = await report(root)
  expect([review.verdict, rulesOf(review)]).toEqual([
    'pass',
    { core: '', app: 'apply-order notice' },
  ])
  expect((await cli(root, ['review'])).stdout).not.toContain('CANARY-q8Zr')
})

test('of the instances of one block, only those that read the changed stack get its outputs', async () => {
  const producer = (zone) => note('kept', '1') + output('zone', `"${zone}"`)
  const lookup =
    block('variable "names"') +
    block(
      'data "terraform_remote_state" "one"',
      'for_each = toset(var.names)',
      'backend = "local"',
      'config = { path = "../${each.key}/terraform.tfstate" }',
    ) +
    secret(
      'db',
      'for_each = data.terraform_remote_state.one',
      'keepers = { zone = each.value.outputs.zone }',
    )
  const base = {
    'east/main.tf': producer('a'),
    'west/main.tf': producer('a'),
    'modules/lookup/main.tf': lookup,
    'app/main.tf':
      call('both', '../modules/lookup', 'names = ["east", "west"]') +
      call('west', '../modules/lookup', 'names = ["west"]'),
  }
  const root = applied('terraform', base, { 'east/main.tf': producer('b') }, [
    'east',
    'west',
    'app',
  ])
  const { findings } = await report(root)
  expect(findings.flatMap(({ addresses }) => addresses)).toEqual([
    'module.both.random_password.db["east"]',
  ])
})

test("Terragrunt's `dependency` gets the planned outputs", async () => {
  const env = { TG_TF_PATH: 'terraform' }
  const state = block(
    'remote_state',
    'backend = "local"',
    'generate = { path = "backend.tf", if_exists = "overwrite" }',
    'config = { path = "${get_repo_root()}/state/${path_relative_to_include()}.tfstate" }',
  )
  const include = block('include "root"', 'path = find_in_parent_folders("root.hcl")')
  const core = (zone, label, more = '') => ({
    'core/main.tf': note('kept', '1') + output('zone', zone) + output('label', label) + more,
  })
  const app = (more = '') => ({
    'app/terragrunt.hcl': `${include}${block('dependency "core"', 'config_path = "../core"')}inputs = { zone = dependency.core.outputs.zone, label = dependency.core.outputs.label${more} }\n`,
  })
  const variables = block('variable "zone"') + block('variable "label"')
  const root = repository({
    'root.hcl': state,
    'core/terragrunt.hcl': include,
    ...core('"a"', '"x"'),
    ...app(),
    'app/main.tf': variables + keyedBy('var.zone') + note('label', 'var.label'),
  })
  for (const unit of ['core', 'app'])
    engine(
      'terragrunt',
      path.join(root, unit),
      'run',
      '--tf-path=terraform',
      '--',
      'apply',
      '-auto-approve',
    )
  for (const unit of ['core', 'app']) forgetInit(path.join(root, unit))
  branchOff(root, core('"b"', '"x"'))
  const before = filesIn(root)
  expect(rulesOf(await report(root, [], { env }))).toEqual({
    core: '',
    app: 'apply-order notice,unexpected-replace error',
  })
  expect(filesIn(root)).toEqual(before)

  write(root, {
    ...core('"a"', '"y"', output('fresh', '"f"')),
    ...app(', fresh = dependency.core.outputs.fresh'),
    'app/more.tf': block('variable "fresh"') + note('new', 'var.fresh'),
  })
  expect(rulesOf(await report(root, [], { env }))).toEqual({ core: '', app: 'apply-order notice' })

  write(root, {
    ...core('"a"', 'terraform_data.later.id', note('later', '1')),
    ...app(),
    'app/more.tf': null,
  })
  expect(rulesOf(await report(root, [], { env })).app).toBe(
    'apply-order notice,unknown-output error',
  )
})
