// GitHub's runner starts the action on Node 24, which lacks these.
import 'core-js/modules/es.map.get-or-insert'
import 'core-js/modules/es.map.get-or-insert-computed'
import 'core-js/modules/es.weak-map.get-or-insert-computed'
import { explain } from './common/errors'
import { runAction } from './github/dispatch'
import { fail } from './github/runner'

runAction().catch((error: unknown) => fail(explain(error)))
