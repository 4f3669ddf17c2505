import { increment } from '../common/collections'
import type { Configuration } from '../hcl/configuration'
import { formatKey, formatSteps, type ModuleInstance, type Step } from '../plan/address'
import type { Change } from '../plan/plan'

/** Counts the objects that each possible end of a block would cover, over every call of the block's module. */
export class Coverage {
  private readonly byModule = new Map<ModuleInstance, Change[]>()
  private readonly instancesOf = new Map<string, ModuleInstance[]>()
  private readonly counts = new Map<string, Map<string, number>>()

  constructor(changes: Change[], configuration: Configuration) {
    const seen = new Set<ModuleInstance>()
    for (const change of changes) {
      for (let module: ModuleInstance | undefined = change.module; module; module = module.parent) {
        this.byModule.getOrInsert(module, []).push(change)
        if (seen.has(module)) continue
        seen.add(module)
        const directory = configuration.module(module.steps)?.directory
        if (directory !== undefined) this.instancesOf.getOrInsert(directory, []).push(module)
      }
    }
  }

  count(directory: string, steps: Step[], allKeys: boolean): number {
    const counts = this.counts.getOrInsertComputed(`${steps.length} ${directory}`, () => {
      const found = new Map<string, number>()
      for (const module of this.instancesOf.get(directory) ?? []) {
        const start = module.steps.length
        for (const change of this.byModule.get(module) ?? []) {
          const last =
            change.module.steps[start + steps.length - 1] ??
            (change.module.steps.length === start + steps.length - 1 ? change : undefined)
          if (!last) continue
          const outer =
            steps.length === 1
              ? ''
              : `${formatSteps(change.module.steps.slice(start, start + steps.length - 1))}.`
          increment(found, `${outer}${last.block}*`)
          increment(found, outer + last.block + formatKey(last.key))
        }
      }
      return found
    })
    return counts.get(formatSteps(steps) + (allKeys ? '*' : '')) ?? 0
  }
}
