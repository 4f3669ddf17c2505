// Addresses such as `module.site["eu"].aws_vpc.main[0]`: taking them apart and writing them.
import { once } from '../common/collections'
import { ReviewError } from '../common/errors'
import { unicodeEscape } from '../common/escapes'
import { code } from '../common/prose'

/** An index of `count`, a key of `for_each`, or nothing for a block that has neither. */
export type Key = string | number | undefined

/** A module call or a resource, with its instance key: `module.a["k"]` or `aws_vpc.main[0]`. */
export interface Step {
  /** `module.a`, `aws_vpc.main` or `data.aws_vpc.main`. */
  block: string
  key: Key
}

/** The root module, or one instance of a module call, such as `module.site["eu"]`. */
export interface ModuleInstance {
  /** Empty for the root module, and otherwise with a closing dot, so that it can be put before an address. */
  prefix: string
  /** The prefix without instance keys. */
  path: string
  steps: Step[]
  parent?: ModuleInstance
}

export const ROOT_MODULE: ModuleInstance = { prefix: '', path: '', steps: [] }

const UNESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t' }
const STEP =
  /((?:data\.|ephemeral\.)?[^\s.[\]"]+\.[^\s.[\]"]+)(?:\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\])?(?:\.|$)/suy

// As a literal, these classes would be looked up at every start.
const unprintable = once(() => new RegExp(String.raw`[^\p{L}\p{M}\p{N}\p{P}\p{S} ]`, 'gu'))

/** An HCL string literal, escaped as Terraform writes instance keys. */
export function quote(text: string): string {
  if (/^[\w .:/@-]*$/.test(text)) return `"${text}"`
  const escaped = text.replace(/["\\]/g, '\\$&').replace(unprintable(), unicodeEscape)
  return `"${escaped.replace(/([$%])\{/g, '$1$1{')}"`
}

/** The text that the inside of an HCL string literal stands for. */
export function unescape(literal: string): string {
  if (!/[\\{]/.test(literal)) return literal
  return literal.replace(
    /\\(?:u([\da-fA-F]{4})|U([\da-fA-F]{8})|(.))|([$%])\4\{/gs,
    (_, short, long, letter, marker) => {
      if (marker) return `${marker}{`
      return letter
        ? (UNESCAPED[letter] ?? letter)
        : String.fromCodePoint(Math.min(parseInt(short ?? long, 16), 0x10ffff))
    },
  )
}

export function formatKey(key: Key): string {
  return key === undefined ? '' : `[${typeof key === 'number' ? key : quote(key)}]`
}

export function formatSteps(steps: Step[]): string {
  let text = ''
  for (const { block, key } of steps) text += (text && '.') + block + formatKey(key)
  return text
}

export function parseAddress(address: string): Step[] {
  const steps: Step[] = []
  for (let at = 0; at < address.length; at = STEP.lastIndex) {
    STEP.lastIndex = at
    const { 1: block, 2: index, 3: text } = STEP.exec(address) ?? []
    if (block === undefined)
      throw new ReviewError(
        `${code(address)} is not a resource address. Pass the unchanged output of \`show -json\`.`,
      )
    steps.push({
      block,
      key: index === undefined ? text && unescape(text) : Number(index),
    })
  }
  return steps
}

export function isModule(step: Step | undefined): boolean {
  return step?.block.startsWith('module.') ?? false
}

/** `a` of `module.a`, and `main` of `aws_vpc.main`. */
export function nameOf(step: Step): string {
  return step.block.slice(step.block.lastIndexOf('.') + 1)
}

export function withoutKeys(steps: Step[]): string {
  return steps.map((step) => step.block).join('.')
}

export function withLastKey(steps: Step[], key: Step['key']): Step[] {
  return steps.map((step, at) => (at === steps.length - 1 ? { block: step.block, key } : step))
}

/** Whether an address is `container` itself, one of its instances, or inside it. */
export function isWithin(address: string, container: string): boolean {
  return (
    address.startsWith(container) &&
    (address.length === container.length || '.['.includes(address.charAt(container.length)))
  )
}

/** Gives each module instance one object, so that they compare by identity. */
export class ModuleInstances {
  private readonly byPrefix = new Map<string, ModuleInstance>([['', ROOT_MODULE]])
  private readonly byAddress = new Map<string, ModuleInstance>()

  child(parent: ModuleInstance, step: Step): ModuleInstance {
    const prefix = `${parent.prefix}${step.block}${formatKey(step.key)}.`
    return this.byPrefix.getOrInsertComputed(prefix, () => ({
      prefix,
      path: `${parent.path}${step.block}.`,
      steps: [...parent.steps, step],
      parent,
    }))
  }

  of(steps: Step[], within = ROOT_MODULE): ModuleInstance {
    return steps.reduce((parent, step) => this.child(parent, step), within)
  }

  at(address: string): ModuleInstance {
    return this.byAddress.getOrInsertComputed(address, () => {
      // The caller is mostly known already, and then only the rest needs parsing.
      const caller =
        this.byPrefix.get(address.slice(0, address.lastIndexOf('.module.') + 1)) ?? ROOT_MODULE
      return this.of(parseAddress(address.slice(caller.prefix.length)), caller)
    })
  }
}
