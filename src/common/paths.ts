// Inside planward a path starts at the repository's root and uses `/` on every system. The root itself is `.`.
import path from 'node:path'

export const { basename, dirname } = path.posix

export function join(...parts: string[]): string {
  return path.posix.join(...parts).replace(/(.)\/$/, '$1')
}

export function fromRoot(root: string, absolute: string): string {
  return path.relative(root, absolute).split(path.sep).join('/') || '.'
}

export function leavesRoot(file: string): boolean {
  return file === '..' || file.startsWith('../') || path.isAbsolute(file)
}

export function isInside(file: string, directory: string): boolean {
  return directory === '.' || file === directory || file.startsWith(`${directory}/`)
}

/** The folders that hold a path, innermost first. */
export function ancestors(file: string): string[] {
  const parent = dirname(file)
  return parent === file ? [] : [parent, ...ancestors(parent)]
}
