// What a review could not check for lack of sources or history. The report lists these.
import { unique } from '../common/collections'
import { code, codeList } from '../common/prose'
import type { Revisions } from '../git/revisions'
import { destroys, type Plan } from '../plan/plan'
import type { StackSources } from '../stacks/sources'

export function withoutBase({ base, noBase }: Revisions): string[] {
  if (base) return []
  return [
    `There is no base commit (${noBase}), so it was not checked who removed what, or whether the backend or a \`prevent_destroy\` changed.`,
  ]
}

export function withoutSources(directory: string): string[] {
  return [
    `The sources of this plan are not in ${code(directory)}, so causes, lines and moves rest on the plan alone.`,
  ]
}

/** Files that do not parse, and modules that lose an object but are not installed. */
export function gapsInSources(
  plan: Plan,
  head: StackSources,
  base: StackSources | undefined,
): string[] {
  const modules = head.configuration.modules()
  const broken = [...modules, ...(base?.configuration.modules() ?? [])].flatMap(
    ({ source }) => source.brokenFiles,
  )
  const losing = unique(plan.changes.filter(destroys).map(({ module }) => module.path))
  const missing = modules
    .filter(({ path, source }) => path !== '' && source.files.length === 0)
    .filter(({ path }) => losing.some((inner) => inner.startsWith(path)))
    .map(({ path }) => path.slice(0, -1))
  const limits: string[] = []
  if (broken.length > 0) {
    limits.push(
      `${codeList(unique(broken))} could not be parsed, so there is less evidence for moves and causes.`,
    )
  }
  if (missing.length > 0) {
    limits.push(
      `The source of ${codeList(missing)} is not installed, so there is less evidence for moves inside it.`,
    )
  }
  return limits
}
