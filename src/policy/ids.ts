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
