import * as fc from 'fast-check'
import { evaluate, NOTHING_KNOWN, withNames } from '../../src/hcl/evaluate'
import { loadHclParser, parseExpression, parseHcl } from '../../src/hcl/parse'
import { readModule } from '../../src/hcl/module'
import { WorkingTree } from '../../src/git/tree'
import { Unknown } from '../../src/hcl/values'
import { hostileText } from '../support/arbitraries'
import { folder } from '../support/folders'

beforeAll(loadHclParser)

const valueOf = (text) =>
  evaluate(
    parseExpression(text),
    withNames(NOTHING_KNOWN, { v: { list: ['b', 'a'], items: [{ id: 1 }, { id: 2 }] } }),
  )

test.each([
  ['1 + 2 * 3 == 7 && !false', true],
  ['" a ${v.list[0]} $${x} "', ' a b ${x} '],
  ['<<-EOT\n    one ${v.list.1}\n      two\n    EOT', 'one a\n  two\n'],
  ['[for k, x in toset(v.list) : "${k}${x}" if x != "c"]', ['aa', 'bb']],
  ['{ for at, x in v.list : x => at }', { b: 0, a: 1 }],
  ['v.items[*].id', [1, 2]],
  ['element(concat(v.list, ["c"]), 5)', 'c'],
  ['try(v.list[9], v.missing, "last")', 'last'],
  ['lookup(merge({ a = 1 }, { "b" : 2 }), "b", 0)', 2],
  ['contains(v.list, "a") ? format("%s-%d", "x", 1) : other.thing', 'x-1'],
  ['length([other.thing, 2])', 2],
  ['true ? "a" : false ? "b" : "c"', 'a'],
  ['true ? 1 : "a"', '1'],
  ['tolist(toset([443, 80, 22]))', [22, 80, 443]],
  ['floor(7 / 2)', 3],
  ['"n${true ? 1 : other.thing}"', 'n1'],
  ['yamldecode("a: &a {x: 1}\\nb: {<<: *a, y: no}").b', { x: 1, true: false }],
])('%s', (text, expected) => {
  expect(valueOf(text)).toEqual(expected)
})

test.each([
  'other.thing',
  'timestamp()',
  'other.thing ? 1 : 2',
  '"%{ if v.list }a%{ endif }"',
  'length(other.thing)',
  '0.1 + 0.2',
  '9007199254740993',
  'v.list == ["b", "a"]',
  'try(length([other.thing[0]]), 0)',
  'yamldecode("010")',
  '1 +',
  'true ? 1 : other.thing',
])('%s is unknown', (text) => {
  expect(valueOf(text)).toBeInstanceOf(Unknown)
})

test('no text makes parsing or evaluating throw', async () => {
  await fc.assert(
    fc.property(hostileText, hostileText, (a, b) => {
      const { attributes } = parseHcl(`x = ${a}\ny = "${b}"\n`, 'main.tf')
      expect(() =>
        [...attributes.values()].map(({ expression }) => evaluate(expression, NOTHING_KNOWN)),
      ).not.toThrow()
    }),
    { numRuns: 500 },
  )
})

test('a module is read from .tf, .tofu, JSON and override files, with lines', () => {
  const tree = new WorkingTree(
    folder({
      'a.tf': 'resource "x" "terraform" {}\n',
      'a.tofu': '\nresource "x" "tofu" {}\n',
      'b.tf.json': '{\n  "resource": {\n    "x": {\n      "json": { "count": 1 }\n    }\n  }\n}',
      'a_override.tf': 'resource "x" "json" {\n  count = 2\n}\n',
    }),
  )
  const linesOf = (readsTofu) =>
    [...readModule(tree, ['.'], readsTofu).declared].map(
      ([name, { file, line }]) => `${name} ${file}:${line}`,
    )
  expect(linesOf(true)).toEqual(['x.tofu a.tofu:2', 'x.json b.tf.json:4'])
  expect(linesOf(false)).toEqual(['x.terraform a.tf:1', 'x.json b.tf.json:4'])
  expect(readModule(tree, ['.'], true).declared.get('x.json').attributes.get('count').text).toBe(
    '2',
  )
})
