import * as fc from 'fast-check'
import { evaluate, NOTHING_KNOWN } from '../../src/hcl/evaluate'
import { loadHclParser, parseExpression, parseHcl } from '../../src/hcl/parse'
import { Unknown } from '../../src/hcl/values'

beforeAll(loadHclParser)

const valueOf = (text) => evaluate(parseExpression(text), NOTHING_KNOWN)

const DECOYS = `/* resource "x" "comment" {
} */
resource x "a\\"b" { one = "}" }
locals {
  text = <<-EOT
}
resource "x" "heredoc" {
  EOT
  nested = "\${replace("{", "#", "}")} $\${ //" # }
  list = [ // ]
    1,
  ]
}
module /* { */ "last" {}
`

test.each([DECOYS, DECOYS.replaceAll('\n', '\r\n')])(
  'brackets in comments, strings and heredocs end no block',
  (text) => {
    const { blocks, broken } = parseHcl(text, 'main.tf')
    expect(broken).toBe(false)
    expect(blocks.map(({ type, labels, line }) => [type, ...labels, line])).toEqual([
      ['resource', 'x', 'a"b', 3],
      ['locals', 4],
      ['module', 'last', 14],
    ])
    const locals = [...blocks[1].attributes.values()]
    expect(
      locals.map(({ line, expression }) => [line, evaluate(expression, NOTHING_KNOWN)]),
    ).toEqual([
      [5, '}\nresource "x" "heredoc" {\n'],
      [9, '{ ${ //'],
      [10, [1]],
    ])
  },
)

test.each(['a {', 'a = "b', 'a = [1}', 'a = <<EOT\nb', '}', 'a = b c', 'a =', '/* a', 'a\n'])(
  '%j is broken',
  (text) => {
    expect(parseHcl(`first = 1\n${text}`, 'x.tfvars').broken).toBe(true)
  },
)

test('data is read the same with and without the grammar', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a #/*{}[](),=:"\\\n$%<é') })
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
      fc.array(tie('data'), { maxLength: 3 }),
      fc.dictionary(text, tie('data'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }))
  await fc.assert(
    fc.property(data, fc.constantFrom(0, 2), (value, indent) => {
      const written = JSON.stringify(value, null, indent).replace(
        /[$%]\{/g,
        (sign) => sign[0] + sign,
      )
      // Parentheses send the whole expression to the grammar.
      expect([valueOf(written), valueOf(`(${written})`)]).toEqual([value, value])
    }),
    { numRuns: 200, seed: 1 },
  )
})

test('an expression too large or too deep for the grammar is unknown, and plain data is not', () => {
  const list = `[${'"10.0.0.0/32",\n'.repeat(40_000)}]`
  expect(valueOf(list)).toHaveLength(40_000)
  expect(valueOf(`toset(${list})`)).toBeInstanceOf(Unknown)
  expect(valueOf(`${'('.repeat(20_000)}1${')'.repeat(20_000)}`)).toBeInstanceOf(Unknown)
})
