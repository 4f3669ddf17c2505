import { change, create, destroy, keep } from '../support/plans'
import { saidBy } from './support'

const said = (changes, options = {}) => saidBy('same-object', changes, options)
const createFirst = (address, before, after) =>
  change(address, ['create', 'delete'], before, after, { replace_paths: [['other']] })

test.each([
  ['acme_thing', { id: '7', name: 'a' }, { id: '7', name: 'a' }, 1],
  [
    'aws_iam_role_policy_attachment',
    { id: '1', role: 'r', policy_arn: 'p' },
    { id: '2', role: 'r', policy_arn: 'p' },
    1,
  ],
  ['aws_s3_object', { id: 'k', bucket: 'a', key: 'k' }, { id: 'k', bucket: 'b', key: 'k' }, 0],
  [
    'vault_policy',
    { id: 'p', name: 'p', namespace: 'a' },
    { id: 'p', name: 'p', namespace: 'b' },
    0,
  ],
  ['acme_thing', { id: '7', cluster_id: 'a' }, { id: '7', cluster_id: 'b' }, 0],
  ['aws_route53_zone', { id: 'Z1', name: 'a.test' }, { id: 'Z2', name: 'a.test' }, 0],
  ['kubernetes_labels', { id: 'ns', labels: { a: '1' } }, { id: 'ns', labels: { b: '1' } }, 0],
  ['google_project_service', { id: 'p/s', disable_on_destroy: false }, { id: 'p/s' }, 0],
])('two blocks of %s, of which one goes: %j', async (type, old, kept, findings) => {
  expect(await said([destroy(`${type}.old`, old), keep(`${type}.new`, kept)])).toHaveLength(
    findings,
  )
})

test("a link that has its parent's id is another object", async () => {
  const id = '/subscriptions/1/subnets/a'
  const link = destroy('azurerm_subnet_route_table_association.x', { id })
  expect(await said([link, keep('azurerm_subnet.x', { id })])).toEqual([])
})

test('a type that is swapped for its successor gets both blocks, and so do its children', async () => {
  const named = (name, namespace) => ({ metadata: [{ name, namespace }] })
  const changes = [
    destroy('kubernetes_namespace.a', { id: 'shop', ...named('shop') }),
    create('kubernetes_namespace_v1.a', named('shop')),
    destroy('kubernetes_secret.b', { id: 'shop/key', ...named('key', 'shop') }),
    create('kubernetes_secret_v1.b', named('key'), {
      after_unknown: { metadata: [{ namespace: true }] },
    }),
  ]
  expect(await said(changes)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(
        /from = kubernetes_namespace.a[^]*to = kubernetes_namespace_v1.a\s+id = "shop"/,
      ),
      expect.stringMatching(/destroy = false[^]*id = "shop\/key"/),
    ]),
  )
  expect((await said(changes, { showValues: false })).join()).not.toContain('shop')
})

test('a grant that passes to another type is one object, and needs no import', async () => {
  const on = { project: 'p', role: 'roles/viewer' }
  const changes = (member) => [
    destroy('google_project_iam_binding.x', { ...on, id: 'b', members: ['user:a'] }),
    create('google_project_iam_member.x', { ...on, member }),
  ]
  expect(await said(changes('user:a'))).toEqual([expect.not.stringContaining('import {')])
  expect(await said(changes('user:b'))).toEqual([])
})

test('`create_before_destroy` leaves nothing where the create overwrites', async () => {
  const to = (type, before, after) => said([createFirst(`${type}.x`, before, after)])
  const alarm = { alarm_name: 'a' }
  expect(await to('aws_cloudwatch_metric_alarm', alarm, alarm)).toEqual([
    expect.stringMatching(/^error/),
  ])
  expect(await to('aws_cloudwatch_metric_alarm', alarm, { alarm_name: 'b' })).toEqual([])
  expect(await to('aws_ssm_parameter', { name: 'a' }, { name: 'a' })).toEqual([])
  expect(await to('aws_ssm_parameter', { name: 'a' }, { name: 'a', overwrite: true })).toHaveLength(
    1,
  )
})

test('one key of a block gets no `removed` block, which would let go of all', async () => {
  const values = { id: 'p', name: 'p' }
  const changes = [
    destroy('vault_policy.x["a"]', values, {}, 'delete_because_each_key'),
    keep('vault_policy.x["b"]', values),
  ]
  expect(await said(changes)).toEqual([expect.stringContaining('terraform state rm')])
  expect(await said(changes)).toEqual([expect.not.stringContaining('removed {')])
})
