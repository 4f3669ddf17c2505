// What a rule is: facts in, findings out.
import type { Place } from '../common/errors'
import type { Text } from '../common/prose'
import type { RuleName, Severity } from '../config/rules'
import type { ChangeFacts } from '../facts/types/change'
import type { Loss } from '../facts/types/losses'
import type { MoveFact } from '../facts/types/moves'
import type { StackFacts } from '../facts/types/stack'
import type { Fix } from '../hcl/write'

/** HCL to paste, after the sentence that says where. */
export interface Snippet {
  intro: Text
  hcl: string
  /** What to say in place of both, in an output that lists the fixes apart from the findings. */
  pointer?: Text
}

/** One item of a finding's list. */
export interface Detail {
  text: Text
  /** How many levels it stands under the items that it follows from. */
  depth?: number
}

/** The two answers to "is this the same object?", and what each does to it. */
export interface WaysOut {
  /** The likeliest `moved` block. Absent where none can be written. */
  fix?: Fix
  ifSame: Text
  ifDifferent: Text
}

/** A finding before the policy and the approvals have had their say. */
export interface Draft {
  rule: RuleName
  /** Where it is not the rule's default. */
  severity?: Severity
  /** What it destroys or replaces. */
  losses?: Loss[]
  /**
   * Objects that lose something without being destroyed, such as a log group whose retention gets
   * shorter. The policy weighs them like destroys, and `subject` holds the values that are approved.
   */
  harmed?: { address: string; type: string }[]
  /** Other addresses that it is about. */
  addresses?: string[]
  /** What tells it apart, where no address does. */
  subject?: string
  /** Nobody knows what would be destroyed, so it may be something that the policy protects. */
  isBlind?: boolean
  /** What happens, and why. */
  message: Text
  /** A few words for the heading, such as "opens SSH to everyone". They hold no foreign text. */
  gist?: string
  place?: Place
  details?: Detail[]
  snippets?: Snippet[]
  /** What to do. */
  advice?: Text
  moves?: MoveFact[]
  question?: WaysOut
}

/** One stack's facts. `take` claims losses that no earlier rule has taken. */
export interface RuleInput {
  stack: StackFacts
  change: ChangeFacts
  take(isMine: (loss: Loss) => boolean): Loss[]
}

export type Rule = (input: RuleInput) => Draft[]
