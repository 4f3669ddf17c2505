// Works out what each approval covers, and what to answer to those that cover nothing.
import { groupBy } from '../common/collections'
import { basename } from '../common/paths'
import { code, codeList, text, type Text } from '../common/prose'
import { type Approver, type Requirement, whyNot } from './approvers'
import { skipId } from './ids'
import type { StackName } from './policy'

/** One id or address of a `/planward allow` or `/planward skip` line. */
export interface Approval extends Approver {
  word: string
  /** What was typed after the ids. */
  reason?: string
  /** For `/planward skip`: the head of the pull request on which it was given. */
  skipsAt?: string
  /** Given on another pull request, whose words need no answer here. */
  isInherited?: boolean
  /** It counts only for a loss that one of these commits brought to the base branch. */
  commits?: string[]
}

/** A finding, as far as approvals can name it. */
export interface Approvable {
  id: string
  /** The ids under which an earlier release may have shown it. */
  formerIds(): string[]
  stack: StackName & { trueAddressOf?: (shown: string) => string }
  /** The addresses that can be approved one by one. */
  addresses: string[]
  /** Only the id approves these, since an address would also cover the values of a later push. */
  harmed: string[]
}

/** For each spelling of an address: the stacks that have it, and how each one's report shows it. */
type AddressIndex = Map<string, Map<StackName, string>>

function indexAddresses(targets: Approvable[], kind: 'addresses' | 'harmed'): AddressIndex {
  const index: AddressIndex = new Map()
  for (const target of targets) {
    for (const shown of target[kind]) {
      for (const address of [shown, target.stack.trueAddressOf?.(shown) ?? shown])
        index.getOrInsertComputed(address, () => new Map()).set(target.stack, shown)
    }
  }
  return index
}

/** What `ADDRESS` or `STACK:ADDRESS` can mean. A stack's exact name beats its folder's. */
function lookUp(word: string, index: AddressIndex): [StackName, string][] {
  const [, name, address = word] = /^([^:"[]+):(.+)$/s.exec(word) ?? []
  const having = [...(index.get(address) ?? [])]
  if (name === undefined) return having
  const exact = having.filter(([stack]) => stack.name === name)
  if (exact.length > 0) return exact
  return having.filter(([stack]) => stack.directory === name || basename(stack.name) === name)
}

export class Approvals {
  readonly answers = new Set<string>()
  private readonly byId = new Map<string, Approval[]>()
  private readonly byAddress = new Map<string, Approval[]>()
  private readonly skipsByStack = new Map<StackName, Approval[]>()

  /** `skippable` are the stacks that could not be reviewed. */
  constructor(approvals: Approval[], targets: Approvable[], skippable: StackName[]) {
    if (approvals.length === 0) return
    const ids = groupBy(
      targets.flatMap(({ id, formerIds }) => [id, ...formerIds()].map((word) => ({ word, id }))),
      ({ word }) => word,
    )
    const addresses = indexAddresses(targets, 'addresses')
    const harmed = indexAddresses(targets, 'harmed')
    for (const approval of approvals) {
      if (approval.skipsAt !== undefined) this.addSkip(approval, approval.skipsAt, skippable)
      else if (!ids.has(approval.word)) this.addByAddress(approval, addresses, harmed)
      else
        for (const { id } of ids.get(approval.word) ?? [])
          this.byId.getOrInsert(id, []).push(approval)
    }
  }

  private answer({ word, by, isInherited }: Approval, problem: Text): void {
    // Whoever typed a secret instance key has shown it already, but planward does not repeat it.
    const shown = word.replace(/\[".*"\]/s, '[…]')
    if (!isInherited) this.answers.add(`${code(shown)} from ${code(by)} ${problem}`)
  }

  private addSkip(approval: Approval, commit: string, skippable: StackName[]): void {
    const stack = skippable.find(({ name }) => skipId(name, commit) === approval.word)
    if (stack) return void this.skipsByStack.getOrInsert(stack, []).push(approval)
    this.answer(
      approval,
      text`matches no stack that could not be reviewed. A skip holds for one commit, and takes the id that the review offers.`,
    )
  }

  private addByAddress(approval: Approval, addresses: AddressIndex, harmed: AddressIndex): void {
    const [match, ...others] = lookUp(approval.word, addresses)
    if (match && others.length === 0) {
      const [stack, address] = match
      this.byAddress.getOrInsert(`${stack.name}\n${address}`, []).push(approval)
    } else if (match) {
      const names = codeList([match, ...others].map(([stack]) => stack.name))
      this.answer(
        approval,
        text`fits findings in ${names}. Put the stack's name and a colon before it.`,
      )
    } else if (lookUp(approval.word, harmed).length > 0) {
      this.answer(
        approval,
        text`does not count: what an update loses is approved for its values, so use the finding's id.`,
      )
    } else {
      this.answer(
        approval,
        text`matches no finding. An id changes when its finding covers other objects, so copy the present one.`,
      )
    }
  }

  private counting(given: Approval[], requirement: Requirement): Approval[] {
    return given.filter((approval) => {
      const refusal = whyNot(approval, requirement)
      if (refusal) this.answer(approval, text`does not count: ${refusal}`)
      return !refusal
    })
  }

  /**
   * The approvals that count for one part of a finding. `address` is undefined where only the id
   * will do, and `commits` are those that brought this part to the base branch.
   */
  covering(
    { id, stack }: Approvable,
    address: string | undefined,
    commits: string[],
    requirement: Requirement,
  ): Approval[] {
    if (this.byId.size + this.byAddress.size === 0) return []
    const given = [
      ...(this.byId.get(id) ?? []),
      ...(this.byAddress.get(`${stack.name}\n${address}`) ?? []),
    ].filter((approval) => approval.commits?.some((commit) => commits.includes(commit)) ?? true)
    return this.counting(given, requirement)
  }

  /** The skips that count for a stack that could not be reviewed. */
  skipping(stack: StackName, requirement: Requirement): Approval[] {
    return this.counting(this.skipsByStack.get(stack) ?? [], requirement)
  }
}
