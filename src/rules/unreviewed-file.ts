// A changed Terraform, variable or backend file that nothing was planned with.
import { unique } from '../common/collections'
import { code, codeList, count, sentences, type Text, text } from '../common/prose'
import type { ChangeFacts, UnreviewedFileFacts } from '../facts/types/change'
import type { Draft } from './rule'

/** More files than this are also listed one by one. */
const MOST_NAMED = 3

/** How each kind of file comes to be planned. */
function howToDeclare(kind: UnreviewedFileFacts['kind'], configuration: Text): Text {
  switch (kind) {
    case 'code':
      return text`If Terraform code is deployed, give its root an entry under \`stacks\` in ${configuration}.`
    case 'variables':
      return text`Name a var-file as \`var-file\` of its stack, under \`stacks\` in ${configuration}.`
    case 'backend':
      return text`Name a backend file as \`backend-config\` of its stack, under \`stacks\` in ${configuration}.`
    case 'atmos':
      return text`Let Atmos plan what its files affect, and pass the saved plans as \`plan-file\`.`
  }
}

/** All such files make one finding. Its id covers their paths and their contents. */
export function unreviewedFile({ unreviewed }: ChangeFacts): Draft[] {
  if (!unreviewed) return []
  const { files, configurationFile } = unreviewed
  const paths = files.map(({ path }) => path)
  const isMany = files.length > MOST_NAMED
  const them = files.length === 1 ? 'it' : 'them'
  const suspects = unique(files.flatMap((file) => file.suspects))
  const kinds = unique(files.map(({ kind }) => kind))
  return [
    {
      rule: 'unreviewed-file',
      isBlind: true,
      subject: JSON.stringify(files.map(({ path, digest }) => [path, digest])),
      message: sentences(
        text`${isMany ? count(files.length, 'file') : codeList(paths)} changed, and nothing was planned with ${them}, so it is not known what that would destroy.`,
        suspects.length > 0 && text`${codeList(suspects)} may use ${them}.`,
      ),
      details: isMany ? paths.map((path) => ({ text: code(path) })) : undefined,
      advice: sentences(
        ...kinds.map((kind) => howToDeclare(kind, code(configurationFile))),
        text`A file that needs no plan goes under \`policy.ignore\`, which counts once it is merged.`,
      ),
    },
  ]
}
