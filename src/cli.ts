import { errorCode } from './common/errors'
import { runCommand } from './terminal/commands'

// `planward review | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') process.exitCode = 2
})

void runCommand(process.argv.slice(2)).then((exitCode) => (process.exitCode ??= exitCode))
