import { hub } from '../support/github'
import { planFile, update } from '../support/plans'

test('the log keeps the diff that neither the comment nor the job summary can hold', async () => {
  const github = await hub({ 'README.md': 'a' }, { 'README.md': 'b' })
  const items = Array.from({ length: 12_000 }, (_, at) => `${'wide '.repeat(20)}item ${at}.`)
  const masked = { after_sensitive: { key: true } }
  const changes = [update('a_x.b', { list: ['a'] }, { list: items, key: 'Zq81-canary' }, masked)]
  const { stdout, summary } = await github.run({ inputs: { 'plan-file': planFile(changes) } })

  expect(github.own[0].body).toMatch(/Part of the diff[^]*the log has everything\]\(http/)
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
  expect(summary).toContain('Part of the diff')
  expect(stdout.match(/^\+ +"wide .*item \d+\."$/gm)).toHaveLength(items.length)
  expect(stdout + summary).not.toContain('canary')
})
