import { join } from '../common/paths'
import type { Tree } from '../git/tree'
import { evaluate, NOTHING_KNOWN } from './evaluate'
import { parseFile } from './module'
import type { Value } from './values'

/** The var-files that the engine loads for a root module, in its order. */
export function varFilesOf(tree: Tree, directory: string, given: string[]): string[] {
  const names = tree.list(directory)
  const automatic = [
    ...names.filter((name) => /^terraform\.tfvars(?:\.json)?$/.test(name)),
    ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name)),
  ]
  return [...automatic, ...given].map((file) => join(directory, file))
}

/** The values in var-files or backend settings files. A later file wins. */
export function readSettings(tree: Tree, files: string[]): Map<string, Value> {
  const attributes = files.flatMap((file) => [...(parseFile(tree, file)?.attributes ?? [])])
  return new Map(
    attributes.map(([name, attribute]) => [name, evaluate(attribute.expression, NOTHING_KNOWN)]),
  )
}
