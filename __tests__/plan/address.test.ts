import * as fc from 'fast-check'
import { formatSteps, parseAddress, quote } from '../../src/plan/address'
import { loadHclParser, parseExpression } from '../../src/hcl/parse'
import { hostileText } from '../support/arbitraries'

const name = fc
  .stringMatching(/^[a-z_][\w-]{0,8}$/)
  .filter((word) => !['data', 'module', 'ephemeral'].includes(word))
const key = fc.oneof(fc.constant(undefined), fc.nat(), hostileText)
const step = (first) =>
  fc.record({ block: fc.tuple(first, name).map((parts) => parts.join('.')), key })

test('any address round-trips', async () => {
  const address = fc
    .tuple(fc.array(step(fc.constant('module')), { maxLength: 3 }), step(name))
    .map(([modules, resource]) => [...modules, resource])
  await fc.assert(
    fc.property(address, (steps) => expect(parseAddress(formatSteps(steps))).toEqual(steps)),
    { numRuns: 500 },
  )
})

test('any key stays one string in HCL', async () => {
  await loadHclParser()
  await fc.assert(
    fc.property(hostileText, (text) =>
      expect(parseExpression(quote(text))).toEqual({ kind: 'literal', value: text }),
    ),
    { numRuns: 500 },
  )
})

test('keys are escaped as Terraform writes them', () => {
  expect(quote('a"\\\n${x}%{y}\u0001é🚀')).toBe('"a\\"\\\\\\n$${x}%%{y}\\u0001é🚀"')
  expect(parseAddress('a.b["0"]')).not.toEqual(parseAddress('a.b[0]'))
})
