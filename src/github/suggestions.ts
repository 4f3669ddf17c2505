// Offers each fix as a one-click suggestion, where a line of the pull request's diff can carry it.
import { parsePatch } from 'diff'
import { sha256 } from '../common/bytes'
import { dirname } from '../common/paths'
import { correctLine, type Fix } from '../hcl/write'
import { fenced } from '../report/markdown-parts'
import { ignoreGone, ONCE } from './client'
import type { Conversation } from './conversation'

const MOST_SUGGESTIONS = 10
const LONGEST_FIX = 15_000
const HEADER = /^(?:resource|module) +"/

/** A line of the pull request's head, with its neighbours in the diff. */
interface Line {
  path: string
  line: number
  text: string
  isAdded: boolean
  above: string | undefined
  below: string | undefined
}

/** The lines of head that the diff shows. Only they can take a comment. */
function linesOf(path: string, patch: string): Line[] {
  return (parsePatch(patch)[0]?.hunks ?? []).flatMap(({ newStart, lines }) => {
    const kept = lines.filter((line) => line.startsWith('+') || line.startsWith(' '))
    const textAt = (at: number): string | undefined => kept[at]?.slice(1).replace(/\r$/, '')
    return kept.map((line, at) => ({
      path,
      line: newStart + at,
      text: textAt(at) ?? '',
      isAdded: line.startsWith('+'),
      above: textAt(at - 1),
      below: textAt(at + 1),
    }))
  })
}

/** A line, and the text that takes its place. */
interface Suggestion {
  at: Line
  text: string
}

/** Mends the `from` or `to` of a block that is there. The diff's line numbers can be off by a merge. */
function correction(fix: Exclude<Fix, { append: string }>, lines: Line[]): Suggestion | undefined {
  const fitting = lines.filter(
    ({ path, text }) =>
      path === fix.file &&
      /\b(?:from|to)"?\s*[=:]/.test(text) &&
      text.replace(/[",\s]*(?:#.*)?$/, '').endsWith(fix.replace.replace(/"$/, '')),
  )
  const [at] = fitting.sort((a, b) => Math.abs(a.line - fix.line) - Math.abs(b.line - fix.line))
  const text = at && correctLine(at.text, fix)
  return at && text ? { at, text } : undefined
}

/** New blocks can stand between any two blocks of the module, best above the one that was added. */
function addition(file: string, blocks: string, lines: Line[]): Suggestion | undefined {
  const inModule = lines.filter(
    ({ path }) =>
      dirname(path) === dirname(file) &&
      /\.(?:tf|tofu)$/.test(path) &&
      !/override\.\w+$/.test(path),
  )
  const above = (header: Line | undefined): Suggestion | undefined =>
    header && { at: header, text: `${blocks}\n${header.text}` }
  const headers = inModule.filter(({ text }) => HEADER.test(text))
  const bare = headers.filter((header) => !/^\s*(?:#|\/\/|.*\*\/)/.test(header.above ?? ''))
  if (bare.length > 0) return above(bare.find(({ isAdded }) => isAdded) ?? bare[0])
  const end = inModule.find(({ text, below }) => text === '}' && below === '')
  // A header under a comment is the last choice, since the block would part the two.
  return end ? { at: end, text: `}\n\n${blocks}` } : above(headers[0])
}

/** Leaves one suggestion for each fix, and deletes those that are no longer needed. */
export async function syncSuggestions(
  conversation: Conversation,
  id: string | undefined,
  head: string,
  fixes: Fix[],
): Promise<void> {
  const { octokit, repo } = conversation.api
  const pull = { ...repo, pull_number: conversation.number }
  const start = `<!-- planward-fix:${id ?? ''}:`
  const markerOf = (fix: Fix): string =>
    `${start}${sha256(JSON.stringify({ ...fix, line: undefined })).slice(0, 16)} -->`
  const wanted = new Map(
    fixes
      .filter((fix) => JSON.stringify(fix).length <= LONGEST_FIX)
      .slice(0, MOST_SUGGESTIONS)
      .map((fix) => [markerOf(fix), fix]),
  )
  const all = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...pull,
    per_page: 100,
  })
  for (const comment of await conversation.writtenByUs(
    all.filter(({ body }) => body.startsWith(start)),
  )) {
    // An outdated comment has no line any more, and its suggestion cannot be committed.
    const isStillRight =
      comment.line !== null && wanted.delete(comment.body.split('\n')[0]?.trim() ?? '')
    if (!isStillRight)
      await octokit.rest.pulls
        .deleteReviewComment({ ...repo, comment_id: comment.id })
        .catch(ignoreGone)
  }
  if (wanted.size === 0) return
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...pull, per_page: 100 })
  const folders = new Set([...wanted.values()].map((fix) => dirname(fix.file)))
  const lines = files.flatMap(({ filename, patch }) =>
    patch && folders.has(dirname(filename)) ? linesOf(filename, patch) : [],
  )
  for (const [marker, fix] of wanted) {
    const suggestion =
      'append' in fix ? addition(fix.file, fix.append, lines) : correction(fix, lines)
    if (!suggestion) continue
    const intro =
      'append' in fix
        ? 'With this, Terraform keeps the existing objects and does not destroy them.'
        : 'This `moved` block has no effect as it stands.'
    const body = `${marker}\n${intro}\n\n${fenced('suggestion', suggestion.text)}`
    await octokit.rest.pulls.createReviewComment({
      ...pull,
      commit_id: head,
      path: suggestion.at.path,
      line: suggestion.at.line,
      side: 'RIGHT',
      body,
      ...ONCE,
    })
  }
}
