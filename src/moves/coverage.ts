// Which objects a `moved` block would take along, over every instance and caller of its module.
import { increment } from '../common/collections'
import type { Configuration } from '../hcl/configuration'
import { endCovering } from '../hcl/refactorings'
import { formatSteps, type ModuleInstance, type Step } from '../plan/address'
import { type Change, stepsOf } from '../plan/plan'

export class Coverage {
  /** The objects inside each folder's module, with the depth at which that module holds them. */
  private readonly byDirectory = new Map<string, { change: Change; depth: number }[]>()
  private readonly counts = new Map<string, Map<string, number>>()

  constructor(changes: Change[], configuration: Configuration) {
    const directories = new Map<ModuleInstance, string | undefined>()
    const directoryOf = (module: ModuleInstance): string | undefined =>
      configuration.module(module.steps)?.directory
    for (const change of changes) {
      for (let module: ModuleInstance | undefined = change.module; module; module = module.parent) {
        const directory = directories.getOrInsertComputed(module, directoryOf)
        if (directory === undefined) continue
        this.byDirectory.getOrInsert(directory, []).push({ change, depth: module.steps.length })
      }
    }
  }

  /** How many of the objects one end of a block in that folder covers. */
  count(directory: string, end: Step[], allKeys: boolean): number {
    const counts = this.counts.getOrInsertComputed(`${end.length} ${allKeys} ${directory}`, () => {
      const found = new Map<string, number>()
      for (const { change, depth } of this.byDirectory.get(directory) ?? []) {
        const covering = endCovering(stepsOf(change), depth, end.length, allKeys)
        if (covering.length === end.length) increment(found, formatSteps(covering))
      }
      return found
    })
    return counts.get(formatSteps(end)) ?? 0
  }
}
