// Workspaces that show in the names of data files, as with `file("teams/${terraform.workspace}.yml")`.
import { join } from '../../common/paths'
import type { RootModule } from '../root-module'
import type { Survey } from '../survey'
import { namesThatFit } from './naming'

const WORKSPACE = '${terraform.workspace}'
const ALIAS = /^\s*([\w-]+)\s*=\s*terraform\.workspace\s*$/gm
/** Under `try` a missing file is expected, so the files do not list the workspaces. */
const READ = /(?<!try\([^\n]*)\b(?:template)?file\(\s*"([^"\n]*)"/g

/**
 * This goes by the text alone. That is enough, since the review fails on a workspace that does not
 * exist, and adds those that are not found here.
 */
export function workspacesFromDataFiles(root: RootModule, survey: Survey): string[] {
  if (!root.usesWorkspace()) return []
  const texts = [...root.texts().values()]
  const mentions = (words: string): string[] => texts.filter((text) => text.includes(words))
  const aliases = mentions('terraform.workspace')
    .flatMap((text) => [...text.matchAll(ALIAS)])
    .map(([, local]) => `\${local.${local}}`)
  const paths = mentions('file(')
    .flatMap((text) => [...text.matchAll(READ)])
    .map(([, path = '']) => aliases.reduce((to, alias) => to.replaceAll(alias, WORKSPACE), path))
    .map((path) => join(root.directory, path.replace(/^\$\{path\.(?:module|root)\}\//, '')))
  const pattern = paths.find(
    (path) => path.includes(WORKSPACE) && !path.replaceAll(WORKSPACE, '').includes('${'),
  )
  if (pattern === undefined || root.backend()?.workspaces === 'one') return []
  const isReadByName = (name: string): boolean =>
    paths.includes(pattern.replaceAll(WORKSPACE, name))
  return namesThatFit(pattern, WORKSPACE, survey.files()).filter((one) => !isReadByName(one))
}
