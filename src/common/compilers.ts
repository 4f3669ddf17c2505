// A review is over before V8's optimising compilers have paid off. They take the second processor, and delay the exit.
import { setFlagsFromString } from 'node:v8'

export function skipOptimisingWebAssembly(): void {
  setFlagsFromString('--liftoff-only')
}
