// The JSON files beside this one were written by release 1.0.0. Never regenerate them.
import path from 'node:path'
import { read } from '../support/folders'
import { reviewed } from '../support/review'
import { staged } from '../support/scenarios'
import RELEASED_IDS from './finding-ids.json'

/** Sentences may be reworded, and the commits are made anew. Every other value must stay. */
const [TEXT, LIST] = [expect.any(String), expect.any(Array)]
const FREE = { message: TEXT, evidence: LIST, unchecked: LIST, commit: TEXT, base: TEXT }

test.each(['module-rename-with-drop-and-add', 'moved-block-with-typo'])(
  'the report for %s keeps every field of version 1',
  async (name) => {
    const released = JSON.parse(read(__dirname, `${name}.json`), (key, value) => FREE[key] ?? value)
    const { cwd } = staged(name)
    const review = await reviewed(cwd, [cwd, '--plan', path.join(cwd, 'plan.json')])
    expect(JSON.parse(review.printed('json'))).toMatchObject(released)
  },
)

test('an approval of a finding that is now a move and a question covers both', async () => {
  const name = 'rename-in-module-called-three-times'
  const { cwd } = staged(name)
  const approvals = RELEASED_IDS[name].map((word) => ({ word, by: 'maintainer', isAuthor: false }))
  const review = await reviewed(cwd, [cwd, '--plan', path.join(cwd, 'plan.json')], { approvals })
  expect([review.verdict, review.findings.length, approvals.length]).toEqual(['pass', 2, 1])
})
