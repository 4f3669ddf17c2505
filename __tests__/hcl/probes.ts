// Seeded expressions, for comparing the evaluator with a real engine.
import * as fc from 'fast-check'

/** The declarations that the probes use. Most values have another type than they are written in. */
export const DECLARATIONS = `
variable "flag" { type = bool }
variable "amount" { type = number }
variable "untyped" {}
variable "given_set" { type = set(number) }
variable "no_text" {
  type    = string
  default = null
}
variable "no_set" {
  type    = set(string)
  default = null
}
variable "texts" {
  type    = list(string)
  default = [2, 10, true, "b"]
}
variable "numbers" {
  type    = list(number)
  default = ["10", 9, "0.5"]
}
variable "no_texts" {
  type    = list(string)
  default = []
}
variable "ports" {
  type    = set(number)
  default = [443, 80, 22, "80"]
}
variable "names" {
  type    = set(string)
  default = ["b", "B", 10, 9, "é", "😀", "～"]
}
variable "anything" {
  type    = list(any)
  default = [1, "a"]
}
variable "tags" {
  type    = map(string)
  default = { b = 1, a = true, 10 = "x", 9 = "y" }
}
variable "sizes" {
  type    = map(number)
  default = { a = "1", b = 2 }
}
variable "rules" {
  type = set(object({ a = number, b = optional(string, 7), c = optional(list(string), [1]) }))
  default = [{ a = 10, extra = 1 }, { a = "9", b = "z" }, { a = 9, b = null }, { a = 10 }]
}
variable "nested" {
  type    = object({ a = optional(object({ b = optional(number, "3") }), {}), b = tuple([string, bool]) })
  default = { b = [1, "true"] }
}
`

export const ENVIRONMENT = { flag: 'true', amount: '3', untyped: '1', given_set: '[3, "20", 1]' }

const yaml = (text) => `yamldecode(${JSON.stringify(text)})`

/** Cases that were once wrong, or that chance would seldom hit. All of them must be known. */
export const KNOWN = [
  'var.flag == true ? 1 : 0',
  'var.untyped == 1',
  'true ? "a" : false ? "b" : "c"',
  'false ? 1 : true ? 2 : false ? 3 : 4',
  'true ? false ? 1 : 2 : true ? 3 : 4',
  '(true ? false : true) ? 1 : 2',
  '1 + 2 * 3 - 4 % 3 == 6 && !false || false',
  '10 - 2 - 3 - -var.amount',
  'true ? 1 : "a"',
  'true ? [1, "a"] : []',
  'true ? { a = 1, b = "x" } : {}',
  '[for k, v in (true ? toset(["b", "a"]) : []) : k]',
  'tolist(toset([443, 80, 22]))',
  '[for rule in var.rules : rule]',
  '[var.texts, var.numbers, var.names, var.anything, var.tags, var.nested, var.given_set]',
  'setproduct(toset(["b", "a"]), [2, 10])',
  'floor(7 / 2)',
  '[{ a = [{ b = 1 }, { b = 2 }] }][*].a[*].b',
  '[{ a = [1, 2] }, { a = [3, 4] }].*.a[0]',
  '[{ a = [1, 2] }, { a = [3, 4] }][*].a[0]',
  '"$$${x} %%%{y} $${z} $ % \\u00e9 \\" \\\\"',
  '" a ${1} ${true} "',
  '<<-EOT\n    one ${1}\n\n  \n      two $${x} \\n\n    ${"three"}\n    EOT\n',
  '<<-EOT\n    one\n${"two"}\n    EOT\n',
  '<<EOT\n  a "${"}"}" # {\nEOT\n',
  '{\n  a = 1 # }\n  "b c" : [\n    2, // ]\n    3\n  ], (var.untyped) = "/*"\n  null = 4\n}',
  'jsonencode({ b = "<&>", a = [1, null], 10 = true, 9 = 0.5 })',
  'format("%03d-%s-%v-%d%%", 7, true, "x", "12")',
  '[dirname("a"), dirname("/a/b/"), basename("a/b/"), range(3, 0), substr("hello", 1, -1)]',
  yaml('base: &base\n  a: 1\n  b: 2\nmore:\n  a: 0\n  <<: *base\n  b: 3\n'),
  yaml('[yes, No, on, y, N, ~, "yes", 1.50, -3, 1.2.3, 10.0.0.0/8, 3d, v1, "010"]'),
  yaml('no: 1\n2: x\na:\nb: |\n  text\n'),
]

