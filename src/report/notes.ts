// The small print: the engine's warnings, what was not checked, and why each stack was planned.
import { groupBy, unique } from '../common/collections'
import { code, codeList, count, strong, text } from '../common/prose'
import type { Report, StackReport } from '../policy/report'
import {
  type Block,
  bullets,
  fold,
  lazy,
  type Line,
  type ListItem,
  paragraph,
  present,
} from './blocks'
import { diagnosticBlocks } from './stacks'

function titledList<T>(title: string, items: T[], lineOf: (item: T) => Line): Block[] {
  return items.length > 0 ? [paragraph(strong(title)), bullets(items, lineOf)] : []
}

const asSentence = (sentence: string): Line => [{ sentence }]

/** What a reader must not miss, although it is no finding. */
export function alerts({ answers, guard }: Report): Block[] {
  return [
    ...titledList('This is not the plan that was reviewed', guard?.differences ?? [], (one) => [
      one,
    ]),
    ...titledList('Comments without effect', answers, asSentence),
  ]
}

/** What `--explain` asked for: each candidate for a move, with what speaks for it and against it. */
export function explanations({ stacks }: Report): Block[] {
  const reasons = (side: string, sentences: string[]): ListItem[] =>
    sentences.map((sentence) => ({ line: [text`${side}: `, { sentence }], depth: 1 }))
  return stacks.flatMap((stack) =>
    stack.explanations.flatMap(({ address, outcome, candidates }): Block[] => {
      const items = candidates.flatMap((candidate) => [
        { line: [code(candidate.address)] },
        ...reasons('for', candidate.for),
        ...reasons('against', candidate.against),
      ])
      return [
        {
          kind: 'heading',
          level: 3,
          line: [text`${code(stack.name)}: what became of ${code(address)}`],
        },
        paragraph({ sentence: outcome }),
        { kind: 'list', items: lazy(items, (item) => item), isReference: true },
      ]
    }),
  )
}

function warningsFold({ stacks }: Report): Block | undefined {
  const all = stacks.flatMap(({ name, warnings }) => warnings.map((warning) => ({ name, warning })))
  const groups = [...groupBy(all, ({ warning }) => JSON.stringify(warning)).values()]
  if (groups.length === 0) return undefined
  const sections = lazy(groups, (same) => {
    const names = codeList(unique(same.map(({ name }) => name)))
    return present(
      stacks.length > 1 && paragraph(strong(names)),
      ...diagnosticBlocks('Warning', same[0].warning),
    )
  })
  const title = `${count(groups.length, 'warning')} from the plan`
  return fold(title, { kind: 'sections', noun: 'warning', sections })
}

function reasonsFold({ stacks }: Report): Block | undefined {
  const wordsOf = ({ reason, inferred }: StackReport): string | undefined =>
    present(reason, inferred).join('. ') || undefined
  const groups = [...groupBy(stacks, wordsOf)]
  if (groups.length === 0) return undefined
  const lineOf = ([sentence, own]: (typeof groups)[number]): Line =>
    present<Line[number]>(
      stacks.length > 1 &&
        text`${codeList(
          own.map(({ name }) => name),
          10,
        )}: `,
      { sentence },
    )
  const subject = stacks.length > 1 ? 'these stacks were' : 'this stack was'
  const inferred = stacks.some((stack) => stack.inferred) ? ', and what was inferred' : ''
  return fold(`Why ${subject} planned${inferred}`, bullets(groups, lineOf, true))
}

export function notes(report: Report): Block[] {
  const limits = unique([...report.limits, ...report.stacks.flatMap((stack) => stack.limits)])
  return present(
    ...titledList('Not checked', limits, asSentence),
    warningsFold(report),
    reasonsFold(report),
  )
}
