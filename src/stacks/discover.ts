// Which folders of a commit are root modules or Terragrunt units, and not modules or samples.
import { groupBy, once } from '../common/collections'
import { ancestors, dirname } from '../common/paths'
import { MODULE_FILE } from '../hcl/module'
import { unitFileIn } from '../hcl/terragrunt'
import {
  hasSampleName,
  isInDotFolder,
  isInLibrary,
  isOneOfManySamples,
  isSample,
  isTemplate,
} from './folder-names'
import { couldBeStack } from './sources'
import type { Survey } from './survey'

const ENVIRONMENTS = /(?:^|\/)(?:envs?|environments?|stages)$/

/** What the base commit showed, so that a change does not turn a module into a stack, or back. */
export interface Earlier {
  wasCalled(directory: string): boolean
  wasStack(directory: string): boolean
}

/** How the folders of one commit use each other. */
export class Discovery {
  constructor(
    private readonly survey: Survey,
    /** The folders that `terragrunt.stack.hcl` files copy units from. */
    private readonly copiedUnits: () => Set<string>,
    private readonly earlier?: Earlier,
  ) {}

  private readonly directories = once(() =>
    [...this.survey.directories()].filter((one) => couldBeStack(this.survey.tree, one)).sort(),
  )

  private readonly callers = once(() => {
    const calls = this.directories().flatMap((caller) =>
      this.survey.folder(caller).calls.map((called) => ({ caller, called })),
    )
    return groupBy(calls, ({ caller, called }) => (caller === called ? undefined : called))
  })

  private readonly usedByUnits = once(() => {
    const units = this.directories().flatMap((directory) => this.survey.unit(directory) ?? [])
    return {
      includes: new Set(units.flatMap((unit) => unit.includes)),
      sources: new Set(units.map((unit) => unit.sourceDirectory)),
      fragments: new Set(
        units
          .flatMap((unit) => unit.fragments)
          .filter((file) => MODULE_FILE.test(file))
          .map(dirname),
      ),
    }
  })

  private readonly linkedInto = once(
    () => new Set(this.directories().flatMap((directory) => this.survey.folder(directory).links)),
  )

  /** Root modules and Terragrunt units, sorted. */
  readonly stackFolders = once(() => {
    const sure = new Set(this.directories().filter((directory) => this.hasOwnState(directory)))
    // Where a team gives its roots backends, a folder without one is not deployed, unless it
    // is `envs/test` beside `envs/prod`, or has a state, or was a stack until this change.
    const hasBackends =
      sure.values().some((one) => !isSample(this.survey, one)) || this.copiedUnits().size > 0
    const isAmongEnvironments = (directory: string): boolean =>
      ENVIRONMENTS.test(dirname(directory)) &&
      this.survey.folder(directory).declaresAnything &&
      [...sure].some((one) => dirname(one) === dirname(directory))
    const couldBeRoot = (directory: string): boolean =>
      !hasBackends ||
      isAmongEnvironments(directory) ||
      this.holdsState(directory) ||
      this.earlier?.wasStack(directory) === true
    return this.directories().filter(
      (directory) => sure.has(directory) || (couldBeRoot(directory) && this.standsAlone(directory)),
    )
  })

  isCalled(directory: string): boolean {
    return this.callers().has(directory)
  }

  private holdsState(directory: string): boolean {
    return this.survey.tree.list(directory).includes('terraform.tfstate')
  }

  /** Something that is only there to be copied or used by others, even if it has a backend. */
  private isMaterial(directory: string): boolean {
    const { sources, fragments } = this.usedByUnits()
    if (sources.has(directory) || fragments.has(directory)) return true
    return isOneOfManySamples(directory) || isTemplate(this.survey, directory)
  }

  private hasOwnState(directory: string): boolean {
    if (this.survey.unit(directory)) return this.isDeployedUnit(directory)
    if (!this.survey.folder(directory).hasBackend || this.isMaterial(directory)) return false
    return !isInDotFolder(directory) || this.isHiddenRoot(directory)
  }

  /** Teams do deploy from `.infra/`, while `live/.offline/` holds alternatives for `live`. */
  private isHiddenRoot(directory: string): boolean {
    const holdsRoot = (folder: string): boolean => this.survey.directories().has(folder)
    return directory.startsWith('.') && !ancestors(directory).some(holdsRoot)
  }

  private isDeployedUnit(directory: string): boolean {
    const file = unitFileIn(this.survey.tree, directory) ?? ''
    if (this.usedByUnits().includes.has(file) || this.isInCatalog(directory)) return false
    if (hasSampleName(directory) || isTemplate(this.survey, directory)) return false
    return this.survey.unit(directory)?.isExcluded !== true
  }

  /** A unit that a `terragrunt.stack.hcl` copies, or one beside such units that also takes `values`. */
  isInCatalog(directory: string): boolean {
    const { tree } = this.survey
    const copied = this.copiedUnits()
    if (copied.has(directory)) return true
    return (
      copied.values().some((other) => dirname(other) === dirname(directory)) &&
      /=.*(?<![\w./"-])values\.\w/.test(tree.read(unitFileIn(tree, directory) ?? '') ?? '')
    )
  }

  /** A folder without a backend that could be either a stack or a module counts as a stack. */
  private standsAlone(directory: string): boolean {
    const { survey } = this
    if (survey.unit(directory) || this.isMaterial(directory) || isInDotFolder(directory))
      return false
    if (isSample(survey, directory) || isInLibrary(directory)) return false
    if (this.linkedInto().has(directory)) return false
    const { hasProvider } = survey.folder(directory)
    const callers = this.callers().get(directory)
    if (!callers) return hasProvider || !this.earlier?.wasCalled(directory)
    return hasProvider && callers.every(({ caller }) => isSample(survey, caller))
  }
}
