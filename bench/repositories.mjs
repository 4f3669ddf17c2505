// Git repositories with a pull request checked out as GitHub's test merge.
import fs from 'node:fs'
import path from 'node:path'
import { scratch, succeed } from './measure.mjs'

export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.writeFileSync(path.join(root, name), content)
  }
}

/** `onBase` runs while the base commit is checked out. */
export async function pullRequest(base, change, onBase = async () => {}) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'repository-'))
  const git = (...args) =>
    succeed('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', ...args], {
      cwd,
    })
  const commit = async (files) => {
    write(cwd, files)
    await git('add', '-A')
    await git('commit', '-qm', 'Change')
  }
  await git('init', '-qb', 'main')
  write(cwd, { '.git/info/exclude': '.terraform/\n*.tfstate*\nplan.*\n' })
  await commit(base)
  await onBase(cwd)
  await git('remote', 'add', 'origin', cwd)
  await git('checkout', '-qb', 'change')
  await commit(change)
  const head = (await git('rev-parse', 'HEAD')).trim()
  await git('checkout', '-q', '--detach', 'main')
  await git('merge', '-q', '--no-ff', '-m', 'Merge', head)
  return { cwd, head, base: (await git('rev-parse', 'main')).trim() }
}

const range = (count) => [...Array(count).keys()]
const resources = (count, input) =>
  range(count)
    .map(
      (at) =>
        `resource "terraform_data" "item${at}" {\n  input = { name = "\${var.name}-${at}", size = ${input} }\n}\n`,
    )
    .join('\n')
const call = (name, source) =>
  `module "${name}" {\n  source = "${source}"\n  name   = "${name}"\n}\n`

/** Each stack calls three modules, and every tenth module calls the next. Module 1 changes. */
export function monorepo(stackCount, moduleCount) {
  const calledBy = (stack) => [1, 7, 13].map((step) => (stack * step + step) % moduleCount)
  const module = (at, size) => ({
    [`modules/m${at}/main.tf`]: `${resources(8, size)}\n${at % 10 === 0 ? call('inner', `../m${at + 1}`) : ''}`,
    [`modules/m${at}/variables.tf`]: 'variable "name" {\n  type = string\n}\n',
  })
  const stack = (at) => ({
    [`stacks/s${at}/main.tf`]: calledBy(at)
      .map((target, index) => call(`part${index}`, `../../modules/m${target}`))
      .join('\n'),
    [`stacks/s${at}/versions.tf`]: `terraform {\n  backend "local" {\n    path = "s${at}.tfstate"\n  }\n}\n`,
  })
  return {
    base: Object.assign(
      {},
      ...range(moduleCount).map((at) => module(at, 1)),
      ...range(stackCount).map(stack),
    ),
    change: module(1, 2),
    affected: range(stackCount)
      .filter((at) => calledBy(at).some((target) => target <= 1))
      .map((at) => `stacks/s${at}`),
  }
}

/** Stacks with a real provider, which all call one module. It gains a resource, so nothing blocks. */
export function liveStacks(count) {
  const pets = (amount) =>
    `variable "name" {}\n\nresource "random_pet" "pet" {\n  count  = ${amount}\n  prefix = var.name\n}\n`
  const directories = range(count).map((at) => `stacks/s${at}`)
  const stacks = directories.map((directory) => [
    `${directory}/main.tf`,
    call('pets', '../../modules/pets'),
  ])
  return {
    base: { ...Object.fromEntries(stacks), 'modules/pets/main.tf': pets(10) },
    change: { 'modules/pets/main.tf': pets(11) },
    directories,
  }
}
