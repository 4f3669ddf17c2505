import * as fc from 'fast-check'
import { durationIn } from '../../src/facts/remarks/amounts'
import { repository } from '../support/folders'
import { create, keep, replace, update } from '../support/plans'
import { at, findingsOf, saidBy } from './support'

const said = (changes, options = {}) => saidBy('data-loss', [changes].flat(), options)
const edit = (type, path, before, after, rest = {}) =>
  update(`${type}.x`, { ...rest, ...at(path, before) }, { ...rest, ...at(path, after) })

test.each([
  ['aws_cloudwatch_log_group', 'retention_in_days', 0, 14, 'log events older than 14 days'],
  ['aws_kinesis_stream', 'retention_period', 168, 36, 'records older than 36 hours'],
  ['aws_db_instance', 'backup_retention_period', 7, 0, 'automated backups, and keeps none'],
  ['aws_sqs_queue', 'message_retention_seconds', 1209600, null, 'older than 4 days'],
  ['aws_backup_plan', 'rule.lifecycle.delete_after', null, 35, 'older than 35 days'],
  ['google_pubsub_topic', 'message_retention_duration', '604800s', '86400s', 'older than 1 day'],
  ['google_spanner_database', 'version_retention_period', '7d', '90m', 'older than 90 minutes'],
  ['google_bigquery_table', 'expiration_time', 0, 1830297600000, 'the table on 2028-01-01'],
  ['azurerm_cosmosdb_sql_container', 'default_ttl', -1, 3600, 'items older than 1 hour'],
  ['azurerm_mssql_database', 'long_term_retention_policy.weekly_retention', 'P1M', 'PT0S', 'none'],
  ['vault_kv_secret_backend_v2', 'max_versions', 0, 3, 'beyond the newest 3'],
  [
    'google_firestore_database',
    'point_in_time_recovery_enablement',
    'X_ENABLED',
    'X_DISABLED',
    'off',
  ],
  ['azurerm_storage_account', 'blob_properties.versioning_enabled', true, false, 'versioning off'],
  ['aws_msk_configuration', 'server_properties', 'a=1', 'a=1\nlog.retention.hours = 6', '6 hours'],
  // The table lacks these.
  ['acme_cluster', 'backup.retention_days', 30, 7, 'older than 7 days'],
  ['acme_index', 'retention_days', 0, 7, 'older than 7 days'],
  ['acme_server', 'backups_enabled', true, false, 'backups off'],
  ['acme_bucket_versioning', 'status', 'Enabled', 'Suspended', 'versioning off'],
])(
  '%s: %s from %s to %s blocks, and the way back does not',
  async (type, path, from, to, words) => {
    expect(await said(edit(type, path, from, to))).toEqual([
      expect.stringMatching(new RegExp(`^error: .*${words}`)),
    ])
    expect(await said(edit(type, path, to, from))).toEqual([])
  },
)

test.each([
  ['google_storage_bucket', 'retention_policy.retention_period', '9000', '60'],
  ['aws_s3_bucket_object_lock_configuration', 'rule.default_retention.days', 30, 1],
  ['aws_secretsmanager_secret', 'recovery_window_in_days', 30, 7],
  ['aws_route53_record', 'ttl', 3600, 60],
  ['aws_db_instance', 'skip_final_snapshot', true, false],
  [
    'aws_lambda_function',
    'environment.variables',
    { retention_days: '9' },
    { retention_days: '1' },
  ],
  ['kubernetes_deployment_v1', 'spec.revision_history_limit', 10, 2],
  ['kubernetes_stateful_set_v1', 'spec.replicas', '3', '0'],
  ['acme_index', 'retention_days', null, 30],
  ['terraform_data', 'retention_days', 30, 7],
])('%s: %s deletes nothing', async (type, path, from, to) => {
  expect(await said(edit(type, path, from, to))).toEqual([])
})

test("a key of a map may have dots, as Kafka's settings have", async () => {
  const topic = (ms) => ({ config: { 'retention.ms': ms } })
  expect(await said(update('kafka_topic.x', topic('-1'), topic('3600000')))).toEqual([
    expect.stringContaining('older than 1 hour'),
  ])
})

test('each rule of a backup plan is compared with its namesake', async () => {
  const plan = (...days) => ({
    rule: days.map(([rule_name, delete_after]) => ({ rule_name, lifecycle: [{ delete_after }] })),
  })
  const before = plan(['daily', 35], ['yearly', 999])
  const to = (after) => said(update('aws_backup_plan.x', before, after))
  expect(await to(plan(['yearly', 999], ['daily', 35], ['hourly', 1]))).toEqual([])
  expect(await to(plan(['daily', 7], ['yearly', 999]))).toHaveLength(1)
  expect(await to(plan(['daily', 35]))).toHaveLength(1)
})

test('a part that is dropped in place is named, unless it holds nothing', async () => {
  const table = (names, rest = {}) => ({
    schema: JSON.stringify(names.map((name) => ({ name }))),
    ...rest,
  })
  const drop = (rest) =>
    update('google_bigquery_table.x', table(['a', 'b'], rest), table(['A'], rest))
  expect(await said(drop({}))).toEqual([expect.stringContaining('a column with its data: `b`')])
  expect(await said(drop(at('view.query', 'SELECT 1')))).toEqual([])
  const ddl = (sql) =>
    edit('google_spanner_database', 'ddl', ['CREATE TABLE t'], ['CREATE TABLE t', sql])
  expect(await said(ddl('ALTER TABLE t DROP COLUMN c'))).toHaveLength(1)
  expect(await said(ddl('DROP INDEX i'))).toEqual([])
})

