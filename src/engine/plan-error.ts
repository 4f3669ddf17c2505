import { type Diagnostic, ReviewError } from '../common/errors'
import type { JsonObject } from '../plan/json'

/** A failed `plan`. Its errors can quote any value of the state, and no plan marks which are secret. */
export class PlanError extends ReviewError {
  constructor(
    message: string,
    diagnostics: Diagnostic[],
    /** The state files that the plan read. Undefined where they could not be fetched. */
    readonly states: JsonObject[] | undefined,
  ) {
    super(message, diagnostics)
  }
}
