// Which changed files affect a stack.
import * as fc from 'fast-check'
import { join } from '../../src/common/paths'
import { WorkingTree } from '../../src/git/tree'
import { loadHclParser } from '../../src/hcl/parse'
import { covers, patternsOf } from '../../src/hcl/paths'
import { PartlyKnownText } from '../../src/hcl/text'
import { Impact } from '../../src/stacks/affected'
import { plainStack } from '../../src/stacks/stack'
import { Survey } from '../../src/stacks/survey'
import { block, call } from '../support/engines'
import { folder } from '../support/folders'

beforeAll(loadHclParser)

const OTHERS = ['data/a.json', 'data/b.json', 'data/c.txt', 'src/App.java', 'other/main.tf']

/** Which of the repository's files affect a stack when each is changed alone. */
function affecting(files, stacks = [plainStack('app')], candidates = OTHERS) {
  const all = { ...Object.fromEntries(OTHERS.map((file) => [file, ''])), ...files }
  const survey = new Survey(new WorkingTree(folder(all)), () => Object.keys(all))
  return candidates.filter((file) =>
    new Impact([file], [survey], stacks).reasonFor(survey, stacks[0]),
  )
}

const thing = (...lines) => block('resource "x" "y"', ...lines)
const variable = (name, ...lines) => block(`variable "${name}"`, ...lines)
const [A, B, C, JAVA, CODE] = OTHERS

test.each([
  ['a literal', thing('a = file("../data/a.json")'), [A]],
  [
    'a loop over a local',
    block(
      'locals',
      'all = { a = "a.json", c = "c.txt" }',
      'texts = [for f in local.all : file("../data/${f}")]',
    ),
    [A, C],
  ],
  [
    'for_each',
    thing('for_each = toset(["a", "b"])', 'a = file(format("../data/%s.json", each.key))'),
    [A, B],
  ],
  [
    'a dynamic block',
    thing(
      block(
        'dynamic "d"',
        'for_each = ["b"]',
        block('content', 'a = file("../data/${d.value}.json")'),
      ),
    ),
    [B],
  ],
  ['a default', variable('p', 'default = "../data/c.txt"') + thing('a = file(var.p)'), [C]],
  [
    'a default that the workflow may override',
    variable('p', 'default = "a"') + thing('a = file("../data/${var.p}.json")'),
    [A, B],
  ],
  ['an unknown name', thing('a = file("${path.module}/../data/${data.x.y.z}.json")'), [A, B]],
  ['an unknown folder', thing('a = file("${data.x.y.z}/c.txt")'), [C]],
  [
    'an unknown condition',
    thing('a = file(data.x.y.z ? "../data/a.json" : "../data/c.txt")'),
    [A, C],
  ],
  [
    'an unknown key',
    thing('a = file("../data/${{ x = "a.json", y = "c.txt" }[data.x.y.z]}")'),
    [A, C],
  ],
  [
    'a merge of choices',
    thing('a = file(merge(data.x.y.z ? { f = "../data/c.txt" } : {}, { g = data.x.y.z }).f)'),
    [C],
  ],
  ['an unknown path', thing('a = file(data.x.y.z)'), [A, B, C, JAVA]],
  [
    'a path that is switched off',
    variable('p', 'default = null') + thing('a = var.p == null ? "" : file(var.p)'),
    [],
  ],
  ['a path outside the repository', thing('a = file(pathexpand("~/.ssh/id.pub"))'), []],
  ['fileset', thing('a = [for f in fileset(path.module, "../data/*.json") : file(f)]'), [A, B]],
  [
    'a local that is the root',
    block('locals', 'root = abspath("${path.module}/..")') + thing('a = "${local.root}/src"'),
    [JAVA],
  ],
  [
    'an archive',
    block('data "archive_file" "z"', 'source_dir = "../src"', 'output_path = "z.zip"') +
      thing('a = filemd5(data.archive_file.z.output_path)'),
    [JAVA],
  ],
  ['an archive of code', thing('source_dir = "${path.module}/../other"'), [CODE]],
  ['code as text', thing('a = file("../other/main.tf")'), [CODE]],
  ['the name of its own folder', thing('a = basename(abspath(path.module))'), []],
  ['a source with a variable', variable('kind') + call('m', '../${var.kind}'), [CODE]],
])('a path from %s', (_, code, expected) => {
  expect(affecting({ 'app/main.tf': code })).toEqual(expected)
})

test("a path is followed through a module's arguments, data files and templates", () => {
  const files = {
    'app/main.tf': call('m', '../m', 'name = yamldecode(file("names.yml")).first'),
    'app/names.yml': 'first: b',
    'm/main.tf':
      variable('name') + thing('a = templatefile("${path.module}/t.tpl", { name = var.name })'),
    'm/t.tpl': '${file("../data/${name}.json")}',
  }
  expect(affecting(files)).toEqual([B])
})

