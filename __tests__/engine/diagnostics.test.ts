import * as fc from 'fast-check'
import { documentIn, fromEvents } from '../../src/engine/diagnostics'
import { engineEnvironment } from '../../src/engine/programs'

test('a document is found whatever hooks print around it', async () => {
  const noise = fc
    .array(fc.constantFrom('hello', '{', '}', '\n', '\r\n', '{"a": 1}'))
    .map((parts) => parts.join(''))
  await fc.assert(
    fc.property(
      noise,
      fc.jsonValue(),
      fc.constantFrom(0, 2),
      noise,
      (before, value, indent, after) => {
        const document = JSON.stringify({ version: value }, null, indent)
        expect(documentIn(`${before}${document}\n${after}`, 'version').trim()).toBe(document)
      },
    ),
    { seed: 1 },
  )
})

const event = (level, summary, address) => {
  const range = { filename: 'main.tf', start: { line: 3 } }
  return JSON.stringify({
    '@level': level,
    diagnostic: { summary, detail: 'Why.', address, range },
  })
}

test('a warning is told once for its line, and an error that is cut off still counts', () => {
  const output = [
    event('warn', 'Old', 'a.b[0]'),
    event('warn', 'Old', 'a.b[1]'),
    event('error', 'Bad').slice(0, 40),
  ].join('\r\n')
  expect(fromEvents(output, 'warn', (file) => `app/${file}`)).toEqual([
    { summary: 'Old', detail: 'With a.b[0].\nWhy.', place: { file: 'app/main.tf', line: 3 } },
  ])
  expect(fromEvents(output, 'error', String)).toHaveLength(1)
})

test("the engine gets the user's own STATE_ variables, and no input", () => {
  const env = engineEnvironment({ STATE_BUCKET: 'ours', INPUT_TOKEN: 'x' }, undefined)
  expect([env.STATE_BUCKET, env.INPUT_TOKEN]).toEqual(['ours', undefined])
})
