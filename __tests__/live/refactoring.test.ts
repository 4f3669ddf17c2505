import * as fc from 'fast-check'
import { quote } from '../../src/plan/address'
import { applied, block, call, destroyedBy, engine } from '../support/engines'
import { report } from '../support/run'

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
        const { moves, fixes } = await report(root, ['fix', '--tool', tool])
        expect(moves.filter(({ status }) => status !== 'verified')).toEqual([])
        expect(destroyedBy(tool, root)).toEqual([])
        for (const { file } of fixes) expect(engine(tool, root, 'fmt', '-check', file)).toBe('')
      }),
      { numRuns: Number(process.env.REFACTORINGS ?? 8), endOnFailure: true },
    )
  },
  3_600_000,
)
