import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { branchOff, type Files, repository } from './folders'

export function engine(tool, cwd, ...args) {
  const env = {
    ...process.env,
    CHECKPOINT_DISABLE: '1',
    TF_CLI_ARGS: '-no-color',
    TG_NON_INTERACTIVE: 'true',
  }
  return execFileSync(tool, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })
}

export function apply(tool, cwd, ...args) {
  engine(tool, cwd, 'init', '-input=false')
  engine(tool, cwd, 'apply', '-auto-approve', '-input=false', ...args)
}

/** Leaves the state, as a fresh checkout beside a backend would. */
export function forgetInit(directory) {
  for (const name of ['.terraform', '.terraform.lock.hcl', '.terragrunt-cache'])
    fs.rmSync(path.join(directory, name), { recursive: true, force: true })
}

/** Applies `base` in each of the folders, and checks out a branch with `head`. */
export function applied(tool, base: Files, head: Files, directories = ['.']) {
  const root = repository(base)
  for (const directory of directories) apply(tool, path.join(root, directory))
  for (const directory of directories) forgetInit(path.join(root, directory))
  branchOff(root, head)
  return root
}

/** What the engine itself would destroy. */
export function destroyedBy(tool, cwd) {
  engine(tool, cwd, 'init', '-input=false')
  engine(tool, cwd, 'plan', '-input=false', '-out=plan.bin')
  const changes = JSON.parse(engine(tool, cwd, 'show', '-json', 'plan.bin')).resource_changes ?? []
  return changes
    .filter(({ change }) => change.actions.includes('delete'))
    .map(({ address }) => address)
}

export const block = (header, ...lines) =>
  `${header} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`
export const secret = (name, ...lines) =>
  block(`resource "random_password" "${name}"`, 'length = 20', ...lines)
export const call = (name, source, ...lines) =>
  block(`module "${name}"`, `source = "${source}"`, ...lines)
export const localState = (file) =>
  block('terraform', block('backend "local"', `path = ${JSON.stringify(file)}`))

/** Each stack's error, or else its findings' rules and severities. */
export const rulesOf = ({ stacks }) =>
  Object.fromEntries(
    stacks.map(({ name, error, findings }) => [
      name,
      error ??
        findings
          .map(({ rule, severity }) => `${rule} ${severity}`)
          .sort()
          .join(),
    ]),
  )
