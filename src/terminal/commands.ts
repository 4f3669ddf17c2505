// Runs the command that the command line names.
import { version } from '../../package.json'
import { explain } from '../common/errors'
import { failedReport } from '../policy/report'
import { helpText, type Invocation, readArguments } from './arguments'
import { EXIT_CODES, print, render, tell } from './output'
import { requestFor } from './request'
import { runReview } from './review'
import { listStacks } from './stacks'

async function run(invocation: Invocation): Promise<number> {
  switch (invocation.command) {
    case 'review':
    case 'fix':
      return runReview(invocation)
    case 'stacks':
      return listStacks(requestFor(invocation))
    case 'init':
      return (await import('./init/init')).initialise(requestFor(invocation))
    case 'help':
      print(helpText())
      return 0
    case 'version':
      print(`${version}\n`)
      return 0
  }
}

/** Gives the exit code. */
export async function runCommand(args: string[]): Promise<number> {
  let invocation: Invocation | undefined
  try {
    invocation = readArguments(args)
    return await run(invocation)
  } catch (error) {
    tell(`planward: ${explain(error)}`)
    // A script that reads the report from standard output gets one, also for a failure.
    const isReview = invocation?.command === 'review' || invocation?.command === 'fix'
    if (invocation && isReview && invocation.options.format !== 'text') {
      print(render(failedReport(explain(error)), invocation.options))
    }
    return EXIT_CODES.error
  }
}
