import { groupBy, isDefined, isSome, type Some } from '../common/collections'
import { capitalised, code, codeList, type Piece, sentences, text, Text } from '../common/prose'
import type { Loss } from '../facts/types/losses'
import type { BlockFact, FixFact, MoveFact, Question } from '../facts/types/moves'
import type { StackFacts } from '../facts/types/stack'
import { blocksText, type Fix, toFix } from '../hcl/write'
import { formatSteps, parseAddress, type Step, withoutKeys } from '../plan/address'
import { holdsData } from '../plan/resource-types'
import type { Detail, Draft, Rule, WaysOut } from './rule'
import { dataWarning, item, resources } from './wording'

const MOST_CAUSES = 200

function repetition(step: Step | undefined): string | undefined {
  if (step?.key === undefined) return undefined
  return typeof step.key === 'number' ? 'count' : 'for_each'
}

function howKeysChanged(old: Step[], next: Step[]): Text {
  const at = old.findIndex((step, index) => step.key !== next[index]?.key)
  const [was, is] = [repetition(old[at]), repetition(next[at])]
  const changed = code(withoutKeys(old.slice(0, at + 1)))
  if (was && is && was !== is) return text`${changed} went from ${code(was)} to ${code(is)}`
  if (is && !was) return text`${changed} gained ${code(is)}`
  return was && !is ? text`${changed} lost ${code(was)}` : text`keys of ${changed} changed`
}

function whatHappened({ from, to, deletedBlock }: BlockFact): Text {
  if (deletedBlock) {
    const place = code(`${deletedBlock.file}:${deletedBlock.line}`)
    return text`this change deletes the \`moved\` block at ${place} before this state has used it`
  }
  const [old, next] = [parseAddress(from), parseAddress(to)]
  if (withoutKeys(old) === withoutKeys(next)) return howKeysChanged(old, next)
  const staysInModule = formatSteps(old.slice(0, -1)) === formatSteps(next.slice(0, -1))
  const verb = staysInModule ? 'was renamed' : 'moved'
  return text`${code(withoutKeys(old))} ${verb} to ${code(withoutKeys(next))}`
}

/** Where the change was made: by an upgrade, inside a module, or plainly in the root. */
function leadOf({ upgrade }: Loss, within: string | undefined): Piece {
  if (!upgrade) return within && text`in ${code(within)}, `
  return text`going from ${code(upgrade.from)} to ${code(upgrade.to)} of ${code(upgrade.name)}, `
}

function causeOf(fix: FixFact | undefined, moves: MoveFact[], loss: Loss): Text {
  const outcome = (one: Piece): Text =>
    text`so Terraform would destroy ${moves.length === 1 ? text`${one} and create it` : text`${resources(moves)} and create them`} again.`
  const named = code(moves[0]?.from ?? '')
  if (fix && !('blocks' in fix))
    return text`A \`moved\` block says ${code(fix.replace)} where it must say ${code(fix.with)}, ${outcome(named)}`
  const blocks = fix?.blocks ?? moves.map(({ from, to }) => ({ from, to, within: '' }))
  const [first, ...others] = [
    ...groupBy(blocks.slice(0, MOST_CAUSES).map(whatHappened), String).values(),
  ].map(([cause]) => cause)
  const rest =
    others.length === 1
      ? text` and ${others[0]}`
      : others.length > 1 && ', and other addresses changed too'
  const lead = leadOf(loss, blocks[0]?.within.slice(0, -1))
  return capitalised(
    text`${lead}${first}${rest}, ${outcome(blocks[0]?.from === moves[0]?.from ? 'it' : named)}`,
  )
}

function stillReplaced({ to, type, status, forcing = [] }: MoveFact): Detail {
  const because =
    forcing.length > 0
      ? text`, because ${codeList(forcing)} ${forcing.length === 1 ? 'changes' : 'change'}`
      : ''
  return item(
    { address: to, type },
    text`${status === 'still-destroys' ? 'is' : 'will be'} replaced even when moved${because}`,
  )
}

function proofOf(stack: StackFacts, moves: MoveFact[], blocks: number): Text {
  const these = blocks === 1 ? 'this block' : 'these blocks'
  if (stack.unproved !== undefined)
    return text`Not proved, because ${stack.unproved}: the ${moves.length === 1 ? 'move is' : 'moves are'} likely, so check the next plan.`
  const left = [
    ...stack.moves.filter((move) => move.status === 'still-destroys').map((move) => move.to),
    ...stack.losses.filter((loss) => loss.move === undefined).map((loss) => loss.address),
  ]
  if (left.length === 0) return text`✅ Planned again with ${these}: nothing is destroyed.`
  const saved = moves.filter((move) => move.status === 'verified')
  return text`Planned again with ${these}: ${resources(saved)} saved, and ${codeList(left, 3)} still destroyed or replaced.`
}

