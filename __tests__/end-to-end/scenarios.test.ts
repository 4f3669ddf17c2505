import fs from 'node:fs'
import path from 'node:path'
import { cli, report } from '../support/run'
import { SCENARIOS, staged } from '../support/scenarios'

const pairs = (moves) => moves.map(({ from, to }) => `${from} -> ${to}`).sort()

test.each(SCENARIOS)('%s', async (name) => {
  const { cwd, truth, verdict, findings = [], absent = [], secrets = [] } = staged(name)
  const review = await report(cwd, ['--plan', 'plan.json'])

  expect([review.verdict, review.code]).toEqual([verdict, verdict === 'pass' ? 0 : 1])
  const optional = pairs(truth.movesThatStillDestroy)
  expect(pairs(review.moves).filter((pair) => !optional.includes(pair))).toEqual(pairs(truth.moves))
  expect(review.findings.flatMap((finding) => finding.addresses)).toEqual(
    expect.arrayContaining(truth.destroys),
  )
  for (const { rule, address } of findings) {
    expect(review.findings).toContainEqual(
      expect.objectContaining({
        rule,
        addresses: expect.arrayContaining(address ? [address] : []),
      }),
    )
  }
  expect(review.findings.filter((finding) => absent.includes(finding.rule))).toEqual([])
  for (const format of secrets.length > 0 ? ['json', 'markdown', 'text'] : []) {
    const { stdout, stderr } = await cli(cwd, ['review', '--plan', 'plan.json', '--format', format])
    expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([])
  }
})

// After a deliberate change of wording, run with UPDATE_GOLDEN=1 and read the difference.
test.each([
  'module-gains-count',
  'module-gains-count-planned-for-dev',
  'shared-state-destroys-backup-vault',
  'same-state-other-var-file',
  'instance-replacement-cascades-to-attachments',
  'configuration-emptied-to-backend',
  'secret-version-vanished-despite-ignore-changes',
  'module-depends-on-defers-read-and-replaces',
  'backend-path-changed-without-migration',
  'module-upgrade-renames-inner-resources',
])('the comment for %s is the golden one', async (name) => {
  const { stdout } = await cli(staged(name).cwd, [
    'review',
    '--plan',
    'plan.json',
    '--format',
    'markdown',
  ])
  const golden = path.join(__dirname, 'golden', `${name}.md`)
  if (process.env.UPDATE_GOLDEN) fs.writeFileSync(golden, stdout)
  expect(stdout).toBe(fs.readFileSync(golden, 'utf8'))
})
