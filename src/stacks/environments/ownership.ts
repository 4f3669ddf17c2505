// Which root each var-file and backend file belongs to, as far as the layout makes that safe to say.
import { groupBy, sole } from '../../common/collections'
import { ancestors, dirname, isInside, join } from '../../common/paths'
import { hasSampleName, isInLibrary, isTemplate } from '../folder-names'
import { namesSetBy, type RootModule } from '../root-module'
import type { Survey } from '../survey'
import { environmentsOf, nameFiles, namesThatFit, type SettingsFile, wordsOf } from './naming'
import {
  couldHoldSettings,
  hasSampleFileName,
  loadsByItself,
  type SettingsKind,
  settingsKindOf,
} from './settings-files'

/** The files of one kind that a root may be deployed with. */
export interface Candidates {
  /** It is safe to say that these are its own. */
  own: SettingsFile[]
  /** These lie outside every root and would fit it, but only a person knows whether they are used. */
  nearby: SettingsFile[]
}

/** A backend file that sets one of these is for one root alone. */
const NAMES_ONE_STATE = ['key', 'prefix', 'path', 'address', 'workspaces']

const LARGE_VAR_FILE = 20_000

function relativeTo(directory: string, path: string): string {
  return directory === '.' ? path : path.slice(directory.length + 1)
}

/** `test/unit.tfvars` is for a test, unless there is a `prod/unit.tfvars` to make `test` an environment. */
function isInTestFolder(survey: Survey, home: string, path: string): boolean {
  const [first, ...rest] = relativeTo(home, path).split('/')
  if (first !== 'test' || wordsOf(relativeTo(home, path)).length < 2) return false
  const others = namesThatFit(join(home, '${folder}', ...rest), '${folder}', survey.files())
  return others.every((name) => name === 'test')
}

/** A var-file or backend file for a test, or to be copied. Only its path below `home` is looked at. */
export function isSampleSettings(survey: Survey, home: string, path: string): boolean {
  const folder = dirname(relativeTo(home, path))
  if (hasSampleFileName(path) || hasSampleName(folder) || isTemplate(survey, folder)) return true
  return (
    /(?:^|\/)(?:tests|spec|samples?)(?:\/|$)/.test(folder) || isInTestFolder(survey, home, path)
  )
}

/** A root's only var-file, which sets nothing that the root declares. A large one is not parsed for this. */
function isLeftOver(root: RootModule, files: SettingsFile[]): boolean {
  const only = sole(files)
  if (only?.kind !== 'variables') return false
  if ((root.tree.read(only.path)?.length ?? 0) > LARGE_VAR_FILE) return false
  const names = new Set(namesSetBy(root.tree, only.path))
  return names.size > 0 && names.isDisjointFrom(root.variables().declared)
}

/** Sorts one commit's var-files and backend files among its roots. */
export class Ownership {
  /** Files by the root that they lie in. */
  private readonly inRoot = new Map<string, SettingsFile[]>()
  /** Files that lie in no root, by the nearest folder that has roots under it. */
  private readonly loose = new Map<string, SettingsFile[]>()

  constructor(
    private readonly survey: Survey,
    private readonly roots: RootModule[],
  ) {
    const directories = new Set(roots.map((root) => root.directory))
    const aboveRoots = new Set([...directories].flatMap(ancestors))
    for (const path of survey.files().filter(couldHoldSettings)) {
      const holder = ancestors(path).find((folder) => survey.directories().has(folder))
      if (holder === dirname(path) && loadsByItself(path)) continue
      if (holder !== undefined && directories.has(holder)) {
        this.add(this.inRoot, holder, path)
        continue
      }
      const scope = ancestors(path).find((folder) => aboveRoots.has(folder))
      if (scope !== undefined && !this.belongsElsewhere(holder)) this.add(this.loose, scope, path)
    }
  }

  /** A folder of shared `variables.tf` may hold the roots' var-files. A unit's or a module's are its own. */
  private belongsElsewhere(holder: string | undefined): boolean {
    if (holder === undefined) return false
    const { declaresAnything, hasBackend } = this.survey.folder(holder)
    return declaresAnything || hasBackend || this.survey.unit(holder) !== undefined
  }

  private add(files: Map<string, SettingsFile[]>, folder: string, path: string): void {
    const relative = relativeTo(folder, path)
    if (isSampleSettings(this.survey, folder, path) || isInLibrary(dirname(relative))) return
    const kind = settingsKindOf(this.survey.tree, path, relative)
    if (kind) files.getOrInsert(folder, []).push({ path, kind, words: wordsOf(relative) })
  }

