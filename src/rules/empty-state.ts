// A plan against an empty state destroys nothing, whatever the change does. So it proves something
// only if that state is surely the stack's own.
import { code, codeList, list, sentences, text, type Text } from '../common/prose'
import type { Doubt, EmptyState, StateChange, StateLabel } from '../facts/types/state'
import type { Draft, Rule } from './rule'
import { resources, stateLabel } from './wording'

type Wording = Pick<Draft, 'severity' | 'message' | 'details' | 'advice'>

function spellChange(change: StateChange): Text {
  if (change.kind === 'folder') return text`it moved here from ${code(change.from)}`
  return text`its ${change.kind} changed`
}

function spellDoubt(doubt: Doubt): Text {
  switch (doubt.kind) {
    case 'workspaces':
      return text`The real one may be in another workspace: ${codeList(doubt.others, 6, 'or')}.`
    case 'uses-workspace':
      return text`The code uses \`terraform.workspace\`, so the real one may be in another workspace.`
    case 'backend-edited':
      return text`The change edits the backend's settings or the stack's environment, so the real one may lie elsewhere.`
    case 'backend-unknown':
      return text`The files do not say where the state lies, so it may have been elsewhere before this change.`
    case 'base-unplanned':
      return text`The base commit could not be planned, so it is not known whether the change removes an object.`
    case 'workflow':
      return text`${code(doubt.file)} changed, and may have given the engine other settings before.`
    case 'removed':
      return text`The change removes ${codeList(doubt.addresses)}, and where that exists it is destroyed.`
  }
}

function effectOf({ addresses, existed }: EmptyState): Text | false {
  const all = addresses.length > 1 && 'all '
  return (
    addresses.length > 0 &&
    text`The plan creates ${all}${resources(addresses)} anew${existed && ', although this stack existed before'}.`
  )
}

function unopened(backend: string, { changed }: EmptyState): Wording {
  const why = changed.length > 0 ? list(changed.map(spellChange)) : 'the stack is new'
  return {
    message: text`The state was not read: ${why}, and the ${code(backend)} backend creates a state as soon as one is opened. This plan is against an empty one, so it does not show what would happen to objects that are there.`,
    advice: text`Approve this if nothing has been applied there. To have the real state read, run \`init\` in the stack's folder before the review.`,
  }
}

function elsewhere(state: EmptyState, now: StateLabel | undefined): Wording {
  const { changed, from } = state
  return {
    message: sentences(
      text`The state is empty because ${list(changed.map(spellChange))}.`,
      effectOf(state),
      text`The real objects are still in the old state, and applying would duplicate them or fail on their names.`,
    ),
    details: from &&
      now && [{ text: text`before: ${stateLabel(from)}` }, { text: text`now: ${stateLabel(now)}` }],
    advice: text`Copy the state over first, with \`terraform init -migrate-state\` from a checkout that was initialised with the old backend. Or point the stack at its old state again.`,
  }
}

function wordingOf(state: EmptyState, now: StateLabel | undefined): Wording {
  const { changed, doubts = [] } = state
  if (state.unopened) return unopened(state.unopened, state)
  if (changed.length > 0) return elsewhere(state, now)
  const message = sentences(text`The state is empty.`, effectOf(state), ...doubts.map(spellDoubt))
  if (doubts.length > 0) {
    const advice = text`Name the workspace and the backend settings that the stack is applied with. If it has never been applied, approve this.`
    return { message, advice }
  }
  const advice = text`That is right if it has never been applied. Otherwise check the workspace, the backend settings and the credentials.`
  return { severity: 'warning', message, advice }
}

export const emptyState: Rule = ({ stack }) => {
  if (!stack.emptyState) return []
  const { addresses, place } = stack.emptyState
  const { changed, unopened, doubts = [] } = stack.emptyState
  const isElsewhere = changed.length > 0 && !unopened && addresses.length > 0
  const gist = isElsewhere
    ? `so ${resources(addresses)} would be created a second time`
    : 'and may not be the real one'
  const isBlind = unopened !== undefined || (changed.length === 0 && doubts.length > 0)
  return [
    {
      rule: 'empty-state',
      addresses,
      place,
      gist,
      isBlind,
      ...wordingOf(stack.emptyState, stack.state?.label),
    },
  ]
}
