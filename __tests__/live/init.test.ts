import { spawnSync } from 'node:child_process'
import { backend } from '../stacks/choose'
import { repository } from '../support/folders'
import { cli } from '../support/run'

const PROVIDERS = ['aws', 'azurerm', 'google', 'tfe', 'cloudflare', 'datadog', 'github']
const EVERYTHING = PROVIDERS.map((name) => `provider "${name}" {}\n`).join('')

test.each([
  ['one plain stack', { 'main.tf': backend('local') }],
  ['OpenTofu and every login', { 'main.tofu': EVERYTHING, '.opentofu-version': '1.10.1\n' }],
  [
    'Terragrunt',
    { 'a/terragrunt.hcl': EVERYTHING, 'mise.toml': '[tools]\nterragrunt = "1.0.2"\n' },
  ],
  [
    'a matrix of all three',
    {
      'a/terragrunt.hcl': '',
      'b/main.tf': backend('local') + EVERYTHING,
      'b/.terraform-version': '1.5.7\n',
      'c/main.tofu': backend('local'),
    },
  ],
])('the workflow for %s passes actionlint', async (_, files) => {
  const root = repository(files)
  expect((await cli(root, ['init'])).code).toBe(0)
  const lint = spawnSync('actionlint', ['.github/workflows/planward.yml'], {
    cwd: root,
    encoding: 'utf8',
  })
  expect([lint.status, lint.stdout]).toEqual([0, ''])
})
