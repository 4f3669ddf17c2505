import { repository } from '../support/folders'
import { change, create, destroy, keep, update } from '../support/plans'
import { at, saidBy } from './support'

const rule = (port, ...cidr_blocks) => ({
  protocol: 'tcp',
  from_port: port,
  to_port: port,
  cidr_blocks,
})
const group = (...ingress) => ({ id: 'sg-1', name: 'db', ingress })
const policy = (...Statement) => JSON.stringify({ Statement })
const allow = (Action, rest = {}) => ({ Effect: 'Allow', Action, Resource: '*', ...rest })

describe('access-removed', () => {
  const said = (changes, options = {}) => saidBy('access-removed', changes, options)
  const [office, vpn] = [rule(22, '10.1.0.0/16'), rule(22, '10.9.0.0/16')]
  const dropsVpn = update('aws_security_group.x', group(office, vpn), group(office))
  const blocksFor = (words) => [expect.stringMatching(new RegExp(`^error: .*${words}`, 's'))]

  test('an entry that the block declared may go', async () => {
    expect(await said([dropsVpn])).toEqual([])
  })

  test('an entry that was added outside is named', async () => {
    const drift = [update('aws_security_group.x', group(office), group(office, vpn))]
    expect(await said([dropsVpn], { drift })).toEqual(blocksFor('10.9.0.0/16'))
    expect(await said([dropsVpn], { drift, showValues: false })).toEqual(
      blocksFor('removes 1 entry'),
    )
  })

  test('an entry that another resource declares is named', async () => {
    const other = keep('aws_security_group_rule.vpn', {
      ...vpn,
      type: 'ingress',
      security_group_id: 'sg-1',
    })
    expect(await said([dropsVpn, other])).toEqual(blocksFor('10.9.0.0/16'))
  })

  test('no entry of an imported list was declared', async () => {
    const imported = change('aws_security_group.x', ['update'], group(office, vpn), group(office), {
      importing: { id: 'sg-1' },
    })
    expect(await said([imported])).toEqual(blocksFor('10.9.0.0/16'))
  })

  test('nor was any of a block that only now gains inline rules', async () => {
    const source = (body) => ({ 'main.tf': `resource "aws_security_group" "x" {\n${body}}\n` })
    const root = repository(source(''), source('  ingress {\n  }\n'))
    expect(await said([dropsVpn], { root })).toEqual(blocksFor('10.9.0.0/16'))
  })

  test('the base commit shows what was declared where the plan shows no drift', async () => {
    const source = (...members) => ({
      'main.tf': `resource "google_project_iam_binding" "x" {\n  members = ${JSON.stringify(members)}\n}\n`,
    })
    const binding = (...members) => ({ project: 'p', role: 'r', members })
    const changes = [update('google_project_iam_binding.x', binding('a', 'b'), binding('a', 'c'))]
    const from = (...members) =>
      said(changes, { root: repository(source(...members), source('a', 'c')) })
    expect(await from('a')).toEqual(blocksFor('`b: r`'))
    expect(await from('a', 'b')).toEqual([])
  })

  test('a list of members counts on a type that the table lacks', async () => {
    const team = (...members) => ({ id: 't', members })
    const drift = [update('acme_team.x', team('ann'), team('ann', 'bob'))]
    const changes = [update('acme_team.x', team('ann', 'bob'), team('ann', 'cy'))]
    expect(await said(changes, { drift })).toEqual(blocksFor('bob'))
  })

  test('a new binding blocks where the state shows whom it evicts, and else warns', async () => {
    const binding = create('google_pubsub_topic_iam_binding.x', {
      topic: 't',
      role: 'r',
      members: ['user:a'],
    })
    const member = (role) =>
      keep('google_pubsub_topic_iam_member.x', {
        topic: 'projects/p/topics/t',
        role,
        member: 'user:b',
      })
    expect(await said([binding, member('r')])).toEqual(blocksFor('user:b'))
    expect(await said([binding, member('other')])).toEqual([expect.stringMatching(/^warning/)])
    expect(await said([binding, create('google_pubsub_topic.x', { name: 't' })])).toEqual([])
  })

  test('a new whole policy blocks, unless the state shows that nothing is lost', async () => {
    const reader = allow('s3:GetObject', { Principal: { AWS: 'arn:aws:iam::1:role/reader' } })
    const made = (...statements) =>
      create('aws_s3_bucket_policy.x', { bucket: 'b', policy: policy(...statements) })
    const bucket = (text) => keep('aws_s3_bucket.x', { bucket: 'b', policy: text })
    expect(await said([made()])).toEqual(blocksFor('whole policy'))
    expect(await said([made(), bucket(policy(reader))])).toEqual(blocksFor('role/reader'))
    expect(await said([made(reader), bucket(policy(reader))])).toEqual([])
    expect(await said([made(), bucket('')])).toEqual([])
  })

  test('an exclusive list is compared with what its role shows', async () => {
    const role = keep('aws_iam_role.x', { name: 'app', managed_policy_arns: ['arn:a', 'arn:b'] })
    const only = (...policy_arns) =>
      create('aws_iam_role_policy_attachments_exclusive.x', { role_name: 'app', policy_arns })
    expect(await said([role, only('arn:a')])).toEqual(blocksFor('arn:b'))
    expect(await said([role, only('arn:a', 'arn:b')])).toEqual([])
  })

  test("a member's name that is secret is not shown", async () => {
    const marked = { before_sensitive: { username: true }, after_sensitive: { username: true } }
    const values = { team_id: '1', username: 'mo' }
    const changes = [
      change('github_team_membership.x', ['no-op'], values, values, marked),
      create('github_team_members.x', { team_id: '1', members: [] }),
    ]
    expect(await said(changes)).toEqual(blocksFor('removes 1 entry'))
  })
})

