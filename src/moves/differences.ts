// Which differences make two objects, which raise a doubt, and which are just edits.
import type { Change } from '../plan/plan'
import { knowledgeOf } from '../plan/resource-types'
import { type Attribute, isGenerator } from './attributes'
import type { Difference } from './compare'
import { isPartOfId } from './identity'
import { isRewording } from './spelling'

/** Names a party, whatever the attribute is called: an ARN, a mail address, a URL, an IP address. */
const PARTY = /^arn:|@[\w-]+\.|^\w+:\/\/|^\d+\.\d+\.\d+\.\d+|^\/subscriptions\/|^projects\//
/** A word that is a state, and so no parent's name. */
const STATE =
  /^(?:(?:in)?active|(?:en|dis)abled|evaluate|on|off|true|false|none|default|standard|public|private|internal|low|normal|medium|high)$/

function namesParty(texts: string[]): boolean {
  return texts.some((text) => PARTY.test(text))
}

/** What a difference means: two objects, a doubt of some kind, or nothing. */
export type Meaning =
  'differs' | 'may-be-elsewhere' | 'other-label' | 'other-tag' | 'edited' | undefined

/** What is equal between two objects, and how far that names them. */
export interface Likeness {
  old: Change
  same: Attribute[]
  name: 'unique-name' | 'name' | undefined
}

/** Under a name that only its id shows to be unique, an object may still have another parent. */
function underUniqueName({ attribute, how }: Difference, { old }: Likeness): Meaning {
  const isParent = attribute.keys.length === 1 && attribute.role === 'link' && how === 'replaced'
  const isBareName = old.before?.id === old.before?.name && !knowledgeOf(old.type)?.names
  return isParent && isBareName && !/_(?:arn|id|url)s?$/.test(attribute.name)
    ? 'may-be-elsewhere'
    : undefined
}

function ofLink({ attribute, how }: Difference, { name }: Likeness): Meaning {
  // What a policy is about changes more often than whom it trusts.
  const mayBeEdit = (name && attribute.keys.length > 1) || attribute.keys.at(-1) === 'Resource'
  if (how === 'replaced') return mayBeEdit ? 'may-be-elsewhere' : 'differs'
  // A zone that gains a `vpc` block is a private one, whatever its name.
  if (name && how !== 'grown' && attribute.parent?.isPlace) return 'may-be-elsewhere'
  return how === 'grown' ? undefined : 'edited'
}

function ofSetting(difference: Difference, likeness: Likeness): Meaning {
  const { attribute, how, before } = difference
  if (how !== 'replaced') return undefined
  if (namesParty(before)) return ofLink(difference, likeness)
  const [text = ''] = before
  if (/^(?:true|false|[\d.]+)$/.test(text)) return undefined
  // On a type that the table lacks, any word may be the parent under which a name is unique.
  const mayBeParent =
    attribute.keys.length === 1 && /^[a-z][\w.-]*$/.test(text) && !STATE.test(text)
  return likeness.name && mayBeParent && !knowledgeOf(likeness.old.type)?.holds
    ? 'may-be-elsewhere'
    : 'edited'
}

function ofLabel({ how, before, after }: Difference): Meaning {
  const isReworded = after.length > 0 && isRewording(before.join(), after.join())
  return how === 'replaced' && !isReworded ? 'other-label' : undefined
}

/** Some providers keep an object's whole target, such as a mail address, in `labels`. */
function ofTag({ attribute, how, before }: Difference): Meaning {
  if (how !== 'replaced') return undefined
  return namesParty(before) && attribute.name === 'labels' ? 'differs' : 'other-tag'
}

function changesIdentity(difference: Difference, { old, same, name }: Likeness): boolean {
  const { attribute, how } = difference
  if (isGenerator(old.type)) return attribute.role !== 'tunable'
  if (attribute.role === 'name') return true
  if (attribute.role === 'scope' && attribute.isPlace) return how === 'replaced'
  if (how !== 'replaced' || ['tunable', 'label', 'tag'].includes(attribute.role)) return false
  return !(name && knowledgeOf(old.type)?.names) && isPartOfId(old, attribute, same)
}

export function meaningOf(difference: Difference, likeness: Likeness): Meaning {
  const { attribute, how } = difference
  if (changesIdentity(difference, likeness)) return 'differs'
  if (likeness.name === 'unique-name') return underUniqueName(difference, likeness)
  switch (attribute.role) {
    case 'locator':
      return how === 'grown' || (attribute.isPrefix && likeness.name) ? 'edited' : 'differs'
    case 'scope':
      return how === 'replaced' ? 'differs' : undefined
    case 'link':
      return ofLink(difference, likeness)
    case 'label':
      return ofLabel(difference)
    case 'tag':
      return ofTag(difference)
    case 'tunable':
      return undefined
    default:
      return ofSetting(difference, likeness)
  }
}

/** What it would mean if a slot came to point at another object. */
export function meaningOfLink(attribute: Attribute, likeness: Likeness): Meaning {
  const difference: Difference = { attribute, how: 'replaced', before: [], after: [] }
  const isLoose = likeness.name !== 'unique-name' && ['setting', 'tunable'].includes(attribute.role)
  if (changesIdentity(difference, likeness)) return 'differs'
  return isLoose ? ofLink(difference, likeness) : meaningOf(difference, likeness)
}
