import { oneLine } from '../common/escapes'
import { chooseStacks, type ReviewRequest } from '../review'

import { print, tell } from './output'

/** `planward stacks`. */
export async function listStacks(request: ReviewRequest): Promise<number> {
  const { stacks, removed } = (await chooseStacks(request)).selection
  for (const { name } of removed) tell(`${name} is removed by this change.`)
  if (request.options.format === 'json')
    print(
      `${JSON.stringify(
        stacks.map(({ name, directory, reason }) => ({ name, directory, reason })),
        null,
        2,
      )}\n`,
    )
  else if (stacks.length === 0)
    tell(
      request.reach.everything
        ? 'No stack was found. List yours in the configuration.'
        : 'No stack is affected. `--all` lists every stack.',
    )
  else
    print(
      stacks.map(({ name, reason }) => `${oneLine(name)}${reason ? `\t${reason}` : ''}\n`).join(''),
    )
  return 0
}
