import { groupBy, isDefined, unique } from '../common/collections'
import { oneLine, shorten } from '../common/escapes'
import { code, codeList, count, sentences } from '../common/prose'
import { RULES } from '../config/rules'
import { holdsData } from '../plan/resource-types'
import { allFindings, type Report, type StackReport } from '../policy/report'
import { isQuiet, type Told, toldOnce, worstStacksFirst } from './finding-groups'
import { headline } from './headline'
import {
  bullets,
  cell,
  fenced,
  folded,
  hclWithin,
  type Links,
  markdown,
  placeLink,
} from './markdown-parts'

/** GitHub counts 65,536 characters, or perhaps bytes. This many bytes are safe on every reading. */
export const COMMENT_BYTES = 65_535
export const RULES_PAGE = 'https://github.com/planward/planward/blob/main/docs/rules.md'

export interface MarkdownOptions {
  mostBytes: number
  links: Links
  /** Findings can be approved by a comment where this is posted. */
  offersApproval?: boolean
  /** What changed since the last push. */
  since?: string
  /** Applied to the text before it is measured. */
  finish?: (text: string) => string
}

/** How much of each kind of thing is shown. */
interface Room {
  stacks: number
  findings: number
  items: number
  moves: number
  hcl: number
}

/** When space runs out, diffs go first, then long lists. The verdict, the counts and the fixes go last. */
const ROOMS: Room[] = [
  { stacks: 600, findings: 200, items: 15, moves: 200, hcl: 500_000 },
  { stacks: 100, findings: 40, items: 10, moves: 20, hcl: 45_000 },
  { stacks: 40, findings: 20, items: 4, moves: 0, hcl: 25_000 },
  { stacks: 20, findings: 10, items: 2, moves: 0, hcl: 4000 },
  { stacks: 10, findings: 3, items: 0, moves: 0, hcl: 1500 },
  { stacks: 0, findings: 0, items: 0, moves: 0, hcl: 0 },
]
const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' }
const bytesOf = (text: string): number => Buffer.byteLength(text)
const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n')

function table(report: Report, room: Room): string {
  const stacks = worstStacksFirst(report).filter((stack) => !isQuiet(stack))
  const row = ({ name, counts, error, findings }: StackReport): string => {
    const own = findings.filter((finding) => !finding.isGeneral)
    const titles = unique(
      own
        .filter((finding) => finding.severity !== 'notice')
        .map((finding) => RULES[finding.rule].title),
    )
    const others = Object.entries({
      moved: counts.move,
      imported: counts.import,
      forgotten: counts.forget,
    }).filter(([, amount]) => amount > 0)
    const approved = own.some((finding) => finding.approvedBy.length > 0) ? ['approved'] : []
    const note = error
      ? '**could not be reviewed**'
      : [...titles, ...approved, ...others.map(([verb, amount]) => `${amount} ${verb}`)].join(', ')
    const bold = (amount: number): string => (amount > 0 ? `**${amount}**` : '')
    return `| ${cell(markdown(code(name)))} | ${counts.create || ''} | ${counts.update || ''} | ${bold(counts.replace)} | ${bold(counts.destroy)} | ${note} |`
  }
  const quiet = report.stacks
    .filter((stack) => isQuiet(stack) && !stack.isUnplanned)
    .map((stack) => stack.name)
  const rows = stacks.slice(0, room.stacks).map(row)
  return paragraphs(
    rows.length > 0 &&
      [
        '| stack | add | change | replace | destroy | |',
        '| --- | --: | --: | --: | --: | --- |',
        ...rows,
      ].join('\n'),
    stacks.length > rows.length &&
      `${count(stacks.length - rows.length, 'more stack has', 'more stacks have')} changes.`,
    quiet.length > 0 &&
      report.stacks.length > 1 &&
      `No changes in ${codeList(quiet, Math.max(room.items, 2))}.`,
  )
}

