// Each row links to the line that the pull request changed, wherever that is.
import { repository } from '../support/folders'
import { create, factsOf, planOf, update } from '../support/plans'

const MODULE = {
  'm/main.tf': 'variable "size" {\n  default = 1\n}\nresource "a_x" "b" {\n  size = var.size\n}\n',
}
const call = (body) => `module "m" {\n  source = "./m"\n${body}}\n`
const resource = (body) => `resource "a_x" "b" {\n${body}}\n`
const resized = (address) => update(address, { size: 1 }, { size: 2 })
const [INNER, OWN] = [resized('module.m.a_x.b'), resized('a_x.b')]

/** In each file `@` is 1 at the base commit and 2 at the head. */
test.each([
  ['the call', { ...MODULE, 'main.tf': call('  size = @\n') }, INNER, 'main.tf:3'],
  [
    'a default',
    { 'm/main.tf': MODULE['m/main.tf'].replace('1', '@'), 'main.tf': call('') },
    INNER,
    'm/main.tf:2',
  ],
  [
    'a local behind the call',
    {
      ...MODULE,
      'main.tf': call('  size = local.size\n'),
      'locals.tf': 'locals {\n  other = @\n  size = @\n}\n',
    },
    INNER,
    'locals.tf:3',
  ],
  [
    'a var-file',
    {
      ...MODULE,
      'main.tf': `variable "n" {}\n${call('  size = var.n\n')}`,
      'a.auto.tfvars': 'other = @\nn = @\n',
    },
    INNER,
    'a.auto.tfvars:2',
  ],
  [
    'its own entry of a map',
    {
      'main.tf': `locals {\n  all = {\n    one = {\n      size = @\n    }\n    two = {\n      size = @\n    }\n  }\n}\n${resource('  for_each = local.all\n  size = each.value.size\n')}`,
    },
    resized('a_x.b["two"]'),
    'main.tf:7',
  ],
  [
    'a template',
    {
      'main.tf': resource('  size = templatefile("${path.module}/files/size.tpl", {})\n'),
      'files/size.tpl': '\n\n@\n',
    },
    OWN,
    'files/size.tpl:3',
  ],
  [
    "another module's output",
    {
      'main.tf': call('') + resource('  size = module.m.size\n'),
      'm/out.tf': 'output "size" {\n  value = @\n}\n',
    },
    OWN,
    'm/out.tf:2',
  ],
  [
    'the version of a downloaded module',
    { 'main.tf': 'module "m" {\n  source = "acme/m/aws"\n  version = "@.0.0"\n}\n' },
    INNER,
    'main.tf:3',
  ],
  [
    'the input of a downloaded module',
    { 'main.tf': 'module "m" {\n  source = "acme/m/aws"\n  other = "@x"\n  size = @\n}\n' },
    INNER,
    'main.tf:4',
  ],
  [
    'the list that gains a key',
    {
      'main.tf': `locals {\n  keys = [\n    "k@",\n  ]\n}\n${resource('  for_each = toset(local.keys)\n')}`,
    },
    create('a_x.b["k2"]', {}),
    'main.tf:3',
  ],
  [
    'the attribute itself, where no changed line leads to it',
    { 'main.tf': resource('  other = @\n  size = 2\n') },
    OWN,
    'main.tf:3',
  ],
])('%s', async (_, files, entry, expected) => {
  const side = (digit) =>
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, text.replaceAll('@', digit)]),
    )
  const [{ place }] = (await factsOf(planOf([entry]), { root: repository(side('1'), side('2')) }))
    .diffs
  expect(`${place?.file}:${place?.line}`).toBe(expected)
})

test('an argument that is deleted is linked at the base commit', async () => {
  const root = repository({ ...MODULE, 'main.tf': call('  size = 5\n') }, { 'main.tf': call('') })
  const [{ place }] = (await factsOf(planOf([INNER]), { root })).diffs
  expect(place).toEqual({ file: 'main.tf', line: 3, atBase: true })
})
