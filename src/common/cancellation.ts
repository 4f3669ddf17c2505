import { setMaxListeners } from 'node:events'

/** Turns the first Ctrl-C or termination into an abort, so that children are stopped and files tidied before the exit. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => controller.abort())
  return controller.signal
}
