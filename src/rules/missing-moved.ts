import { groupBy, isDefined, isSome, type Some } from '../common/collections'
import {
  capitalised,
  code,
  codeList,
  count,
  type Piece,
  sentences,
  text,
  type Text,
} from '../common/prose'
import type { Loss } from '../facts/types/losses'
import type { BlockFact, FixFact, MoveFact } from '../facts/types/moves'
import type { StackFacts } from '../facts/types/stack'
import { blocksText } from '../hcl/write'
import { formatSteps, parseAddress, type Step, withoutKeys } from '../plan/address'
import type { Detail, Draft, Rule } from './rule'
import { dataWarning, item, resources } from './wording'

const MOST_CAUSES = 200

const repetition = (step: Step | undefined): Text | undefined =>
  step?.key === undefined
    ? undefined
    : typeof step.key === 'number'
      ? text`\`count\``
      : text`\`for_each\``

function whatHappened({ from, to, deletedBlock }: BlockFact): Text {
  const [old, next] = [parseAddress(from), parseAddress(to)]
  if (deletedBlock)
    return text`this change deletes the \`moved\` block at ${code(`${deletedBlock.file}:${deletedBlock.line}`)} before this state has used it`
  const [name, newName] = [code(withoutKeys(old)), code(withoutKeys(next))]
  if (withoutKeys(old) !== withoutKeys(next))
    return old.length === next.length &&
      formatSteps(old.slice(0, -1)) === formatSteps(next.slice(0, -1))
      ? text`${name} was renamed to ${newName}`
      : text`${name} moved to ${newName}`
  const at = old.findIndex((step, index) => step.key !== next[index]?.key)
  const [was, is, changed] = [
    repetition(old[at]),
    repetition(next[at]),
    code(withoutKeys(old.slice(0, at + 1))),
  ]
  return String(was) === String(is)
    ? text`keys of ${changed} changed`
    : !was
      ? text`${changed} gained ${is}`
      : !is
        ? text`${changed} lost ${was}`
        : text`${changed} went from ${was} to ${is}`
}

function causeOf(fix: FixFact | undefined, moves: MoveFact[], { upgrade }: Loss): Text {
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
      : others.length > 1
        ? ', and other addresses changed too'
        : ''
  const within = blocks[0]?.within.slice(0, -1)
  const lead = upgrade
    ? text`going from ${code(upgrade.from)} to ${code(upgrade.to)} of ${code(upgrade.name)}, `
    : within
      ? text`in ${code(within)}, `
      : ''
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
    text`${status === 'still-destroys' ? 'is' : 'may be'} replaced even when moved${because}`,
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

function undecided(losses: Some<Loss>): Draft {
  return {
    rule: 'missing-moved',
    losses,
    message: sentences(
      text`${count(losses.length, 'destroyed resource looks', 'destroyed resources look')} exactly like new ones, and nothing tells which is which.`,
      dataWarning(losses),
      text`A wrong block would hand one object's identity to another, so none is offered.`,
    ),
    place: losses[0].removal?.place,
    details: losses.map((loss) =>
      item(loss, text`could be ${codeList(loss.candidates ?? [], 6, 'or')}`),
    ),
    advice: text`If they were renamed, write a \`moved\` block for each.`,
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
      loss.candidates !== undefined &&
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
  return isSome(open) ? [...drafts, undecided(open)] : drafts
}
