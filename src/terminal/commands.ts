import { version } from '../../package.json'
import { explain } from '../common/errors'
import { failedReport } from '../policy/report'
import { helpText, type Invocation, readArguments } from './arguments'

import { EXIT_CODES, print, render, tell } from './output'
import { requestFor } from './request'
import { runReview } from './review'
import { listStacks } from './stacks'

/** Runs the command line, and gives its exit code. */
export async function runCommand(args: string[]): Promise<number> {
  let invocation: Invocation | undefined
  try {
    invocation = readArguments(args)
    if (invocation.command === 'stacks') return await listStacks(requestFor(invocation))
    if (invocation.command !== 'help' && invocation.command !== 'version')
      return await runReview(invocation)
    print(invocation.command === 'help' ? helpText() : `${version}\n`)
    return 0
  } catch (error) {
    tell(`planward: ${explain(error)}`)
    if (invocation && invocation.command !== 'stacks' && invocation.options.format !== 'text')
      print(render(failedReport(explain(error)), invocation.options))
    return EXIT_CODES.error
  }
}
