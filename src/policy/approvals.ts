import { basename } from '../common/paths'
import { code, codeList } from '../common/prose'
import type { Policy, StackName } from './policy'

/** One word of a `/planward allow` line, from someone with write access. */
export interface Approval {
  word: string
  by: string
  isAuthor: boolean
  /** Given on another pull request, whose words need no answer here. */
  isInherited?: boolean
  /** It counts only for what one of these commits caused. */
  commits?: string[]
}

/** A finding, as far as approvals can name it. */
export interface Target {
  id: string
  stack: StackName
  addresses: string[]
}

/** Works out which approvals cover which addresses, and what to answer to those that cover nothing. */
export class Approvals {
  readonly answers: string[] = []
  private readonly byId = new Map<string, Approval[]>()
  private readonly byAddress = new Map<string, Map<string, Approval[]>>()

  constructor(approvals: Approval[], targets: Target[], policy: Policy) {
    if (approvals.length === 0) return
    const ids = new Set(targets.map(({ id }) => id))
    const stacksWith = new Map<string, Set<StackName>>()
    for (const { stack, addresses } of targets)
      for (const address of addresses)
        stacksWith.getOrInsertComputed(address, () => new Set()).add(stack)
    for (const approval of approvals) {
      const problem =
        this.refusal(approval, policy) ??
        (ids.has(approval.word)
          ? void this.byId.getOrInsert(approval.word, []).push(approval)
          : this.addByAddress(approval, stacksWith))
      const answer = problem && `${code(approval.word)} from ${code(approval.by)} ${problem}`
      if (answer && !approval.isInherited && !this.answers.includes(answer))
        this.answers.push(answer)
    }
  }

  private refusal({ by, isAuthor }: Approval, { approvers }: Policy): string | undefined {
    if (approvers === 'others')
      return isAuthor
        ? 'does not count: the policy wants someone other than the author.'
        : undefined
    const isListed =
      approvers === 'writers' ||
      approvers.some((login) => login.replace(/^@/, '').toLowerCase() === by.toLowerCase())
    return isListed
      ? undefined
      : `does not count: the policy lets only ${codeList(approvers as string[], 6, 'or')} approve.`
  }

  private addByAddress(
    approval: Approval,
    stacksWith: Map<string, Set<StackName>>,
  ): string | undefined {
    const [, name, address = approval.word] = /^([^:"[]+):(.+)$/s.exec(approval.word) ?? []
    const having = [...(stacksWith.get(address) ?? [])]
    const exact = having.filter((stack) => stack.name === name)
    const stacks =
      name === undefined
        ? having
        : exact.length > 0
          ? exact
          : having.filter((stack) => stack.directory === name || basename(stack.name) === name)
    const [stack] = stacks
    if (!stack)
      return 'matches no finding. An id changes when its finding covers other objects, so copy the present one.'
    if (stacks.length > 1)
      return `fits findings in ${codeList(stacks.map((one) => one.name))}. Put the stack's name and a colon before it.`
    return void this.byAddress
      .getOrInsertComputed(stack.name, () => new Map<string, Approval[]>())
      .getOrInsert(address, [])
      .push(approval)
  }

  /** `address` is undefined for a finding that has none. */
  covering({ id, stack }: Target, address: string | undefined, commits: string[]): Approval[] {
    const given = [
      ...(this.byId.get(id) ?? []),
      ...(this.byAddress.get(stack.name)?.get(address ?? '') ?? []),
    ]
    return given.filter(
      (approval) => approval.commits?.some((commit) => commits.includes(commit)) ?? true,
    )
  }

  get isEmpty(): boolean {
    return this.byId.size === 0 && this.byAddress.size === 0
  }
}
