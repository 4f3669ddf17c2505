// The units that Terragrunt generates from `terragrunt.stack.hcl`. They are in no commit.
import { once } from '../common/collections'
import { ancestors, basename, dirname, isInside, join, leavesRoot } from '../common/paths'
import { code } from '../common/prose'
import { parseFile } from '../hcl/module'
import { covers, type PathPattern } from '../hcl/paths'
import { readStackFile } from '../hcl/terragrunt'
import { hasSampleName, isTemplate } from './folder-names'
import { plainStack, type Stack } from './stack'
import type { Survey } from './survey'

export const STACK_FILE = 'terragrunt.stack.hcl'
const GENERATED_FOLDER = '.terragrunt-stack'

interface GeneratedUnit {
  stack: Stack
  /** The stack files that lead to it. */
  files: string[]
  /** What those read. */
  reads: PathPattern[]
}

export class GeneratedUnits {
  constructor(private readonly survey: Survey) {}

  private readonly stackFiles = once(() => {
    const files = this.survey.files().filter((file) => basename(file) === STACK_FILE)
    const written = files.filter((file) => !file.split('/').includes(GENERATED_FOLDER))
    return new Map(written.map((file) => [file, readStackFile(this.survey.tree, file)]))
  })

  /** The folders of this repository that are copied, and so are not deployed where they lie. */
  readonly sources = once(() => {
    const entries = [...this.stackFiles().values()].flatMap((file) => file.entries)
    return new Set(entries.flatMap((entry) => entry.sourceDirectory ?? []))
  })

  private readonly units = once(() => {
    const isDeployed = (folder: string): boolean =>
      !this.sources().has(folder) && !hasSampleName(folder) && !isTemplate(this.survey, folder)
    const outermost = [...this.stackFiles().keys()].filter((file) => isDeployed(dirname(file)))
    const units = outermost.flatMap((file) => this.unitsOf([file], dirname(file), []))
    return new Map(units.map((unit) => [unit.stack.directory, unit]))
  })

  /** `chain` leads from the outermost stack file to the one that is generated into `folder`. */
  private unitsOf(chain: string[], folder: string, outerReads: PathPattern[]): GeneratedUnit[] {
    const { tree } = this.survey
    const [generatedBy = '', file = ''] = [chain[0], chain.at(-1)]
    const stackFile = readStackFile(tree, file, folder)
    const reads = [
      ...outerReads,
      ...stackFile.reads.map((path) => ({ path })),
      ...stackFile.mayRead,
    ]
    const unit = (directory: string, more: Partial<Stack>): GeneratedUnit[] => [
      { stack: { ...plainStack(directory), generatedBy, ...more }, files: chain, reads },
    ]
    const unknown = (directory: string, why: string): GeneratedUnit[] => {
      const message = `${why}, so its units cannot be listed. Run \`terragrunt stack generate\` in an earlier step and name their folders, or pass their saved plans.`
      return unit(directory, { obstacle: { message } })
    }
    if (parseFile(tree, file)?.broken !== false) {
      return unknown(join(folder, GENERATED_FOLDER), `${code(file)} is missing or is not valid HCL`)
    }

    return stackFile.entries.flatMap((entry) => {
      const place = join(folder, entry.isOutside ? '.' : GENERATED_FOLDER, entry.path ?? entry.name)
      const block = `The ${entry.kind} ${code(entry.name)} in ${code(file)}`
      if (entry.path === undefined || leavesRoot(place)) {
        return unknown(join(folder, GENERATED_FOLDER, entry.name), `${block} has a computed path`)
      }
      const source = entry.sourceDirectory
      if (entry.kind === 'unit') {
        const isExcluded = source !== undefined && this.survey.unit(place, source)?.isExcluded
        return isExcluded ? [] : unit(place, { unitSource: source })
      }
      if (source === undefined) return unknown(place, `${block} comes from another repository`)
      const inner = join(source, STACK_FILE)
      if (chain.includes(inner)) return unknown(place, `${block} contains itself`)
      return this.unitsOf([...chain, inner], place, reads)
    })
  }

  stacks(): Stack[] {
    return [...this.units().values()].map((unit) => ({ ...unit.stack }))
  }

  /** Adds what generates it to a stack that was named by its folder. */
  marked(stack: Stack): Stack {
    const unit = this.units().get(stack.directory)?.stack
    if (!unit) return stack
    const { generatedBy, unitSource, obstacle } = unit
    return { ...stack, generatedBy, unitSource, obstacle }
  }

  /** Whether a file is one of the stack files that lead to a unit, or is read by one. */
  isGeneratedFrom(stack: Stack, file: string): boolean {
    const { files = [], reads = [] } = this.units().get(stack.directory) ?? {}
    return files.includes(file) || reads.some((pattern) => covers(pattern, file))
  }

  /** Why a change affects a generated unit, apart from a change of its source in this repository. */
  reasonFor(stack: Stack, changed: string[]): string | undefined {
    if (stack.generatedBy === undefined) return undefined
    const own = changed.find((file) => this.isGeneratedFrom(stack, file))
    if (own) return `it is generated from ${code(own)}, which changed`
    // A unit from another repository cannot be read here. Such units look for `root.hcl` and the
    // like in the folders above them, and are handed paths of files beside their stack file.
    const [above, beside] = [ancestors(stack.directory), dirname(stack.generatedBy)]
    const isSettings = (file: string): boolean =>
      /\.(?:hcl|ya?ml|json|tfvars)$/.test(file) &&
      !basename(file).startsWith('.') &&
      basename(file) !== STACK_FILE &&
      above.includes(dirname(file))
    const isBeside = (file: string): boolean =>
      beside !== '.' &&
      isInside(file, beside) &&
      !file.endsWith('.md') &&
      basename(file) !== STACK_FILE
    const unsure = changed.find(
      (file) => isBeside(file) || (stack.unitSource === undefined && isSettings(file)),
    )
    return unsure && `it may read ${code(unsure)}, which changed`
  }
}
