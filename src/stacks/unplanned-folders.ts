// Sorts the folders that no stack plans into those that nobody deploys, and those that may be roots.
import { once } from '../common/collections'
import { ancestors } from '../common/paths'
import { modulesOf } from './affected'
import { isInDotFolder, isInLibrary, isSample, isTemplate } from './folder-names'
import type { Layout } from './layout'
import { couldBeStack } from './sources'
import { plainStack } from './stack'

/** Files that show that someone runs the engine in a folder. */
const LEFT_BY_A_ROOT = /\.tfvars(?:\.json)?$|\.tfstate$|^\.terraform\.lock\.hcl$/

/** The folders of one commit. When in doubt a folder may be a root, so that a change to it blocks. */
export class UnplannedFolders {
  constructor(
    private readonly layout: Layout,
    /** The folders in which some stack runs an engine. */
    private readonly planned: Set<string>,
  ) {}

  /** Discovery finds it, though a `stacks` list may leave it out. */
  private isDiscovered(directory: string): boolean {
    return this.layout.discovery.stackFolders().includes(directory)
  }

  /** An example, a test, a template or a wrapper. */
  isSample(directory: string): boolean {
    const { survey } = this.layout
    if (this.isDiscovered(directory)) return false
    return isSample(survey, directory) || isTemplate(survey, directory)
  }

  /** A module that a root calls is in use, even if nothing plans that root. */
  private readonly usedByUnplannedRoots = once(() => {
    const { survey, discovery } = this.layout
    const looksLikeRoot = (directory: string): boolean =>
      survey.folder(directory).hasProvider &&
      !discovery.isCalled(directory) &&
      !isInLibrary(directory) &&
      !this.isSample(directory)
    const roots = [...survey.directories()].filter(
      (directory) =>
        !this.planned.has(directory) && (this.isDiscovered(directory) || looksLikeRoot(directory)),
    )
    return new Set(roots.flatMap((root) => [...modulesOf(survey, plainStack(root)).directories]))
  })

  isUncalledModule(directory: string): boolean {
    const { survey, discovery } = this.layout
    if (survey.unit(directory)) return discovery.isInCatalog(directory)
    const { hasBackend, declaresAnything } = survey.folder(directory)
    if (hasBackend || !couldBeStack(survey.tree, directory)) return false
    if (discovery.isCalled(directory)) return !this.usedByUnplannedRoots().has(directory)
    if (!declaresAnything || isInLibrary(directory)) return true
    return isInDotFolder(directory) || this.waitsForCaller(directory)
  }

  /** A module takes its variables from a caller. A root has providers, var-files or a lock file. */
  private waitsForCaller(directory: string): boolean {
    const { survey } = this.layout
    if (this.isDiscovered(directory)) return false
    if (survey.tree.list(directory).some((name) => LEFT_BY_A_ROOT.test(name))) return false
    const { declared, required } = this.layout.rootModule(directory).variables()
    if (!survey.folder(directory).hasProvider) return declared.size > 0
    // Old modules have providers of their own, and lie inside the root that called them.
    const liesInStack = ancestors(directory).some((one) => one !== '.' && this.planned.has(one))
    return liesInStack && required.size > 0
  }
}
