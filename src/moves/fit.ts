// How well the values of two objects fit, whatever else moves.
import { reachesElsewhere, usesSeveralProviders } from '../hcl/providers'
import { blockAddress, type Change, stepsAtBase, stepsOf } from '../plan/plan'
import { compare, type Comparison } from './compare'
import { type Likeness, meaningOf } from './differences'
import type { Candidate } from './evidence'
import { nameClue } from './identity'
import type { Pairing } from './pairing'

export type Fit = Comparison & Likeness & Pick<Candidate, 'doubts' | 'conflicts' | 'edited'>

/** The same name under another account, region or cluster is another object. */
function weighProvider(fit: Fit, next: Change, { input: { base, head } }: Pairing): void {
  const { old } = fit
  const compared = ['region', 'project'].filter((name) => old.before?.[name] && next.after?.[name])
  if (base) {
    const before = { configuration: base.configuration, address: stepsAtBase(old) }
    const after = { configuration: head.configuration, address: stepsOf(next) }
    if (reachesElsewhere(before, after, compared)) fit.conflicts.push({ kind: 'other-provider' })
  } else if (
    compared.length === 0 &&
    blockAddress(old) !== blockAddress(next) &&
    usesSeveralProviders(head.configuration, next.type)
  ) {
    fit.doubts.push({ kind: 'may-be-another-provider' })
  }
}

export function fitOf(old: Change, next: Change, pairing: Pairing): Fit {
  const comparison = compare(old, next, pairing.input.head, pairing.stored)
  const { same, links, differences } = comparison
  // A link that turns out to lead elsewhere is a conflict of its own.
  const name = nameClue(old, next, [...same, ...links.map(({ attribute }) => attribute)])
  // What the configuration leaves out is mostly the provider's default, and no edit.
  const edited = differences
    .filter(({ how }) => how !== 'dropped')
    .map(({ attribute }) => attribute)
  const fit: Fit = { ...comparison, old, name, edited, doubts: [], conflicts: [] }
  for (const difference of differences) {
    const kind = meaningOf(difference, fit)
    if (!kind) continue
    const reasons: { kind: string; attributes?: typeof edited }[] =
      kind === 'differs' ? fit.conflicts : fit.doubts
    const known = reasons.find((reason) => reason.kind === kind)
    if (known) known.attributes?.push(difference.attribute)
    else reasons.push({ kind, attributes: [difference.attribute] })
  }
  if (old.type !== next.type && old.type !== 'null_resource')
    fit.conflicts.push({ kind: 'other-type' })
  if (fit.conflicts.length === 0 && old.type === next.type && old !== next)
    weighProvider(fit, next, pairing)
  return fit
}