describe('access-widened', () => {
  const said = (...changes) => saidBy('access-widened', changes)
  const ssh = rule(22, '0.0.0.0/0')
  const anyone = { Principal: '*' }
  const fromTopic = { ...anyone, Condition: { ArnEquals: { 'aws:SourceArn': 'arn:topic' } } }

  test.each([
    ['aws_security_group', 'ingress', [rule(22, '10.0.0.0/8')], [ssh], 'opens SSH to everyone'],
    ['aws_db_instance', 'publicly_accessible', false, true, 'everyone'],
    ['aws_s3_bucket_public_access_block', 'block_public_policy', true, false, 'everyone'],
    [
      'aws_eks_cluster',
      'vpc_config.public_access_cidrs',
      ['1.2.3.4/32'],
      ['0.0.0.0/0'],
      'everyone',
    ],
    ['aws_iam_policy', 'policy', policy(allow('s3:GetObject')), policy(allow('s3:*')), 's3:\\*'],
    [
      'aws_sqs_queue_policy',
      'policy',
      policy(allow('a:B', fromTopic)),
      policy(allow('a:B', anyone)),
      'everyone',
    ],
    ['google_storage_bucket_iam_binding', 'members', ['user:a'], ['allUsers'], 'everyone'],
    ['azurerm_storage_container', 'container_access_type', 'private', 'blob', 'everyone'],
    ['kubernetes_role_v1', 'rule.verbs', ['get'], ['*'], 'wildcard'],
    ['vault_policy', 'policy', 'path "a/*" {}', 'path "*" {}', 'wildcard'],
    ['github_repository', 'visibility', 'private', 'public', 'everyone'],
    ['acme_database', 'allowed_ips', [], ['0.0.0.0/0'], 'everyone'],
  ])('%s: %s warns, and the way back does not', async (type, path, from, to, words) => {
    expect(await said(update(`${type}.x`, at(path, from), at(path, to)))).toEqual([
      expect.stringMatching(new RegExp(`^warning: .*${words}`)),
    ])
    expect(await said(update(`${type}.x`, at(path, to), at(path, from)))).toEqual([])
  })

  test.each([
    ['aws_security_group', 'ingress', [ssh], [rule(80, '10.0.0.0/8'), ssh]],
    ['aws_security_group', 'egress', [], [ssh]],
    ['aws_route', 'destination_cidr_block', '10.0.0.0/8', '0.0.0.0/0'],
    ['aws_iam_policy', 'policy', policy(allow('s3:*')), policy(allow(['s3:*', 'ec2:Describe*']))],
    [
      'aws_s3_bucket_policy',
      'policy',
      policy(),
      policy({ ...allow('s3:*', anyone), Effect: 'Deny' }),
    ],
    ['aws_sqs_queue_policy', 'policy', policy(), policy(allow('sqs:SendMessage', fromTopic))],
  ])('%s: this edit of %s opens nothing', async (type, path, from, to) => {
    expect(await said(update(`${type}.x`, at(path, from), at(path, to)))).toEqual([])
  })

  test('what is all new is told only for the gravest', async () => {
    expect(await said(create('aws_security_group.x', group(rule(443, '0.0.0.0/0'))))).toEqual([])
    expect(await said(create('aws_security_group.x', group(ssh)))).toHaveLength(1)
  })

  test('a new rule opens an existing group, unless it only takes the place of an old one', async () => {
    const values = { ...rule(443, '0.0.0.0/0'), type: 'ingress', security_group_id: 'sg-1' }
    const made = create('aws_security_group_rule.new', values)
    expect(await said(made)).toEqual([expect.stringContaining('opens port 443 to everyone')])
    expect(await said(made, destroy('aws_security_group_rule.old', values))).toEqual([])
  })
})
