// Chooses stacks in this process, as `planward stacks` does.
import { join } from '../../src/common/paths'
import { readBothSettings } from '../../src/config/read'
import { describeChange } from '../../src/facts/change'
import { localRevisions, withoutRepository } from '../../src/git/revisions'
import { selectStacks } from '../../src/stacks/select'
import { backendFiles } from '../../src/stacks/stack'
import { readArguments } from '../../src/terminal/arguments'
import { type Files, folder, repository, write } from '../support/folders'

export const THING = 'resource "a_b" "c" {}\n'
export const backend = (type, ...settings) =>
  `terraform {\n  backend "${type}" {\n${settings.map((line) => `    ${line}\n`).join('')}  }\n}\n`
export const complete = (key = 'app') => backend('s3', 'bucket = "state"', `key = "${key}"`) + THING
export const PARTIAL = backend('s3') + THING
export const state = (key) => `bucket = "state"\nkey = "${key}"\n`
export const call = (name, source) => `module "${name}" {\n  source = "${source}"\n}\n`
export const variable = (name) => `variable "${name}" {}\n`
export const configured = (yaml) => ({ '.github/planward.yml': yaml })

/** `more` stands for inputs that only the action has. */
export async function choose(revisions, args = [], { here, ...more } = {}) {
  const { options: given, all } = readArguments(['stacks', ...args])
  const folders = given['working-directory'].map((one) => `${revisions.root}/${one}`)
  const options = { ...given, ...more, 'working-directory': folders }
  const settings = await readBothSettings(revisions, undefined)
  const selection = await selectStacks(revisions, settings, options, { everything: all, here })
  return {
    ...selection,
    names: selection.stacks.map(({ name }) => name),
    removedNames: selection.removed.map(({ name }) => name),
    unreviewed: selection.leftOut().unreviewed.map(({ path }) => path),
    facts: () => describeChange([], { settings, selection }, { revisions, options }),
  }
}

/** Every stack of these files. */
export const all = (files: Files, args = []) =>
  choose(withoutRepository(folder(files)), ['--all', ...args])

/** A repository whose working tree holds a change. */
export function changed(base: Files, change: Files) {
  const root = repository(base)
  write(root, change)
  return root
}

export const affected = (base: Files, change: Files, args = [], more = {}) =>
  choose(localRevisions(changed(base, change), undefined), args, more)

/** A stack as the layouts describe it. */
export const deployment = (stack) => ({
  directory: stack.directory,
  varFiles: stack.varFiles.map((file) => join(stack.directory, file)),
  backendConfig: backendFiles(stack).map((file) => join(stack.directory, file)),
  workspace: stack.workspace ?? null,
})

/** `app@prod: prod.tfvars backends/prod.hcl [prod]`, and a `!` where it cannot be planned. */
export const line = ({ name, varFiles, backendConfig, workspace, obstacle }: any) =>
  [`${name}:`, ...varFiles, ...backendConfig, workspace && `[${workspace}]`, obstacle && '!']
    .filter(Boolean)
    .join(' ')
