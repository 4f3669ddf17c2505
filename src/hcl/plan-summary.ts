// The plan's `configuration` has no locals, lines or expression text, only what each expression refers to.
// It stands in for sources that cannot be read.
import { isWithin } from '../plan/address'
import type { RawModule, RawRepeatable } from '../plan/format'
import { isObject, type Json, type JsonObject } from '../plan/json'
import { emptyModule, type ModuleSource } from './module'
import { type Attribute, type Block, type Expression, literal } from './syntax'

/** `aws_vpc.main[0].id` as an expression. */
function fromReference(reference: string): Expression {
  const [first, ...rest] = [...reference.matchAll(/\[(\d+)\]|\["((?:[^"\\]|\\.)*)"\]|([^.[\]]+)/g)]
  const keys = rest.map(([, index, text, name]) =>
    literal(index === undefined ? (text ?? name ?? '') : Number(index)),
  )
  return keys.reduce<Expression>((of, key) => ({ kind: 'index', of, key }), {
    kind: 'name',
    name: first?.[0] ?? '',
  })
}

function toExpression(raw: Json | undefined): Expression {
  if (Array.isArray(raw)) return { kind: 'tuple', items: raw.map(toExpression) }
  if (!isObject(raw)) return { kind: 'opaque', uses: [] }
  if ('constant_value' in raw) return literal(raw.constant_value ?? null)
  if (Array.isArray(raw.references)) {
    // Each reference is followed by its own prefixes.
    const references = raw.references
      .map(String)
      .filter((reference, at, all) => !isWithin(all[at - 1] ?? '', reference))
    return { kind: 'opaque', uses: references.map(fromReference) }
  }
  const entries = Object.entries(raw)
  // A function of constants, such as `toset(["a"])`, is summarised as `{}`.
  if (entries.length === 0) return { kind: 'opaque', uses: [] }
  return {
    kind: 'object',
    entries: entries.map(([name, item]) => [literal(name), toExpression(item)]),
  }
}

function toBlock(type: string, labels: string[], expressions: JsonObject): Block {
  const present = Object.entries(expressions).filter(([, raw]) => raw !== undefined)
  const attributes = new Map<string, Attribute>(
    present.map(([name, raw]) => [name, { expression: toExpression(raw), text: '', line: 0 }]),
  )
  return { type, labels, file: undefined, line: 0, text: '', attributes, blocks: [] }
}

function argumentsOf(raw: RawRepeatable): JsonObject {
  return {
    ...raw.expressions,
    count: raw.count_expression,
    for_each: raw.for_each_expression,
    depends_on: raw.depends_on && { references: raw.depends_on },
  }
}

/** A module as far as the plan describes it. Its variables have no types, so nothing is converted. */
export function moduleFromSummary(raw: RawModule): ModuleSource {
  const module = emptyModule()
  for (const resource of raw.resources ?? []) {
    const isData = resource.mode === 'data'
    const block = toBlock(
      isData ? 'data' : 'resource',
      [resource.type, resource.name],
      argumentsOf(resource),
    )
    module.declared.set(`${isData ? 'data.' : ''}${resource.type}.${resource.name}`, block)
  }
  for (const [name, call] of Object.entries(raw.module_calls ?? {})) {
    module.declared.set(
      `module.${name}`,
      toBlock('module', [name], { ...argumentsOf(call), source: { constant_value: call.source } }),
    )
  }
  for (const [name, variable] of Object.entries(raw.variables ?? {})) {
    module.variables.set(
      name,
      toBlock('variable', [name], { default: { constant_value: variable.default } }),
    )
  }
  for (const [name, output] of Object.entries(raw.outputs ?? {}))
    module.outputs.set(name, toBlock('output', [name], { value: output.expression }))
  return module
}
