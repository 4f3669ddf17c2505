// Short ways to name several stacks, or one object that each of them has.
import { unique } from '../common/collections'
import { formatSteps, parseAddress } from '../plan/address'
import { code, codeList, type Text } from '../common/prose'

/** How many leading parts all lists share, leaving each at least one. */
function sharedStart(lists: string[][]): number {
  const [first = []] = lists
  const differs = (part: string, at: number): boolean =>
    lists.some((parts) => parts[at] !== part || at === parts.length - 1)
  return Math.max(first.findIndex(differs), 0)
}

/** Splits names into what they all start with, what tells each apart, and what they all end with. */
function split(names: string[], boundary: RegExp): [string, string[], string] {
  const lists = names.map((name) => name.split(boundary))
  const start = sharedStart(lists)
  const end = sharedStart(lists.map((parts) => parts.slice(start).reverse()))
  const [first = []] = lists
  return [
    first.slice(0, start).join(''),
    lists.map((parts) => parts.slice(start, parts.length - end).join('')),
    first.slice(first.length - end).join(''),
  ]
}

/** What tells each stack apart from the others: `dev` and `prod` of `envs/dev/api` and `envs/prod/api`. */
export function shortNames(stacks: string[]): Map<string, string> {
  const [, own] = stacks.length > 1 ? split(stacks, /(?=[/@:])|(?<=[/@:])/) : ['', stacks]
  const names = own.every((name) => /\w/.test(name)) ? own : stacks
  return new Map(stacks.map((stack, at) => [stack, names[at] ?? stack]))
}

/** The module that several addresses are all in, with its dot, so that a table can name it once. */
export function sharedModule(addresses: string[]): string {
  const [first = '', second] = addresses
  if (!second || !addresses.every((address) => address.startsWith('module.'))) return ''
  const steps = parseAddress(first).slice(0, -1)
  const modules = steps.map((_, at) => `${formatSteps(steps.slice(0, at + 1))}.`)
  return modules.findLast((module) => addresses.every((one) => one.startsWith(module))) ?? ''
}

/** Several names in the room of one where they are alike: `shop-{dev,prod}-api`. */
export function namesText(all: string[]): Text {
  const names = unique(all)
  if (names.length < 2 || names.length > 4) return codeList(names, 3)
  const [start, own, end] = split(names, /(?=[^a-z\d])|(?<=[^a-z\d])/i)
  const isAlike = start + end !== '' && own.every((part) => /^[\w.-]+$/.test(part))
  return isAlike ? code(`${start}{${own.join(',')}}${end}`) : codeList(names, 3)
}