function errorSection(stacks: StackReport[], room: Room, { links }: MarkdownOptions): string {
  const { message = '', diagnostics = [] } = stacks[0]?.error ?? {}
  const shown = diagnostics.slice(0, Math.max(1, Math.min(room.items, 5)))
  return paragraphs(
    `### ❌ ${codeList(
      stacks.map((stack) => stack.name),
      3,
    )}: could not be reviewed`,
    message,
    ...shown.map(({ summary, detail, place, cure }, at) => {
      const words = shorten(`Error: ${summary}\n\n${detail}`, Math.max(room.hcl, 200))
        .split('\n')
        .map(oneLine)
        .join('\n')
      return paragraphs(
        place && `In ${placeLink(place, links)}:`,
        fenced('text', words),
        cure !== shown[at + 1]?.cure && cure,
      )
    }),
    diagnostics.length > shown.length &&
      `The log has ${count(diagnostics.length - shown.length, 'more error')}.`,
  )
}

function findingBody(told: Told, room: Room, { links, offersApproval }: MarkdownOptions): string {
  const { message, place, details = [], snippets = [], advice, remarks, blocks } = told[0].finding
  const link = placeLink(place, links)
  const moves = told.flatMap(({ finding, stack }) =>
    (finding.moves ?? []).map((move) => ({ move, stack })),
  )
  const moveLines = moves
    .slice(0, room.moves + 1)
    .map(
      ({ move: { from, to, status, evidence }, stack }) =>
        `${told.length > 1 ? `${code(stack.name)}: ` : ''}${code(from)} → ${code(to)} (${status}): ${evidence.join('; ')}`,
    )
  const ids = told.slice(0, Math.max(room.stacks, 1)).map(({ finding }) => finding.id)
  return paragraphs(
    link ? `${markdown(message)} See ${link}.` : markdown(message),
    details.length > 0 &&
      bullets(
        details
          .slice(0, room.items + 1)
          .map(({ text, depth = 0 }) => '  '.repeat(depth) + markdown(text)),
        room.items,
        details.length,
      ),
    ...snippets
      .slice(0, Math.max(room.items, 2))
      .map(({ intro, hcl }) => paragraphs(markdown(intro), hclWithin(hcl, room.hcl))),
    markdown(sentences(advice, ...remarks)),
    moves.length > 0 &&
      room.moves > 0 &&
      folded(
        `${count(moves.length, 'move and its', 'moves and their')} evidence`,
        bullets(moveLines, room.moves, moves.length),
      ),
    blocks &&
      offersApproval &&
      `If this is meant, someone with write access can comment \`/planward allow ${ids.join(' ')}\``,
  )
}

function findingSections(report: Report, room: Room, options: MarkdownOptions): string {
  const all = toldOnce(report)
  const title = (told: Told): string => {
    const { rule, isGeneral } = told[0].finding
    const names = isGeneral ? '' : `${codeList(unique(told.map(({ stack }) => stack.name)), 3)}: `
    return `${names}[${RULES[rule].title}](${options.links.rules}#${rule})`
  }
  const shown = all.slice(0, room.findings)
  // What somebody approved, and any loss of data, stays in sight. Routine notices do not.
  const isRoutine = ([{ finding }]: Told): boolean =>
    finding.severity === 'notice' &&
    finding.approvedBy.length === 0 &&
    !finding.losses?.some((loss) => holdsData(loss.type))
  const routine = shown.filter(isRoutine)
  const icon = ([{ finding }]: Told): string =>
    finding.approvedBy.length > 0 ? '✅' : ICONS[finding.severity]
  const withoutAdvice = ([{ finding, stack }, ...rest]: Told): Told => [
    {
      finding:
        finding.severity === 'notice' ? { ...finding, advice: undefined, snippets: [] } : finding,
      stack,
    },
    ...rest,
  ]
  return paragraphs(
    ...shown
      .filter((told) => !isRoutine(told))
      .map(
        (told) =>
          `### ${icon(told)} ${title(told)}\n\n${findingBody(withoutAdvice(told), room, options)}`,
      ),
    routine.length > 0 &&
      folded(
        count(routine.length, 'notice'),
        paragraphs(
          ...routine.map(
            (told) => `#### ${title(told)}\n\n${findingBody(withoutAdvice(told), room, options)}`,
          ),
        ),
      ),
    all.length > shown.length &&
      `There is no room for ${count(all.length - shown.length, 'more finding')}.`,
  )
}

