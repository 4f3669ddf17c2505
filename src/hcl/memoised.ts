// Works each named value out once. Generated code has chains of thousands of locals, each of which
// uses the one before. Following such a chain by recursion alone would overflow the stack.
import { Unknown, type Value } from './values'

const DEEPEST = 100

/** Works one value out, and stores it. */
type Job = () => void

/** Unwinds the stack, so that a job that lies too deep can be done first. */
class TooDeep extends Error {
  constructor(readonly job: Job) {
    super()
  }
}

let depth = 0

/** Does a job. Whenever that leads too deep, the deep job is done and the first is tried again. */
function finish(first: Job): void {
  const jobs = [first]
  for (let job = jobs.at(-1); job; job = jobs.at(-1)) {
    try {
      job()
      jobs.pop()
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error
      jobs.push(error.job)
    }
  }
}

/** A value that refers to itself is unknown. */
export function memoised(work: (name: string) => Value): (name: string) => Value {
  const values = new Map<string, Value>()

  function workOut(name: string): void {
    depth++
    try {
      values.set(name, work(name))
    } finally {
      depth--
    }
  }

  return (name) => {
    if (values.has(name)) return values.get(name) ?? null
    // This stands in while the value is worked out, or waits its turn.
    values.set(name, new Unknown())
    if (depth >= DEEPEST) throw new TooDeep(() => workOut(name))
    try {
      if (depth === 0) finish(() => workOut(name))
      else workOut(name)
    } catch (error) {
      values.delete(name)
      throw error
    }
    return values.get(name) ?? null
  }
}
