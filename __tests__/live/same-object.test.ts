// Two `local_file` blocks can write one file, so a real engine shows what `same-object` foretells.
import fs from 'node:fs'
import path from 'node:path'
import { applied, apply, block } from '../support/engines'
import { reviewed } from '../support/review'

const file = (name, ...lines) =>
  block(`resource "local_file" "${name}"`, 'filename = "out.txt"', 'content = "a"', ...lines)
const removed = (destroy) =>
  block('removed', 'from = local_file.old', block('lifecycle', `destroy = ${destroy}`))
const BOTH = {
  'main.tf': file('old') + file('new'),
  '.gitignore': '.terraform*\n*.tfstate*\nout.txt\n',
}

async function findingIn(tool, root) {
  const { findings } = await reviewed(root, [root, '--base', 'main', '--tool', tool])
  return findings.find(({ rule }) => rule === 'same-object')
}

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test.each([
    ['a block is deleted', ''],
    ['a `removed` block destroys', removed(true)],
    ['a `moved` block is ignored', block('moved', 'from = local_file.old', 'to = local_file.new')],
  ])('the fix is proved where %s', async (_, rest) => {
    const root = applied(tool, BOTH, { 'main.tf': file('new') + rest })
    expect((await findingIn(tool, root)).message).toContain('A second plan with this fix keeps')
  })
})

test.each([
  ['deletes the file', '', false],
  ['keeps it with the fix', removed(false), true],
])('the apply %s', (_, fix, isKept) => {
  const root = applied('terraform', BOTH, { 'main.tf': file('new') + fix })
  apply('terraform', root)
  expect(fs.existsSync(path.join(root, 'out.txt'))).toBe(isKept)
})