function notes(report: Report, room: Room): string {
  const isMany = report.stacks.length > 1
  const labelled = (stack: StackReport, text: string): string =>
    isMany ? `${code(stack.name)}: ${text}` : text
  const limits = unique([...report.limits, ...report.stacks.flatMap((stack) => stack.limits)])
  const cosmetic = report.stacks.flatMap((stack) => stack.cosmetic)
  const reasons = report.stacks
    .map((stack) => stack.reason && labelled(stack, stack.reason))
    .filter(isDefined)
  return paragraphs(
    report.answers.length > 0 &&
      `**Approvals without effect**\n\n${bullets(report.answers, Math.max(room.items, 1))}`,
    cosmetic.length > 0 &&
      `${count(cosmetic.length, 'update only touches', 'updates only touch')} tags, empty values or formatting: ${codeList(unique(cosmetic), 3)}.`,
    limits.length > 0 && room.items > 0 && `**Not checked**\n\n${bullets(limits, room.items)}`,
    reasons.length > 0 &&
      room.items > 0 &&
      folded(
        `Why ${isMany ? 'these stacks were' : 'this stack was'} planned`,
        bullets(reasons, room.stacks),
      ),
  )
}

/** As many whole diffs as fit, the worst of every stack first. */
function diffSection(
  report: Report,
  room: number,
  finish: (text: string) => string,
): { text: string; isWhole: boolean } {
  const stacks = worstStacksFirst(report).filter((stack) => stack.diffs.length > 0)
  const total = report.stacks.reduce((sum, stack) => sum + stack.diffs.length + stack.undiffed, 0)
  let [left, shown] = [room - 200, 0]
  const parts = stacks.map((stack, at) => {
    const heading = report.stacks.length > 1 ? `#### ${code(stack.name)}\n\n` : ''
    const share = Math.max(left / (stacks.length - at), Math.min(left, 4000))
    let [body, used] = ['', bytesOf(heading) + 20]
    for (const { lines } of stack.diffs) {
      const text = finish(`${lines.join('\n')}\n\n`)
      const size = bytesOf(text) + 2 * fenced('', text).indexOf('\n')
      if (used + size > share) break
      body += text
      used += size
      shown++
    }
    left -= body === '' ? 0 : used
    return body && heading + fenced('diff', body)
  })
  const title = shown === total ? 'Full diff' : `Diff of ${shown} of ${total} changes`
  return { text: shown > 0 ? folded(title, paragraphs(...parts)) : '', isWhole: shown === total }
}

export function toMarkdown(report: Report, options: MarkdownOptions): string {
  const { mostBytes, links, since, finish = (text: string): string => text } = options
  const icon =
    report.verdict !== 'pass'
      ? '❌'
      : allFindings(report).some((finding) => finding.severity !== 'notice')
        ? '⚠️'
        : '✅'
  const failures = [
    ...groupBy(report.stacks, (stack) => stack.error && JSON.stringify(stack.error)).values(),
  ]
  const footer = (isWhole: boolean): string => {
    const run = links.run && `[${isWhole ? 'run log' : 'the job summary has more'}](${links.run})`
    return `<sub>${['planward', report.commit && `commit ${report.commit.slice(0, 7)}`, since, run].filter(Boolean).join(' · ')}</sub>`
  }
  const render = (room: Room): string =>
    paragraphs(
      `## ${icon} ${headline(report)}`,
      report.error,
      table(report, room),
      ...failures.slice(0, room.findings).map((stacks) => errorSection(stacks, room, options)),
      findingSections(report, room, options),
      notes(report, room),
    )
  const available = mostBytes - bytesOf(footer(false)) - 8
  let [body, level] = ['', 0]
  for (const room of ROOMS) {
    body = finish(render(room))
    if (bytesOf(body) <= available) break
    level++
  }
  if (level === ROOMS.length) body = `## ${icon} ${headline(report)}`
  const diffs = diffSection(report, available - bytesOf(body), finish)
  return `${paragraphs(body, diffs.text, footer(level === 0 && diffs.isWhole))}\n`
}