test('environments of one root each have their own files, and share the rest', () => {
  const files = {
    'app/main.tf':
      variable('stage') +
      thing(
        'a = file("config/${var.stage}.yml")',
        'b = file("../data/${terraform.workspace}.json")',
      ),
    'app/dev.tfvars': 'stage = "dev"',
    'app/prod.tfvars': 'stage = "prod"',
  }
  const stack = (name, workspace) => ({
    ...plainStack('app'),
    name,
    workspace,
    varFiles: [`${name}.tfvars`],
  })
  const own = ['app/dev.tfvars', 'app/config/dev.yml', 'app/script.sh', 'app/x.auto.tfvars', A]
  const foreign = [
    'app/prod.tfvars',
    'app/config/prod.yml',
    'app/unused.tfvars',
    'app/README.md',
    B,
  ]
  expect(affecting(files, [stack('dev', 'a'), stack('prod', 'b')], [...own, ...foreign])).toEqual(
    own,
  )
})

test('a path in a var-file counts, wherever it is handed to', () => {
  const main = variable('rules') + call('m', 'acme/firewall/aws', 'rules = var.rules')
  const files = { 'app/main.tf': main, 'app/terraform.tfvars': 'rules = { folder = "../src" }' }
  expect(affecting(files)).toEqual([JAVA])
})

const extra = (...lines) => block('terraform', block('extra_arguments "x"', ...lines))

test.each([
  [
    'extra_arguments',
    extra('arguments = ["-var-file=${get_repo_root()}/data/a.json", "-lock=false"]'),
    [A],
  ],
  ['optional_var_files', extra('optional_var_files = ["../data/${get_env("ENV")}.json"]'), [A, B]],
  [
    'a hook',
    block('terraform', block('before_hook "x"', 'execute = ["sh", "../data/c.txt"]')),
    [C],
  ],
  ['run_cmd', 'inputs = { a = run_cmd("./names.sh") }', [A, B, C, JAVA]],
  ['filebase64', 'inputs = { a = filebase64("../data/b.json") }', [B]],
  ['an input', 'inputs = { a = "${get_terragrunt_dir()}/../src", root = get_repo_root() }', [JAVA]],
  ['a source that is partly known', block('terraform', 'source = "../o${get_env("X")}"'), [CODE]],
  [
    'a named parent',
    block('include "a"', 'path = "../src/a.hcl"') +
      block('include "b"', 'path = "../data/b.hcl"') +
      'inputs = { a = file("${get_parent_terragrunt_dir("b")}/c.txt") }',
    [C],
  ],
])('a unit reads through %s', (_, unit, expected) => {
  expect(affecting({ 'app/terragrunt.hcl': unit, 'src/a.hcl': '', 'data/b.hcl': '' })).toEqual(
    expected,
  )
})

test('a unit in JSON has a source, includes and inputs', () => {
  const unit = {
    include: { root: { path: '${find_in_parent_folders("root.hcl")}' } },
    terraform: { source: '../m' },
    inputs: { p: '../data/a.json' },
  }
  const files = {
    'app/terragrunt.hcl.json': JSON.stringify(unit),
    'root.hcl': 'inputs = { b = file("${get_repo_root()}/data/b.json") }',
    'm/main.tf': variable('p') + thing('a = file(var.p)'),
  }
  expect(affecting(files, undefined, [...OTHERS, 'root.hcl', 'm/main.tf'])).toEqual([
    A,
    B,
    'root.hcl',
    'm/main.tf',
  ])
})

test('whatever names stand in the gaps of a path, its pattern covers the file', async () => {
  const tree = new WorkingTree(folder())
  const piece = fc.string({
    unit: fc.constantFrom('a', 'b.json', '/', '/./', '/../'),
    maxLength: 3,
  })
  const gap = fc.constantFrom('x', 'x/y', 'b.json')
  await fc.assert(
    fc.property(piece, fc.array(fc.tuple(gap, piece), { maxLength: 3 }), (start, later) => {
      const file = join('1/2/3/4', `./${start}${later.flat().join('')}`)
      fc.pre(!file.startsWith('.'))
      const outline = [`./${start}`, ...later.map(([, known]) => known)]
      const patterns = patternsOf(tree, '1/2/3/4', new PartlyKnownText([outline]))
      // What is read is that file, or anything in that folder.
      const read = /\/$|\/\.\.?$/.test(outline.at(-1)) ? `${file}/inner` : file
      expect(patterns.some((pattern) => covers(pattern, read))).toBe(true)
    }),
    { numRuns: 1000, seed: 1 },
  )
})