describe('an expiry', () => {
  const bucket = (...conditions) => ({
    lifecycle_rule: conditions.map((one) => ({ action: [{ type: 'Delete' }], condition: [one] })),
  })
  const logs = { age: 30, matches_prefix: ['logs/'], with_state: 'ANY' }

  test.each([
    ['comes sooner', { ...logs, age: 7 }, 1],
    ['gains a prefix', { ...logs, matches_prefix: ['logs/', 'data/'] }, 1],
    ['loses its age', { ...logs, age: 0 }, 1],
    ['comes later', { ...logs, age: 90 }, 0],
    ['reaches less far', { ...logs, matches_prefix: ['logs/debug/'], with_state: 'ARCHIVED' }, 0],
  ])('that %s', async (_, next, findings) => {
    const change = update('google_storage_bucket.x', bucket(logs), bucket(next))
    expect(await said(change)).toHaveLength(findings)
  })

  test('that loses a tag of its filter reaches further', async () => {
    const tagged = (tags) => ({
      rule: [{ status: 'Enabled', expiration: [{ days: 9 }], ...at('filter.and.tags', tags) }],
    })
    const [narrow, wide] = [tagged({ a: '1', b: '2' }), tagged({ a: '1' })]
    expect(
      await said(update('aws_s3_bucket_lifecycle_configuration.x', narrow, wide)),
    ).toHaveLength(1)
    expect(await said(update('aws_s3_bucket_lifecycle_configuration.x', wide, narrow))).toEqual([])
  })

  const policy = (countNumber) => ({
    repository: 'app',
    policy: JSON.stringify({
      rules: [
        {
          action: { type: 'expire' },
          selection: { tagStatus: 'any', countType: 'imageCountMoreThan', countNumber },
        },
      ],
    }),
  })

  test('that is created blocks only on a store that exists', async () => {
    const expiry = create('aws_ecr_lifecycle_policy.x', policy(5))
    expect(await said(expiry)).toEqual([expect.stringContaining('images beyond the newest 5')])
    expect(await said([expiry, create('aws_ecr_repository.x', { name: 'app' })])).toEqual([])
  })

  test('that is replaced is compared with the old one', async () => {
    const to = (count) =>
      replace('aws_ecr_lifecycle_policy.x', policy(20), policy(count), [['policy']])
    expect([(await said(to(5))).length, (await said(to(50))).length]).toEqual([1, 0])
  })

  test("that moves out of the bucket's own block changes nothing", async () => {
    const expiration = [{ days: 30 }]
    const changes = [
      keep('aws_s3_bucket.x', { bucket: 'b', lifecycle_rule: [{ enabled: true, expiration }] }),
      create('aws_s3_bucket_lifecycle_configuration.x', {
        bucket: 'b',
        rule: [{ status: 'Enabled', expiration }],
      }),
    ]
    expect(await said(changes)).toEqual([])
  })
})

test('a new setting is compared with what its parent shows', async () => {
  const suspend = (enabled) => [
    keep('aws_s3_bucket.x', { bucket: 'b', versioning: [{ enabled }] }),
    create('aws_s3_bucket_versioning.x', {
      bucket: 'b',
      ...at('versioning_configuration.status', 'Suspended'),
    }),
  ]
  expect([(await said(suspend(true))).length, (await said(suspend(false))).length]).toEqual([1, 0])
})

test('a retention that is not known until apply is a warning, unless it is only computed', async () => {
  const waiting = { after_unknown: { retention_period: true } }
  const change = update(
    'aws_kinesis_stream.x',
    { name: 'a', retention_period: 48 },
    { name: 'a' },
    waiting,
  )
  const given = (body) => {
    const files = { 'main.tf': `resource "aws_kinesis_stream" "x" {\n${body}\n}\n` }
    return said(change, { root: repository(files, { 'README.md': '' }) })
  }
  expect(await given('retention_period = var.hours')).toEqual([expect.stringMatching(/^warning/)])
  expect(await given('')).toEqual([])
})

describe('the values of a finding', () => {
  const to = (days, inner = {}) => [
    update(
      'aws_cloudwatch_log_group.x',
      { retention_in_days: 0 },
      { retention_in_days: days },
      inner,
    ),
  ]
  const idOf = async (...args) => (await findingsOf(...args))[0].id

  test('are part of its id, whether they are shown or not', async () => {
    expect(await idOf(to(14))).not.toBe(await idOf(to(7)))
    expect(await idOf(to(14), { showValues: false })).toBe(await idOf(to(14)))
    expect(await said(to(14), { showValues: false })).toEqual([expect.not.stringContaining('14')])
  })

  test('are neither shown nor digested if they are secret', async () => {
    const marked = { after_sensitive: { retention_in_days: true } }
    expect(await said(to(731, marked))).toEqual([expect.not.stringContaining('731')])
    expect(await idOf(to(731, marked))).toBe(await idOf(to(545, marked)))
  })
})

test('a duration means the same in every spelling', async () => {
  const upTo = (max) => fc.integer({ min: 0, max })
  await fc.assert(
    fc.property(upTo(999), upTo(23), upTo(59), (days, hours, minutes) => {
      const seconds = ((days * 24 + hours) * 60 + minutes) * 60
      const spellings = [
        `${seconds}s`,
        `${days}d${hours}h${minutes}m`,
        `P${days}DT${hours}H${minutes}M`,
      ]
      expect(spellings.map(durationIn)).toEqual([seconds, seconds, seconds])
    }),
    { seed: 13 },
  )
})
