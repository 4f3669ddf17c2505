import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { ReviewError } from '../common/errors'
import { fromRoot, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { Revisions } from '../git/revisions'
import { onlyStricter } from './policy'
import type { PolicySettings } from './policy-schema'
import type { Settings } from './schema'

const DEFAULT_SETTINGS_FILE = '.github/planward.yml'

/** The configuration file on both sides of a change. */
export interface BothSettings {
  file: string
  head: Settings
  /** Undefined where there is no base. */
  base: Settings | undefined
  /** The base commit's, so that a change cannot loosen its own gate. */
  policy: PolicySettings
  policyChanged: boolean
  /** The base commit's file is broken. Nothing but its repair can pass. */
  baseError: ReviewError | undefined
  limits: string[]
}

async function parse(text: string | undefined, where: string): Promise<Settings> {
  return text === undefined ? {} : (await import('./parse')).parseSettings(text, where)
}

/** Reads a file at the base commit where git cannot. Undefined means that the commit has no such file. */
export type RemoteReader = (file: string) => Promise<string | undefined>

export async function readBothSettings(
  revisions: Revisions,
  given: string | undefined,
  readRemote?: RemoteReader,
): Promise<BothSettings> {
  const file =
    given === undefined ? DEFAULT_SETTINGS_FILE : fromRoot(revisions.root, path.resolve(given))
  const headText = revisions.head.read(file)
  // A file outside the repository is the caller's own, and no change can touch it.
  const isTrusted = leavesRoot(file) || (!revisions.repository && !readRemote)
  const baseText = isTrusted
    ? headText
    : revisions.base
      ? revisions.base.tree.read(file)
      : await readRemote?.(file)
  if (given !== undefined && headText === undefined && baseText === undefined) {
    throw new ReviewError(
      `The configuration file ${code(given)} does not exist. Correct the path, or leave \`config-file\` out.`,
    )
  }
  if (
    given === undefined &&
    headText === undefined &&
    revisions.head.read(file.replace(/yml$/, 'yaml')) !== undefined
  )
    throw new ReviewError(
      `The configuration ends in \`.yaml\`, and would be passed over. Rename it to ${code(file)}.`,
    )
  const head = await parse(headText, `${code(file)}`)
  const found = {
    file,
    head,
    base: undefined,
    policyChanged: false,
    baseError: undefined,
    limits: [],
  }
  if (!isTrusted && !revisions.base && !readRemote) {
    const limits = head.policy
      ? [
          "The base commit's policy could not be read, so this change's policy was used only where it is stricter than the defaults.",
        ]
      : []
    return { ...found, policy: onlyStricter(head.policy ?? {}), limits }
  }
  try {
    const base =
      baseText === headText ? head : await parse(baseText, `${code(file)} at the base commit`)
    const policyChanged =
      (revisions.repository !== undefined || headText !== undefined) &&
      !isDeepStrictEqual(base.policy ?? {}, head.policy ?? {})
    return { ...found, base, policy: base.policy ?? {}, policyChanged }
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error
    const baseError = new ReviewError(
      `${error.message} Merge a change that only repairs this file first.`,
    )
    return { ...found, base: head, policy: {}, policyChanged: true, baseError }
  }
}
