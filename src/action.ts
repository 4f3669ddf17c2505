import { explain } from './common/errors'
import { runAction } from './github/commands'
import { fail } from './github/runner'

runAction().catch((error: unknown) => fail(explain(error)))
