// What the name of a folder says about the Terraform files in it.
import { basename, dirname } from '../common/paths'
import { isUnit } from '../hcl/terragrunt'
import type { Survey } from './survey'

const SAMPLE = /(?:^|\/)(?:_?examples?|(?:test-)?fixtures?|testdata|__tests__|node_modules)(?:\/|$)/
const SAMPLE_COLLECTION = /(?:^|\/)(?:(?:test-)?fixtures|testdata|__tests__|examples)\//
const LIBRARY = /(?:^|\/)(?:[\w-]*[_-])?(?:modules|vendor)(?:\/|$)/
const TEMPLATE = /(?:^|\/)[_.]?(?:templates?|wrappers|skeleton|boilerplate)(?:\/|$)|\{\{/
const DOT_FOLDER = /(?:^|\/)\.[^/]/

/** `examples/basic` and `test/basic` are samples, while `envs/test` is an environment. */
export function isSample(survey: Survey, directory: string): boolean {
  if (hasSampleName(directory) || /(?:^|\/)(?:tests?|samples?)\//.test(directory)) return true
  if (/^(?:tests|samples?)$/.test(basename(directory))) return true
  return basename(directory) === 'test' && survey.directories().has(dirname(directory))
}

export function hasSampleName(directory: string): boolean {
  return SAMPLE.test(directory)
}

/** Such as `examples/basic`, which is a sample even if it has a backend. */
export function isOneOfManySamples(directory: string): boolean {
  return SAMPLE_COLLECTION.test(directory)
}

/** Such as `modules/network` or `shared-modules/s3`. */
export function isInLibrary(directory: string): boolean {
  return LIBRARY.test(directory)
}

/**
 * Such as `templates/new-service`: files to copy, or generated wrappers of a module. A unit or an
 * initialised root that is itself called `templates` deploys templates, as of e-mails.
 */
export function isTemplate({ tree }: Survey, directory: string): boolean {
  if (!TEMPLATE.test(directory)) return false
  if (basename(directory) !== 'templates' || TEMPLATE.test(dirname(directory))) return true
  return !isUnit(tree, directory) && !tree.list(directory).includes('.terraform.lock.hcl')
}

/** Such as `live/.offline`. */
export function isInDotFolder(directory: string): boolean {
  return DOT_FOLDER.test(directory)
}
