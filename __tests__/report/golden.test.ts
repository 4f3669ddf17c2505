// After a deliberate change of wording, run with UPDATE_GOLDEN=1 and read the difference.
import fs from 'node:fs'
import path from 'node:path'
import { COMMENT_BYTES, toMarkdown } from '../../src/report/markdown'
import { factsOf, judged } from '../support/plans'
import { staged } from '../support/scenarios'
import { decommission, question, rename, routineChange, tagSweep } from './pull-requests'

const links = {
  rules: 'https://docs.test/rules',
  source: { url: 'https://code.test', head: 'head', base: 'base' },
  run: 'https://code.test/run',
}

async function recorded(name) {
  const { root, plan, directory } = staged(name)
  return judged(await factsOf(plan, { root, directory }))
}

const STORIES = [
  'module-gains-count',
  'shared-state-destroys-backup-vault',
  'instance-replacement-cascades-to-attachments',
  'secret-version-vanished-despite-ignore-changes',
  'backend-path-changed-without-migration',
  'one-rule-of-a-set-changes',
  'deferred-policy-gains-action',
]

test.each([
  ['routine-change', routineChange],
  ['routine-change-without-values', () => routineChange({ showValues: false })],
  ['tag-sweep', tagSweep],
  ['decommission', decommission],
  ['rename', rename],
  ['question', question],
  ...STORIES.map((name) => [name, () => recorded(name)]),
])('the comment for %s is the golden one', async (name, review) => {
  const options = { mostBytes: COMMENT_BYTES, links, offersApproval: true }
  const comment = toMarkdown(await review(), options)
  const golden = path.join(__dirname, 'golden', `${name}.md`)
  if (process.env.UPDATE_GOLDEN) fs.writeFileSync(golden, comment)
  expect(comment).toBe(fs.readFileSync(golden, 'utf8'))
})
