// `planward review` and `planward fix`.
import { isDefined, unique } from '../common/collections'
import { ReviewError } from '../common/errors'
import { dirname } from '../common/paths'
import { code } from '../common/prose'
import { submoduleAround } from '../hcl/write'
import type { Report } from '../policy/report'
import type { Fixed } from '../report/text'
import { review, type ReviewRequest } from '../review'
import type { Invocation } from './arguments'
import type { Answer } from './ask'
import { EXIT_CODES, fixSummary, print, render, tell } from './output'
import { requestFor } from './request'
import { writeFixes } from './write-fixes'

/** Only a person at a terminal is asked. Anywhere else the questions are listed and left alone. */
async function answersTo(report: Report, signal: AbortSignal): Promise<Answer[] | undefined> {
  const { stdin: input, stderr: output } = process
  const questions = report.stacks.flatMap(({ questions: all, findings }) => {
    const open = findings.filter(({ question, approvedBy }) => question && approvedBy.length === 0)
    const asked = new Set(open.flatMap(({ losses = [] }) => losses.map((loss) => loss.question)))
    return all.filter((_, index) => asked.has(index))
  })
  if (questions.length === 0 || !input.isTTY || !output.isTTY) return []
  const { askQuestions } = await import('./ask')
  return askQuestions(questions, { input, output }, signal)
}

async function fix(report: Report, { revisions, signal }: ReviewRequest): Promise<Fixed> {
  // Ctrl-C stops the proof, and what it would have withdrawn must not be written.
  const answers = signal.aborted ? undefined : await answersTo(report, signal)
  if (!answers) throw new ReviewError('Cancelled, so nothing was written.')
  const fixes = [...report.stacks.flatMap((stack) => stack.fixes), ...answers.map((one) => one.fix)]
  const written = writeFixes(fixes, revisions)
  const submodules = written.map((file) => submoduleAround(revisions.root, dirname(file)))
  for (const folder of unique(submodules).filter(isDefined)) {
    tell(`planward: ${code(folder)} is a git submodule, so commit the blocks there first.`)
  }
  return { written, answered: answers.map(({ from }) => from) }
}

export async function runReview(invocation: Invocation): Promise<number> {
  const { command, options } = invocation
  const request = requestFor(invocation)
  const report = await review(request)
  const fixed = command === 'fix' ? await fix(report, request) : undefined
  print(render(report, options, fixed))
  const explained = report.stacks.some(({ explanations }) => explanations.length > 0)
  if (options.explain.length > 0 && !explained) {
    tell(
      `planward: no plan destroys ${options.explain.map(code).join(' or ')}, so there is nothing to explain.`,
    )
  }
  if (options.format !== 'text') {
    for (const { name, error } of report.stacks) {
      if (error) tell(`planward: ${name}: ${error.message}`)
    }
    if (fixed) tell(String(fixSummary(report, fixed)))
  }
  return EXIT_CODES[report.verdict]
}
