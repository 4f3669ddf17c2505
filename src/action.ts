import { skipOptimisingWebAssembly } from './common/compilers'
import { explain } from './common/errors'
import { runAction } from './github/commands'
import { fail } from './github/runner'

// The HTTP client's parser is WebAssembly.
skipOptimisingWebAssembly()

runAction().catch((error: unknown) => fail(explain(error)))
