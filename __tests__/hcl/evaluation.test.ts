import { WorkingTree } from '../../src/git/tree'
import { evaluateArgument } from '../../src/hcl/evaluate'
import { loadHclParser } from '../../src/hcl/parse'
import { Unknown } from '../../src/hcl/values'
import { parseAddress } from '../../src/plan/address'
import { evaluateStack } from '../../src/stacks/sources'
import { plainStack } from '../../src/stacks/stack'
import { block, call } from '../support/engines'
import { folder } from '../support/folders'

beforeAll(loadHclParser)

const stackOf = (files, settings = {}) =>
  evaluateStack(new WorkingTree(folder(files)), { ...plainStack('.'), ...settings })
const presence = (evaluation, address) => evaluation.presence(parseAddress(address)).is
const output = (evaluation, name = 'o') => evaluation.scope(evaluation.modules.of([])).output(name)
const lines = (length, make) => Array.from({ length }, (_, at) => make(at)).join('\n')

test('text from the environment gets the type of its variable', () => {
  const files = {
    'main.tf':
      block('variable "wanted"', 'type = bool') +
      block('resource "random_password" "db"', 'count = var.wanted == true ? 1 : 0'),
  }
  const given = (text) => stackOf(files, { env: { TF_VAR_wanted: text } })
  expect(presence(given('true'), 'random_password.db[0]')).toBe('declared')
  expect(presence(given('false'), 'random_password.db[0]')).toBe('no-key')
})

test('-var beats a var-file, which beats the environment, which beats the default', () => {
  const names = ['a', 'b', 'c', 'd']
  const variables = names.map((name) =>
    block(`variable "${name}"`, 'type = number', 'default = "0"'),
  )
  const evaluation = stackOf(
    {
      'main.tf': variables.join('') + block('output "o"', 'value = [var.a, var.b, var.c, var.d]'),
      'prod.tfvars': 'a = 2\nb = "2"\n',
    },
    { varFiles: ['prod.tfvars'], planArgs: ['-var', 'a=3'], env: { TF_VAR_b: '1', TF_VAR_c: '1' } },
  )
  expect(output(evaluation)).toEqual([3, 2, 1, 0])
})

test("a module's variables fill in defaults for null and for optional attributes", () => {
  const evaluation = stackOf({
    'main.tf':
      call('m', './m', 'size = null', 'rule = { port = "80" }') +
      block('output "o"', 'value = module.m.o'),
    'm/main.tf':
      block('variable "size"', 'default = 2', 'nullable = false') +
      block('variable "rule"', 'type = object({ port = number, open = optional(bool, true) })') +
      block('output "o"', 'value = [var.size, var.rule]'),
  })
  expect(output(evaluation)).toEqual([2, { port: 80, open: true }])
})

test('a var-file that does not parse leaves no default standing', () => {
  const main = block('variable "a"', 'default = 1') + block('output "o"', 'value = var.a')
  const evaluation = stackOf({ 'main.tf': main, 'terraform.tfvars': 'b = "\na = 2\n' })
  expect(output(evaluation)).toBeInstanceOf(Unknown)
})

test("OpenTofu's `enabled` takes a resource or a module away", () => {
  const enabled = (value) => block('lifecycle', `enabled = ${value}`)
  const evaluation = stackOf({
    'main.tofu':
      block('resource "x" "off"', enabled('1 > 2')) +
      block('resource "x" "on"', enabled('true')) +
      call('off', './m', enabled('false')),
    'm/main.tf': block('resource "x" "inner"'),
  })
  const addresses = ['x.off', 'x.on', 'module.off.x.inner']
  expect(addresses.map((one) => presence(evaluation, one))).toEqual([
    'no-key',
    'declared',
    'no-key',
  ])
})

test('a module whose source has a variable in it is read', () => {
  const evaluation = stackOf({
    'main.tf': block('variable "kind"', 'default = "m"') + call('m', './${var.kind}'),
    'm/main.tf': block('resource "x" "inner"'),
  })
  expect(presence(evaluation, 'module.m.x.inner')).toBe('declared')
})

test('blocks are found in every instance of every module, with the workspace', () => {
  const evaluation = stackOf(
    {
      'main.tf': call('m', './m', 'for_each = toset(["a", "b"])', 'name = each.key'),
      'm/main.tf':
        block('variable "name"') +
        block('data "x" "y"', 'key = "${terraform.workspace}/${var.name}"'),
    },
    { workspace: 'prod' },
  )
  const found = evaluation.instances(({ type }) => type === 'data')
  expect(found.map((one) => evaluateArgument(one.block, 'key', one.environment))).toEqual([
    'prod/a',
    'prod/b',
  ])
})

test('a chain of thousands of locals or modules is followed, and a circle is unknown', () => {
  const evaluation = stackOf({
    'main.tf':
      block(
        'locals',
        'l0 = 7',
        lines(5000, (at) => `l${at + 1} = local.l${at}`),
      ) +
      block(
        'locals',
        lines(500, (at) => `c${at} = local.c${(at + 1) % 500}`),
      ) +
      lines(2000, (at) =>
        call(`m${at}`, './m', `x = ${at ? `module.m${at - 1}.x` : 'local.l5000'}`),
      ) +
      block('output "o"', 'value = [module.m1999.x, local.c0]'),
    'm/main.tf': block('variable "x"') + block('output "x"', 'value = var.x'),
  })
  expect(output(evaluation)).toEqual([7, expect.any(Unknown)])
})

test('modules that each call the next one twice are refused before their calls are walked', () => {
  const calls = (to) => ['a', 'b'].map((name) => block(`module "${name}"`, `source = "${to}"`))
  const levels = Array.from({ length: 30 }, (_, at) => [
    `m${at}/main.tf`,
    calls(`../m${at + 1}`).join(''),
  ])
  const files = { 'main.tf': calls('./m0').join(''), ...Object.fromEntries(levels) }
  expect(() => stackOf(files).configuration.modules()).toThrow('more than 20,000 module calls')
})
