// Secrets in real plans and in the real engine's errors, through each of the terminal's outputs.
import fs from 'node:fs'
import path from 'node:path'
import { applied, block, secret } from '../support/engines'
import { reviewed } from '../support/review'

async function everyOutput(root, ...args) {
  const { printed } = await reviewed(root, ['--base', 'main', ...args])
  return ['text', 'markdown', 'json'].map(printed).join('\n')
}

function generatedPassword(root) {
  const { resources } = JSON.parse(fs.readFileSync(path.join(root, 'terraform.tfstate'), 'utf8'))
  return resources.find(({ type }) => type === 'random_password').instances[0].attributes.result
}

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test("a failed plan's error does not quote a password from the state", async () => {
    // Only small letters, so that nothing but the state tells it from a word.
    const password = secret('db', 'special = false', 'upper = false', 'numeric = false')
    const failing = block(
      'resource "terraform_data" "check"',
      'input = file("missing ${nonsensitive(random_password.db.result)}")',
    )
    const root = applied(tool, { 'main.tf': password }, { 'check.tf': failing })
    const output = await everyOutput(root, '--tool', tool)
    expect(output).toContain('missing (sensitive value)')
    expect(output).not.toContain(generatedPassword(root))
  })

  test('a rotated variable is hidden in gzipped user data, and the script can be read', async () => {
    const files = (word, version) => ({
      'terraform.tfvars': `join = "CANARY-${word}"\n`,
      'main.tf':
        block('variable "join"', 'sensitive = true') +
        block(
          'resource "terraform_data" "node"',
          `input = base64gzip(nonsensitive("#!/bin/sh\\ninstall ${version}\\njoin \${var.join}\\n"))`,
        ),
    })
    const root = applied(tool, files('old', 'v1'), files('new', 'v2'))
    const output = await everyOutput(root, '--tool', tool)
    expect(output).toMatch(/install v1[^]*install v2[^]*join \(sensitive value\)/)
    expect(output).not.toMatch(/CANARY|H4sI/)
  })
})
