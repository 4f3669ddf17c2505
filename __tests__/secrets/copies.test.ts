// A marked value is hidden where it turns up without its mark, unless it is too common to be a copy.
import { Secrets } from '../../src/secrets/secrets'
import { change, create, destroy, update } from '../support/plans'
import { base64, everyView, gzip, mime, sensitiveVariable, sidesOf } from './shown'

const marked = (address, values, mask) =>
  change(address, ['no-op'], values, values, { before_sensitive: mask, after_sensitive: mask })
const parameter = (name, value, type = 'String') =>
  marked('aws_ssm_parameter.p', { name, type, value }, { value: true })
const bothSides = (...args) =>
  Object.values(sidesOf(...args))
    .map(everyView)
    .join('\n')

describe('a value that a provider marks whatever it is', () => {
  test.each(['prod', '2', 'true', '5432', 'orders', 'us-east-1', 'orders-db', 'vpc-0a1b2c3d'])(
    'the plain parameter %j is hidden in its place only',
    (value) => {
      const user = create('a_x.b', { same: value, longer: `app-${value}-1` })
      // The mark passes on to an attribute that uses the parameter.
      const passedOn = marked('a_x.c', { v: value }, { v: true })
      expect(bothSides([parameter('/app/x', value), passedOn, user])).not.toContain('sensitive')
      expect(bothSides([parameter('/app/x', value)])).toContain('value = (sensitive value)')
    },
  )

  test.each([
    ['a SecureString', parameter('/app/x', 'CANARY-two', 'SecureString')],
    ['a plain one named as a secret', parameter('/app/db_password', 'CANARY-two')],
    ['a plain one that looks generated', parameter('/app/x', 'CANARY7x2Qm9Vz4')],
  ])('%s is hidden everywhere', (_, source) => {
    const user = create('a_x.b', { command: `run ${source.change.after.value}` })
    expect(bothSides([source, user])).not.toContain('CANARY')
  })
})

describe('a marked document', () => {
  const login = { host: 'db.example.com', port: 5432, engine: 'postgres', other: 'CANARY-two' }
  const source = marked('a_x.source', { v: JSON.stringify(login) }, { v: true })

  test('hides its secret elsewhere, and not the settings beside it', () => {
    expect(String(sidesOf([source, create('a_x.b', login)]).after)).toBe(
      '{ host = "db.example.com", port = 5432, engine = "postgres", other = (sensitive value), id = (known after apply) }',
    )
  })

  test("is hidden to its last word in the same resource's copy, as in Helm's metadata", () => {
    const release = {
      name: 'app',
      values: ['"name": "app"\n"license": "canary"\n"seats": 17\n'],
      metadata: { revision: 3, values: '{"license":"canary","name":"app","seats":17}' },
    }
    const output = bothSides([
      destroy('helm_release.a', release, { before_sensitive: { values: [true] } }),
    ])
    expect(output).not.toMatch(/canary|17/)
    expect(output).toContain(
      '{ name = "app", values = [(sensitive value)], metadata = { revision = 3',
    )
  })
})

test('a common word is hidden where its own resource repeats it', () => {
  const values = { input: 'prod', output: 'prod' }
  expect(bothSides([marked('terraform_data.a', values, { input: true })])).not.toContain('prod')
})

describe('a sensitive variable', () => {
  const script = (note, word) => `#!/bin/sh\n# ${note}\nagent join ${word} --now\n`

  test.each([
    ['base64', base64],
    ['gzipped MIME', (text) => gzip(mime(text))],
    [
      'a gzipped file inside cloud-config',
      (text) => gzip(`write_files:\n- content: ${gzip(text)}\n`),
    ],
  ])('is hidden inside %s, with its earlier value', (_, pack) => {
    const [before, after] = [script('v1', 'CANARY-old'), script('v2', 'CANARY-new')].map(pack)
    const edit = update('a_x.b', { user_data: before }, { user_data: after })
    const output = bothSides([edit], sensitiveVariable('CANARY-new'))
    expect(output).not.toContain('CANARY')
    for (const blob of [before, after]) expect(output).not.toContain(blob.slice(20, 60))
    expect(output).toMatch(/# v1[^]*agent join \(sensitive value\) --now[^]*# v2/)
  })

  test.each(['CANARY #cut', 'x: CANARY', 'CANARY\nmore: CANARY'])(
    'is hidden where YAML would cut %j in two',
    (secret) => {
      const user = create('a_x.b', { values: `a: 1\nlist:\n- ${secret}\n` })
      expect(bothSides([user], sensitiveVariable(secret))).not.toContain('CANARY')
    },
  )

  test('is hidden inside a packed word of a message', () => {
    const secrets = new Secrets()
    secrets.declare('CANARY-two')
    expect(secrets.scrub(`bad value ${gzip('join CANARY-two')} here`)).toBe(
      'bad value (sensitive value) here',
    )
  })
})

test('what a marked value takes the place of is hidden too', () => {
  const source = marked('a_x.source', { v: '#!/bin/sh\njoin new-word\n' }, { v: true })
  const [before, after] = ['CANARY', 'new-word'].map((word) =>
    gzip(mime(`#!/bin/sh\njoin ${word}\n`)),
  )
  expect(bothSides([source, update('a_x.b', { a: before }, { a: after })])).not.toMatch(
    /CANARY|new-word/,
  )
})

describe('an instance key', () => {
  const keyAfter = (value, key) => {
    const secrets = new Secrets()
    secrets.declare(value)
    return secrets.scrubKey(key)
  }

  test.each([
    [{ username: 'postgres', password: 'Zq8rT2mVx9LpW4' }, 'postgres'],
    [{ password: 'postgres' }, 'postgres'],
    [{ database: 'orders-prod' }, 'orders-prod'],
    ['subnet-0a1b2c3d', 'subnet-0a1b2c3d'],
    [[], '3f9a1c7e5b2d3f9a1c7e5b2d3f9a1c7e5b2d3f9a'],
  ])('stays where %j has only its word', (value, key) => {
    expect(keyAfter(value, key)).toBe(key)
  })

  test.each([
    ['CANARY7x2Qm9Vz4', 'app-CANARY7x2Qm9Vz4'],
    [{ password: 'CANARY-two' }, 'CANARY-two'],
    [[], 'postgres://app:CANARY@db/app'],
    [[], ['ghp', 'CANARY'.repeat(6)].join('_')],
  ])('is hidden where %j makes it a secret', (value, key) => {
    expect(keyAfter(value, key)).toMatch(/^(?!.*CANARY).*\(sensitive \w{4}\)/)
  })
})
