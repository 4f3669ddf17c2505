import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { quote } from '../../src/plan/address'
import { applied, block, call, destroyedBy, engine, secret } from '../support/engines'
import { report } from '../support/run'
import { scenario, SCENARIOS } from '../support/scenarios'

const KEYS = ['eu', 'us', 'a b', 'x"].y', '${z}', 'größe']
const NAMES = ['alpha', 'beta', 'gamma', 'delta', 'omega', 'sigma']

/** Where a group of objects lives, and how it repeats. */
const layout = fc.record({
  name: fc.constantFrom(...NAMES),
  home: fc.constantFrom('root', 'inner', 'outer'),
  repeat: fc.constantFrom('count', 'for_each', 'module', 'copies'),
})
const group = fc.record({
  keys: fc.shuffledSubarray(KEYS, { minLength: 1, maxLength: 3 }),
  before: layout,
  after: layout,
})

/** Each item is a named object, and a password that only its user tells from the others. */
function item(name, repeat, value) {
  const instance =
    { 'count = length(local.LIST)': '[count.index]', 'for_each = toset(local.LIST)': '[each.key]' }[
      repeat
    ] ?? ''
  return [
    block(`resource "random_password" "${name}"`, repeat, 'length = 12'),
    block(
      `resource "random_id" "${name}"`,
      repeat,
      'byte_length = 4',
      `keepers = { item = ${value}, secret = random_password.${name}${instance}.result }`,
    ),
  ].join('')
}

function configuration(groups, side) {
  const files = {
    'main.tf': call('inner', './inner'),
    'inner/main.tf': call('outer', '../outer'),
    'outer/main.tf': '',
    'item/main.tf': block('variable "item"') + item('this', '', 'var.item'),
  }
  for (const [at, { keys, [side]: place }] of groups.entries()) {
    const [name, items] = [`${place.name}_${'abc'[at]}`, keys.map((key) => quote(`${at} ${key}`))]
    const code = {
      count: item(name, 'count = length(local.LIST)', 'local.LIST[count.index]'),
      for_each: item(name, 'for_each = toset(local.LIST)', 'each.key'),
      module: call(
        name,
        place.home === 'root' ? './item' : '../item',
        'for_each = toset(local.LIST)',
        'item = each.key',
      ),
      copies: items.map((value, copy) => item(`${name}_${'xyz'[copy]}`, '', value)).join(''),
    }[place.repeat]
    files[place.home === 'root' ? 'main.tf' : `${place.home}/main.tf`] += (
      block('locals', `LIST = [${items.join(', ')}]`) + code
    ).replaceAll('LIST', `list_${at}`)
  }
  return files
}

test.each(['terraform', 'tofu'])(
  'after any refactoring and `fix`, %s plans no destroy',
  async (tool) => {
    await fc.assert(
      fc.property(fc.array(group, { minLength: 2, maxLength: 3 }), async (groups) => {
        const root = applied(tool, configuration(groups, 'before'), configuration(groups, 'after'))
        const { moves, fixes, stacks } = await report(root, ['fix', '--tool', tool])
        expect(stacks[0].questions).toEqual([])
        expect(moves.filter(({ status }) => status !== 'verified')).toEqual([])
        expect(destroyedBy(tool, root)).toEqual([])
        for (const { file } of fixes) expect(engine(tool, root, 'fmt', '-check', file)).toBe('')
      }),
      { numRuns: Number(process.env.REFACTORINGS ?? 8), endOnFailure: true },
    )
  },
  3_600_000,
)

const spell = ({ from, to }) => `${from} -> ${to}`
const SMALL_PROVIDERS = /^(?:random|null|local|time|tls|terraform)_/

/** It has moves, and needs no cloud, no server, no flags and no change made by hand. */
function runsHere(name) {
  const { truth, plan, applyArgs, planArgs } = scenario(name)
  const types = JSON.parse(plan).resource_changes?.map(({ type }) => type) ?? []
  const isByHand = fs.existsSync(path.join(__dirname, '../scenarios', name, 'between.sh'))
  const isPlain = !applyArgs && !planArgs && !isByHand
  return truth.moves.length > 0 && isPlain && types.every((type) => SMALL_PROVIDERS.test(type))
}

