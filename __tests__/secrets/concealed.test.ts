import { inspect } from 'node:util'
import * as fc from 'fast-check'
import { dump } from 'js-yaml'
import { decode, Decoding } from '../../src/secrets/decode'
import { SecretSet } from '../../src/secrets/secret-set'
import { merged, showSpans } from '../../src/secrets/spans'
import { hostileText } from '../support/arbitraries'
import { create, update } from '../support/plans'
import { base64, everyView, gzip, mime, sidesOf } from './shown'

const shapeOf = (value) => sidesOf([create('a_x.b', { value })]).after.child('value').shape

describe('a concealed value', () => {
  test.each([true, false])('can be compared and not read, with show-values %s', (showValues) => {
    const values = (other) => ({ same: 'CANARY', other: { deep: other } })
    const edit = update('a_x.b', values('CANARY 1'), values('CANARY 2'), {
      before_sensitive: { same: true, other: true },
    })
    const { before, after } = sidesOf([edit], {}, { showValues })
    expect(before.child('same').equals(after.child('same'))).toBe(true)
    expect(before.child('same').id).toBe(after.child('same').id)
    expect(before.child('other').equals(after.child('other'))).toBe(false)
    expect(before.child('other').id).not.toBe(after.child('other').id)
    const deep = after.child('other').child('deep')
    const views = [everyView(after), everyView(deep), JSON.stringify(after), inspect(after)]
    expect(views.join()).not.toContain('CANARY')
  })

  test('shows no part of a string where values are off', () => {
    const values = { a: '{"CANARY":1}', b: 'CANARY: 1\nc: 2', c: 17, d: [true] }
    expect(String(sidesOf([update('a_x.b', {}, values)], {}, { showValues: false }).after)).toBe(
      '{ a = (hidden), b = (hidden), c = (hidden), d = [(hidden)] }',
    )
  })

  test('tells lines apart that differ only in a secret', () => {
    const [one, other] = ['one', 'other'].map((word) => ({ a: `#!/bin/sh\nPASSWORD=${word}\n` }))
    const { before, after } = sidesOf([update('a_x.b', one, other)])
    const [old, next] = [before, after].map((side) => side.child('a').lines)
    expect(old.map((line) => line.text)).toEqual(next.map((line) => line.text))
    expect(old.map((line, at) => line.id === next[at].id)).toEqual([true, false])
  })

  test('cannot be forged by the text of a plan', () => {
    for (const text of ['(known after apply)', '\ue004', '\ue0010\ue003']) {
      expect(shapeOf(text)).toEqual({ kind: 'string', text })
    }
  })
})

describe('decoding', () => {
  test('gives back what was encoded', async () => {
    const leaf = fc.oneof(hostileText, fc.integer(), fc.boolean(), fc.constantFrom('1.10', '0123'))
    const document = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.oneof(leaf, fc.array(leaf)), {
      minKeys: 1,
    })
    await fc.assert(
      fc.property(document, (content) => {
        const json = JSON.stringify(content)
        expect(decode(json)).toEqual({ format: 'json', content })
        expect(decode(dump(content))).toEqual({ format: 'yaml', content })
        expect(decode(gzip(json))).toEqual({ format: 'gzip', content: json })
        expect(decode(mime(json)).content).toEqual([{ content_type: 'text/plain', content: json }])
      }),
    )
  })

  test('keeps the digits of YAML as they were written', () => {
    expect(decode('a: 1.10\nb: 0123\nc: 2\n').content).toEqual({ a: '1.10', b: '0123', c: 2 })
  })

  test.each([
    '#!/bin/sh\necho: hello\n',
    'Note: this is\nprose: of a kind: not YAML\n',
    'a: &a [1, 1]\nb: [*a, *a]\n',
    'production-database-primary',
    base64('one-word-that-is-an-id'),
  ])('leaves %j as text', (text) => {
    expect(decode(text)).toBeUndefined()
  })

  test('hides gzip that is too large to search, or broken', () => {
    for (const packed of [gzip('a '.repeat(2e6)), gzip('a script '.repeat(9)).slice(0, -12)]) {
      expect(shapeOf(packed)).toEqual({ kind: 'hidden', why: 'secret' })
    }
  })

  test('unpacks no more than it is allowed in all', () => {
    const [packed, decoding] = [gzip('a '.repeat(300)), new Decoding(1000)]
    const formats = [1, 2, 3].map(() => decode(packed, decoding)?.format)
    expect(formats).toEqual(['gzip', undefined, undefined])
  })
})

test('a set finds each of its secrets wherever a plain search does', async () => {
  const letters = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength })
  await fc.assert(
    fc.property(fc.array(letters(8, 11), { maxLength: 40 }), letters(30, 80), (secrets, text) => {
      const set = new SecretSet()
      for (const secret of secrets) set.add(secret)
      const isCovered = (at) =>
        secrets.some((secret) =>
          text.slice(Math.max(0, at - secret.length + 1), at + secret.length).includes(secret),
        )
      const expected = [...text].map((letter, at) => (isCovered(at) ? '#' : letter)).join('')
      expect(showSpans(text, merged(set.find(text)), (found) => '#'.repeat(found.length))).toBe(
        expected,
      )
    }),
  )
})
