// Who may approve. Write access is checked before an approval gets here.
import { code, codeList, text, type Text } from '../common/prose'
import type { PolicySettings } from '../config/policy-schema'
import type { Approvers } from './policy'

/** `unreadable` means that the token cannot see the team, so that nobody is known to be in it. */
export type Membership = 'member' | 'outside' | 'unreadable'

/** Someone with write access who has given an approval. */
export interface Approver {
  by: string
  /** They opened the pull request on which they gave it. */
  isAuthor: boolean
  /** Their place in each team that the policy names, by `org/team`. */
  teams?: Record<string, Membership>
}

/** What it takes to approve one thing. */
export interface Requirement {
  approvers: Approvers
  isProtected: boolean
}

/** GitHub's names ignore case, and the `@` is optional. */
function plainName(name: string): string {
  return name.replace(/^@/, '').toLowerCase()
}

/** Every team that a policy names, as `org/team`. */
export function teamsIn(policy: PolicySettings): string[] {
  const names = [policy, ...(policy.overrides ?? [])].flatMap(({ approvers }) =>
    Array.isArray(approvers) ? approvers.map(plainName) : [],
  )
  return [...new Set(names.filter((name) => name.includes('/')))]
}

export function unreadableTeam(team: string): Text {
  return text`the token cannot read the team ${code(`@${team}`)}. Check the name, and set \`github-token\` to an App's token with the permission "Members: read", or to a personal one with \`read:org\`.`
}

/** A phrase that fits into "… can approve". */
export function whoMayApprove({ approvers, isProtected }: Requirement): Text {
  if (!Array.isArray(approvers)) {
    return approvers === 'others' || isProtected
      ? text`someone other than the author`
      : text`someone with write access`
  }
  if (approvers.length === 0) return text`nobody`
  return text`${codeList(approvers, 6, 'or')}${isProtected && ' (but not the author)'}`
}

/** Why this person's approval does not count, or undefined if it does. */
export function whyNot(approver: Approver, requirement: Requirement): Text | undefined {
  const { approvers, isProtected } = requirement
  if (approver.isAuthor && isProtected)
    return text`under \`protect\`, the policy wants someone other than the author.`
  if (approver.isAuthor && approvers === 'others')
    return text`the policy wants someone other than the author.`
  if (!Array.isArray(approvers)) return undefined
  const names = approvers.map(plainName)
  const isListed = (name: string): boolean =>
    name === plainName(approver.by) || approver.teams?.[name] === 'member'
  if (names.some(isListed)) return undefined
  const unreadable = names.find((name) => approver.teams?.[name] === 'unreadable')
  return unreadable
    ? unreadableTeam(unreadable)
    : text`the policy lets only ${whoMayApprove(requirement)} approve.`
}
