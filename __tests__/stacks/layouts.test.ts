import fs from 'node:fs'
import path from 'node:path'
import { localRevisions } from '../../src/git/revisions'
import { filesIn, read, repository, write } from '../support/folders'
import { all, choose, configured, deployment, line } from './choose'

const LAYOUTS = path.join(__dirname, '../layouts')
const layouts = fs
  .readdirSync(LAYOUTS)
  .filter((name) => !name.endsWith('.md'))
  .map((name) => {
    const { 'layout.json': about, ...files } = filesIn(path.join(LAYOUTS, name))
    return { name, files, ...JSON.parse(String(about)) }
  })
const sorted = (deployments) => deployments.map((one) => JSON.stringify(one)).sort()

/** Makes each of a layout's changes in turn, and takes it back. */
async function* eachChange({ changes }, files) {
  const root = repository(files)
  for (const change of changes) {
    const edited = change.files.map((file) => [file, `${read(root, file)}\n`])
    write(root, Object.fromEntries(edited))
    yield { ...change, chosen: await choose(localRevisions(root, undefined)) }
    write(root, Object.fromEntries(change.files.map((file) => [file, files[file]])))
  }
}

async function expectExact(layout, files) {
  expect(sorted((await all(files)).stacks.map(deployment))).toEqual(sorted(layout.deployments))
  for await (const { chosen, mustSelect, files: edited } of eachChange(layout, files)) {
    const wanted = mustSelect.map((at) => layout.deployments[at])
    expect([edited, sorted(chosen.stacks.map(deployment)), chosen.unreviewed]).toEqual([
      edited,
      sorted(wanted),
      [],
    ])
  }
}

test.each(layouts.filter(({ derivable }) => derivable))(
  '$name is listed exactly, and each change plans what it affects',
  (layout) => expectExact(layout, layout.files),
)

test.each(layouts.filter(({ derivable }) => !derivable))(
  'no change to $name passes silently',
  async (layout) => {
    for await (const { chosen, mustSelect, files } of eachChange(layout, layout.files)) {
      const isAnswered = ({ directory }) =>
        chosen.stacks.some(
          (stack) =>
            stack.directory === directory && (stack.obstacle || stack.workspaces?.areLikely),
        )
      const unanswered = mustSelect
        .map((at) => layout.deployments[at])
        .filter((one) => !isAnswered(one))
      expect(chosen.unreviewed).toEqual(unanswered.length > 0 ? files : [])
    }
  },
)

test("Atmos's saved plans find their component, and answer for its stack files", async () => {
  const root = repository(layouts.find(({ name }) => name === 'atmos').files)
  const plans = 'plans/components/terraform/name'
  write(root, { 'stacks/deploy/prod.yaml': '', [`${plans}/prod-name.json`]: '{}' })
  const chosen = await choose(localRevisions(root, undefined), [
    '--plan',
    `${root}/plans/**/*.json`,
  ])
  expect([chosen.stacks.map(line), chosen.unreviewed]).toEqual([['components/terraform/name:'], []])
})

describe('the recipes of the manual', () => {
  const manual = fs.readFileSync(path.join(__dirname, '../../docs/stacks.md'), 'utf8')
  const recipeUnder = (heading) =>
    /```yaml\r?\n([^`]*)```/.exec(manual.slice(manual.indexOf(`### ${heading}`)))[1]

  test.each([
    ['Every component in every environment', 'var-files-outside-shared'],
    ['A var-file for each root and environment', 'var-files-outside-per-root'],
    ['A workspace for each data file', 'workspaces-by-data-file'],
    ['The state key comes from a script', 'var-files-config-json'],
  ])('"%s" settles %s', async (heading, name) => {
    const layout = layouts.find((one) => one.name === name)
    const files = { ...layout.files, ...configured(recipeUnder(heading)) }
    expect((await all(files)).stacks.filter((stack) => stack.obstacle)).toEqual([])
    await expectExact(layout, files)
  })
})
