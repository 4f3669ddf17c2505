import { toJson } from '../../src/report/json'
import { create, destroy, factsOf, judged, planOf } from '../support/plans'

const SECRET = 'Kx7Qm2Vz9Lp4Tw8R'
const sensitive = (value) => ({
  variables: { login: { value } },
  configuration: { root_module: { variables: { login: { sensitive: true } } } },
})
const alarm = (key) => destroy(`terraform_data.alarm["${key}"]`, {}, {}, 'delete_because_each_key')
const rename = (from, to) => [
  destroy(from, { id: 'logs', bucket: 'logs' }),
  create(to, { bucket: 'logs' }),
]

test.each(['postgres', SECRET])('`protect` sees the true key %s', async (key) => {
  const facts = await factsOf(planOf([alarm(key)], sensitive(key)))
  const report = judged(facts, { policy: { protect: `terraform_data.alarm["${key}"]` } })
  expect([judged(facts).verdict, report.verdict]).toEqual(['pass', 'fail'])
  expect(toJson(report) + JSON.stringify(facts)).not.toContain(SECRET)
})

test('a name or a folder that spells the secret stays as it is in the fix', async () => {
  const changes = [alarm(SECRET), ...rename(`aws_s3_bucket.${SECRET}`, 'aws_s3_bucket.main')]
  const { fixes } = await factsOf(planOf(changes, sensitive(SECRET)), { directory: SECRET })
  expect(fixes).toMatchObject([
    { file: `${SECRET}/moved.tf`, blocks: [{ from: `aws_s3_bucket.${SECRET}` }] },
  ])
})

test('no block is offered that would have to spell a secret key', async () => {
  const changes = rename('aws_s3_bucket.logs', `aws_s3_bucket.logs["${SECRET}"]`)
  const facts = await factsOf(planOf(changes, sensitive(SECRET)))
  expect([facts.fixes, facts.moves.length, judged(facts).verdict]).toEqual([[], 1, 'fail'])
  expect(JSON.stringify(facts)).not.toContain(SECRET)
})
