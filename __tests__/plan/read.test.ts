import { change, create, factsOf, judged, planOf, rulesOf, update } from '../support/plans'

test('every action is counted where the contract says', async () => {
  const facts = await factsOf(
    planOf([
      create('a_x.new', {}),
      update('a_x.edited', { size: 1 }, { size: 2 }),
      change('a_x.swapped', ['create', 'delete'], {}, {}),
      change('a_x.swapped', ['delete'], {}, null, {}, { deposed: '1a2b' }),
      change('a_x.moved', ['no-op'], {}, {}, {}, { previous_address: 'a_x.old' }),
      change('a_x.adopted', ['no-op'], {}, {}, { importing: { id: 'x' } }),
      change('a_x.released', ['forget'], {}, null),
      change('a_x.left', ['forget', 'create'], {}, {}),
      change('data.a_x.read', ['read'], null, {}, {}, { mode: 'data' }),
      change('ephemeral.a_x.opened', ['open'], null, null, {}, { mode: 'ephemeral' }),
    ]),
  )
  expect(facts.counts).toEqual({
    create: 2,
    update: 1,
    replace: 1,
    destroy: 1,
    move: 1,
    import: 1,
    forget: 2,
  })
  expect(rulesOf(judged(facts))).toEqual([
    'unexpected-replace error',
    'unexpected-destroy notice',
    'forgotten notice',
  ])
})

test('an unknown action is an error, and an output alone is a change', async () => {
  expect(rulesOf(judged(await factsOf(planOf([change('a_x.b', ['vaporize'], {}, {})]))))).toEqual([
    'unknown-action error',
  ])
  expect(
    (
      await factsOf(
        planOf([], { output_changes: { a: { actions: ['update'], before: 1, after: 2 } } }),
      )
    ).hasChanges,
  ).toBe(true)
})

test('numbers keep all their digits', async () => {
  const text = planOf([
    update(
      'a_x.b',
      { n: 'OLD', id: '12345678901234567890,' },
      { n: 'NEW', id: '12345678901234567890,' },
    ),
  ])
  const { diffs } = await factsOf(
    text.replace('"OLD"', '9007199254740992').replace('"NEW"', '9007199254740993'),
  )
  expect(diffs[0].lines.slice(1)).toEqual([
    '    id = "12345678901234567890,"',
    '~   n  = 9007199254740992 -> 9007199254740993',
  ])
})

test('drift without an address, as Terraform 1.0.0 writes it, is read from its parts', async () => {
  const parts = {
    address: undefined,
    module_address: 'module.m',
    type: 'a_x',
    name: 'gone',
    index: 0,
  }
  const plan = planOf([create('module.m.a_x.gone[0]', {})], {
    resource_drift: [change('', ['delete'], { id: '1' }, null, {}, parts)],
  })
  expect(rulesOf(judged(await factsOf(plan)))).toEqual(['drift-recreate error'])
})
