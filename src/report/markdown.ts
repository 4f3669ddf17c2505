// The comment and the job summary: the document in Markdown, within a limit on its size.
import type { StackFacts } from '../facts/types/stack'
import type { Report } from '../policy/report'
import { present } from './blocks'
import { type Document, documentOf } from './document'
import { headline } from './headline'
import { MarkdownWriter, type Room } from './markdown-blocks'
import { bytesOf, diffFold, WHOLE_DIFF } from './markdown-diff'
import { type Links, markdown, paragraphs } from './markdown-parts'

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
  /** The diff of an earlier comment on the same plans, for a report whose facts have lost theirs. */
  keptDiff?: string
  /** Applied to the text before it is measured. */
  finish?: (text: string) => string
}

/** When space runs out, diffs go first, then long lists. The verdict, the counts and the fixes go last. */
const ROOMS: Room[] = [
  { rows: 600, sections: 200, items: 15, references: 200, code: 500_000 },
  { rows: 100, sections: 40, items: 10, references: 20, code: 45_000 },
  { rows: 20, sections: 20, items: 4, references: 0, code: 25_000 },
  { rows: 10, sections: 10, items: 2, references: 0, code: 4000 },
  { rows: 3, sections: 3, items: 1, references: 0, code: 1500 },
  { rows: 0, sections: 0, items: 0, references: 0, code: 0 },
]

// Every line of a diff starts with its sign, so no value can pass for one of these.
const DIFF_START = '<!-- diff -->'
const DIFF_END = '<!-- end of diff -->'

/** Facts that are small enough to keep in a comment, and still make its table of changes. */
export function withoutDiffLines(facts: StackFacts): StackFacts {
  return { ...facts, diffs: facts.diffs.map((diff) => ({ ...diff, lines: [] })) }
}

/** The diff of a comment that offered approval, to be given back as `keptDiff`. */
export function diffOfComment(body: string): string | undefined {
  const lines = body.split(/\r?\n/)
  const [start, end] = [lines.lastIndexOf(DIFF_START), lines.lastIndexOf(DIFF_END)]
  return start >= 0 && end > start
    ? lines
        .slice(start + 1, end)
        .join('\n')
        .trim()
    : undefined
}

/** The roomiest layout that fits. */
function fit(
  { icon, heading, counts, blockers, changes, remarks, notes }: Document,
  mostBytes: number,
  { links, finish = String }: MarkdownOptions,
): { text: string; isWhole: boolean } | undefined {
  const blocks = [...blockers, ...changes, ...counts, ...remarks, ...notes]
  for (const room of ROOMS) {
    const writer = new MarkdownWriter(room, links)
    const text = finish(paragraphs(`## ${icon} ${markdown(heading)}`, writer.blocks(blocks)))
    if (bytesOf(text) <= mostBytes) return { text, isWhole: !writer.isCut }
  }
  return undefined
}

function diffWithin(
  report: Report,
  room: number,
  { keptDiff, finish = String }: MarkdownOptions,
): { text: string; isWhole: boolean } {
  if (keptDiff === undefined) return diffFold(report, room, finish)
  const text = bytesOf(keptDiff) <= room ? keptDiff : ''
  const hasNone = report.stacks.every(({ diffs }) => diffs.length === 0)
  return { text, isWhole: hasNone || text.startsWith(`<details><summary>${WHOLE_DIFF}<`) }
}

/** What follows the body: the diff, where to find what had no room, and the footer. */
function ending(report: Report, diff: string, isWhole: boolean, options: MarkdownOptions): string {
  const { links, since, offersApproval } = options
  const footer = present(
    'planward',
    report.commit && `commit ${report.commit.slice(0, 7)}`,
    since,
    links.run && `[run log](${links.run})`,
  )
  const rest = links.run
    ? `[the job summary has more, and the log has everything](${links.run})`
    : 'the log has everything, as does `--format text`'
  return paragraphs(
    offersApproval ? paragraphs(DIFF_START, diff, DIFF_END) : diff,
    !isWhole && `Not all of it fits here: ${rest}.`,
    `<sub>${footer.join(' · ')}</sub>\n`,
  )
}

export function toMarkdown(report: Report, options: MarkdownOptions): string {
  const document = documentOf(report, options.offersApproval ?? false)
  const room = options.mostBytes - bytesOf(ending(report, '', false, options)) - 8
  const body = fit(document, room, options) ?? {
    text: `## ${document.icon} ${headline(report)}`,
    isWhole: false,
  }
  const diff = diffWithin(report, room - bytesOf(body.text), options)
  return paragraphs(body.text, ending(report, diff.text, body.isWhole && diff.isWhole, options))
}
