import { parseSettings } from '../../src/config/parse'
import { repository } from '../support/folders'
import { destroy, planFile, replace, update } from '../support/plans'
import { reviewed } from '../support/review'
import { findingsOf, saidBy } from './support'

test.each([
  ['aws_security_group_rule', 'cidr_blocks', ['a'], ['a', 'b'], 'notice'],
  ['aws_security_group_rule', 'to_port', 80, 81, 'notice'],
  ['google_folder_iam_member', 'role', 'a', 'b', 'notice'],
  ['postgresql_grant', 'objects', ['a'], ['a', 'b'], 'notice'],
  ['aws_security_group_rule', 'cidr_blocks', ['a', 'b'], ['a'], 'error'],
  ['aws_security_group_rule', 'security_group_id', 'a', 'b', 'error'],
  ['google_folder_iam_member', 'member', 'a', 'b', 'error'],
  ['postgresql_grant', 'objects', [], ['a'], 'error'],
  ['aws_volume_attachment', 'device_name', 'a', 'b', 'error'],
  ['acme_firewall_rule', 'to_port', 80, 81, 'error'],
])('replacing %s for %s from %j to %j is a %s', async (type, name, from, to, severity) => {
  const changes = [replace(`${type}.x`, { [name]: from }, { [name]: to }, [[name]])]
  expect(await saidBy('unexpected-replace', changes)).toEqual([
    expect.stringMatching(new RegExp(`^${severity}`)),
  ])
})

test('the `allow` entry that a replacement offers lets it through', async () => {
  const changes = [replace('module.a["k"].acme_job.x[0]', { n: 1 }, { n: 2 }, [['n']])]
  const [{ says }] = await findingsOf(changes)
  const [, entry] = /`(\{ match: .*\})`/.exec(says)
  const { policy } = parseSettings(`policy:\n  allow:\n    - ${entry}\n`, 'planward.yml')
  expect(await findingsOf(changes, { policy })).toMatchObject([{ blocks: false }])
})

test.each([
  ['aws_s3_bucket', { force_destroy: true }, 'every object, since force_destroy is on'],
  ['azurerm_resource_group', {}, 'everything in the resource group'],
  ['postgresql_database', {}, 'every table'],
  ['vault_mount', {}, 'every secret in the mount'],
  ['aws_cloudwatch_log_group', { skip_destroy: true }, undefined],
  ['aws_iam_user', {}, undefined],
  ['random_id', {}, undefined],
])('what is lost with %s', async (type, values, lostWith) => {
  const [{ losses, says }] = await findingsOf([destroy(`${type}.x`, values)])
  expect([losses[0].lostWith, says.includes('holds data')]).toEqual([lostWith, !!lostWith])
})

test.each([
  ['a value that the change edits as well', { size: 1 }, { size: 2 }, { size: 3 }, 1],
  ['an added item, as the change adds another', { ips: [1] }, { ips: [1, 2] }, { ips: [1, 3] }, 1],
  ['an added item that the change keeps', { ips: [1] }, { ips: [1, 2] }, { ips: [1, 2, 3] }, 0],
  [
    'a tag',
    { tags: {}, tags_all: {} },
    { tags: { a: '1' }, tags_all: { a: '1' } },
    { tags: {} },
    1,
  ],
])('drift of %s', async (_, stored, real, planned, findings) => {
  const drift = [update('aws_s3_bucket.x', stored, real)]
  const said = await saidBy('drift-revert', [update('aws_s3_bucket.x', real, planned)], { drift })
  expect(said).toEqual(Array(findings).fill(expect.not.stringContaining('holds data')))
})

test('a setting that makes a later destroy final is a warning', async () => {
  const window = (recovery_window_in_days) => ({ recovery_window_in_days })
  const to = (days) =>
    saidBy('protection-removed', [update('aws_secretsmanager_secret.x', window(30), window(days))])
  expect([(await to(0)).length, (await to(7)).length]).toEqual([1, 0])
})

test.each([
  ['another action is bumped', 'checkout@v5 # v5.0.0', 'checkout@0a1b2c # v6.0.1', []],
  ['another action is swapped', 'actions/checkout', 'other/checkout', ['gate-changed warning']],
  ['planward is bumped', 'planward@v1', 'planward@v2', ['gate-changed warning']],
])('in the workflow, %s', async (_, from, to, rules) => {
  const steps = 'steps:\n  - uses: actions/checkout@v5 # v5.0.0\n  - uses: acme/planward@v1\n'
  const workflow = (content) => ({ '.github/workflows/review.yml': content })
  const root = repository(workflow(steps), workflow(steps.replace(from, to)))
  const review = await reviewed(root, ['--plan', planFile([]), '--base', 'main'])
  expect(review.rules).toEqual(rules)
})
