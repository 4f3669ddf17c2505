import fs from 'node:fs'
import path from 'node:path'
import { parseSettings } from '../src/config/parse'
import { RULE_NAMES } from '../src/config/rules'
import { read } from './support/folders'
import { PROJECT } from './support/run'

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  ...fs.readdirSync(path.join(PROJECT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'))
const anchorsOf = (page) =>
  [...read(PROJECT, page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test('every rule has the section that its findings link to', () => {
  expect(anchorsOf('docs/rules.md').slice(1).sort()).toEqual(RULE_NAMES.toSorted())
})

test("the manual's links lead somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...read(PROJECT, page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map((link) => [
      page,
      ...link,
    ]),
  )
  const broken = links.filter(([page, , file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page
    return (
      !fs.existsSync(path.join(PROJECT, target)) || (anchor && !anchorsOf(target).includes(anchor))
    )
  })
  expect([links.length > 0, broken]).toEqual([true, []])
})

test.each(['docs/configuration.md', 'docs/recipes.md'])(
  'the configuration in %s is valid',
  (page) => {
    const [, example] = /```yaml\n((?:#.*\n)?stacks:[^]*?)```/.exec(read(PROJECT, page))
    expect(parseSettings(example, page).stacks).not.toHaveLength(0)
  },
)
