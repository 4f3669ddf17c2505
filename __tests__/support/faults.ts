// Puts a script in front of real programs, which makes exactly one of their calls fail.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { folder, read } from './folders'

/** How the call fails. With `late`, the program has done its work and printed its answer. */
export const FAULTS = {
  silent: 'exit 1',
  fatal: 'echo "fatal: out of order" >&2; exit 128',
  killed: 'kill -KILL $$',
  interrupted: 'kill -INT $$; exit 130',
  late: '"$real" "$@" | head -c 20; exit 2',
}

/** `at` counts the calls of all the programs, from 1. Without it, they are only counted. */
export function failing(programs, at = 0, fault = 'silent') {
  const script = (program) => `#!/bin/sh
real='${execFileSync('which', [program], { encoding: 'utf8' }).trim()}'
echo "${program} $*" | tr '\\n' ' ' | sed 's/$/\\n/' >> "\${0%/*}/calls"
if [ $(wc -l < "\${0%/*}/calls") -eq ${at} ]; then ${FAULTS[fault]}; fi
exec "$real" "$@"
`
  const bin = folder({
    calls: '',
    ...Object.fromEntries(programs.map((one) => [one, script(one)])),
  })
  for (const program of programs) fs.chmodSync(path.join(bin, program), 0o755)
  return {
    env: { PATH: `${bin}${path.delimiter}${process.env.PATH}` },
    calls: () => read(bin, 'calls').split('\n').filter(Boolean),
  }
}