test.each(SCENARIOS.filter(runsHere))(
  'the engine accepts what `fix` writes for %s',
  async (name) => {
    const { before, head, truth, directory, engine: tool = 'terraform' } = scenario(name)
    const cwd = path.join(applied(tool, before, head, [directory]), directory)
    const { stacks, moves } = await report(cwd, ['fix', '.', '--tool', tool])
    const asked = stacks[0].questions.map(({ from, candidates }) =>
      spell({ from, to: candidates[0] }),
    )
    const left = destroyedBy(tool, cwd)
    const made = JSON.parse(engine(tool, cwd, 'show', '-json', 'plan.bin'))
      .resource_changes.filter((change) => change.previous_address)
      .map((change) => spell({ from: change.previous_address, to: change.address }))

    const right = [...truth.moves, ...truth.movesThatStillDestroy].map(spell)
    expect(right).toEqual(expect.arrayContaining(moves.map(spell)))
    expect(moves.filter(({ status }) => status === 'likely')).toEqual([])
    expect([...made, ...asked]).toEqual(expect.arrayContaining(truth.moves.map(spell)))
    // What a question is about is still destroyed, and so is whatever hangs on it.
    const optional = truth.movesThatStillDestroy.flatMap(({ from, to }) => [from, to])
    const certain = (addresses) => addresses.filter((address) => !optional.includes(address)).sort()
    const surplus = certain(left).filter((address) => !truth.destroysAfterFix.includes(address))
    expect(left).toEqual(expect.arrayContaining(certain(truth.destroysAfterFix)))
    expect(asked.length > 0 ? [] : surplus).toEqual([])
  },
  300_000,
)

describe('twins that the sources cannot tell apart', () => {
  const NAMES_OF_USERS = ['api', 'etl', 'web']
  const user = (name, input) => block(`resource "terraform_data" "${name}"`, `input = ${input}`)
  const byDigest = `{ for name in ${JSON.stringify(NAMES_OF_USERS)} : uuidv5("dns", name) => name }`
  const counted = (use) =>
    secret('login', 'count = 3') +
    NAMES_OF_USERS.map((name, at) =>
      user(name, use(`random_password.login[${2 - at}].result`)),
    ).join('')
  const keyed = (use) =>
    secret('login', `for_each = ${byDigest}`) +
    NAMES_OF_USERS.map((name) =>
      user(name, use(`random_password.login[uuidv5("dns", "${name}")].result`)),
    ).join('')

  test('are told apart by the engine, through their users', async () => {
    const plain = (value) => value
    const root = applied('terraform', { 'main.tf': counted(plain) }, { 'main.tf': keyed(plain) })
    const { moves, stacks, stderr } = await report(root, ['fix'])
    expect(stderr).toContain('to tell look-alikes apart')
    expect([moves.map(({ status }) => status), stacks[0].questions]).toEqual([
      Array(3).fill('verified'),
      [],
    ])
    engine('terraform', root, 'init', '-input=false')
    expect(engine('terraform', root, 'plan')).toContain('0 to add, 0 to change, 0 to destroy')
  }, 300_000)

  test('stay questions if their users take them in any order', async () => {
    // One user for each place in the order, so that every twin has one, whatever the passwords are.
    const all = NAMES_OF_USERS.map((name, at) =>
      user(name, `sort([for one in random_password.login : one.result])[${at}]`),
    ).join('')
    const root = applied(
      'terraform',
      { 'main.tf': secret('login', 'count = 3') + all },
      { 'main.tf': secret('login', `for_each = ${byDigest}`) + all },
    )
    const { moves, stacks } = await report(root, ['fix'])
    expect([moves, stacks[0].questions.length]).toEqual([[], 3])
  }, 300_000)

  test("become questions where their keys agree and a user would get another's value", async () => {
    const pick = (block, key) => `random_password.${block}[${key}].result`
    const both = (name) => secret(name, 'for_each = toset(["a", "b"])')
    const hidden = (key) => `uuidv5("dns", "x") == "" ? "${key === 'a' ? 'b' : 'a'}" : "${key}"`
    const root = applied(
      'terraform',
      {
        'main.tf':
          both('login') + user('one', pick('login', '"a"')) + user('two', pick('login', '"b"')),
      },
      {
        'main.tf':
          both('account') +
          user('one', pick('account', hidden('b'))) +
          user('two', pick('account', hidden('a'))),
      },
    )
    const { moves, stacks } = await report(root, [])
    expect(moves).toEqual([])
    expect(stacks[0].questions.map(({ from, candidates }) => `${from} ${candidates[0]}`)).toEqual([
      'random_password.login["a"] random_password.account["b"]',
      'random_password.login["b"] random_password.account["a"]',
    ])
  }, 300_000)
})
