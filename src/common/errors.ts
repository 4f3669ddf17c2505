import { code } from './prose'

/** A line of a file, by its path from the repository's root. */
export interface Place {
  file: string
  line: number
  /** The line is the base commit's: the change removed it. */
  atBase?: boolean
}

/** One of the engine's own errors, without the source lines that it quotes. */
export interface Diagnostic {
  summary: string
  detail: string
  place?: Place
}

/** A review cannot be done. The message gives cause and cure, and is shown without a stack trace. */
export class ReviewError extends Error {
  constructor(
    message: string,
    readonly diagnostics: Diagnostic[] = [],
    /** YAML for planward's configuration file that would cure it. */
    readonly configuration?: string,
  ) {
    super(message)
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

/** What to tell the user, who gets no stack trace. */
export function explain(error: unknown): string {
  if (error instanceof ReviewError) return error.message
  if (errorCode(error) === 'ENOSPC')
    return 'The disk is full. Free some space, or lower `parallelism`.'
  if (errorCode(error))
    return `The system refused something that the review needs: ${code(messageOf(error))}.`
  return `The review stopped on ${code(messageOf(error))}. If its input is as the tools wrote it, please report this.`
}
