// The ids that people copy into comments. They stand in old comments, so they must never change.
import { sha256 } from '../common/bytes'
import type { Draft } from '../rules/rule'

/** 128 bits, since whoever writes the change could otherwise search for two findings with one id. */
const ID_LENGTH = 32

function idOf(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, ID_LENGTH)
}

/**
 * The rule is left out for a finding that only destroys, so that its approval still holds when a
 * later review explains the same destroy differently.
 */
export function findingId(stack: string, draft: Draft): string {
  const { rule, losses = [], harmed = [], addresses = [], subject = '' } = draft
  const objects = [
    ...losses.map(({ address, action }) => `${action} ${address}`),
    ...harmed.map(({ address }) => `harm ${address}`),
    ...addresses,
  ].sort()
  const onlyDestroys = losses.length > 0 && harmed.length === 0
  return idOf(stack, objects, onlyDestroys ? '' : `${rule} ${subject}`)
}

/** Stands for one stack on one commit, so the next push needs a new skip. */
export function skipId(stack: string, commit: string): string {
  return idOf('skip', stack, commit)
}

/**
 * Release 1.0.0 asked fewer questions, and told those destroys in one finding with their neighbours.
 * An approval of that finding named exactly the objects of the two, so it still covers both.
 */
export function jointIds(stack: string, draft: Draft, all: Draft[]): string[] {
  const { losses } = draft
  if (!losses) return []
  return all
    .filter((other) => other.losses && Boolean(other.question) !== Boolean(draft.question))
    .map((other) => findingId(stack, { ...draft, losses: losses.concat(other.losses ?? []) }))
}
