// `planward fix` in a terminal: puts each question to the author.
import { createInterface } from 'node:readline/promises'
import { inert } from '../common/escapes'
import type { Question } from '../facts/types/moves'
import { type Fix, toFix } from '../hcl/write'

export interface Answer {
  from: string
  fix: Fix
}

export interface Terminal {
  input: NodeJS.ReadableStream
  output: NodeJS.WritableStream
}

function promptFor({ from, why, isSecret }: Question, choices: string[]): string {
  const kept = isSecret ? 'keeps the present value in force' : 'keeps the object'
  const numbers = choices.length === 1 ? '1' : `1-${choices.length}`
  return inert(
    [
      `\n${from} would be destroyed. It may be a move, but ${why}.`,
      ...choices.map((address, at) => `  ${at + 1}  move it to ${address}, which ${kept}`),
      `Type ${numbers}, or press Enter to write nothing: `,
    ].join('\n'),
  )
}

/** The blocks that the author chose. Undefined after Ctrl-C, when nothing at all is to be written. */
export async function askQuestions(
  questions: Question[],
  terminal: Terminal,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  if (signal.aborted) return undefined
  using reader = createInterface({ ...terminal, signal })
  const lines = reader[Symbol.asyncIterator]()
  let [isCancelled, isClosed] = [false, false]
  reader.on('close', () => (isClosed = true))
  reader.on('SIGINT', () => {
    isCancelled = true
    reader.close()
  })

  /** The index of the choice, -1 for none, and undefined once the input has ended. */
  async function choose(question: Question, choices: string[]): Promise<number | undefined> {
    for (;;) {
      reader.setPrompt(promptFor(question, choices))
      // Lines that were typed ahead are still there to read after the input has ended.
      if (!isClosed) reader.prompt()
      const line = await lines.next()
      if (line.done) return undefined
      const typed = line.value.trim()
      if (typed === '' || choices[Number(typed) - 1]) return Number(typed) - 1
    }
  }

  // Stacks that share a folder ask the same, and one block serves them all.
  const [sources, targets] = [new Set<string>(), new Set<string>()]
  const answers: Answer[] = []
  for (const question of questions) {
    const { from, file = '', blocks, candidates } = question
    const free = blocks
      .map((block, at) => ({ block, address: candidates[at] ?? block.to }))
      .filter(({ block }) => !targets.has(`${file} ${block.to}`))
    if (free.length === 0 || sources.has(`${file} ${from}`)) continue
    const choice = await choose(
      question,
      free.map(({ address }) => address),
    )
    if (choice === undefined) break
    const block = free[choice]?.block
    if (!block) continue
    answers.push({ from, fix: toFix({ file, blocks: [block] }) })
    sources.add(`${file} ${from}`)
    targets.add(`${file} ${block.to}`)
  }
  return isCancelled || signal.aborted ? undefined : answers
}
