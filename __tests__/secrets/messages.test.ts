// The engine's errors can quote any value, and a plan that fails marks none.
import { Secrets } from '../../src/secrets/secrets'

const stateFile = (type, attributes, marks = []) => ({
  version: 4,
  resources: [{ type, instances: [{ attributes, sensitive_attributes: marks }] }],
})
const attribute = (value) => ({ type: 'get_attr', value })
const index = (value) => ({ type: 'index', value: { value, type: typeof value } })
const shownModule = (values, sensitive_values) => ({
  root_module: { child_modules: [{ resources: [{ type: 'a_x', values, sensitive_values }] }] },
})

function scrubbed(state, message, showValues = true) {
  const secrets = new Secrets()
  secrets.learnFromState(JSON.stringify(state))
  return secrets.scrubMessage(message, showValues)
}

const W = 'CANARY-two'

test.each([
  ['a marked path', stateFile('a_x', { a: [{ b: W }] }, [[attribute('a'), index(0), index('b')]])],
  ['a password that an old engine did not mark', stateFile('random_password', { result: W })],
  ['a secret store', stateFile('vault_generic_secret', { data: { any: W } })],
  ['a SecureString', stateFile('aws_ssm_parameter', { type: 'SecureString', value: W })],
  ['a name inside a document', stateFile('a_x', { a: JSON.stringify({ password: W }) })],
  ['a sensitive output', { outputs: { o: { value: W, sensitive: true } } }],
  ['what show prints', { values: shownModule({ a: W }, { a: true }) }],
  ["a failed plan's state", { prior_state: { values: shownModule({ a: W }, { a: true }) } }],
  [
    "a failed plan's change",
    { resource_changes: [{ change: { after: { a: W }, after_sensitive: { a: true } } }] },
  ],
  [
    "a failed plan's variable",
    {
      variables: { v: { value: W } },
      configuration: { root_module: { variables: { v: { sensitive: true } } } },
    },
  ],
])('a message loses the secret in %s', (_, state) => {
  expect(scrubbed(state, `+ connect ${W} now`)).toBe('+ connect (sensitive value) now')
})

test('the plain values of a state stay', () => {
  const state = stateFile('aws_ssm_parameter', { type: 'String', value: 'orders' }, [
    [attribute('value')],
  ])
  expect(scrubbed(state, 'no table orders')).toBe('no table orders')
})

test('a passphrase is found where the engine wraps its line', () => {
  const state = stateFile('a_x', { passphrase: 'correct horse staple' })
  expect(scrubbed(state, 'got correct\nhorse staple here')).toBe('got (sensitive value) here')
})

test('where values are not shown, neither is a generated word that no state has', () => {
  const message = 'subnet-0a1b2c3d refused "x7Qm2Vz9Lp4"'
  expect(scrubbed({}, message)).toBe(message)
  expect(scrubbed({}, message, false)).toBe('subnet-0a1b2c3d refused "(sensitive value)"')
})

test('a state that is cut off is an error that quotes none of it', () => {
  expect(() => new Secrets().learnFromState('{"password": "CANARY')).toThrow(
    /^The state is not valid JSON\.$/,
  )
})
