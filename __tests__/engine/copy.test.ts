import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { makeCopy } from '../../src/engine/copy'
import { filesIn, folder, read } from '../support/folders'

function copyOf(files, overlay, linksFolders = false) {
  const [from, to] = [folder(files), folder()]
  makeCopy({ from, to, directory: 'app', overlay: new Map(Object.entries(overlay)), linksFolders })
  return { from, to }
}
const texts = (root) =>
  Object.fromEntries(Object.entries(filesIn(root)).map(([name, bytes]) => [name, String(bytes)]))

test('a copy holds the other commit, and writing anywhere in it leaves the checkout alone', async () => {
  const name = fc
    .array(fc.constantFrom('app', 'b', 'c'), { minLength: 1, maxLength: 3 })
    .map((steps) => steps.join('/'))
  // A name may be a file in one commit and a folder in the other.
  const commit = fc
    .dictionary(name, fc.constantFrom('1', '2'))
    .map((files) =>
      Object.fromEntries(
        Object.entries(files).filter(
          ([file]) =>
            file !== 'app' && !Object.keys(files).some((other) => other.startsWith(`${file}/`)),
        ),
      ),
    )
  await fc.assert(
    fc.property(commit, commit, (head, base) => {
      const differing = Object.keys({ ...head, ...base }).filter(
        (file) => head[file] !== base[file],
      )
      const { from, to } = copyOf(
        head,
        Object.fromEntries(differing.map((file) => [file, base[file] ?? null])),
      )
      expect(texts(to)).toEqual(base)
      for (const file of Object.keys(base)) fs.writeFileSync(path.join(to, file), 'written')
      expect(texts(from)).toEqual(head)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test.each([true, false])(
  "a link leads to the copy's version of its target (linked folders: %s)",
  (linksFolders) => {
    const files = {
      'shared/a.tf': 'head',
      'shared/b.tf': 'b',
      'app/a.tf': { link: '../shared/a.tf' },
      'app/b.tf': 'head',
    }
    const { from, to } = copyOf(
      files,
      { 'shared/a.tf': 'base', 'app/b.tf': { link: '../shared/b.tf' } },
      linksFolders,
    )
    expect([read(to, 'app/a.tf'), read(to, 'app/b.tf'), read(from, 'app/a.tf')]).toEqual([
      'base',
      'b',
      'head',
    ])
  },
)

test("of the engines' caches, a copy has only its own stack's modules", () => {
  const caches = [
    'app/.terraform/modules/m/main.tf',
    'app/.terraform/terraform.tfstate',
    'b/.terraform/x',
    'app/.terragrunt-cache/x',
  ]
  const { to } = copyOf(Object.fromEntries(caches.map((file) => [file, ''])), {})
  expect(Object.keys(filesIn(to))).toEqual([caches[0]])
})
