import * as fc from 'fast-check'
import { addressOf, mayBeSame } from '../../src/facts/readers/addresses'
import { quote, toHcl } from '../../src/facts/readers/hcl'
import { evaluate, NOTHING_KNOWN } from '../../src/hcl/evaluate'
import { loadHclParser, parseExpression } from '../../src/hcl/parse'
import { Unknown } from '../../src/hcl/values'

beforeAll(loadHclParser)

test("any text in an output stays text in the reader's code", async () => {
  const piece = fc.oneof(
    fc.constantFrom('${', '$${', '%{', '"', '\\', '\n', '}', '😀'),
    fc.string(),
  )
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(evaluate(parseExpression(quote(pieces.join(''))), NOTHING_KNOWN)).toBe(pieces.join(''))
    }),
    { seed: 1 },
  )
})

test('an output keeps its sets, and only its unknown parts are stood in for', () => {
  const type = ['object', { ids: ['list', 'string'], ports: ['set', 'number'], arn: 'string' }]
  const planned = {
    value: { ids: ['a', null], ports: [80] },
    unknown: { ids: [false, true], arn: true },
    type,
  }
  expect(toHcl(planned, () => 'later')).toBe(
    '{ "ids" = ["a", later], "ports" = toset([80]), "arn" = later }',
  )
})

const S3 = { bucket: 'b', key: 'core' }
const at = (type, settings, workspace = 'default', folder = '/repo/core') =>
  addressOf(type, settings, workspace, folder)

test.each([
  [true, at('s3', { ...S3, region: 'a', profile: null }), at('s3', S3)],
  [true, at('s3', S3, 'prod'), at('s3', { ...S3, key: 'env:/prod/core' })],
  [true, at('s3', S3), at('s3', { ...S3, key: new Unknown() })],
  [true, at('s3', S3), at('s3', new Unknown())],
  [true, at('gcs', { bucket: 'b', prefix: 'core' }), at('gcs', { bucket: 'b', prefix: 'core/' })],
  [
    true,
    at('local', {}, 'prod'),
    at(
      'local',
      { path: '../core/terraform.tfstate.d/prod/terraform.tfstate' },
      'default',
      '/repo/app',
    ),
  ],
  [
    true,
    at('cloud', { organization: 'o', workspaces: { tags: ['a'] } }, 'core'),
    at('remote', { organization: 'o', workspaces: { name: 'core' } }),
  ],
  [false, at('s3', S3, 'prod'), at('s3', S3, 'dev')],
  [false, at('s3', S3), at('s3', { bucket: new Unknown(), key: 'other' })],
  [false, at('s3', S3), at('gcs', { bucket: 'b', prefix: 'core' })],
  [false, at('local', {}), at('local', {}, 'default', '/repo/app')],
  [false, at('http', { address: 'a' }), at('http', { address: 'b' })],
])('that two states may be one is %s for %j and %j', (expected, own, read) => {
  expect(mayBeSame(own, read)).toBe(expected)
})