/** Cases that may be unknown, and must not be wrong. */
export const DOUBTFUL = [
  '0.1 + 0.2',
  '1 / 3',
  '9007199254740993',
  '1000000 * 1000000 * 1000000 * 1000000',
  'true ? 1 : var.no_text',
  'true ? [1] : var.no_texts',
  'true ? ["b", "a"] : var.no_set',
  'true ? 1 : "${[][0]}x"',
  'true ? var.ports : ["a"]',
  'true ? [{ a = false, b = 4 }] : [var.sizes, {}]',
  'toset([{ 1 = "b", a = "b" }, var.sizes])',
  'var.no_texts == []',
  'concat(var.no_texts, var.numbers)',
  'lookup(var.tags, "z", 1)',
  'lookup(var.sizes, "z", "1")',
  'try(length([cidrhost("x", 1)]), 0)',
  'length("e\\u0301😀")',
  'upper("ß")',
  'format("%v", 12345678)',
  '"a ${~ "b" ~} c"',
  ...[
    '010',
    '0x1F',
    '0o17',
    '1_000',
    '1e3',
    '.5',
    '+1',
    '1:30',
    '0b11',
    '2001-12-14',
    '.inf',
    '1.',
    '-',
    'e1',
  ].map(yaml),
  yaml('a: &a { x: 1 }\nb: &b { y: 2 }\nc:\n  <<: [*a, *b]\n'),
  yaml('a: !!str 1\nb: !!int "2"\n'),
]

const calls = (names, ...args) =>
  fc
    .tuple(fc.constantFrom(...names.split(' ')), ...args)
    .map(([name, ...given]) => `${name}(${given.join(', ')})`)

/** An arbitrary text in which each `${}` is filled from an arbitrary. */
const hcl = (texts, ...holes) =>
  fc.tuple(...holes).map((values) => String.raw({ raw: texts }, ...values))
const words = (text) => fc.constantFrom(...text.split(' '))

const { anything } = fc.letrec((tie) => {
  const [bool, number, text, scalar, list, map] = [
    'bool',
    'number',
    'text',
    'scalar',
    'list',
    'map',
  ].map(tie)
  const some = (item) => fc.array(item, { maxLength: 3 }).map((items) => items.join(', '))
  const either = (leaf, ...others) =>
    fc.oneof(
      { maxDepth: 3, depthIdentifier: 'probe' },
      { arbitrary: leaf, weight: others.length },
      ...others,
    )
  return {
    bool: either(
      words('true false var.flag'),
      hcl`(${scalar} ${words('== !=')} ${scalar})`,
      hcl`(${list} == ${list})`,
      hcl`${number} ${words('< >= ==')} ${number}`,
      hcl`${bool} ${words('&& ||')} ${bool}`,
      hcl`!(${bool})`,
      hcl`can(${list}[${number}])`,
      calls('contains', list, scalar),
      calls('startswith endswith strcontains', text, text),
    ),
    number: either(
      words('0 1 2 3 10 -1 0.5 var.amount'),
      hcl`${number} ${words('+ - * / %')} ${number}`,
      hcl`(${bool} ? ${number} : ${bool} ? ${number} : ${number})`,
      calls('length', fc.oneof(list, map, text)),
      calls('floor ceil tonumber', number),
      calls('min max', number, number),
      calls('index', list, scalar),
    ),
    text: either(
      words('"" "a" "b" "B" "1" "true" "a,b" "a/b/" "é" var.untyped'),
      hcl`"x\${${scalar}}"`,
      calls('lower upper trimspace basename dirname tostring', text),
      calls('trimprefix trimsuffix', text, text),
      calls('replace', text, text, text),
      calls('substr', text, number, number),
      calls('join', text, list),
      calls('format', words('"%s" "%v" "%d" "n%02d"'), scalar),
      calls('jsonencode', fc.oneof(list, map, scalar)),
    ),
    scalar: either(
      fc.oneof(text, number, bool, words('null var.no_text')),
      hcl`(${bool} ? ${scalar} : ${scalar})`,
      hcl`try(${list}[${number}], ${map}[${text}], ${scalar})`,
      calls('coalesce', scalar, scalar),
      calls('element', list, number),
      calls('lookup', map, text, scalar),
      calls('one', list),
    ),
    list: either(
      words('[] var.texts var.numbers var.no_texts var.ports var.names var.anything var.given_set'),
      hcl`[${some(scalar)}]`,
      hcl`(${bool} ? ${list} : ${list})`,
      hcl`[for k, v in ${fc.oneof(list, map)} : ${words('k v "${k}${v}"')} if ${bool}]`,
      calls('tolist toset sort distinct compact reverse flatten', list),
      calls('concat setunion coalescelist', list, list),
      hcl`flatten([${list}, [${list}]])`,
      calls('keys values', map),
      calls('slice', list, number, number),
      calls('range', number),
      calls('split', text, text),
    ),
    map: either(
      words('{} var.tags var.sizes'),
      hcl`{ a = ${scalar}, b = ${scalar} }`,
      hcl`(${bool} ? ${map} : ${map})`,
      hcl`{ for k, v in ${fc.oneof(list, map)} : ${words('k v')} => ${scalar} }`,
      calls('merge', map, map),
      calls('tomap', map),
      calls('zipmap', list, list),
    ),
    anything: fc.oneof(
      scalar,
      list,
      map,
      hcl`[for k, v in ${list} : [k, v]]`,
      hcl`{ for v in ${list} : "k\${v}" => v... }`,
      calls('setproduct', list, list),
      calls('tolist toset distinct', hcl`[${map}, ${map}]`),
      hcl`${bool} ? [${map}] : [${some(map)}]`,
      hcl`${bool} ? { a = ${list} } : { ${words('a b')} = ${list} }`,
    ),
  }
})

export const randomProbes = async (numRuns, seed) => [
  ...new Set(await fc.sample(anything, { numRuns, seed })),
]
