// The HCL that planward writes, and where it may go.
import fs from 'node:fs'
import path from 'node:path'
import { ReviewError } from '../common/errors'
import { ancestors } from '../common/paths'
import { code } from '../common/prose'
import { quote } from '../plan/address'

/** Puts another address into one line of a mistyped `moved` block. */
export interface Correction {
  file: string
  line: number
  replace: string
  with: string
}

/** An edit that `planward fix` can make: text for the end of a file, or a correction. */
export type Fix = { file: string; append: string } | Correction

/** With the empty line that parts it from the next. */
export const LINES_PER_BLOCK = 5

export function blocksText(blocks: { from: string; to: string }[]): string {
  return blocks.map(({ from, to }) => `moved {\n  from = ${from}\n  to   = ${to}\n}\n`).join('\n')
}

/** Without the `lifecycle` block, Terraform would destroy the object. */
export function removedBlockText(from: string): string {
  return `removed {\n  from = ${from}\n\n  lifecycle {\n    destroy = false\n  }\n}\n`
}

export function importBlockText(to: string, id: string | undefined): string {
  return `import {\n  to = ${to}\n  id = ${quote(id ?? 'IMPORT_ID')}\n}\n`
}

export function toFix(
  fact: { file: string; blocks: { from: string; to: string }[] } | Correction,
): Fix {
  return 'blocks' in fact ? { file: fact.file, append: blocksText(fact.blocks) } : fact
}

export function correctLine(
  text: string,
  fix: { replace: string; with: string },
): string | undefined {
  const at = text.indexOf(fix.replace, text.search(/[=:]/) + 1)
  return at < 0 ? undefined : text.slice(0, at) + fix.with + text.slice(at + fix.replace.length)
}

/** A file's text with the fix in it, in the file's own line endings. */
export function applyFix(text: string, fix: Fix): string {
  if ('append' in fix) {
    const lineEnd = text.endsWith('\n') ? '' : '\n'
    const gap = /^\ufeff?$|\n\r?\n$/.test(text) ? '' : `${lineEnd}\n`
    return text + (gap + fix.append).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n')
  }
  const lines = text.split('\n')
  const corrected = correctLine(lines[fix.line - 1] ?? '', fix)
  if (corrected === undefined)
    throw new ReviewError(
      `${code(`${fix.file}:${fix.line}`)} does not say ${code(fix.replace)}. Change it to ${code(fix.with)} by hand.`,
    )
  return lines.with(fix.line - 1, corrected).join('\n')
}

/** The folder of the git submodule that a folder of the checkout lies in, if any. */
export function submoduleAround(root: string, directory: string): string | undefined {
  const folders = [directory, ...ancestors(directory)].filter((folder) => folder !== '.')
  return folders.find((folder) => fs.existsSync(path.join(root, folder, '.git')))
}
