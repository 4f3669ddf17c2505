// How planward answers a command: with a reaction, and in words where it has something to say.
import { unique } from '../common/collections'
import { COMMENT_BYTES } from '../report/markdown'
import { describeFailure } from './client'
import { readMarker } from './comment-state'
import type { Comment, Conversation } from './conversation'
import { warn } from './runner'

/** A thumb says that a command has counted, and eyes that the review will tell. */
const REACTIONS = { '+1': 'THUMBS_UP', eyes: 'EYES', confused: 'CONFUSED' }
const REACT = `mutation($id: ID!, $content: ReactionContent!) {
  addReaction(input: { subjectId: $id, content: $content }) { clientMutationId } }`
const MOST_ANSWERS = 20

export const HELP = `| command | what it does |
| --- | --- |
| \`/planward allow ID… [reason]\` | approves findings. The review shows the line to copy |
| \`/planward skip ID [reason]\` | lets this commit pass although that stack could not be reviewed |
| \`/planward plan\` | plans and reviews again |
| \`/planward help\` | lists the commands |

A command starts a line of a comment or of a review, and all but \`help\` take write access. To withdraw an approval, delete it or dismiss its review.`

/** An answer that does not arrive changes no verdict, so a failure is only a warning. */
function warnOf(error: unknown): void {
  warn(describeFailure(error, 'answer the comment', 'pull-requests: write'))
}

export class Replies {
  constructor(
    private readonly conversation: Conversation,
    private readonly to: Comment,
  ) {}

  async react(content: keyof typeof REACTIONS): Promise<void> {
    const { octokit, repo } = this.conversation.api
    const { id, node_id, isReview } = this.to
    // Only GraphQL can react to a review.
    const request = isReview
      ? octokit.graphql(REACT, { id: node_id, content: REACTIONS[content] })
      : octokit.rest.reactions.createForIssueComment({ ...repo, comment_id: id, content })
    await request.catch(warnOf)
  }

  /** `about` says what it answers. The same words are not said twice about the same thing. */
  private async sayOnce(words: string, about: string): Promise<void> {
    const body = `${words}\n\n<!-- planward's answer to ${about} -->`
    const same = (await this.conversation.comments()).filter((comment) => comment.body === body)
    if ((await this.conversation.writtenByUs(same)).length === 0)
      await this.conversation.create(body)
  }

  /** A comment of its own, so that whoever asked is notified. */
  async say(answers: string[]): Promise<void> {
    if (answers.length === 0) return
    const words = unique(answers).slice(0, MOST_ANSWERS).join('\n\n')
    await this.sayOnce(words, String(this.to.id)).catch(warnOf)
  }

  /** A stranger must not be able to fill the pull request with answers. */
  async sayToOutsider(answer: string, id: string | undefined): Promise<void> {
    const addToReview = async (): Promise<boolean> => {
      const [own] = answer.includes(HELP) ? [] : await this.conversation.own(id)
      if (!own?.body) return false
      const at = readMarker(own.body)?.at
      const answered = `${own.body.slice(0, at)}\n${answer}\n\n${own.body.slice(at)}`
      const isNeedless = own.body.includes(answer) || Buffer.byteLength(answered) > COMMENT_BYTES
      return isNeedless || this.conversation.edit(own, answered)
    }
    try {
      if (!(await addToReview())) await this.sayOnce(answer, 'anyone')
    } catch (error) {
      warnOf(error)
    }
  }
}
