import { WorkingTree } from '../../src/git/tree'
import { loadHclParser } from '../../src/hcl/parse'
import { readStackFile, readUnit } from '../../src/hcl/terragrunt'
import { Unknown } from '../../src/hcl/values'
import { block } from '../support/engines'
import { folder } from '../support/folders'

beforeAll(loadHclParser)

const include = (...lines) =>
  block('include "root"', 'path = find_in_parent_folders("root.hcl")', ...lines)
const unitOf = (own, root = '') =>
  readUnit(
    new WorkingTree(folder({ 'root.hcl': root, 'live/app/terragrunt.hcl': own })),
    'live/app',
  )

test.each([
  ['', { tags: { b: 2 }, size: 2, zone: 'a' }],
  ['merge_strategy = "no_merge"', { tags: { b: 2 }, size: 2 }],
  ['merge_strategy = "deep"', { tags: expect.any(Unknown), size: 2, zone: 'a' }],
])('inputs of an include with %j', (strategy, inputs) => {
  const own = `${include(strategy)}inputs = { tags = { b = 2 }, size = 2 }`
  expect(unitOf(own, 'inputs = { tags = { a = 1 }, size = 1, zone = "a" }').inputs).toEqual(inputs)
})

test('locals of another file can be merged into the inputs', () => {
  const own = 'inputs = merge(read_terragrunt_config("../../root.hcl").locals, { b = 2 })'
  expect(unitOf(own, block('locals', 'a = basename(get_original_terragrunt_dir())'))).toMatchObject(
    {
      inputs: { a: 'app', b: 2 },
      reads: ['root.hcl'],
      uncertain: false,
    },
  )
})

test.each([
  [block('exclude', 'if = true', 'actions = ["all"]'), true],
  [block('exclude', 'if = true', 'actions = ["apply"]'), false],
  [block('exclude', 'if = get_env("OFF") == "1"', 'actions = ["plan"]'), false],
  ['skip = true', true],
])('%j excludes the unit: %s', (own, isExcluded) => {
  expect(unitOf(own).isExcluded).toBe(isExcluded)
})

test('a unit replaces an included `generate` block of the same name', () => {
  const generate = (name, text) => block(`generate "${name}"`, `contents = "${text}"`)
  const unit = unitOf(
    include() + generate('a', 'own'),
    generate('a', 'root') + generate('b', 'kept'),
  )
  expect(unit.generated).toEqual(['own', 'kept'])
})

test('a stack file gives its units, and a version that is not known keeps a source remote', () => {
  const text =
    block('unit "a"', 'source = "${get_repo_root()}/catalog//a"', 'path = "a"') +
    block('stack "b"', 'source = "git::https://example.com/b?ref=${values.v}"', 'path = "b"')
  const tree = new WorkingTree(
    folder({ 'live/terragrunt.stack.hcl': text, 'catalog/a/main.tf': '' }),
  )
  expect(readStackFile(tree, 'live/terragrunt.stack.hcl')).toMatchObject({
    entries: [
      { kind: 'unit', name: 'a', sourceDirectory: 'catalog/a', path: 'a' },
      { kind: 'stack', name: 'b', sourceDirectory: undefined },
    ],
    uncertain: false,
  })
})
