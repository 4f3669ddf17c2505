// The paths that a configuration names, as far as they are known.
import path from 'node:path'
import { fromRoot, isInside, join, leavesRoot } from '../common/paths'
import type { Tree } from '../git/tree'
import { type Outline, outlinesOf } from './text'
import type { Value } from './values'

/** A file or folder that is read. `"../env/${var.x}.json"` is the folder `env` and `['', '.json']`. */
export interface PathPattern {
  /** As much of the path as is known, from the repository's root. */
  path: string
  /** What follows inside that folder. Undefined where the whole path is known. */
  rest?: Outline
}

/** A path of which nothing is known. */
export const ANY_PATH: PathPattern = { path: '.', rest: ['', ''] }

export function isAnyPath({ path, rest }: PathPattern): boolean {
  return path === '.' && rest !== undefined && rest.every((piece) => piece === '')
}

/** A path of the repository as `abspath()` and Terragrunt's functions spell it. */
export function absolutePath(tree: Tree, file: string): string {
  return path.resolve(tree.root, file).replaceAll(path.sep, '/')
}

/** Where a path that is written in `directory` leads. Undefined outside the repository. */
export function pathFrom(tree: Tree, directory: string, written: string): string | undefined {
  const file = path.isAbsolute(written)
    ? fromRoot(tree.root, written)
    : join(directory, written.replaceAll('\\', '/'))
  return leavesRoot(file) || written.startsWith('~') ? undefined : file
}

function patternOf(tree: Tree, directory: string, outline: Outline): PathPattern[] {
  const [start = '', ...later] = outline
  if (later.length === 0) {
    const file = start === '' ? undefined : pathFrom(tree, directory, start)
    return file === undefined ? [] : [{ path: file }]
  }
  // A gap may be empty or `.`, so the slash after it may be the same as the one before it.
  const tidy = later.map((piece) =>
    piece.replace(/\/(?:\.?\/)+/g, '/').replace(/^(?:.*\.\.|\.?(?=\/))(?:\/|$)|(?<=^|\/)\.$/s, ''),
  )
  // With an unknown start, or a `..` after a gap, the path can be anywhere.
  const climbs = later.findLastIndex((piece) => /\.\.(?:\/|$)/.test(piece))
  if (start === '' || climbs >= 0) {
    return [{ path: '.', rest: ['', ...tidy.slice(Math.max(climbs, 0))] }]
  }
  const cut = /(?:^|\/)\.\.?$/.test(start) ? start.length : start.lastIndexOf('/') + 1
  const folder = pathFrom(tree, directory, start.slice(0, cut) || '.')
  return folder === undefined ? [] : [{ path: folder, rest: [start.slice(cut), ...tidy] }]
}

/** The paths in the repository that a value may be. Relative ones start at `directory`. */
export function patternsOf(tree: Tree, directory: string, value: Value): PathPattern[] {
  return outlinesOf(value).flatMap((outline) => patternOf(tree, directory, outline))
}

/** Whether a file is at a path that fits the pattern, or in a folder that does. */
export function covers({ path, rest }: PathPattern, file: string): boolean {
  if (!isInside(file, path)) return false
  if (!rest) return true
  const inner = `${path === '.' ? file : file.slice(path.length + 1)}/`
  const [start = '', ...later] = rest
  const end = (later.pop() ?? '').replace(/\/?$/, '/')
  if (!inner.startsWith(start)) return false
  let at = start.length
  for (const piece of [...later, end]) {
    const found = inner.indexOf(piece, at)
    if (found < 0) return false
    at = found + piece.length
  }
  return true
}
