import * as fc from 'fast-check'
import { repository } from '../support/folders'
import { create, destroy, factsOf, keep, planOf } from '../support/plans'
import { staged } from '../support/scenarios'

const movesOf = async (changes, options?) =>
  (await factsOf(planOf(changes), options)).moves.map(({ from, to }) => `${from} -> ${to}`)

test.each([
  'count-to-for-each-subnets',
  'module-rename-while-one-key-is-swapped',
  'identical-modules-both-renamed',
  'index-shift-middle-element-removed',
])("shuffling the plan's entries never changes the answer for %s", async (name) => {
  const { root, plan } = staged(name)
  const expected = await factsOf(plan, { root })
  const entries = JSON.parse(plan).resource_changes
  await fc.assert(
    fc.property(fc.shuffledSubarray(entries, { minLength: entries.length }), async (shuffled) => {
      expect(
        await factsOf(JSON.stringify({ ...JSON.parse(plan), resource_changes: shuffled }), {
          root,
        }),
      ).toEqual(expected)
    }),
    { numRuns: 2 },
  )
})

describe('on other providers', () => {
  const AZURE = {
    id: '/subscriptions/1/resourceGroups/eu/providers/X/things/main',
    name: 'main',
    resource_group_name: 'eu',
    location: 'westeurope',
  }
  const GOOGLE = {
    id: 'projects/p/global/things/web',
    name: 'web',
    network: 'https://www.googleapis.com/compute/v1/projects/p/global/networks/core',
  }
  const KUBERNETES = { id: 'shop/web', metadata: [{ name: 'web', namespace: 'shop', uid: '1' }] }
  const UNHEARD_OF = { id: 'ops:pager', team: 'ops', rota: 'pager', shifts: 3 }

  test.each([
    ['azurerm_thing', AZURE, { location: 'West Europe' }, true],
    ['azurerm_thing', AZURE, { resource_group_name: 'us' }, false],
    ['azurerm_thing', AZURE, { location: 'eastus' }, false],
    ['google_thing', GOOGLE, { network: 'core' }, true],
    ['google_thing', GOOGLE, { network: 'edge' }, false],
    [
      'kubernetes_service',
      KUBERNETES,
      { metadata: [{ name: 'web', namespace: 'shop', labels: { a: 'b' } }] },
      true,
    ],
    ['kubernetes_service', KUBERNETES, { metadata: [{ name: 'web', namespace: 'blog' }] }, false],
    ['acme_schedule', UNHEARD_OF, { shifts: 4 }, true],
    ['acme_schedule', UNHEARD_OF, { rota: 'tickets' }, false],
    ['aws_ssm_parameter', { id: '/App', name: '/App' }, { name: '/app' }, false],
  ])('%s %j with %j is one object: %s', async (type, old, edits, isOne) => {
    const moves = await movesOf([
      destroy(`${type}.old`, old),
      create(`${type}.new`, { ...old, id: undefined, ...edits }),
    ])
    expect(moves).toEqual(isOne ? [`${type}.old -> ${type}.new`] : [])
  })
})

test('a create that brings back a vanished object is not paired', async () => {
  const changes = [destroy('a_x.old', { id: '1', name: 'n' }), create('a_x.new', { name: 'n' })]
  expect(await movesOf(changes)).toHaveLength(1)
  expect(
    (await factsOf(planOf(changes, { resource_drift: [destroy('a_x.new', { id: '2', size: 1 })] })))
      .moves,
  ).toEqual([])
})

test('300 identical twins are paired by key, or not at all', async () => {
  const twins = (keyOf) =>
    Array.from({ length: 300 }, (_, at) => [
      destroy(`a_x.first["k${at}"]`, { id: `${at}` }),
      create(`a_x.second["${keyOf(at)}"]`, {}),
    ]).flat()
  const byKey = await factsOf(planOf(twins((at) => `k${at}`)))
  expect([byKey.moves.length, byKey.fixes]).toMatchObject([
    300,
    [{ blocks: [{ from: 'a_x.first', to: 'a_x.second' }] }],
  ])
  const open = await factsOf(planOf(twins((at) => `other${at}`)))
  expect([
    open.moves,
    open.losses.every((loss) => open.questions[loss.question].candidates.length > 1),
  ]).toEqual([[], true])
})

describe('the blocks', () => {
  const named = (name) => ({ id: name, name })
  const moved = (from, to, name) => [destroy(from, named(name)), create(to, { name })]
  const blocksOf = async (changes, root?) =>
    (await factsOf(planOf(changes), { root })).fixes.flatMap(({ file, blocks }) =>
      blocks.map(({ from, to }) => `${file}: ${from} -> ${to}`),
    )
  const BOTH = [
    ...moved('module.a.a_x.one', 'module.b.a_x.one', 'one'),
    ...moved('module.a.a_x.two', 'module.b.a_x.two', 'two'),
  ]
  const ONE_BY_ONE = [
    'moved.tf: module.a.a_x.one -> module.b.a_x.one',
    'moved.tf: module.a.a_x.two -> module.b.a_x.two',
  ]

  test('move a module whole only if all of it moves, and nothing is at the target yet', async () => {
    expect(await blocksOf(BOTH)).toEqual(['moved.tf: module.a -> module.b'])
    expect(await blocksOf([...BOTH, destroy('module.a.a_y.gone', named('gone'))])).toEqual(
      ONE_BY_ONE,
    )
    expect(await blocksOf([...BOTH, keep('module.b.a_y.there', named('there'))])).toEqual(
      ONE_BY_ONE,
    )
  })

  test("stay out of a shared module when their keys are a caller's", async () => {
    const files = (repeat) => ({
      'main.tf': 'module "m" {\n  source = "./m"\n}\n',
      'm/main.tf': `resource "a_x" "r" {\n  ${repeat}\n}\n`,
    })
    const changes = moved('module.m.a_x.r[0]', 'module.m.a_x.r["k"]', 'k')
    expect(
      await blocksOf(changes, repository(files('count = 1'), files('for_each = toset(["k"])'))),
    ).toEqual(['m/moved.tf: a_x.r[0] -> a_x.r["k"]'])
    expect(
      await blocksOf(changes, repository(files('count = 1'), files('for_each = var.keys'))),
    ).toEqual(['moved.tf: module.m.a_x.r[0] -> module.m.a_x.r["k"]'])
  })

  test('chain on to an older block that has the same target', async () => {
    const history = 'moved {\n  from = a_x.first\n  to = a_x.last\n}\n'
    const root = repository(
      { 'main.tf': `resource "a_x" "other" {}\n${history}` },
      { 'main.tf': `resource "a_x" "last" {}\n${history}` },
    )
    expect(await blocksOf(moved('a_x.other', 'a_x.last', 'n'), root)).toEqual([
      'moved.tf: a_x.other -> a_x.first',
    ])
  })
})
