// The work that hiding spares itself must not change what is hidden.
import * as fc from 'fast-check'
import { sameJson } from '../../src/plan/json'
import { Concealer } from '../../src/secrets/conceal'
import { numbering } from '../../src/secrets/numbering'
import { Secrets } from '../../src/secrets/secrets'

const seeded = { seed: 1, numRuns: 200 }

test('a text that was searched before a secret was known is searched again', () => {
  const secrets = new Secrets()
  expect(secrets.scrub('use plum-orchard')).toBe('use plum-orchard')
  secrets.declare('plum-orchard')
  expect(secrets.scrub('use plum-orchard')).toBe('use (sensitive value)')
})

test('of several generated words, only the token is hidden', () => {
  const word = 'a1B2c3D4e5F6g7H8i9J0k1L2m3N'
  const token = ['dckr', 'pat', word.toLowerCase()].join('_')
  expect(new Secrets().scrub(`x${word}/${token}/y${word}`)).toBe(
    `x${word}/(sensitive value)/y${word}`,
  )
})

test('a value that is spelled in little room starts as the whole of it does', async () => {
  const concealer = new Concealer(new Secrets(), true)
  const property = fc.property(fc.jsonValue(), fc.nat(40), (value, room) => {
    const { after } = concealer.sides({ action: 'create', after: { value } })
    expect(after.toString(room).slice(0, room + 1)).toBe(String(after).slice(0, room + 1))
  })
  await fc.assert(property, seeded)
})

test('two values have one number only if they are equal', async () => {
  const numberOf = numbering()
  const leaf = fc.constantFrom(1, '1', true, 'true', '[1]', '', [], {})
  const map = fc.dictionary(fc.constantFrom('a', 'b'), leaf)
  const value = fc.oneof(leaf, map, fc.array(leaf, { maxLength: 2 }))
  const property = fc.property(value, value, (a, b) => {
    expect(numberOf(a) === numberOf(b)).toBe(sameJson(a, b))
  })
  await fc.assert(property, seeded)
  expect(numberOf({ a: 1, b: 2, c: null })).toBe(numberOf({ b: 2, a: 1 }))
})