function forFix(stack: StackFacts, fix: FixFact | undefined, losses: Some<Loss>): Draft {
  const moves = losses
    .filter((loss) => loss.action === 'delete')
    .map((loss) => stack.moves[loss.move ?? -1])
    .filter(isDefined)
  const cured = losses.filter((loss) => loss.action === 'replace')
  const blocks = fix && 'blocks' in fix ? fix.blocks : []
  const where = fix && code('blocks' in fix ? fix.file : `${fix.file}:${fix.line}`)
  return {
    rule: 'missing-moved',
    losses,
    moves,
    message: sentences(
      causeOf(fix, moves, losses.find((loss) => loss.upgrade) ?? losses[0]),
      dataWarning(moves),
      cured.length > 0 &&
        text`That also replaces ${codeList(
          cured.map((loss) => loss.address),
          3,
        )}.`,
    ),
    place:
      fix && !('blocks' in fix)
        ? { file: fix.file, line: fix.line }
        : blocks.find((block) => block.place)?.place,
    details: moves.filter((move) => move.forcing).map(stillReplaced),
    snippets:
      blocks.length > 0
        ? [
            {
              intro: text`Add this to ${where}, or run \`planward fix\`:`,
              hcl: blocksText(blocks),
              pointer: text`Add the fix to ${where}, or run \`planward fix\`.`,
            },
          ]
        : [],
    advice: !fix
      ? text`No block is offered here. Write one for each move below, where it holds for this stack alone. If stacks share the folder, run \`terraform state mv\` for each.`
      : sentences(
          losses.some((loss) => loss.isReleased) &&
            text`Delete the \`removed\` block for the old address too.`,
          blocks.length === 0 && text`Correct ${where}, or run \`planward fix\`.`,
          proofOf(stack, moves, blocks.length || 1),
        ),
  }
}

/** The blocks for the likeliest candidates. Two questions may have the same one, and one block wins. */
function likeliestFix(questions: Some<Question>): Fix | undefined {
  const [{ file }] = questions
  const blocks = questions.flatMap((question) => question.blocks.slice(0, 1))
  const distinct = [...groupBy(blocks, ({ to }) => to).values()].map(([first]) => first)
  return file && distinct.length > 0 ? toFix({ file, blocks: distinct }) : undefined
}

function waysOut(questions: Some<Question>): WaysOut {
  const [them, fix] = [questions.length === 1 ? 'it' : 'them', likeliestFix(questions)]
  if (questions.some(({ isSecret }) => isSecret)) {
    const noun = questions.every(({ type }) => type.endsWith('_password')) ? 'password' : 'value'
    const secret = questions.length === 1 ? noun : `${noun}s`
    return {
      fix,
      ifSame: text`Keeps the present ${secret}, so whoever knows ${them} keeps access.`,
      ifDifferent: text`Destroys the present ${secret}, and generates ${them} anew.`,
    }
  }
  const data = questions.some(({ type }) => holdsData(type)) && ', with the data'
  return {
    fix,
    ifSame: text`Keeps ${them}${data}, under the new address.`,
    ifDifferent: text`Destroys ${them}${data}, and starts afresh at the new address.`,
  }
}

function ask(losses: Some<Loss>, questions: Some<Question>): Draft {
  const [{ from, candidates, because }] = questions
  const choices = (question: Question): Text => codeList(question.candidates, 6, 'or')
  const isSingle = questions.length === 1
  return {
    rule: 'missing-moved',
    losses,
    message: sentences(
      isSingle
        ? text`Is ${code(from)} the same object as ${codeList(candidates, 6, 'or')}? Only you can tell, because ${new Text(because)}.`
        : text`Are these ${resources(losses)} the same objects as the new ones? Only you can tell.`,
      dataWarning(losses),
    ),
    place: losses[0].removal?.place,
    details: (isSingle ? [] : questions).map((question) =>
      item(
        { address: question.from, type: question.type },
        text`could be ${choices(question)}, but ${new Text(question.because)}`,
      ),
    ),
    question: waysOut(questions),
  }
}

export const missingMoved: Rule = ({ stack, take }) => {
  const moved = take((loss) => loss.move !== undefined)
  const drafts = [...groupBy(moved, (loss) => stack.moves[loss.move ?? -1]?.fix ?? -1)].map(
    ([fix, losses]) => forFix(stack, stack.fixes[fix], losses),
  )
  const reasons = new Map(stack.withdrawn.map((move) => [move.from, move]))
  const rejected = take((loss) => reasons.has(loss.address))
  const open = take(
    (loss) =>
      loss.question !== undefined &&
      loss.removal?.kind !== 'declared' &&
      loss.removal?.kind !== 'pending',
  )
  if (isSome(rejected)) {
    drafts.push({
      rule: 'missing-moved',
      losses: rejected,
      message: sentences(
        text`${resources(rejected)} would be destroyed and created again at another address, and Terraform rejects the \`moved\` block for that.`,
        dataWarning(rejected),
      ),
      details: rejected.map((loss) =>
        item(
          loss,
          text`to ${code(reasons.get(loss.address)?.to ?? '')}, ${code(reasons.get(loss.address)?.why ?? '')}`,
        ),
      ),
      advice: text`Keep the old address, or hand the object over with \`removed\` and \`import\` blocks.`,
    })
  }
  const asked = open.map((loss) => stack.questions[loss.question ?? -1]).filter(isDefined)
  return isSome(open) && isSome(asked) ? [...drafts, ask(open, asked)] : drafts
}
