// Reads the configuration file on both sides of a change. The stacks are the change's own, and the
// policy is the base commit's, so that a change cannot loosen its own gate.
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { ReviewError } from '../common/errors'
import { fromRoot, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import type { Revisions } from '../git/revisions'
import { idleProtections, onlyStricter } from './policy'
import type { PolicySettings } from './policy-schema'
import type { Settings } from './schema'

export const DEFAULT_SETTINGS_FILE = '.github/planward.yml'
const ONLY_STRICTER =
  "The base commit's policy could not be read, so this change's policy was used only where it is stricter than the defaults."

/** The configuration file on both sides of a change. */
export interface BothSettings {
  file: string
  head: Settings
  /** Undefined where there is no base. */
  base: Settings | undefined
  /** The policy in force. */
  policy: PolicySettings
  policyChanged: boolean
  /** The base commit's file is broken. Nothing but its repair can pass. */
  baseError: ReviewError | undefined
  /** What the reader of the report should know about the policy, as sentences. */
  limits: string[]
}

/** Reads the base branch's files where git cannot. */
export interface RemoteReader {
  /** Undefined means that there is no such file. */
  read(file: string): Promise<string | undefined>
  /** The base commit may be an old one, from before the policy became stricter. */
  isAheadOfBase: boolean
}

/** The parser is loaded only where there is a file. `where` names the file in errors. */
export async function settingsIn(text: string | undefined, where: string): Promise<Settings> {
  return text === undefined ? {} : (await import('./parse')).parseSettings(text, where)
}

/** The file at the base commit, and the one whose policy holds. Undefined where neither can be read. */
async function readAtBase(
  { base, head, repository }: Revisions,
  file: string,
  readRemote: RemoteReader | undefined,
): Promise<Record<'text' | 'policyText', string | undefined> | undefined> {
  // A file outside any repository is the caller's own, and no change can touch it.
  const isOwn = leavesRoot(file) || (!repository && !readRemote)
  const tree = isOwn ? head : base?.tree
  const text = tree?.read(file)
  if (readRemote && !isOwn && (!tree || readRemote.isAheadOfBase)) {
    const policyText = await readRemote.read(file)
    return { text: tree ? text : policyText, policyText }
  }
  return tree && { text, policyText: text }
}

function refuseMissingFile(
  revisions: Revisions,
  given: string | undefined,
  isAtBase: boolean,
): void {
  if (given !== undefined && !isAtBase) {
    throw new ReviewError(
      `The configuration file ${code(given)} does not exist. Correct the path, or leave \`config-file\` out.`,
    )
  }
  const misnamed = DEFAULT_SETTINGS_FILE.replace(/yml$/, 'yaml')
  if (given === undefined && revisions.head.read(misnamed) !== undefined) {
    throw new ReviewError(
      `The configuration ends in \`.yaml\`, and would be passed over. Rename it to ${code(DEFAULT_SETTINGS_FILE)}.`,
    )
  }
}

function differInPolicy(a: Settings, b: Settings): boolean {
  return !isDeepStrictEqual(a.policy ?? {}, b.policy ?? {})
}

export async function readBothSettings(
  revisions: Revisions,
  given: string | undefined,
  readRemote?: RemoteReader,
): Promise<BothSettings> {
  const file =
    given === undefined ? DEFAULT_SETTINGS_FILE : fromRoot(revisions.root, path.resolve(given))
  const headText = revisions.head.read(file)
  const atBase = await readAtBase(revisions, file, readRemote)
  if (headText === undefined) refuseMissingFile(revisions, given, atBase?.text !== undefined)
  const head = await settingsIn(headText, `${code(file)}`)
  const found = { file, head, policyChanged: false, baseError: undefined }
  if (!atBase) {
    const limits = head.policy ? [ONLY_STRICTER, ...idleProtections([head.policy])] : []
    return { ...found, base: undefined, policy: onlyStricter(head.policy ?? {}), limits }
  }
  // Where nothing is checked out, a file that is absent has not been deleted.
  const isHeadKnown = revisions.repository !== undefined || headText !== undefined
  const parsed = async (text: string | undefined): Promise<Settings> =>
    text === headText ? head : settingsIn(text, `${code(file)} at the base commit`)
  try {
    const base = await parsed(atBase.text)
    const policy = (await parsed(atBase.policyText)).policy ?? {}
    const policyChanged = isHeadKnown && differInPolicy(base, head)
    return { ...found, base, policy, policyChanged, limits: idleProtections([policy, head.policy]) }
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error
    const baseError = new ReviewError(
      `${error.message} Merge a change that only repairs this file first.`,
    )
    const policy = onlyStricter(head.policy ?? {})
    return { ...found, base: head, policy, policyChanged: true, baseError, limits: [] }
  }
}
