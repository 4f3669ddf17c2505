// Reads the environment that a var-file or a backend file is for from its path.
import { groupBy, unique } from '../../common/collections'
import { dirname } from '../../common/paths'
import type { Tree } from '../../git/tree'
import { namesSetBy } from '../root-module'
import { hasSampleFileName, type SettingsKind } from './settings-files'

/** A var-file or a backend file, as a candidate for one root. */
export interface SettingsFile {
  /** From the repository's root. */
  path: string
  kind: SettingsKind
  /** The parts of its path that could name an environment: `eu/prod.tfvars` has two. */
  words: string[]
}

/** A file with the environment that it is for. */
export interface NamedFile extends SettingsFile {
  /** Empty for a file that is for all of them. */
  environment: string
  /** It goes with other files, as `common.tfvars` does, and makes no environment of its own. */
  isAddition: boolean
}

/** Words that say what kind of file or folder this is, and not whose. */
const FILLER =
  '(?:terraform|tofu|tf|tfvars|vars?|variables|values|inputs?|configs?|conf|configurations?|envs?|environments?|workspaces?|settings|params|parameters|auto|(?:tf)?backends?|(?:tf)?state|remote)'
const FILLERS_AROUND = new RegExp(`^(?:${FILLER}(?:[._-]|$))+|(?:[._-]${FILLER})+$`, 'gi')
const ENDING =
  /\.tfvars(?:\.json)?$|(?:\.(?:local|s3|gcs|azurerm|remote|http|consul|pg|kubernetes|oss|cos|oci))?\.tfbackend$|\.\w+$/
const ADDITION = /(?:^|[._-])(?:common|defaults|base|all|globals|secrets?|overrides?)$/i
/** These are additions in some repositories, and environments in others. */
const PERHAPS_ADDITION = /^(?:shared|global)$/i

/** `env/dev/terraform.tfvars` and `config_dev.tfvars` both give `dev`. */
export function wordsOf(relativePath: string): string[] {
  const parts = relativePath.replace(ENDING, '').split('/')
  return unique(parts.map((part) => part.replace(FILLERS_AROUND, '')).filter(Boolean))
}

/** Environments set the same variables to other values. Files that go together set different ones. */
function setDifferentNames(tree: Tree, file: SettingsFile, others: SettingsFile[]): boolean {
  const own = new Set(namesSetBy(tree, file.path))
  const theirs = others.filter((one) => one !== file).flatMap((one) => namesSetBy(tree, one.path))
  return own.size > 0 && own.isDisjointFrom(new Set(theirs))
}

/** Takes `common` off the words of `dev/common.tfvars`, and says so. */
function withoutAdditionWord(tree: Tree, file: SettingsFile, all: SettingsFile[]): NamedFile {
  const last = file.words.at(-1) ?? 'common'
  const isSharedVariables =
    file.kind === 'variables' && PERHAPS_ADDITION.test(last) && setDifferentNames(tree, file, all)
  if (!isSharedVariables && !ADDITION.test(last)) {
    return { ...file, environment: '', isAddition: false }
  }
  const rest = isSharedVariables ? '' : last.replace(ADDITION, '')
  const words = [...file.words.slice(0, -1), rest].filter(Boolean)
  return { ...file, words, environment: '', isAddition: true }
}

/** `prod-clients.tfvars` goes with `prod.tfvars` if it sets other variables, and `prod-eu.tfvars` does not. */
function joinedByPrefix(tree: Tree, files: NamedFile[]): NamedFile[] {
  return files.map((file) => {
    const last = file.words.at(-1) ?? ''
    const isExtended = (other: NamedFile): boolean =>
      other.kind === 'variables' &&
      dirname(other.path) === dirname(file.path) &&
      ['-', '_', '.'].some((joint) => last.startsWith(`${other.words.at(-1)}${joint}`)) &&
      namesSetBy(tree, other.path).length > 0 &&
      setDifferentNames(tree, file, [other])
    const main = file.isAddition ? undefined : files.find(isExtended)
    return main ? { ...file, words: main.words, isAddition: true } : file
  })
}

/** `dev/network.tfvars` and `dev/database.tfvars` are one environment, where `prod/` has the like. */
function joinedByFolder(tree: Tree, files: NamedFile[]): NamedFile[] {
  const folders = groupBy(files, (file) => (file.isAddition ? undefined : dirname(file.path)))
  return files.map((file) => {
    const together = folders.get(dirname(file.path)) ?? []
    if (file.isAddition || folders.size < 2 || together.length < 2) return file
    const goTogether = together.every((one) => setDifferentNames(tree, one, together))
    const words = file.words.filter((word) => together.every((one) => one.words.includes(word)))
    return goTogether && words.length > 0 ? { ...file, words } : file
  })
}

/**
 * Names the files of one kind that one root has. Words that all of them share tell nothing apart,
 * so `projects/north.tfvars` and `projects/south.tfvars` give `north` and `south`.
 */
export function nameFiles(tree: Tree, files: SettingsFile[]): NamedFile[] {
  const apart = files.map((file) => withoutAdditionWord(tree, file, files))
  const named = joinedByFolder(tree, joinedByPrefix(tree, apart))
  const own = named.filter((file) => !file.isAddition)
  const isInAll = (word: string): boolean => own.every((file) => file.words.includes(word))
  const environmentOf = ({ words }: NamedFile): string =>
    words.filter((word) => !isInAll(word)).join('-') || (words.at(-1) ?? '')
  const environments = new Set(own.map(environmentOf))

  return named.map((file) => {
    const environment = environmentOf(file)
    if (!file.isAddition || environments.has(environment)) return { ...file, environment }
    const isForAll = own.length > 0 && file.words.every(isInAll)
    // `prod/common.tfvars` is of no use to a root that has files only for `dev`.
    return isForAll || file.words.length === 0
      ? { ...file, environment: '' }
      : { ...file, environment, isAddition: own.length > 0 }
  })
}

/** The environments that these files make. */
export function environmentsOf(files: NamedFile[]): string[] {
  return unique(files.filter((file) => !file.isAddition).map((file) => file.environment)).sort()
}

/** The files for one environment, in the order to give them: the general ones first. */
export function filesFor(files: NamedFile[], environment: string): string[] {
  const rank = (file: NamedFile): number => {
    if (/overrides?\.[^/]*$/i.test(file.path) && file.isAddition) return 3
    if (!file.isAddition) return 2
    return file.environment === '' ? 0 : 1
  }
  return files
    .filter((file) => file.environment === environment || file.environment === '')
    .toSorted((a, b) => rank(a) - rank(b))
    .map((file) => file.path)
}

/** What stands for `hole` in each path that fits a pattern such as `teams/HOLE.yml`. */
export function namesThatFit(pattern: string, hole: string, paths: string[]): string[] {
  const [start = '', ...rest] = pattern.split(hole)
  const literal = (text: string): string => text.replace(/[^\w/]/g, '\\$&')
  const fits = new RegExp(`^${literal(start)}([^/]+)${rest.map(literal).join('\\1')}(?:/|$)`)
  const names = paths.flatMap((path) => (path.startsWith(start) && fits.exec(path)?.[1]) || [])
  const isEnvironment = (name: string): boolean => !ADDITION.test(name) && !hasSampleFileName(name)
  return unique(names).filter(isEnvironment).sort()
}