  /** Files in a root's own folders come before those around it, and near ones before far ones. */
  candidatesFor(root: RootModule, kind: SettingsKind): Candidates {
    const isOfKind = (file: SettingsFile): boolean => file.kind === kind
    const inside = this.inRoot.get(root.directory)?.filter(isOfKind) ?? []
    if (inside.length > 0 && !isLeftOver(root, inside)) return { own: inside, nearby: [] }
    for (const scope of ancestors(root.directory)) {
      const files = this.loose.get(scope)?.filter(isOfKind) ?? []
      const found = files.length > 0 ? this.share(root, scope, files) : undefined
      if (found) return found
    }
    return { own: [], nearby: kind === 'backend' ? this.backendFilesBeside(root) : [] }
  }

  /** The root that makes each environment's bucket often keeps the files that name it, for all. */
  private backendFilesBeside(root: RootModule): SettingsFile[] {
    const fits = ({ kind, path }: SettingsFile): boolean =>
      kind === 'backend' &&
      !namesSetBy(root.tree, path).some((name) => NAMES_ONE_STATE.includes(name)) &&
      root.isCompletedBy(path)
    const offers = [...this.inRoot]
      .filter(([directory]) => dirname(directory) === dirname(root.directory))
      .map(([, files]) => files.filter(fits))
    return sole(offers.filter((files) => files.length > 0)) ?? []
  }

  private share(root: RootModule, scope: string, all: SettingsFile[]): Candidates | undefined {
    const roots = this.roots.filter((other) => isInside(other.directory, scope))
    const named = this.namedAfter(root, roots, scope, all)
    const files = named ?? all
    const [first] = files
    if (!first) return undefined
    const fits = (one: RootModule): boolean =>
      first.kind === 'backend'
        ? files.some((file) => one.isCompletedBy(file.path))
        : one.takes(files.map((file) => file.path))
    const isEmpty = (file: SettingsFile): boolean => namesSetBy(root.tree, file.path).length === 0
    // A root's own files need not be as full as shared ones, but must set something that it declares.
    const isMeant = (file: SettingsFile): boolean =>
      isEmpty(file) ||
      namesSetBy(root.tree, file.path).some((name) => root.variables().declared.has(name))
    if (named && first.kind === 'variables')
      return named.some(isMeant) ? { own: named, nearby: [] } : undefined
    if (!fits(root)) return undefined
    // `components/*` beside `environments/*` does not say that each pair is deployed. It
    // is different for files right beside the roots, for one environment, and for one root.
    const isSafe =
      named !== undefined ||
      dirname(root.directory) === scope ||
      environmentsOf(nameFiles(root.tree, files)).length <= 1 ||
      !roots.some((other) => other !== root && fits(other))
    return isSafe ? { own: files, nearby: [] } : { own: [], nearby: files }
  }

  /**
   * Where the files are named after roots, as in `variables/prod/network.tfvars`, this root's and
   * those that go with them. Undefined where they are not.
   */
  private namedAfter(
    root: RootModule,
    roots: RootModule[],
    scope: string,
    files: SettingsFile[],
  ): SettingsFile[] | undefined {
    const partsOf = ({ directory }: RootModule): string[] => relativeTo(scope, directory).split('/')
    const byPart = groupBy(roots.flatMap(partsOf), (part) => part)
    const namesRoot = (word: string): boolean =>
      (byPart.get(word)?.length ?? Infinity) < roots.length
    const additions = nameFiles(
      root.tree,
      files.filter((file) => !namesRoot(file.words.at(-1) ?? '')),
    ).filter((file) => file.isAddition)
    const isAddition = (file: SettingsFile): boolean =>
      additions.some(({ path }) => path === file.path)
    const named = files.filter((file) => file.words.some(namesRoot))
    if (named.length === 0 || 2 * named.length <= files.length - additions.length) return undefined

    const own = partsOf(root)
    const isForRoot = (file: SettingsFile): boolean =>
      file.words.filter(namesRoot).every((word) => own.includes(word))
    if (!named.some((file) => isForRoot(file) && !isAddition(file))) return []
    return files
      .filter((file) => isForRoot(file) && (named.includes(file) || isAddition(file)))
      .map((file) => ({ ...file, words: withoutRootName(file.words, namesRoot) }))
  }
}

/** `prod/network` is the environment `prod` of the root `network`. A lone `network` stays. */
function withoutRootName(words: string[], namesRoot: (word: string) => boolean): string[] {
  const rest = words.filter((word) => !namesRoot(word))
  return rest.length > 0 ? rest : words
}
