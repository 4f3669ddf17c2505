// Answers the `/planward` commands in a comment or a review. `issue_comment` has the repository's
// secrets and a write token, so nothing is checked out or planned here.
import { context } from '@actions/github'
import { code } from '../common/prose'
import type { Options } from '../config/options'
import { lacksAccess, mayHoldCommands, wasEdited } from './approvals'
import { type Api, explained } from './client'
import { approvedWords, type Command, commandsIn } from './comment-commands'
import { readMarker } from './comment-state'
import { type Comment, Conversation, isStanding } from './conversation'
import { fetchPull } from './event'
import { isBot, isSameLogin, People } from './people'
import { PullReviews } from './pull-reviews'
import { HELP, Replies } from './replies'
import { log } from './runner'

/** What has just happened to a comment or a review. */
interface Happening {
  comment: Comment
  login: string
  /** The commands that stand in it now. */
  commands: Command[]
  /** An approval or a skip that stood in it no longer does. */
  isWithdrawal: boolean
  /** Somebody other than its author has changed it. */
  isTampered: boolean
}

/** A review that was dismissed still has its body, and an edit brings the body from before. */
function bodiesOf(comment: Comment & { state?: string }): (string | null | undefined)[] {
  const { action, changes } = context.payload
  if (action === 'deleted' || action === 'dismissed') return [comment.body, undefined]
  return isStanding(comment) ? [changes?.body?.from, comment.body] : []
}

function whatHappened(): Happening | undefined {
  const { action, review, sender } = context.payload
  const comment = (review ? { ...review, isReview: true } : context.payload.comment) as Comment
  if (!comment?.user || isBot(comment) || readMarker(comment.body)) return undefined
  const { login } = comment.user
  const [before, now] = bodiesOf(comment)
  const isTampered = action === 'edited' && !isSameLogin(sender?.login, login)
  // An edit that leaves the body alone changes no command.
  if (review && action === 'edited' && before === undefined) return undefined
  const kept = isTampered ? [] : approvedWords(now)
  const isWithdrawal = approvedWords(before).some((word) => !kept.includes(word))
  const commands = mayHoldCommands(comment) ? commandsIn(now) : []
  return { comment, login, commands, isWithdrawal, isTampered }
}

function helpFor(commands: Command[]): string[] {
  const problems = commands.flatMap((command) => (command.verb === 'miss' ? [command.problem] : []))
  const wantsHelp = problems.length > 0 || commands.some(({ verb }) => verb === 'help')
  return wantsHelp ? [...problems, HELP] : []
}

/** Someone without write access must not be able to start runs. */
async function answerOutsider(happening: Happening, replies: Replies, id?: string): Promise<void> {
  const { login, commands } = happening
  const verbs = new Set(commands.map(({ verb }) => verb))
  if (verbs.has('allow') || verbs.has('skip')) await replies.sayToOutsider(lacksAccess(login), id)
  else if (verbs.has('plan'))
    await replies.sayToOutsider(`${code(login)} cannot start a review: it takes write access.`, id)
  else if (verbs.size > 0) await replies.sayToOutsider(HELP, id)
  if (commands.some(({ verb }) => verb !== 'help')) await replies.react('confused')
  log(`${code(login)} has no write access.`)
}

async function obey(happening: Happening, reviews: PullReviews, replies: Replies): Promise<void> {
  const { comment, login, isWithdrawal, isTampered } = happening
  const approves = happening.commands.some((command) => 'words' in command)
  const wantsPlan = !isTampered && happening.commands.some(({ verb }) => verb === 'plan')
  if (approves && isTampered) await replies.say([wasEdited(login)])
  else if (approves && (isWithdrawal || wantsPlan)) await replies.react('eyes')
  else if (wantsPlan) await replies.react('+1')

  if (isWithdrawal) await reviews.withdraw(wantsPlan ? 'plan' : 'withdrawal')
  else if (wantsPlan) await reviews.planAgain()
  else if (approves && !isTampered) await reviews.approve(comment, replies)
}

export async function handleComment(api: () => Api, options: Options): Promise<void> {
  const { issue, pull_request } = context.payload
  const number = issue?.pull_request ? issue.number : pull_request?.number
  const happening = whatHappened()
  if (!number || !happening || (happening.commands.length === 0 && !happening.isWithdrawal))
    return log('There is no `/planward` command here.')
  const { comment, login, commands } = happening
  const conversation = new Conversation(api(), number)
  const replies = new Replies(conversation, comment)
  const people = new People(api())
  const [isWriter, pull] = await Promise.all([
    people.canWrite(login).catch(explained("read the commenter's access", 'pull-requests: read')),
    fetchPull(api(), number),
  ])
  if (!isWriter) return answerOutsider(happening, replies, options.id)
  await replies.say(helpFor(commands))
  if (pull.isOpen)
    return obey(happening, new PullReviews(conversation, pull, options, people), replies)
  if (commands.some(({ verb }) => verb === 'allow')) await replies.react('eyes')
  if (commands.some(({ verb }) => verb === 'plan' || verb === 'skip'))
    await replies.say(['The pull request is closed, so it has no review to run or to skip.'])
  log('The pull request is closed. The apply guard reads its approvals when it next runs.')
}
